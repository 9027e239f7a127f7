"""A run of Fusegrain: steering the pair, and resolving a lock pass by pass."""

from __future__ import annotations

from ..game import CLEARED, FINISHED, LOCKED, TOPPED_OUT, VANISHED, Game
from ..generator import Generator
from .well import BLOCKER, FAMILY, HEIGHT, STRIDE, WIDTH, Well

# A pose is the side of the pivot that the satellite is on, in clockwise order.
RIGHT, DOWN, LEFT, UP = range(4)
SATELLITE_X = (1, 0, -1, 0)
SATELLITE_Y = (0, -1, 0, 1)

ENTRANCE_X = 2
ENTRANCE_Y = HEIGHT - 1

PACES = (900, 780, 660, 560, 480, 420)
PAIRS_A_PACE = 12
HIGHLIGHT_MS = 160
SETTLE_MS = 120
TOP_MULTIPLIER = 8
DAILY_PAIRS = 60
DAILY_SEED = b"pocketwell:fusegrain-v1:"  # The date follows, as YYYY-MM-DD.

_SYMBOLS = ".123#"  # By family, and then BLOCKER.


def pair_of(pivot: int, satellite: int) -> int:
    return pivot | satellite << 2


def put_pair(well: Well, pair: int, pose: int, x: int, y: int) -> None:
    well.put(x, y, pair & FAMILY)
    well.put(x + SATELLITE_X[pose], y + SATELLITE_Y[pose], pair >> 2)


class Pairs:
    """The deal: one fair draw of a family for the pivot, then one for the satellite."""

    def __init__(self, generator: Generator) -> None:
        self.generator = generator

    def draw(self) -> int:
        return pair_of(1 + self.generator.below(3), 1 + self.generator.below(3))


def daily_pairs(year: int, month: int, day: int) -> Pairs:
    """The deal that everyone gets on that date."""
    return Pairs(Generator(DAILY_SEED + f"{year:04d}-{month:02d}-{day:02d}".encode()))


class Fusegrain(Game):
    """A run of Fusegrain. It is finished when `limit` pairs have been resolved; 0 is endless.

    (`x`, `y`) is the pivot. `pair` and `next_pair` are as `pair_of` makes them.
    `level` is which of the six paces is in force.
    `passes`, `pass_tiles` and `pass_points` describe the latest pass of the latest lock.
    """

    NAME = "fusegrain"
    WIDTH = WIDTH
    HEIGHT = HEIGHT
    GROUND_LIMIT = 450

    def __init__(self, deal: Pairs, limit: int = 0) -> None:
        super().__init__()
        self.deal = deal
        self.limit = limit
        self.well = Well()
        self.pair = deal.draw()
        self.next_pair = deal.draw()
        self.best_chain = 0
        self.tiles = 0  # Cleared so far.
        self.pass_tiles = self.pass_points = 0
        self.highlighting = False  # The wait is a highlight, and not a settling.
        self.restart_piece()

    def symbol(self, x: int, y: int) -> str:
        cell = self.well.cells[y * STRIDE + x]
        return _SYMBOLS[cell & FAMILY or cell & BLOCKER]

    def set_symbol(self, x: int, y: int, symbol: str) -> None:
        self.well.put(x, y, _SYMBOLS.index(symbol))

    def fits(self, pose: int, x: int, y: int) -> bool:
        well = self.well
        return well.is_free(x, y) and well.is_free(x + SATELLITE_X[pose], y + SATELLITE_Y[pose])

    def restart_piece(self) -> None:
        self.level = min(1 + self.pieces // PAIRS_A_PACE, len(PACES))
        if 0 < self.limit <= self.pieces:
            self._end(FINISHED)
        elif self.fits(RIGHT, ENTRANCE_X, ENTRANCE_Y):
            self._enter(RIGHT, ENTRANCE_X, ENTRANCE_Y, PACES[self.level - 1])
        else:
            self._end(TOPPED_OUT)

    def unpaid(self) -> int:
        """What the passes that a chain has yet to make will pay."""
        well, passes, points = self.well.copy(), self.passes, 0
        while self.wait:
            well.settle()
            tiles = well.find_groups()
            if not tiles:
                break
            passes += 1
            points += 10 * tiles * min(passes, TOP_MULTIPLIER)
        return points

    def _find_landing(self) -> int:
        cells = self.well.cells
        lowest = 1 if self.pose == DOWN else 0
        below = (self.y - 1) * STRIDE + self.x
        satellite = SATELLITE_Y[self.pose] * STRIDE + SATELLITE_X[self.pose]
        y = self.y
        while y > lowest and not (cells[below] or cells[below + satellite]):
            below -= STRIDE
            y -= 1
        return y

    def _turn(self, way: int) -> None:
        pose = (self.pose + way) % 4
        x, y = self.x, self.y
        if pose == UP and way < 0 and y == ENTRANCE_Y:
            # There is no room above, and the button should work as a pair enters.
            self._move(pose, x, y - 1)
        elif not (self._move(pose, x, y) or self._move(pose, x - 1, y)):
            self._move(pose, x + 1, y)

    def _lock(self, pose: int, x: int, y: int) -> None:
        self.live_keys = self._heading = 0
        self.pieces += 1
        self.passes = 0
        self.events |= LOCKED
        put_pair(self.well, self.pair, pose, x, y)
        self.well.settle()
        self._resolve()

    def _resolve(self) -> None:
        if self.highlighting:
            self.highlighting = False
            self.well.settle()
            self.wait = SETTLE_MS
            self.events |= VANISHED
            return
        tiles = self.well.find_groups()
        if tiles:
            self.passes += 1
            self.tiles += tiles
            self.pass_tiles = tiles
            self.pass_points = 10 * tiles * min(self.passes, TOP_MULTIPLIER)
            self.score += self.pass_points
            self.best_chain = max(self.best_chain, self.passes)
            self.highlighting = True
            self.wait = HIGHLIGHT_MS
            self.events |= CLEARED
        else:
            self.pair = self.next_pair
            self.next_pair = self.deal.draw()
            self.restart_piece()
