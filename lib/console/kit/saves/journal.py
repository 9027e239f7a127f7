"""Saving a run as it is played: three bytes for each move, now and then a snapshot, and its result.

A word of the journal:   move (15 bits)   tick (1)

A tick adds TICK_SECONDS to the time played. A move from TIME up is no move: it adds its low byte to
the time played, in seconds.
"""

from __future__ import annotations

from engine.game import ENDED, ENTERED, LOCKED

from ...core.saves.bits import Writer
from ...core.saves.log import ABANDON, MOVE, RESERVE, RESULT, RUN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.run import Run
    from ...core.saves import Saves

TICK = 0x8000
TICK_SECONDS = 4
TIME = 0x7F00
SNAPSHOT_SIZE = 320  # The largest body of a RUN entry.

_MOVES_A_SNAPSHOT = 64
_CROWDED = 2560  # With less room than this, snapshots come half as often.
ROOM_FOR_MOVES = 80


def _start_snapshot(out: Writer, run: Run) -> None:
    out.clear()
    out.put(run.mode.number, 8)
    out.put(run.day, 16)
    out.number(run.played_ms // 1000 * 2 + run.coached)


def snapshot(run: Run) -> bytes:
    """The body of a RUN entry, packed at once."""
    out = Writer(SNAPSHOT_SIZE)
    _start_snapshot(out, run)
    step = 0
    while not run.contract.pack(run.game, out, step):
        step += 1
    return out.body()


def finish(saves: Saves, run: Run) -> None:
    """End a run in the saves. Only a ranked run enters the records."""
    if run.coached:
        saves.log.add(ABANDON, bytes((run.mode.number,)), 0)
        return
    figures, counts, _ = run.contract.stats(run.game)
    out = Writer(2 * RESERVE)
    out.put(run.mode.number, 8)
    out.number(run.game.score)
    out.put(run.day, 16)
    for count in list(figures) + [run.game.pieces] + counts:
        out.number(count)
    saves.log.add(RESULT, out.body(), 0)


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
        self._out = Writer(SNAPSHOT_SIZE)
        self._word = bytearray(MOVE)
        self._pieces = run.game.pieces
        self._seconds = self._packed_seconds = run.played_ms // 1000  # As the log has them.
        self._lacks_move = not log.appends  # Only a snapshot can bring the log up to date.
        self._moves = sum([stop - start for start, stop in log.gaps(run.mode.number)]) // MOVE
        self._plan_snapshot()

    def on_events(self, events: int) -> bool:
        """Take in the bits of `Game.events`. True if the game must pause for a compaction."""
        if events & LOCKED:
            self.record_move()
        if events & ENDED:
            finish(self._saves, self._run)
        elif events & ENTERED and self._log.appends:
            return self._saves.keep_room(SNAPSHOT_SIZE if self._lacks_move else ROOM_FOR_MOVES)
        return False

    def record_move(self) -> None:
        """Save the contract's `last_move`. `on_events` does so for the locks of the run's game."""
        run = self._run
        if not self._log.appends or (run.game.over and run.game.pieces == self._pieces):
            return
        move = run.contract.last_move(run.game)
        if move < 0 or run.game.pieces > self._pieces + 1:
            self._lacks_move = True
        elif self._step < 0:
            # If it does not fit, a compaction is near, and will take a snapshot of its own.
            self._moves = 0
            if self._log.add(RUN, self._out.body()):
                self._lacks_move = False
                self._seconds = self._packed_seconds
        self._pieces = run.game.pieces
        self._record_time(2 * TICK_SECONDS)
        if run.played_ms // 1000 - self._seconds >= TICK_SECONDS:
            self._seconds += TICK_SECONDS
            move |= TICK
        self._write(move)
        self._plan_snapshot()

    def work(self) -> bool:
        """Use an idle frame, without allocating. False if there was nothing to do."""
        if not self._snapshot_is_due:
            return False
        run = self._run
        game = run.game
        if game.wait or game.over or game.pieces != self._pieces:
            return False
        if not self._step:
            _start_snapshot(self._out, run)
            self._packed_seconds = run.played_ms // 1000
        if run.contract.pack(game, self._out, self._step):
            self._step = -1
            self._snapshot_is_due = False
        else:
            self._step += 1
        return True

    def pause(self) -> None:
        """Bring the log up to date. A game that has reported no lock gets a snapshot."""
        run, log = self._run, self._log
        if run.game.over:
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
        self._step = 0  # Of the snapshot. It is -1 once that is packed.
        most = _MOVES_A_SNAPSHOT if self._log.room() > _CROWDED else 2 * _MOVES_A_SNAPSHOT
        self._snapshot_is_due = self._log.appends and (self._lacks_move or self._moves >= most)

    def _record_time(self, least_seconds: int) -> None:
        run = self._run
        while run.played_ms // 1000 - self._seconds >= least_seconds:
            seconds = min(run.played_ms // 1000 - self._seconds, 255)
            self._seconds += seconds
            self._write(TIME + seconds)

    def _write(self, word: int) -> None:
        """Seven bits a byte: the 16 of the word, and then 5 that count the zeros among those.

        A cut leaves ones where zeros were due. That can only lower the number of zeros in the word
        and raise the count, so the two never agree in a torn word.
        """
        if self._lacks_move:
            return
        data = self._word
        data[0] = word & 0x7F
        data[1] = word >> 7 & 0x7F
        data[2] = (word >> 14) + (16 << 2)
        while word:
            word &= word - 1
            data[2] -= 1 << 2
        self._lacks_move = not self._log.append(data)
        self._moves += 1
