"""Figures, previews and messages beside a well, drawn without allocating."""

from __future__ import annotations

from engine.game import CLEARED, LOCKED, SPUN, SQUARED

from ...core.theme import LINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hw.panels.contract import Panel, Sheet

COLUMNS = 10  # The most tiles in a row.
RIGHT_HALF_X = 68  # Where text starts, in 128ths of the panel.
DIMMED = 128  # Add this to a letter's code for its dim picture.
MESSAGE = 1  # The first of the four rows of a message.

_COUNT = 0  # The row of the count-in's digit, which lies over the message's rows.
_TILES_A_FRAME = 2
_ZERO, _THOUSANDS, _PLUS = b"0K+"


class Sidebar:
    """Rows of tiles, of which only the changed tiles are drawn again.

    A subclass adds its rows, and `fill` writes one of its `PARTS` into them in each frame after
    the game has changed. The message's place is in 128ths of the panel; a `message_y` below zero
    leaves it out.
    """

    PARTS = 0

    def __init__(self, panel: Panel, message_y: int = 96, message_x: int = RIGHT_HALF_X) -> None:
        self.panel = panel
        self.letters = panel.load_sheet("/lib/console/data/letters")
        self.digits = panel.load_sheet("/lib/console/data/digits")
        self.pending = False  # `draw` has work to do.
        self.message_ms = 0  # Until the message goes, or 0 if it stays.
        self._rows: list[tuple[Sheet, int, int]] = []
        self._tiles = bytearray()  # COLUMNS for each row.
        self._shown = bytearray()  # The same, as the panel has them.
        self._stale_rows = self._stale_parts = self._message_due = 0
        self._has_message = message_y >= 0
        x = self.scale(message_x)
        self.add_row(self.digits, self.scale(message_x + 26), self.scale(message_y + 10))
        for line in range(4):
            self.add_row(self.letters, x, self.scale(message_y + 8 * line))

    def scale(self, units: int) -> int:
        """128ths of the panel as pixels."""
        return units * self.panel.size // 128

    def add_row(self, sheet: Sheet, x: int, y: int) -> int:
        """Add a blank row at a pixel, and return its number. There may be 30 rows.

        Rows may overlap where one of them stays blank.
        """
        self._rows.append((sheet, x, y))
        self._tiles += bytes(COLUMNS)
        self._shown += bytes(COLUMNS)
        return len(self._rows) - 1

    def add_text(self, y: int, label: bytes = b"") -> int:
        """Add a row of letters in the right half, `y` 128ths down, that starts with a dim label."""
        row = self.add_row(self.letters, self.scale(RIGHT_HALF_X), self.scale(y))
        self.write(row, 0, label, 0, DIMMED)
        return row

    def add_digits(self, y: int) -> int:
        """Add a row of eight large digits that ends where the rows of letters end."""
        right = self.scale(RIGHT_HALF_X) + COLUMNS * self.letters.width
        return self.add_row(self.digits, right - 8 * self.digits.width, self.scale(y))

    def draw_rule(self, y: int) -> None:
        self.panel.box(
            self.scale(RIGHT_HALF_X), self.scale(y), COLUMNS * self.letters.width - 1, 1, LINE
        )

    def put(self, row: int, column: int, picture: int) -> None:
        tile = self._rows[row][0].tile_ids[picture]
        if self._tiles[row * COLUMNS + column] != tile:
            self._tiles[row * COLUMNS + column] = tile
            self._stale_rows |= 1 << row
            self.pending = True

    def write(self, row: int, column: int, text: bytes, width: int = 0, shade: int = 0) -> None:
        """Write from a column on, and blank what is left of `width`."""
        end = column + width
        for code in text:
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
        if value >= limit and width > 4 and self._rows[row][0] is self.letters:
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

    def write_best(self, row: int, best: int, score: int) -> None:
        """Show the score to beat, if there is one."""
        if score > best > 0:
            self.write(row, 0, b"NEW BEST!", COLUMNS)
        elif best:
            self.write(row, 0, b"BEST", 0, DIMMED)
            self.number(row, COLUMNS, best, 6)

    def write_points(self, row: int, points: int) -> None:
        self.put(row, self.number(row, COLUMNS, points, COLUMNS - 1) - 1, _PLUS)

    def open(self) -> None:
        """Draw everything, on a panel that has just been cleared."""
        self._shown = bytearray(len(self._tiles))
        self._stale_rows = (1 << len(self._rows)) - 1
        self.refresh()
        while self.draw():
            pass

    def refresh(self) -> None:
        """Have every part filled in again."""
        self._stale_parts = self.PARTS
        self.pending = True

    def on_events(self, events: int) -> None:
        self.refresh()
        if events & (LOCKED | CLEARED):
            self._message_due = events & (CLEARED | SQUARED | SPUN)

    def advance(self, ms: int) -> None:
        if self.message_ms > ms:
            self.message_ms -= ms
        elif self.message_ms and not self._message_due:
            self.start_message(0)

    def draw(self) -> bool:
        """Write a message, fill in one part or draw a few tiles. False if there was nothing."""
        if self._message_due:
            self._message_due = 0
            self.announce()
        elif self._stale_parts:
            self._stale_parts -= 1
            self.fill(self.PARTS - 1 - self._stale_parts)
        elif self._stale_rows:
            self._draw_row()
        else:
            return False
        self.pending = self._stale_parts + self._stale_rows > 0
        return True

    def _draw_row(self) -> None:
        tiles, shown, stale = self._tiles, self._shown, self._stale_rows
        # The count's digit is drawn after the letters under it, and is blanked before them.
        row = MESSAGE if tiles[_COUNT] and stale > 1 else _COUNT
        while not stale >> row & 1:
            row += 1
        sheet, x, y = self._rows[row]
        left = _TILES_A_FRAME
        for at in range(row * COLUMNS, row * COLUMNS + COLUMNS):
            if shown[at] != tiles[at]:
                if not left:
                    return
                left -= 1
                shown[at] = tiles[at]
                self.panel.tile(sheet, tiles[at], x, y)
            x += sheet.width
        self._stale_rows = stale ^ 1 << row

    def start_message(self, ms: int) -> None:
        """Blank the message's rows for a new one, which goes after `ms`, or stays if that is 0."""
        self.put(_COUNT, 0, 0)
        for row in range(MESSAGE, MESSAGE + 4):
            self.write(row, 0, b"", COLUMNS)
        self.message_ms = ms
        self._message_due = 0

    def show_message(self, first: bytes, second: bytes) -> None:
        self.start_message(0)
        if self._has_message:
            self.write(MESSAGE + 1, (COLUMNS - len(first)) // 2, first)
            self.write(MESSAGE + 2, (COLUMNS - len(second)) // 2, second)

    def show_count(self, number: int) -> None:
        self.start_message(0)
        if self._has_message:
            self.write(MESSAGE, 1, b"GET READY")
            self.put(_COUNT, 0, _ZERO + number)

    def fill(self, part: int) -> None:
        """Write one part of the game's figures into the rows."""

    def announce(self) -> None:
        """Write a message for what the latest lock, or pass of a chain, has earned."""
