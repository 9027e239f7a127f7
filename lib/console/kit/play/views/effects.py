"""Plays short animations and shows captions in the cells of a well, without allocating.

Every effect is made of the same thing: a cell waits for some ticks, and then shows the pictures of
an animation. The animations are art, so an effect costs no code but that which starts it. They lie
between the settled tiles and the piece, so none can hide the piece or its landing.
"""

from __future__ import annotations

from .effect_pictures import ANIMATION_LENGTH, IMPACT, SPARK, TICK_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hw.panels.contract import Grid

FOR_EVER = 255  # As a number of ticks.

_FRAME = ANIMATION_LENGTH - 1  # The bits of a picture's number that count within its animation.
_CAPTION = 1  # The waiting picture of animation 0, which has no other.
_SPARKS_A_FRAME = 4
_SPACE, _ZERO = 32, 48
# Digits of five rows of four cells. A bracket is a rounded corner.
_GIANT_DIGITS = (
    b"(##)#  ##  ##  #[##]  #  ##   #   #   # ###)   #(##]#   #######)   # ###   ####]"
    b"#  ##  #[###   #   ######   ###)   ####](## #   ###)#  #[##]####   #  (]  #   # "
    b"(##)#  ######  #[##](##)#  #[###   # ##]"
)


class Effects:
    """The layer of effects on a grid. Cells count from the lower left.

    `first` is the number of the first effect picture in `tile_ids`. While `calm`, only captions
    show. `settled` has the tile that lies under the effects in each cell.
    """

    def __init__(
        self, grid: Grid, tile_ids: bytes, first: int, columns: int, rows: int, calm: bool
    ) -> None:
        self.calm = calm
        self.corner = grid.origin + (rows - 1) * grid.down  # The index of the lower left cell.
        self.settled = bytearray(columns * rows)
        self.active_rows = 0  # A bit for each row that has an effect.
        self.rows_to_step = 0  # Those that have yet to be given `_ticks`.
        self.sparks = 0  # How many are yet to be scattered over the empty cells.
        self._grid = grid
        self._tile_ids = tile_ids
        self._first = first
        self._columns = columns
        self._rows = rows
        self._pictures = bytearray(
            columns * rows
        )  # Frame 0 of an animation leaves its cell uncovered.
        self._waits = bytearray(columns * rows)
        self._ms = self._ticks = self._random = 0
        self._giant = self._giant_top = self._giant_ticks = self._giant_rows = 0

    def put(self, at: int, tile: int) -> None:
        """Set the settled tile of a cell."""
        self.settled[at] = tile
        if not self._pictures[at] & _FRAME:
            self._grid.put(at, tile)

    def start(self, x: int, y: int, animation: int, wait: int = 0, tile: int = 0) -> None:
        """Play an animation in a cell after `wait` ticks, and show any `tile` until then.

        Animation 0 makes that tile a caption, which only another caption or an IMPACT replaces.
        """
        if not (0 <= x < self._columns and 0 <= y < self._rows):
            return
        grid = self._grid
        at = self.corner + x * grid.right - y * grid.down
        if animation:
            if self._pictures[at] == _CAPTION and animation != IMPACT:
                return
            if self.calm:
                self._waits[at] = 0
                return
            tile = tile or self._tile_ids[self._first + animation + 1]
        covers = tile > 0 or not animation
        self._pictures[at] = animation + covers
        self._waits[at] = wait
        self.active_rows |= 1 << y
        grid.put(at, tile if covers else self.settled[at])

    def write(self, text: bytes, y: int, ticks: int) -> None:
        """Show a caption in the middle of a row."""
        x = (self._columns - len(text)) // 2
        for code in text:
            self._write_letter(code, x, y, ticks)
            x += 1

    def write_number(self, sign: bytes, value: int, x: int, y: int, ticks: int) -> None:
        """Show a sign and a number, with their middle as near to column `x` as they fit."""
        length, rest = len(sign) + 1, value
        while rest > 9:
            length += 1
            rest //= 10
        x = max(0, min(x - length // 2, self._columns - length))
        for i in range(length - 1, -1, -1):
            self._write_letter(sign[i] if i < len(sign) else _ZERO + value % 10, x + i, y, ticks)
            value //= 10

    def write_giant(self, value: int, top: int, ticks: int) -> None:
        """Show a number below 20 in five rows, which `step` writes one at a time."""
        self._giant, self._giant_top, self._giant_ticks = value, top, ticks
        self._giant_rows = 5

    def end_captions(self) -> None:
        pictures, self._giant_rows = self._pictures, 0
        at = pictures.find(b"\1")
        while at >= 0:
            pictures[at] = 0
            self._grid.put(at, self.settled[at])
            at = pictures.find(b"\1", at)

    def clear(self) -> None:
        self.active_rows = self.rows_to_step = self.sparks = self._giant_rows = 0
        for at in range(len(self._pictures)):
            if self._pictures[at]:
                self._pictures[at] = 0
                self._grid.put(at, self.settled[at])

    def advance(self, ms: int) -> None:
        if self.active_rows:
            self._ms += ms

    def step(self, empty: int, rows: int) -> bool:
        """Do what is due in so many rows. False if nothing was. Sparks go on `empty` tiles."""
        if not self.rows_to_step:
            if self._giant_rows:
                self._write_giant_row()
                return True
            if self.sparks:
                self._scatter_sparks(empty)
                return True
            if self._ms < TICK_MS:
                return False
            self._ticks = self._ms // TICK_MS  # More than one if drawing has fallen behind.
            self._ms %= TICK_MS
            self.rows_to_step = self.active_rows
        y = 0
        for _ in range(rows):
            if self.rows_to_step:
                while not self.rows_to_step >> y & 1:
                    y += 1
                self.rows_to_step ^= 1 << y
                self._step_row(y)
        return True

    def _write_letter(self, code: int, x: int, y: int, ticks: int) -> None:
        self.start(x, y, 0, ticks, self._tile_ids[self._first + code])

    def _write_giant_row(self) -> None:
        self._giant_rows -= 1
        value, y, ticks = self._giant, self._giant_top - self._giant_rows, self._giant_ticks
        left = (self._columns - 4) // 2 + (value > 9)
        for x in range(4):
            part = _GIANT_DIGITS[value % 10 * 20 + self._giant_rows * 4 + x]
            if part != _SPACE:
                self._write_letter(part, left + x, y, ticks)
        if value > 9:
            self._write_letter(_GIANT_DIGITS[1], left - 2, y, ticks)

    def _scatter_sparks(self, empty: int) -> None:
        grid = self._grid
        for _ in range(min(self.sparks, _SPARKS_A_FRAME)):
            self.sparks -= 1
            self._random = random = (self._random * 75 + 74) % 65537
            x, y = random % self._columns, (random >> 4) % self._rows
            at = self.corner + x * grid.right - y * grid.down
            if self.settled[at] == empty and not self._pictures[at]:
                self.start(x, y, SPARK, self.sparks // 3 + (random >> 13))

    def _step_row(self, y: int) -> None:
        grid, pictures, waits = self._grid, self._pictures, self._waits
        at, right, ticks = self.corner - y * grid.down, grid.right, self._ticks
        self.active_rows &= ~(1 << y)
        for _ in range(self._columns):
            picture = pictures[at]
            if picture and waits[at] != FOR_EVER:
                late = ticks - waits[at]
                waits[at] = 0 if late > 0 else -late
                if late > 0:
                    frame = min((picture & _FRAME or 1) + late, _FRAME)
                    picture = picture & ~_FRAME | frame
                    tile = picture > _FRAME and self._tile_ids[self._first + picture]
                    pictures[at] = picture if tile else 0
                    grid.put(at, tile or self.settled[at])
                    if frame == _FRAME or not tile:
                        picture = 0
                if picture:
                    self.active_rows |= 1 << y
            at += right
