"""A replay: the deal of a run and every move of it. The saves and shared codes hold the same bytes.

mode (8 bits)   day (16) or seed (128)   number of moves (8)   the moves, as `put_move` packs them
"""

from __future__ import annotations

from ...core.run import LONG_MOVE_BITS, SHORT_MOVE, put_move
from ...core.saves.bits import Writer
from ...core.saves.log import RUN
from ...core.saves.reader import Reader
from ...registry import MODES
from ..dates import LAST_DAY
from .run_entry import SEED_SIZE, RunEntry, read_journal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.run import Run
    from ...core.saves.log import Log
    from ...registry import Mode
    from .records import ModeRecords

    #: A replay's score and its bytes, or (0, b"") for none.
    Kept = tuple[int, bytes]


class Replay:
    """The contents of a replay's bytes. Making one raises ValueError with what is wrong with them.

    To play it, make a run with `runs.deal`, and give `runs.make_move` each of the `moves`. Only
    that shows whether they are legal. A run that topped out ends with its last lock in the well.
    Without moves it is only a deal, which any mode may have.
    """

    def __init__(self, data: bytes) -> None:
        if not data or data[0] not in MODES:
            raise ValueError("it is of no mode that we know")
        self.mode = mode = MODES[data[0]]
        source = Reader(data[1:])
        self.day = source.take(16) if mode.dated else 0
        self.seed = b"" if mode.dated else source.take_bytes(SEED_SIZE)
        count = source.take(8)
        if self.day > LAST_DAY:
            raise ValueError("its date is after 2099")
        if count > (mode.limit if mode.move_bits else 0):
            raise ValueError("it has too many moves")
        self.moves: list[int] = []
        bits = count * mode.move_bits
        for _ in range(count):
            move = SHORT_MOVE + source.take(mode.move_bits)
            if move == SHORT_MOVE + (1 << mode.move_bits) - 1:
                move = source.take(LONG_MOVE_BITS)
                bits += LONG_MOVE_BITS
                if move >= SHORT_MOVE:
                    raise ValueError(f"move {len(self.moves) + 1} is not legal")
            self.moves.append(move)
        spare = len(data) - len(_head(mode, self.day, self.seed, count)) - (bits + 7) // 8
        if spare or source.take(-bits % 8):
            raise ValueError("it is cut short" if spare < 0 else "it goes on after its last move")


def _head(mode: Mode, day: int, seed: bytes, count: int) -> bytes:
    deal = day.to_bytes(2, "little") if mode.dated else seed
    return bytes((mode.number,)) + deal + bytes((count & 0xFF,))


def encode(mode: Mode, day: int, seed: bytes, moves: list[int]) -> bytes:
    out = Writer()
    for move in moves:
        put_move(out, move, mode.move_bits)
    return _head(mode, day, seed, len(moves)) + out.body()


def replay_of(run: Run) -> bytes:
    """The bytes of a run's replay so far, or nothing if it has none."""
    if not (run.history and run.mode.move_bits):
        return b""
    return _head(run.mode, run.day, run.seed, run.game.pieces) + run.history.moves.body()


def kept_replays(log: Log, records: ModeRecords) -> tuple[Kept, Kept]:
    """A mode's best replay and its latest. The best is of those that there are: a record from an
    earlier release has none.

    Until the next compaction, a run's replay is its own entry and journal in the log.
    """
    best, latest = [
        kept if _is_sound(kept[1], records.mode) else (0, b"") for kept in records.page_replays
    ]
    starts = log.find(RUN, records.mode.number)
    runs = []  # Each as its score negated, so that the best sorts first, and of equals the earlier.
    for score, pieces, result in records.new_results:
        earlier = [at for at in starts if at < result]
        if earlier:
            runs.append((-score, result, earlier[-1], pieces))
            starts = starts[len(earlier) :]
    latest = _first_replay(log, records.mode, list(reversed(runs))) or latest
    better = [run for run in sorted(runs) if -run[0] > best[0] or not best[1]]
    return _first_replay(log, records.mode, better) or best, latest


def _first_replay(log: Log, mode: Mode, runs: list[tuple[int, int, int, int]]) -> Kept | None:
    for negated, result, at, pieces in runs:
        data = _replay_between(log, mode, at, result, pieces)
        if data:
            return -negated, data
    return None


def _replay_between(log: Log, mode: Mode, at: int, result: int, pieces: int) -> bytes:
    """The replay from the address of a RUN entry to that of its result, or nothing."""
    try:
        saved = RunEntry(mode, log.read(at), read_journal(log, log.gaps(mode.number, result)))
        if not saved.history:
            return b""
        for move in saved.moves:
            put_move(saved.history.moves, move, mode.move_bits)
    except ValueError:
        return b""
    data = _head(mode, saved.day, saved.seed, pieces) + saved.history.moves.body()
    return data if _is_sound(data, mode) else b""


def _is_sound(data: bytes, mode: Mode) -> bool:
    try:
        return Replay(data).mode is mode
    except ValueError:
        return False
