"""Saving a run as it is played: three bytes for each move, and now and then a snapshot.

A word of the journal:   move (15 bits)   tick (1)

A tick adds TICK_SECONDS to the time played. A move from TIME up is no move: it adds its low byte to
the time played, in seconds.
"""

from __future__ import annotations

from ...core.saves import SNAPSHOT_SIZE
from ...core.saves.bits import Writer
from ...core.saves.log import MOVE, RESULT, RESUME, RUN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.run import Run
    from ...core.saves import Saves

TICK = 0x8000
TICK_SECONDS = 4
TIME = 0x7F00

_MOVES_A_SNAPSHOT = 64
_CROWDED = 2560  # With less room than this, snapshots come half as often.


def start_snapshot(out: Writer, run: Run) -> None:
    out.clear()
    out.put(run.mode.number, 8)
    out.put(run.day, 16)
    out.number(run.played_ms // 1000 * 2 + run.coached)


def snapshot(run: Run) -> bytes:
    """The body of a RUN entry, packed at once."""
    out = Writer(SNAPSHOT_SIZE)
    start_snapshot(out, run)
    step = 0
    while not run.contract.pack(run.game, out, step):
        step += 1
    return out.body()


def note_snapshot(saves: Saves, run: Run) -> None:
    """Take note that the log has the run as it is now, with no move after it."""
    saves.playing = run.mode.number
    saves.needs_snapshot = False
    saves.moves = 0
    saves.seconds = run.played_ms // 1000


def claim_moves(saves: Saves) -> None:
    """Make the run in play the latest, so that the moves at the end of the log belong to it."""
    latest = 0
    for item in saves.log.index:
        if RUN <= item >> 20 <= RESULT:
            latest = item
    if latest >> 12 & 0xFF != saves.playing and not saves.needs_snapshot:
        saves.needs_snapshot = not saves.log.add(RESUME, bytes((saves.playing,)))


class Journal:
    """The writer of one run that has been begun or resumed.

    Writing an entry allocates, so idle frames only pack a snapshot, and the next move writes it.
    """

    def __init__(self, saves: Saves, run: Run) -> None:
        self._saves = saves
        self._run = run
        self._out = Writer(SNAPSHOT_SIZE)
        self._word = bytearray(MOVE)
        self._pieces = run.game.pieces
        self._step = 0  # Of the snapshot. It is -1 once that is packed.
        self._seconds = 0  # As the snapshot has them.
        self._due = False
        if saves.log.memory.appends and saves.playing == run.mode.number:
            claim_moves(saves)
            self._plan_snapshot()

    def _plan_snapshot(self) -> None:
        saves = self._saves
        self._step = 0
        most = _MOVES_A_SNAPSHOT if saves.log.room() > _CROWDED else 2 * _MOVES_A_SNAPSHOT
        self._due = saves.needs_snapshot or saves.moves >= most

    def record_move(self) -> None:
        """Call this after every LOCKED event."""
        saves, run = self._saves, self._run
        if not saves.log.memory.appends or saves.playing != run.mode.number:
            return
        move = run.contract.last_move(run.game)
        if move < 0 or run.game.pieces > self._pieces + 1:
            saves.needs_snapshot = True
        elif self._step < 0:
            # If it does not fit, a compaction is near, and will take a snapshot of its own.
            saves.moves = 0
            if saves.log.add(RUN, self._out.body()):
                saves.needs_snapshot = False
                saves.seconds = self._seconds
        self._pieces = run.game.pieces
        self._record_time(2 * TICK_SECONDS)
        if run.played_ms // 1000 - saves.seconds >= TICK_SECONDS:
            saves.seconds += TICK_SECONDS
            move |= TICK
        self._write(move)
        self._plan_snapshot()

    def pack_snapshot_step(self) -> bool:
        """Use an idle frame, without allocating. False if there was nothing to do."""
        if not self._due:
            return False
        run = self._run
        game = run.game
        if game.wait or game.over or game.pieces != self._pieces:
            return False
        if not self._step:
            start_snapshot(self._out, run)
            self._seconds = run.played_ms // 1000
        if run.contract.pack(game, self._out, self._step):
            self._step = -1
            self._due = False
        else:
            self._step += 1
        return True

    def pause(self) -> None:
        """Save the time played, or the whole run if its moves are not in the log."""
        saves, run = self._saves, self._run
        log = saves.log
        if run.game.over or saves.playing != run.mode.number:
            return
        if log.memory.appends and not saves.needs_snapshot:
            self._record_time(1)
            return
        # Each write wears a chip that cannot append, so the same snapshot is not written twice.
        body = snapshot(run)
        runs = log.runs()
        if (not saves.needs_snapshot and runs and log.body(runs[0][1]) == body) or log.add(
            RUN, body
        ):
            note_snapshot(saves, run)
            self._step = 0
            self._due = False

    def _record_time(self, least_seconds: int) -> None:
        saves, run = self._saves, self._run
        while run.played_ms // 1000 - saves.seconds >= least_seconds:
            seconds = min(run.played_ms // 1000 - saves.seconds, 255)
            saves.seconds += seconds
            self._write(TIME + seconds)

    def _write(self, word: int) -> None:
        """Seven bits a byte: the 16 of the word, and then 5 that count the zeros among those.

        A cut leaves ones where zeros were due. That can only lower the number of zeros in the word
        and raise the count, so the two never agree in a torn word.
        """
        saves = self._saves
        if saves.needs_snapshot:
            return
        data = self._word
        data[0] = word & 0x7F
        data[1] = word >> 7 & 0x7F
        data[2] = (word >> 14) + (16 << 2)
        while word:
            word &= word - 1
            data[2] -= 1 << 2
        saves.needs_snapshot = not saves.log.append(data)
        saves.moves += 1
