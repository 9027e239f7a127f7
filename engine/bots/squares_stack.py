"""The Squares bot's own small model of a well, and how it rates one.

The bot builds 4x4 squares in two *zones*, the four columns at either wall, and puts what fits
neither into the *shaft* of two columns between them, which also clears the rows. A zone's *base*
is the row on which its unfinished square stands, and its *profile* is its four heights above that.

A rating is in points of score. The weights come from an evolution strategy on random deals.
"""

from __future__ import annotations

from array import array

from ..squares.pieces import (
    BLOCK_X,
    BLOCK_Y,
    KIND,
    LINK_DOWN,
    LINK_LEFT,
    LINK_RIGHT,
    LINKS,
    POSES,
)
from ..squares.well import HEIGHT, LOOSE, SILVER, WALL, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..squares.well import Well

SHAFT = 4  # Its left column.
_RIGHT_ZONE = 6

# By profile, read as four digits in base 5: how many more pieces must be dealt, on average, to
# finish the square with pieces that leave no hole. A is 7 pieces, and each later letter half a
# piece more. A dot cannot be finished. tests/engine/bots/test_squares.py derives this table.
WAITS = (
    b"L...H...H...J...K...K...E...L...H...P...K...E.......L...I...J...F...F......"
    b".M...K...H...H...H.......K...O...H...H...H...O...A...L...K...L...M...H....."
    b"..K...I...I...E...H.......L...P...O...F...O.......K...H...O...H...H...H...A"
    b"...........................P...K...L...H...O.......K...H...E...H...O......."
    b"J...F...H...E...H...H...A.......O...O...H...A.............................."
    b".L...L...H...O...........H...E...F...H...O...H...A...O...H...F...H...A....."
    b"..O...H...F...A...A...............................H...E...E...F...H...O...A"
    b"...H...E...O...H...A.......H...E...F...A...A.......H...E...A...A...A......."
    b"E...A...A...A...A...A...."
)
_NEVER = 46
_FINISHED = 624

_PIECES_IN_SQUARE = (0, 215, 420, 650)
_HALF_WAIT = 14
_GOLD_SO_FAR = 130  # For each piece after the first, while all are of one kind.
_NO_SQUARE = 85
_STEP = 160  # For each row between two neighbouring heights, in a zone that has no square.
_ODD_CELLS = 350  # Whole pieces cannot make such a zone level.
_HOLE = 700
_SHAFT_STEPS = (0, -150, -30, 130)  # The cost of a step of 0 to 3 rows between its columns.
_DEEP_SHAFT_STEP = 480
_SHAFT_ABOVE_BASE = 95  # For each block. A row that clears through a square ruins it.
_ROWS = (0, 38, 160, 275, 431)
_HELD = (220, 228, 228, -180, -270, 90, -270)  # By kind.
_SAFE_HEIGHT = 11
_TOO_HIGH = 32

# A difference of heights without its sign. On the board this is much quicker than `abs`.
_DISTANCES = bytes([min(i, 2 * HEIGHT + 1 - i) for i in range(2 * HEIGHT + 1)])

# A pose's shape, apart from its frame. Its column i has blocks from row BOTTOMS[4 * pose + i] up to
# but not including TOPS[4 * pose + i], and its column 0 is column MARGINS[pose] of the frame.
MARGINS = bytearray(POSES + 1)
WIDTHS = bytearray(POSES + 1)
HEIGHTS = bytearray(POSES + 1)
BOTTOMS = bytearray(4 * POSES + 4)
TOPS = bytearray(4 * POSES + 4)


def _measure_poses() -> None:
    for pose in range(1, POSES + 1):
        first = 4 * pose
        MARGINS[pose] = min(BLOCK_X[first : first + 4])
        for block in range(first, first + 4):
            x, y = BLOCK_X[block] - MARGINS[pose], BLOCK_Y[block] - BLOCK_Y[first]
            if not TOPS[first + x]:
                BOTTOMS[first + x] = y
            TOPS[first + x] = HEIGHTS[pose] = y + 1
            WIDTHS[pose] = max(WIDTHS[pose], x + 1)


_measure_poses()

# Stack's words are the ten columns, with a bit for each block, and then these for either zone.
# Each is at its index for the left zone, and _RIGHT_ZONE further on for the right one.
_BASE = 10  # It is _BROKEN if no square can be finished there.
_MIX = 11  # gaps cut between rows (3 bits)   gaps cut between columns (3)   kinds (7)
_RATING = 12
_FLOOR = 13  # The height that the shaft should stay below.
_WORDS = 20
_BROKEN = -1
_KINDS = 0x7F
_ALL_GAPS_CUT = 0x3F


def _profile(heights: bytearray, left: int, base: int) -> int:
    """The index in WAITS, for heights that are from 0 to 4 above the base."""
    index = 125 * heights[left] + 25 * heights[left + 1] + 5 * heights[left + 2] + heights[left + 3]
    return index - 156 * base


class Stack:
    """A well after some drops: its columns, its zones, and what the drops have earned.

    `first` is the search's note of how these drops began, and `held` is the kind in the hold.
    """

    def __init__(self) -> None:
        self.heights = bytearray(WIDTH)
        self.words = memoryview(array("i", [0] * _WORDS))  # An array's own slices allocate.
        self.earned = self.holes = self.height = self.rating = self.held = self.first = 0

    def read_column(self, well: Well, x: int) -> None:
        """Take one column from the game's well. Start with column 0, and end with the zones."""
        if not x:
            self.earned = self.holes = 0
            self.height = well.height
        rows, bit = well.rows, 1 << x + WALL
        column = height = 0
        for y in range(well.height):
            if rows[y] & bit:
                column |= 1 << y
                self.holes += y - height
                height = y + 1
        self.words[x] = column
        self.heights[x] = height

    def read_zone(self, well: Well, left: int) -> None:
        """Find the lowest base on which the whole pieces at the top of a zone begin a square."""
        heights, words = self.heights, self.words
        top = max(heights[left], heights[left + 1], heights[left + 2], heights[left + 3])
        words[_BASE + left] = _BROKEN
        mix = cut_rows = 0
        for y in range(top - 1, max(top - 5, -1), -1):
            links = columns = 0
            for i in range(4):
                if y < heights[left + i]:
                    cell = well.cells[y * WIDTH + left + i]
                    link = LINKS[cell % SILVER]
                    outward = LINK_LEFT if i == 0 else LINK_RIGHT if i == 3 else 0
                    if not LOOSE < cell < SILVER or link & outward:
                        self._rate_zone(left)
                        return
                    mix |= 1 << KIND[cell >> 2] | (link & LINK_LEFT) << 6 + i
                    links |= link
                if y <= heights[left + i]:
                    columns += 1
            stands = columns == 4 and not links & LINK_DOWN
            if stands and WAITS[_profile(heights, left, y)] != _NEVER:
                words[_BASE + left] = y
                words[_MIX + left] = mix | cut_rows << 10
            cut_rows = cut_rows << 1 | (links & LINK_DOWN > 0)
        self._rate_zone(left)

    def drop(self, parent: Stack, pose: int, x: int) -> bool:
        """Become `parent` after a drop in the columns from `x` on. False if it would top out."""
        heights, words = self.heights, self.words
        heights[:] = parent.heights
        words[:] = parent.words
        right, shape = x + WIDTHS[pose], 4 * pose - x
        y = gap = 0
        for i in range(x, right):
            if heights[i] - BOTTOMS[shape + i] > y:
                y = heights[i] - BOTTOMS[shape + i]
        top = y + HEIGHTS[pose]
        if top > HEIGHT:
            return False
        self.height = top if top > parent.height else parent.height
        for i in range(x, right):
            bottom, top = y + BOTTOMS[shape + i], y + TOPS[shape + i]
            gap += bottom - heights[i]
            heights[i] = top
            words[i] |= (1 << top) - (1 << bottom)
        self.earned = parent.earned
        self.holes = parent.holes + gap
        if x < SHAFT:
            self._add_to_zone(0, pose, x, y, gap)
        if right > _RIGHT_ZONE:
            self._add_to_zone(_RIGHT_ZONE, pose, x - _RIGHT_ZONE, y, gap)
        full = words[SHAFT] & words[SHAFT + 1] & words[0] & words[WIDTH - 1]
        if full >> y:
            for i in range(1, WIDTH - 1):
                full &= words[i]
            if full:
                self._clear(full)
        return True

    def rate(self) -> int:
        heights, words = self.heights, self.words
        rating = self.earned + _HELD[self.held] + words[_RATING] + words[_RATING + _RIGHT_ZONE]
        rating -= _HOLE * self.holes
        left, right = heights[SHAFT], heights[SHAFT + 1]
        step = _DISTANCES[left - right]
        rating -= _SHAFT_STEPS[step] if step < 4 else _DEEP_SHAFT_STEP * (step - 3)
        floor, other = words[_FLOOR], words[_FLOOR + _RIGHT_ZONE]
        excess = left + right - 2 * (floor if floor < other else other)
        if excess > 0:
            rating -= _SHAFT_ABOVE_BASE * excess
        excess = self.height - _SAFE_HEIGHT
        if excess > 0:
            rating -= _TOO_HIGH * excess * excess
        self.rating = rating
        return rating

    def _add_to_zone(self, left: int, pose: int, x: int, y: int, gap: int) -> None:
        """Take note of a piece that has landed with its column 0 in the zone's column `x`."""
        words = self.words
        base, width, height = words[_BASE + left], WIDTHS[pose], HEIGHTS[pose]
        if base != _BROKEN:
            if gap or x < 0 or x + width > 4 or y + height > base + 4:
                words[_BASE + left] = _BROKEN
            else:
                cuts = (1 << width - 1) - 1 << x | (1 << height - 1) - 1 << 3 + y - base
                words[_MIX + left] |= cuts << 7 | 1 << KIND[pose]
        self._rate_zone(left)

    def _rate_zone(self, left: int) -> None:
        """Pay for a finished square, begin the next where the zone is level, and rate the zone."""
        heights, words = self.heights, self.words
        a, b = heights[left], heights[left + 1]  # Four at once would allocate a tuple.
        c, d = heights[left + 2], heights[left + 3]
        base, cells = words[_BASE + left], a + b + c + d
        if base != _BROKEN:
            profile = 125 * a + 25 * b + 5 * c + d - 156 * base
            mix = words[_MIX + left]
            if profile == _FINISHED:
                self.earned += _square_value(mix)
            elif WAITS[profile] != _NEVER:
                pieces = (cells >> 2) - base
                rating = _PIECES_IN_SQUARE[pieces] + _HALF_WAIT * (WAITS[0] - WAITS[profile])
                if pieces > 1 and not mix & mix - 1 & _KINDS:
                    rating += _GOLD_SO_FAR * (pieces - 1)
                words[_RATING + left] = rating
                words[_FLOOR + left] = base
                return
        words[_FLOOR + left] = cells >> 2
        if a == b == c == d:
            words[_BASE + left] = a
            words[_MIX + left] = words[_RATING + left] = 0
        else:
            steps = _DISTANCES[a - b] + _DISTANCES[b - c] + _DISTANCES[c - d]
            words[_BASE + left] = _BROKEN
            words[_RATING + left] = -_NO_SQUARE - _STEP * steps - (_ODD_CELLS if cells & 3 else 0)

    def _clear(self, full: int) -> None:
        heights, words = self.heights, self.words
        rows = 0
        while full:
            below = (full & -full) - 1  # The rows under the lowest full one.
            for i in range(WIDTH):
                words[i] = words[i] & below | words[i] >> 1 & ~below
            for i in range(_BASE, _BASE + _RIGHT_ZONE + 1, 6):
                words[i] = words[i] - 1 if words[i] > 0 and not below >> words[i] - 1 else _BROKEN
            full = (full & full - 1) >> 1
            rows += 1
        for i in range(WIDTH):
            height = heights[i] - rows
            while height and not words[i] >> height - 1:  # A hole has opened.
                height -= 1
                self.holes -= 1
                if not SHAFT <= i < _RIGHT_ZONE:
                    words[_BASE if i < SHAFT else _BASE + _RIGHT_ZONE] = _BROKEN
            heights[i] = height
        self.earned += _ROWS[rows]
        self.height -= rows
        self._rate_zone(0)
        self._rate_zone(_RIGHT_ZONE)


def _square_value(mix: int) -> int:
    """What the rules pay for a 4x4 square."""
    value = 2000 if mix >> 7 == _ALL_GAPS_CUT else 1000
    others = mix & mix - 1 & _KINDS  # The kinds after the first.
    if not others:
        return value + 1500
    while others:
        others &= others - 1
        value += 250
    return value
