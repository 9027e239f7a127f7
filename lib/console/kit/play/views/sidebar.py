"""Rows of letters, digits and previews beside a well, drawn without allocating."""

from __future__ import annotations

from ....core.theme import LINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hw.panels.contract import Panel, Sheet

COLUMNS = 10  # The most tiles in a row.
RIGHT_HALF_X = 66  # Where text starts, in 128ths of the panel.
DIMMED = 128  # Add this to a letter's code for its dim picture.

_ZERO = 48
_THOUSANDS = 75  # K


class Sidebar:
    """Rows of tiles, of which only the changed tiles are drawn again.

    A subclass adds its rows, and `fill` writes one of its `_PARTS` into them in each frame after
    the game has changed. It shows the two lines of `message` where it sees fit.
    """

    _PARTS = 0

    def __init__(self, panel: Panel) -> None:
        self.panel = panel
        self.letters = panel.load_sheet("/lib/console/data/letters")
        self.pending = False  # `draw` has work to do.
        self.message = [b"", b""]
        self.message_ms = 0  # Until the message goes, or 0 if it stays.
        self._sheets: list[Sheet] = []  # Of each row.
        self._places = bytearray()  # The x and the y of each row.
        self._tiles = bytearray()  # COLUMNS for each row.
        self._shown = bytearray()  # The same, as the panel has them.
        self._stale_rows = self._stale_parts = 0

    def scale(self, units: int) -> int:
        """128ths of the panel as pixels."""
        return units * self.panel.size // 128

    def add_row(self, sheet: Sheet, x: int, y: int) -> int:
        """Add a blank row at a pixel, and return its number. There may be 30 rows.

        Rows may overlap where one of them stays blank.
        """
        self._sheets.append(sheet)
        self._places += bytes((x, y))
        self._tiles += bytes(COLUMNS)
        self._shown += bytes(COLUMNS)
        return len(self._sheets) - 1

    def add_text(self, y: int, label: bytes = b"") -> int:
        """Add a row of letters in the right half, `y` 128ths down, that starts with a dim label."""
        row = self.add_row(self.letters, self.scale(RIGHT_HALF_X), self.scale(y))
        self.write(row, 0, label, 0, DIMMED)
        return row

    def add_digits(self, digits: Sheet, y: int) -> int:
        """Add a row of seven large digits that ends where the rows of letters end."""
        right = self.scale(RIGHT_HALF_X) + COLUMNS * self.letters.width
        return self.add_row(digits, right - 7 * digits.width, self.scale(y))

    def draw_rule(self, y: int) -> None:
        left = self.scale(RIGHT_HALF_X + 1)
        self.panel.box(left, self.scale(y), COLUMNS * self.letters.width - 1, 1, LINE)

    def put(self, row: int, column: int, picture: int) -> None:
        tile = self._sheets[row].tile_ids[picture]
        if self._tiles[row * COLUMNS + column] != tile:
            self._tiles[row * COLUMNS + column] = tile
            self._stale_rows |= 1 << row
            self.pending = True

    def write(self, row: int, column: int, text: bytes, width: int = 0, shade: int = 0) -> None:
        """Write from a column on, and blank what is left of `width`."""
        end = column + width
        for code in text:
            if column < COLUMNS:
                self.put(row, column, code + shade)
            column += 1
        while column < end:
            if self._tiles[row * COLUMNS + column]:
                self.put(row, column, 0)
            column += 1

    def number(self, row: int, end: int, value: int, width: int) -> int:
        """Write a number in the `width` columns before `end`, and return its first column.

        A number that is too long is written in thousands, or else as all nines.
        """
        first, limit = end - width, 10 ** min(width, 9)
        if value >= limit and width > 3:
            end -= 1
            self.put(row, end, _THOUSANDS)
            value //= 1000
            limit //= 10
        value = min(value, limit - 1)
        while True:
            end -= 1
            self.put(row, end, _ZERO + value % 10)
            value //= 10
            if not value:
                self.write(row, first, b"", end - first)
                return end

    def open(self) -> None:
        """Draw everything, on a panel that has just been cleared."""
        self._shown = bytearray(len(self._tiles))
        self._stale_rows = (1 << len(self._sheets)) - 1
        self.refresh()
        while self.draw():
            pass

    def refresh(self) -> None:
        """Have every part filled in again."""
        self._stale_parts = self._PARTS
        self.pending = True

    def show_message(self, first: bytes, second: bytes, ms: int = 0) -> None:
        self.message[0], self.message[1] = first, second
        self.message_ms = ms
        self.refresh()

    def advance(self, ms: int) -> None:
        self.message_ms -= ms
        if self.message_ms <= 0:
            self.show_message(b"", b"")

    def draw(self) -> bool:
        """Fill in one part or draw a few tiles. False if there was nothing to do."""
        if self._stale_parts:
            self._stale_parts -= 1
            self.fill(self._PARTS - 1 - self._stale_parts)
        elif self._stale_rows:
            self._draw_row()
        else:
            self.pending = self.panel.flush()
        return self.pending

    def _draw_row(self) -> None:
        tiles, shown, row = self._tiles, self._shown, 0
        while not self._stale_rows >> row & 1:
            row += 1
        sheet, x, y = self._sheets[row], self._places[2 * row], self._places[2 * row + 1]
        left = 1 if self.panel.has_colour else 2  # The tiles that one frame may draw.
        for at in range(row * COLUMNS, row * COLUMNS + COLUMNS):
            if shown[at] != tiles[at]:
                if not left:
                    return
                left -= 1
                shown[at] = tiles[at]
                self.panel.tile(sheet, tiles[at], x, y)
            x += sheet.width
        self._stale_rows ^= 1 << row

    def fill(self, part: int) -> None:
        """Write one part of the game's figures into the rows."""
