"""Saving a run as it is played: three bytes for each move, now and then a snapshot, and its result.

A word of the journal:   move (15 bits)   tick (1)

A tick adds TICK_SECONDS to the time played. A move from TIME up is no move: it adds its low byte to
the time played, in seconds.
"""

from __future__ import annotations

from engine.game import ENDED, ENTERED, LOCKED

from ...core.saves.bits import Writer
from ...core.saves.log import ABANDON, MOVE, RESULT, RUN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.run import Run
    from ...core.saves import Saves

TICK = 0x8000
TICK_SECONDS = 4
TIME = 0x7F00
SNAPSHOT_SIZE = 320  # The most that a game may pack.
ROOM_FOR_MOVES = 16

# The flags of a RUN entry, which lie below its seconds played.
COACHED, HAS_SEED, HAS_HISTORY, HAS_SNAPSHOT = 1, 2, 4, 8
FLAG_BITS = 4

_MOVES_A_SNAPSHOT = 64
_EARLY_MOVES = 6  # A snapshot comes this much sooner if it can use the wait after a lock.
_AMPLE_ROOM = 2560  # With less, snapshots come half as often, and in crowded saves half as again.


def run_body(run: Run, snapshot: Writer | None) -> bytes:
    """The body of a RUN entry. A run that is as it was dealt needs no snapshot."""
    history = run.history if snapshot else None
    flags = run.coached | HAS_SEED * bool(run.seed)
    flags |= HAS_HISTORY * bool(history) | HAS_SNAPSHOT * bool(snapshot)
    out = Writer()
    out.put(run.mode.number, 8)
    out.put(run.day + run.level - 1, 16)  # A run has a date or a level, and never both.
    out.number(run.played_ms // 1000 << FLAG_BITS | flags)
    out.put_bytes(run.seed)
    if history:
        history.pack(out)
    return (out.body() + (snapshot.body() if snapshot else b"")).rstrip(b"\0")


def snapshot(run: Run) -> bytes:
    """The body of a RUN entry, with the game packed at once."""
    out = Writer(SNAPSHOT_SIZE)
    step = 0
    while not run.contract.pack(run.game, out, step):
        step += 1
    if out.size_in_bits() > 8 * SNAPSHOT_SIZE:
        raise ValueError("a game's snapshot has at most 320 bytes")
    return run_body(run, out)


def finish(saves: Saves, run: Run) -> None:
    """End a run in the saves, if there is room. Only a ranked run enters the records."""
    game, history = run.game, run.history
    if not run.is_ranked:
        run.is_finished = not run.is_saved or saves.log.add(ABANDON, bytes((run.mode.number,)), 0)
        return
    figures, counts, _ = run.contract.stats(game)
    out = Writer()
    out.put(run.mode.number, 8)
    out.number(game.score)
    out.put(run.day + run.level - 1, 16)
    for count in (list(figures) + [game.pieces] + counts + [0] * 8)[:11]:
        out.number(count)
    if history and game.score > run.best:
        history.add_checkpoint(game.score)
        out.put_bytes(history.trace.body())
    run.is_finished = saves.log.add(RESULT, out.body().rstrip(b"\0"), 0)


class Journal:
    """The writer of a run in play, which has been begun or resumed.

    It leaves the log up to date at a pause, so the next journal of the run needs nothing from it.
    What does not fit is left to a compaction, which saves the run from the heap.
    Writing an entry allocates, so idle frames only pack a snapshot, and the next move writes it.
    """

    def __init__(self, saves: Saves, run: Run) -> None:
        self._saves = saves
        self._log = log = saves.log
        self._run = run
        self._appends = log.appends and run.is_saved
        self._out = Writer(SNAPSHOT_SIZE)
        self._bytes = bytearray(MOVE)
        self._word = -1  # One that has yet to be written.
        self._pieces = run.game.pieces
        self._seconds = run.played_ms // 1000  # As the log has them.
        self._lacks_move = not self._appends  # Only a snapshot can bring the log up to date.
        self._moves = sum([stop - start for start, stop in log.gaps(run.mode.number)]) // MOVE
        self._crowded = log.is_crowded()
        self._step = 0  # Of the snapshot. It is -1 once that is packed.
        self._snapshot_is_due = False
        self._plan_snapshot()

    def on_events(self, events: int) -> bool:
        """Take in the bits of `Game.events`. True if the game must pause for a compaction."""
        run = self._run
        if events & LOCKED:
            self.record_move()
        if events & ENDED:
            self.write_move()
            if self._lacks_move and run.is_ranked and run.mode.move_bits:
                self._saves.add_run(RUN, snapshot(run))  # The replay is read from this.
            finish(self._saves, run)
        elif events & ENTERED:
            run.on_entry()
            room = ROOM_FOR_MOVES + MOVE * (self._word >= 0) + SNAPSHOT_SIZE * self._lacks_move
            if run.history:  # A best result holds the trace.
                room += run.history.trace.size_in_bits() // 8
            return self._appends and self._saves.keep_room(room)
        return False

    def record_move(self) -> None:
        """Take the contract's `last_move`. `on_events` does so for the locks of the run's game."""
        run = self._run
        if run.game.over and run.game.pieces == self._pieces:
            return
        move = run.contract.last_move(run.game)
        self.write_move()
        if move < 0 or run.game.pieces > self._pieces + 1:
            self._lacks_move = True
        elif self._step < 0 and (run.game.wait or self._lacks_move or self._moves_left <= 0):
            # If it does not fit, a compaction is near, and will take a snapshot of its own.
            self._moves = 0
            if self._log.add(RUN, run_body(run, self._out)):
                self._lacks_move = False
                self._seconds = run.played_ms // 1000
        run.on_move(move)
        self._pieces = run.game.pieces
        self._record_time(2 * TICK_SECONDS)
        if run.played_ms // 1000 - self._seconds >= TICK_SECONDS:
            self._seconds += TICK_SECONDS
            move |= TICK
        self._word = move
        self._log.prepare_move()
        self._plan_snapshot()

    def write_move(self) -> bool:
        """Write the move that waits, without allocating. False if there was none.

        Seven bits a byte: the 16 of the word, and then 5 that count the zeros among those.
        A cut leaves ones where zeros were due. That can only lower the number of zeros in the word
        and raise the count, so the two never agree in a torn word.
        """
        word, self._word = self._word, -1
        if word < 0 or self._lacks_move:
            return False
        data = self._bytes
        data[0] = word & 0x7F
        data[1] = word >> 7 & 0x7F
        data[2] = (word >> 14) + (16 << 2)
        while word:
            word &= word - 1
            data[2] -= 1 << 2
        self._lacks_move = not self._log.append(data)
        self._moves += 1
        self._plan_snapshot()
        return True

    def work(self) -> bool:
        """Use an idle frame, without allocating. False if there was nothing to do."""
        if self._word >= 0:
            return self.write_move()
        if not self._snapshot_is_due:
            return False
        game = self._run.game
        if game.wait or game.over or game.pieces != self._pieces:
            return False
        if not self._step:
            self._out.clear()
        if self._run.contract.pack(game, self._out, self._step):
            self._step = -1
            self._snapshot_is_due = False
        else:
            self._step += 1
        return True

    def pause(self) -> None:
        """Bring the log up to date. A game that has reported no lock gets a snapshot."""
        run, log = self._run, self._log
        self.write_move()
        if run.game.over or not run.is_saved:
            return
        if self._moves and not self._lacks_move and run.game.pieces == self._pieces:
            self._record_time(1)
            return
        # Each write wears a chip that cannot append, so the same snapshot is not written twice.
        body = snapshot(run)
        runs = log.runs()
        if self._moves or not runs or log.body(runs[0][1]) != body:
            self._saves.add_run(RUN, body)

    def _plan_snapshot(self) -> None:
        self._step = 0
        most = _MOVES_A_SNAPSHOT << (self._log.room() < _AMPLE_ROOM) + self._crowded
        self._moves_left = left = most - self._moves
        self._snapshot_is_due = self._appends and (self._lacks_move or left <= _EARLY_MOVES)

    def _record_time(self, least_seconds: int) -> None:
        run = self._run
        while run.played_ms // 1000 - self._seconds >= least_seconds:
            seconds = min(run.played_ms // 1000 - self._seconds, 255)
            self._seconds += seconds
            self._word = TIME + seconds
            self.write_move()
