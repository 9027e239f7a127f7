"""Any RGB565 display that displayio has brought up and that takes the MIPI commands.

No copy of the picture would fit in RAM, so everything is sent as it is drawn.
"""

from __future__ import annotations

import time
import zlib
from array import array

from micropython import const
from supervisor import ticks_ms

from .art import ArtFile
from .colour_tiles import ColourGrid, ColourSheet, set_window
from .mipi import COLUMNS, PIXELS, ROWS, SLEEP_IN, SLEEP_OUT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay
    from displayio import Group

    from .contract import Sheet

_SLEEP_MS = const(120)  # The least that a controller must sleep, also after its reset.
_TICK_MASK = const(0x1FFFFFFF)
_SHADES = const(4)  # Of a letter's pixels, not counting the background.
_FILL_BITS = const(10)  # A box is sent 2 ** _FILL_BITS pixels at a time.


def _swap(colour: int) -> int:
    """A colour as the word that has its high byte first in memory."""
    return colour >> 8 | (colour & 255) << 8


def _mix(colour: int, background: int, shade: int) -> int:
    mixed = 0
    for mask in (0xF800, 0x07E0, 0x001F):
        total = (colour & mask) * shade + (background & mask) * (_SHADES - shade)
        mixed |= (total + (mask & -mask) * _SHADES // 2) // _SHADES & mask
    return mixed


class ColourPanel:
    """A `Panel` in the middle of a display whose first pixel is at its top left.

    It stays dark until the first `flush` or `show`, as its RAM holds noise after power-on. It then
    always wakes the controller, which a restart leaves asleep on a built-in display.
    """

    has_colour = True

    def __init__(self, display: BusDisplay) -> None:
        display.auto_refresh = False
        self._display = display
        self._send = display.bus.send
        self.size = 240 if min(display.width, display.height) >= 240 else 128
        self._left = (display.width - self.size) // 2
        self._top = (display.height - self.size) // 2
        self.letter_width, self.line_height = (11, 22) if self.size == 240 else (6, 12)
        self._ending = ".colour%d.bin" % self.size
        self._limits = bytearray(4)
        self._buffer = view = memoryview(array("H", bytes(2 << _FILL_BITS)))
        self._fills = [view[: 1 << bits] for bits in range(_FILL_BITS + 1)]
        self._ink = self._paper = -1  # The colours of the last text, and the shades between.
        self._shades: list[int] = []
        self._percent = 50
        self._asleep = self._is_new = True
        self._slept_at = ticks_ms()

    def load_font(self, name: str) -> None:
        self._font = font = ArtFile(name + self._ending)
        self._offsets = array("H", font.file.read(2 * font.count + 2))

    def load_sheet(self, name: str) -> ColourSheet:
        return ColourSheet(name + self._ending)

    def clear(self, colour: int) -> None:
        # displayio cannot see what we draw, and draws all of a group only when it is new.
        self._display.root_group = None  # type: ignore[assignment]
        self.box(0, 0, self.size, self.size, colour)

    def box(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        width = min(x + width, self.size) - max(x, 0)
        height = min(y + height, self.size) - max(y, 0)
        self._fill_area(max(x, 0), max(y, 0), width, height, colour)

    def text(self, text: str, x: int, y: int, colour: int, background: int) -> None:
        width, height = self.letter_width, self.line_height
        if not 0 <= y <= self.size - height:
            return
        if colour != self._ink or background != self._paper:
            self._ink, self._paper = colour, background
            self._shades = [_swap(_mix(colour, background, n)) for n in range(_SHADES, 0, -1)]
        area = width * height
        self._fill(_swap(background), area)
        pixels, blank = self._buffer[area : 2 * area], self._buffer[:area]
        tile_ids, file, offsets = self._font.tile_ids, self._font.file, self._offsets
        send, limits, shades = self._send, self._limits, self._shades
        skipped = max(0, (width - 1 - x) // width)
        x += skipped * width
        codes = text.encode()[skipped : skipped + max(0, (self.size - x) // width)]
        x += self._left
        # Each step has a loop of its own, so that its part of CircuitPython stays in the chip's
        # cache. A letter that comes again in the line is read and composed only once.
        places: dict[int, list[int]] = {}
        for code in codes:
            if code in places:
                places[code].append(x)
            elif code != 32:
                places[code] = [x]
            x += width
        records = []
        for code in places:
            tile = tile_ids[code if code < 128 else 127]
            file.seek(offsets[tile])
            records.append(file.read(offsets[tile + 1] - offsets[tile]))
        letters = [record.split(b"\xff") for record in records]
        send(ROWS, set_window(limits, self._top + y, height))
        for letter, lefts in zip(letters, places.values()):
            pixels[:] = blank
            shade = 0
            for inked in letter:
                ink = shades[shade]
                for at in inked:
                    pixels[at] = ink
                shade += 1
            for x in lefts:
                send(COLUMNS, set_window(limits, x, width))
                send(PIXELS, pixels)

    def image(self, name: str, y: int) -> None:
        art = ArtFile(name + self._ending)
        with art.file as file:
            if 0 <= y <= self.size - art.height:
                for length in array("H", file.read(2 * art.count)):
                    pixels = zlib.decompress(file.read(length))
                    rows = len(pixels) // 2 // art.width
                    self._write((self.size - art.width) // 2, y, art.width, rows, pixels)
                    y += rows

    def tile(self, sheet: Sheet, tile: int, x: int, y: int) -> None:
        assert isinstance(sheet, ColourSheet)
        if 0 <= x <= self.size - sheet.width and 0 <= y <= self.size - sheet.height:
            self._write(x, y, sheet.width, sheet.height, sheet.pixels(tile))

    def grid(self, sheet: Sheet, x: int, y: int, columns: int, rows: int) -> ColourGrid:
        assert isinstance(sheet, ColourSheet)
        right, bottom = x + columns * sheet.width, y + rows * sheet.height
        if not (0 <= x < right <= self.size and 0 <= y < bottom <= self.size):
            raise ValueError("a grid must lie on the panel")
        return ColourGrid(self._send, sheet, self._left + x, self._top + y, columns, rows)

    def flush(self) -> bool:
        if self._is_new:
            self.wake()
        return False

    def show(self, group: Group) -> None:
        self._display.root_group = group
        self._display.refresh()
        self.flush()

    def set_brightness(self, percent: int) -> None:
        self._percent = percent
        self._display.brightness = 0 if self._asleep else percent / 100

    def sleep(self) -> None:
        self._set_asleep(True)
        self._slept_at = ticks_ms()

    def wake(self) -> None:
        self._is_new = False
        time.sleep(max(0, _SLEEP_MS - (ticks_ms() - self._slept_at & _TICK_MASK)) / 1000)
        self._set_asleep(False)

    def _fill_area(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        if width > 0 and height > 0:
            rows = min((1 << _FILL_BITS) // width, height)
            # This may be more than the window holds. The rest wraps round, in the same colour.
            pixels = self._fill(_swap(colour), width * rows)
            self._write(x, y, width, rows, pixels)
            while height > rows:
                y += rows
                height -= rows
                self._send(ROWS, set_window(self._limits, self._top + y, height))
                self._send(PIXELS, pixels)

    def _set_asleep(self, asleep: bool) -> None:
        if asleep != self._asleep:
            self._asleep = asleep
            self._display.brightness = 0
            self._send(SLEEP_IN if asleep else SLEEP_OUT, b"")
            time.sleep(0.005)  # The controller takes no command for this long.
            self.set_brightness(self._percent)

    def _fill(self, word: int, count: int) -> memoryview:
        """At least `count` copies of a word, up to the buffer's size, made by doubling."""
        buffer, bits = self._buffer, 0
        buffer[0] = word
        while 1 << bits < count and bits < _FILL_BITS:
            buffer[1 << bits : 2 << bits] = self._fills[bits]
            bits += 1
        return self._fills[bits]

    def _write(self, x: int, y: int, width: int, height: int, pixels: bytes | memoryview) -> None:
        send, limits = self._send, self._limits
        send(COLUMNS, set_window(limits, self._left + x, width))
        send(ROWS, set_window(limits, self._top + y, height))
        send(PIXELS, pixels)
