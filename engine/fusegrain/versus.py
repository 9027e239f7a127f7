"""A match of Fusegrain: two wells on one deal, whose chains send each other blocking tiles.

Blockers change hands only at the instant of a lock. So the state of a match follows from the order
of its locks, however long each took, and a match can be saved as a list of moves.
"""

from __future__ import annotations

from ..game import FINISHED, TOPPED_OUT, VANISHED
from .game import ENTRANCE_X, ENTRANCE_Y, RIGHT, SETTLE_MS, TOP_MULTIPLIER, Fusegrain
from .well import BLOCKER, END, FAMILY, GROUPED, HEIGHT, STRIDE, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .game import Pairs

MOST_AT_ONCE = 2 * WIDTH
PAIRS_A_BONUS = 40  # Each pass sends one more for every so many pairs, so that a match ends.
_COLUMN_ORDER = (0, 4, 1, 5, 2, 3)


class Versus(Fusegrain):
    """One side of a match. It is FINISHED when it has won, which is when `opponent` ends.

    `attack` is the blockers that its latest chain has earned, and that its next lock will send.
    `waiting` is those that it has been sent, and that have yet to fall. `fallen` is how many
    fell last.
    """

    opponent: Versus

    def __init__(self, deal: Pairs) -> None:
        self.attack = self.waiting = self.fallen = 0
        self.sent = 0  # All that its chains have earned.
        self._blockers_due = self._blockers_falling = False
        super().__init__(deal)

    def face(self, opponent: Versus) -> None:
        """Join two new sides, whose deals are alike, in a match."""
        self.opponent = opponent
        opponent.opponent = self

    def threat(self) -> int:
        """The blockers that will fall here, once both sides' chains so far have been counted."""
        opponent = self.opponent
        return max(0, self.waiting + max(0, opponent.attack - opponent.waiting) - self.attack)

    def _lock(self, pose: int, x: int, y: int) -> None:
        cancelled = min(self.attack, self.waiting)
        self.waiting -= cancelled
        self.opponent.waiting += self.attack - cancelled
        self.attack = 0
        self._blockers_due = self.waiting > 0
        Fusegrain._lock(self, pose, x, y)

    def restart_piece(self) -> None:
        due, self._blockers_due = self._blockers_due, False
        if due and not self.passes:
            self._drop_blockers()
        else:
            Fusegrain.restart_piece(self)

    def _resolve(self) -> None:
        if self._blockers_falling:
            self._blockers_falling = False
            self.restart_piece()
            return
        passes = self.passes
        Fusegrain._resolve(self)
        if self.passes > passes:
            self._mark_blockers()
            earned = self.pass_tiles * min(passes, TOP_MULTIPLIER - 1) // 2
            earned += self.pieces // PAIRS_A_BONUS
            self.attack += earned
            self.sent += earned

    def _mark_blockers(self) -> None:
        """Have the blockers that touch a group vanish with it."""
        cells = self.well.cells
        for at in range(END):
            if cells[at] & 15 == BLOCKER and (
                _is_grouped(cells[at - 1])
                or _is_grouped(cells[at + 1])
                or _is_grouped(cells[at - STRIDE])
                or _is_grouped(cells[at + STRIDE])
            ):
                cells[at] |= GROUPED

    def _drop_blockers(self) -> None:
        """Let up to two rows of them fall before the next pair. A full column takes none."""
        count = self.fallen = min(self.waiting, MOST_AT_ONCE)
        self.waiting -= count
        for x in range(WIDTH):
            self.well.put(x, HEIGHT, 0)  # Has every column settled, which zeroes its `fell` bits.
        for i in range(count):
            x, y = _COLUMN_ORDER[(self.pieces + i) % WIDTH], HEIGHT - 1 - i // WIDTH
            if self.well.is_free(x, y):
                self.well.put(x, y, BLOCKER)
        self.well.settle()
        self.events |= VANISHED
        if self.fits(RIGHT, ENTRANCE_X, ENTRANCE_Y):
            self._blockers_falling = True
            self.wait = SETTLE_MS
        else:
            self._end(TOPPED_OUT)

    def _end(self, how: int) -> None:
        Fusegrain._end(self, how)
        if how != FINISHED:
            self.opponent._end(FINISHED)


def _is_grouped(cell: int) -> bool:
    """Whether this is a tile of a group, and not a blocker that vanishes with one."""
    return cell & GROUPED > 0 and cell & FAMILY > 0
