"""A run of Squares: steering the piece, the hold, and scoring a lock."""

from __future__ import annotations

from ..game import (
    BANKED,
    CLEARED,
    FINISHED,
    LOCKED,
    MOVED,
    RIGHT,
    SOFT,
    SPUN,
    SQUARED,
    TOPPED_OUT,
    Game,
)
from .avalanche import Avalanche
from .pieces import BLOCK_Y, ENTRY_POSE, KIND, LETTERS, ROWS, turned
from .search import SIZES, find_square, make_square
from .value import Square
from .well import GOLD, HEIGHT, LOOSE, SILVER, WIDTH, Well

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .deal import Bags

PACES = (1000, 850, 700, 580, 480, 400, 330, 280, 230, 190,
         160, 135, 115, 95, 80, 70, 60, 50, 45, 40)  # fmt: skip
ROWS_A_LEVEL = 10
ROW_POINTS = (0, 100, 300, 500, 800)
SPIN_POINTS = 500
FEAT_MS = 300  # The wait for a new square or a Spin Move.
ROWS_MS = 200
GROUND_RESTARTS = 15
NOTHING = -1  # In the hold.

_ENTRY_X = bytes([3 if letter in "IO" else 4 for letter in LETTERS])
_ENTRY_Y = HEIGHT - 1


class Squares(Game):
    """A run of Squares.

    (`x`, `y`) is the lower left of the piece's frame. `held` and `queue` hold kinds.

    The run is finished when `limit` pieces have locked; 0 is endless. A lock changes the well at
    once, and leaves a report: `points`, `square` (its size is 0 if there was none), `spin` with its
    `avalanche` and the value that it `lost`, and a bit for each row that `cleared`. For showing
    these while the next piece waits, `before` is the well's cells before any block fell.
    """

    NAME = "squares"
    WIDTH = WIDTH
    HEIGHT = HEIGHT
    GROUND_LIMIT = 500
    HAS_HOLD = True

    def __init__(self, deal: Bags, limit: int = 0) -> None:
        super().__init__()
        self.deal = deal
        self.limit = limit
        self.well = Well()
        self.pose = ENTRY_POSE[deal.draw()]
        self.queue = bytearray([deal.draw() for _ in range(3)])
        self.held = NOTHING
        self.can_hold = True
        self.locked_after_hold = self.locked_by_drop = False
        self.rows = 0
        self._first_level = 1
        self.spins = 0
        self.square_points = 0  # The part of the score that came from shares.
        self.made = [0] * 6  # Squares so far: silver and gold 4x4, 6x6, then 8x8.
        self.points = self.cleared = self.lost = 0
        self.spin = False
        self.square = Square()
        self.avalanche = Avalanche()
        self.before = bytearray(self.well.cells)
        self._restarts = 0
        self.restart_piece()

    def symbol(self, x: int, y: int) -> str:
        """`#` is a loose block, a capital is a whole piece, and `g` or `s` is part of a square."""
        cell = self.well.cells[y * WIDTH + x]
        if cell >= SILVER:
            return "g" if cell >= GOLD else "s"
        return ".#"[cell] if cell <= LOOSE else LETTERS[KIND[cell // 4]]

    def set_symbol(self, x: int, y: int, symbol: str) -> None:
        """Every letter gives a loose block, as one cell cannot be a whole piece."""
        self.well.set(x, y, LOOSE)

    def fits(self, pose: int, x: int, y: int) -> bool:
        return self.well.fits(pose, x, y)

    def restart_piece(self) -> None:
        self._enter_kind(KIND[self.pose])

    def start_at(self, level: int) -> None:
        self._first_level = level
        self.restart_piece()

    def hold(self) -> None:
        if self.can_hold:
            self.can_hold = False
            kind = self._next_kind() if self.held == NOTHING else self.held
            self.held = KIND[self.pose]
            self.events |= MOVED
            self._enter_kind(kind)

    def unpaid(self) -> int:
        return self.well.ledger.pending

    def _next_kind(self) -> int:
        queue = self.queue
        kind = queue[0]
        queue[0] = queue[1]
        queue[1] = queue[2]
        queue[2] = self.deal.draw()
        return kind

    def _enter_kind(self, kind: int) -> None:
        self._restarts = GROUND_RESTARTS
        self.level = max(self._first_level, 1 + self.rows // ROWS_A_LEVEL)
        pace = PACES[min(self.level, len(PACES)) - 1]
        self._enter(ENTRY_POSE[kind], _ENTRY_X[kind], _ENTRY_Y, pace)

    def _find_landing(self) -> int:
        return self.well.landing(self.pose, self.x, self.y)

    def _turn(self, way: int) -> None:
        pose = turned(self.pose, way)
        x, y = self.x, self.y
        if not (
            self._move(pose, x, y)
            or self._move(pose, x, y - 1)
            or self._move(pose, x + way, y)
            or self._move(pose, x - way, y)
        ):
            self._move(pose, x, y + 1)

    def _moved_on_ground(self) -> None:
        if self._restarts:
            self._restarts -= 1
            self._ground = 0

    def _carries_over(self, action: int) -> bool:
        return action <= RIGHT

    def _lock(self, pose: int, x: int, y: int) -> None:
        well = self.well
        self.live_keys &= ~(1 << SOFT)
        self.locked_after_hold = not self.can_hold
        self.locked_by_drop = y == well.landing(pose, x, HEIGHT)  # It is under no overhang.
        self.points = self.cleared = self.lost = self.square.size = 0
        self.spin = False
        if y + BLOCK_Y[4 * pose + 3] >= HEIGHT:
            self._end(TOPPED_OUT)
            return
        self.pieces += 1
        self.can_hold = True
        self.events |= LOCKED

        stuck = not (
            well.fits(pose, x, y + 1)
            or well.fits(pose, x - 1, y)
            or well.fits(pose, x + 1, y)
            or well.fits(pose, x, y - 1)
        )
        well.put(pose, x, y)
        full = well.full_rows()
        full_through_piece = full & ROWS[pose] << (y + 1) >> 1
        if self._make_square(pose, x, y):
            self.wait = FEAT_MS
            self.events |= SQUARED
        elif stuck and full_through_piece:
            self.spin = True
            self.spins += 1
            self.points = SPIN_POINTS
            self.wait = FEAT_MS
            self.events |= SPUN
            due = well.ledger.pending
            self.avalanche.shatter(well, pose, y, full_through_piece)
            self.lost = due - well.ledger.pending
        if self.wait or full:
            self.before[:] = well.cells
        if self.spin:
            self.avalanche.fall(well)
            full = well.full_rows()
        if full:
            self._clear(full)
        self.score += self.points
        if not self.wait:
            self._resolve()

    def _make_square(self, pose: int, x: int, y: int) -> bool:
        for size in SIZES:
            corner = find_square(self.well, size, pose, x, y)
            if corner >= 0:
                make_square(self.well, size, corner, self.square)
                self.made[size - 4 + (self.square.gold > 0)] += 1
                return True
        return False

    def _clear(self, full: int) -> None:
        self.cleared = full
        shares = self.well.clear(full)
        count = 0
        while full:
            full &= full - 1
            count += 1
        self.rows += count
        self.square_points += shares
        self.points += ROW_POINTS[min(count, 4)] + shares
        self.wait += ROWS_MS
        self.events |= CLEARED

    def _resolve(self) -> None:
        if self.pieces == self.limit:
            self._end(FINISHED)
        else:
            self._enter_kind(self._next_kind())

    def _end(self, how: int) -> None:
        # Banking while the last piece's rows flash takes nothing from a finished run.
        super()._end(FINISHED if how == BANKED and 0 < self.limit == self.pieces else how)
