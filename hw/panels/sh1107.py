"""The 128x128 SH1107 OLED, on SPI or I2C. Adafruit's driver brings it up."""

from __future__ import annotations

from array import array

from adafruit_displayio_sh1107 import SH1107

from .mono import COLUMN_HIGH, PAGE, WORDS, MonoGrid, MonoSheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from busio import I2C
    from displayio import Group
    from fourwire import FourWire
    from i2cdisplaybus import I2CDisplayBus

    from .contract import Sheet

# On I2C, 0x80 comes before each command, and 0x40 before all of the data.
_I2C_HEADER = b"\x80\x00\x80\x00\x80\x00\x40"


class MonoPanel:
    """A `Panel` that draws in a copy of the controller's RAM, which cannot be read back.

    On I2C it needs `i2c` and `address` too, since a display bus there sends only commands.
    """

    size = 128
    has_colour = False
    letter_width = 6
    line_height = 12
    _font: MonoSheet | None

    def __init__(
        self,
        bus: FourWire | I2CDisplayBus,
        rotation: int,
        offset: int,
        i2c: I2C | None = None,
        address: int = 0x3C,
    ) -> None:
        self._rotation = rotation
        self._place = [0, 0, 0, 0]
        frame = memoryview(array("H", bytes(32 * WORDS)))
        self.frame = [frame[page * WORDS : (page + 1) * WORDS] for page in range(16)]
        self._starts = bytearray(16)  # For each page, the words that wait for `flush`.
        self._ends = bytearray(16)
        self._pending = False
        self.buffer = buffer = memoryview(array("H", bytes(4 * WORDS)))
        # Views from the middle of the buffer, by half their length.
        self.runs = [buffer[WORDS : WORDS + words] for words in range(0, WORDS + 1, 2)]
        if i2c:
            self._i2c, self._address, self._bytes = i2c, address, buffer.cast("B")
        self.spi_send: Callable[..., None] | None = None if i2c else bus.send
        self.gap = 5 if i2c else 9  # Unchanged words that are sent to save starting a new run.
        self._flush_words = 35 if i2c else 60  # About a millisecond's worth.
        # The driver lights the panel, and RAM holds noise after power-on.
        for page in range(16):
            self.write(page, 0, WORDS)
        self._display = SH1107(
            bus,
            width=128,
            height=128,
            display_offset=offset,
            rotation=rotation,
            brightness=0.3,
            auto_refresh=False,
        )
        self._display.root_group = None  # type: ignore[assignment]

    def load_font(self, name: str) -> None:
        self._font_name = name
        self._read_font()

    def free_font(self) -> None:
        self._font = None

    def load_sheet(self, name: str) -> MonoSheet:
        return MonoSheet(name, self._rotation)

    def clear(self, colour: int) -> None:
        # displayio cannot see what we draw, and draws all of a group only when it is new.
        self._display.root_group = None  # type: ignore[assignment]
        self.box(0, 0, 128, 128, colour)

    def box(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        width = min(x + width, 128) - max(x, 0)
        height = min(y + height, 128) - max(y, 0)
        if not self._invalidate(max(x, 0), max(y, 0), width, height):
            return
        column, line, across, along = self._place
        ink = 0xFFFF if colour & 1 else 0
        buffer, words = self.buffer, 2
        buffer[WORDS] = buffer[WORDS + 1] = ink
        while 2 * words < across:
            buffer[WORDS + words : WORDS + 2 * words] = self.runs[words >> 1]
            words *= 2
        start, end = (column + 1) >> 1, (column + across) >> 1  # The words that it fills.
        whole = self.runs[end - start >> 1]
        last = (line + along - 1) >> 3
        bits = 255 << (line & 7) & 255  # The page's lines that it fills.
        for page in range(line >> 3, last + 1):
            row = self.frame[page]
            if page == last:
                bits &= 255 >> (-line - along & 7)
            lit = bits * 0x0101 & ink
            keep = -1 if colour < 0 else ~(bits * 0x0101)
            if keep & 0xFFFF:
                for i in range(start, end):
                    row[i] = row[i] & keep ^ lit
            elif end > start:
                row[start] = ink
                row[start + (end - start & 1) : end] = whole
            if column & 1:
                row[start - 1] = row[start - 1] & (keep | 0xFF) ^ lit & 0xFF00
            if (column + across) & 1:
                row[end] = row[end] & (keep | 0xFF00) ^ lit & 0xFF
            bits = 255

    def text(self, text: str, x: int, y: int, colour: int, background: int) -> None:
        x &= -2
        skipped = max(0, (5 - x) // 6)
        x += 6 * skipped
        codes = text.encode()[skipped : skipped + max(0, (128 - x) // 6)]
        if (colour ^ background) & 1 and self._invalidate(x, y & -2, 6 * len(codes), 12):
            font, frame, invert = self._font or self._read_font(), self.frame, -(background & 1)
            column, line, across, along = self._place
            step = 6
            if self._rotation >= 180:
                step = -6
                column += across - 2 * font.words
                line += along - font.depth
            column_step, line_step = (0, step) if self._rotation % 180 else (step >> 1, 0)
            column >>= 1
            words, tile_ids = font.words, font.tile_ids
            for code in codes:
                if code != 32:
                    start = tile_ids[code if code < 128 else 127] * words
                    page, shift = line >> 3, line & 7
                    stays = (255 << shift & 255) * 0x0101  # The bits that stay in the first page.
                    for strip in font.aligned:
                        row = frame[page]
                        page += 1
                        for at in range(words):
                            ink = strip[start + at]
                            if ink:
                                at += column
                                ink <<= shift
                                part = ink & stays
                                row[at] = (row[at] | part) ^ part & invert
                                part = (ink ^ part) >> 8
                                if part:
                                    frame[page][at] = (frame[page][at] | part) ^ part & invert
                column += column_step
                line += line_step

    def image(self, name: str, y: int) -> None:
        sheet = MonoSheet(name, self._rotation)
        sheet.file.close()
        self.tile(sheet, 0, (128 - sheet.width) // 2, y)

    def tile(self, sheet: Sheet, tile: int, x: int, y: int) -> None:
        assert isinstance(sheet, MonoSheet)
        if self._invalidate(x & -2, y & -2, sheet.width, sheet.height):
            self._copy(sheet, tile, self._place[0] >> 1, self._place[1])

    def grid(self, sheet: Sheet, x: int, y: int, columns: int, rows: int) -> MonoGrid:
        assert isinstance(sheet, MonoSheet)
        width, height = columns * sheet.width, rows * sheet.height
        if not self._invalidate(x & -2, y & -2, width, height):
            raise ValueError("a grid must lie on the panel")
        self.box(x & -2, y & -2, width, height, 0)
        return MonoGrid(self, sheet, self._place, self._rotation)

    def flush(self) -> bool:
        if not self._pending:
            return False
        budget, ends = self._flush_words, self._ends
        for page in range(16):
            if ends[page]:
                if budget <= 0:
                    return True
                start = self._starts[page]
                self.write(page, start, ends[page])
                budget -= ends[page] - start + self.gap
                ends[page] = 0
        self._pending = False
        return True

    def show(self, group: Group) -> None:
        self._pending = False
        self._display.root_group = group
        self._display.refresh()

    def set_brightness(self, percent: int) -> None:
        self._display.brightness = percent / 100

    def sleep(self) -> None:
        self._display.sleep()

    def wake(self) -> None:
        self._display.wake()

    def _read_font(self) -> MonoSheet:
        font = self._font = MonoSheet(self._font_name, self._rotation)
        font.file.close()
        return font

    def _invalidate(self, x: int, y: int, width: int, height: int) -> bool:
        """Have `flush` send a rectangle, and leave it in `_place` as the controller sees it.

        The answer is False, and nothing is done, if it is empty or crosses the panel's edge.
        """
        if not (0 <= x < x + width <= 128 and 0 <= y < y + height <= 128):
            return False
        for _ in range(self._rotation // 90):
            x, y = 128 - y - height, x
            width, height = height, width
        place, starts, ends = self._place, self._starts, self._ends
        place[0], place[1] = x, y
        place[2], place[3] = width, height
        start, end = x >> 1, (x + width + 1) >> 1
        for page in range(y >> 3, (y + height + 7) >> 3):
            if start < starts[page] or not ends[page]:
                starts[page] = start
            if end > ends[page]:
                ends[page] = end
        self._pending = True
        return True

    def _copy(self, sheet: MonoSheet, tile: int, first: int, line: int) -> None:
        """Draw a tile from the word `first` on. Each of its strips may fall across two pages."""
        start, depth = tile * sheet.words, sheet.depth
        end = start + sheet.words
        for strip in sheet.aligned:
            bits = (255 if depth > 7 else (1 << depth) - 1) << (line & 7)
            page = line >> 3
            down = 8 - (line & 7)  # After a move up by 8, since no shift may be negative.
            if bits == 255 and sheet.count == 1:  # All of an image's strip goes in one page.
                self.frame[page][first : first + end] = strip
                bits = 0
            while bits:
                row, cover, at = self.frame[page], (bits & 255) * 0x0101, first
                for i in range(start, end):
                    row[at] ^= (row[at] ^ strip[i] << 8 >> down) & cover
                    at += 1
                bits >>= 8
                down += 8
                page += 1
            line += 8
            depth -= 8

    def write(self, page: int, start: int, end: int) -> None:
        """Send some words of a page.

        Slicing allocates. So the page is copied into the buffer, to the place that makes the
        first word to send fall in the middle. A run begins and ends on an even word, which halves
        the count of `runs`.
        """
        start &= -2
        self.buffer[WORDS - start : 2 * WORDS - start] = self.frame[page]
        send = self.spi_send
        if send:
            send(PAGE | page, b"")
            send(COLUMN_HIGH | start >> 3, b"")
            send(start << 1 & 15, self.runs[end + 1 - start >> 1])
            return
        data, i2c = self._bytes, self._i2c
        data[2 * WORDS - 7 : 2 * WORDS] = _I2C_HEADER
        data[2 * WORDS - 6] = PAGE | page
        data[2 * WORDS - 4] = COLUMN_HIGH | start >> 3
        data[2 * WORDS - 2] = start << 1 & 15
        i2c.try_lock()  # Nothing else uses the bus, as displayio refreshes only when asked.
        try:
            i2c.writeto(self._address, data, start=2 * WORDS - 7, end=2 * (WORDS + end - start))
        finally:
            i2c.unlock()
