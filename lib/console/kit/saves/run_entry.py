"""Reading what journal.py writes of a run."""

from __future__ import annotations

from ...core.run import History
from ...core.saves.log import CHECK, HEAD, MOVE, valid_moves
from ...core.saves.reader import Reader
from ..dates import LAST_DAY
from .journal import (
    COACHED,
    FLAG_BITS,
    HAS_HISTORY,
    HAS_SEED,
    HAS_SNAPSHOT,
    TICK,
    TICK_SECONDS,
    TIME,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.saves.log import Log
    from ...registry import Mode

SEED_SIZE = 16
TOP_LEVEL = 20
_MOST_SECONDS = 1 << 28


def new_history(mode: Mode) -> History | None:
    return History() if mode.medal_scores or mode.move_bits else None


def read_journal(log: Log, gaps: list[tuple[int, int]]) -> bytes:
    return b"".join([valid_moves(bytes(log.memory.read(start, stop))) for start, stop in gaps])


class RunEntry:
    """A RUN entry and the journal after it. Making one raises ValueError if it makes no sense.

    `snapshot` is None for a run that starts as it was dealt. `history` is that of the snapshot,
    `moves` were made since, and `seconds` is the whole time played.
    """

    def __init__(self, mode: Mode, entry: bytes, journal: bytes) -> None:
        source = Reader(entry[HEAD + 1 : -CHECK])
        self.day, self.level = source.below(LAST_DAY + 1, 16), 1
        if mode.has_levels:
            self.day, self.level = 0, min(self.day + 1, TOP_LEVEL)
        flags = source.number() if entry[1] > 1 else 0  # Version 1 has no time played.
        if entry[1] < 3:  # Version 2 has only the one flag.
            flags = flags >> 1 << FLAG_BITS | flags & COACHED | HAS_SNAPSHOT
        self.seconds = flags >> FLAG_BITS
        source.require(self.seconds < _MOST_SECONDS)
        self.coached = bool(flags & COACHED)
        self.seed = source.take_bytes(SEED_SIZE) if flags & HAS_SEED else b""
        self.snapshot = source if flags & HAS_SNAPSHOT else None
        self.history = None if self.snapshot else new_history(mode)
        if flags & HAS_HISTORY:
            self.history = History(source.number(), source.number())
            for part in (self.history.moves, self.history.trace):
                count = source.number()
                part.put_bytes(source.take_bytes(count // 8))
                if count % 8:
                    part.put(source.below(1 << count % 8, 8), count % 8)
        self.moves = []
        for at in range(0, len(journal), MOVE):
            word = journal[at] | journal[at + 1] << 7 | (journal[at + 2] & 3) << 14
            move = word & ~TICK
            self.seconds += TICK_SECONDS * (word != move) + max(0, move - TIME)
            if move < TIME:
                self.moves.append(move)
