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
_HALVES = const(0x401002)  # Two in each channel, which rounds a division by four.
_LETTER_BITS = const(8)  # A letter has up to 2 ** _LETTER_BITS pixels.
_FILL_BITS = const(9)  # A box is sent 2 ** _FILL_BITS pixels at a time.


def _swap(colour: int) -> int:
    """A colour as the word that has its high byte first in memory."""
    return colour >> 8 | (colour & 255) << 8


def _shades(colour: int, background: int) -> list[int]:
    """The words of a letter's pixels, from the strongest."""
    # With green moved up, the three channels have room to be mixed in one number.
    ink = (colour & 0x07E0) << 16 | colour & 0xF81F
    paper = (background & 0x07E0) << 16 | background & 0xF81F
    words = []
    for shade in (4, 3, 2, 1):
        mixed = ink * shade + paper * (4 - shade) + _HALVES >> 2 & 0x07E0F81F
        words.append(_swap(mixed >> 16 | mixed & 0xFFFF))
    return words


class ColourPanel:
    """A `Panel` in the middle of a display whose first pixel is at its top left.

    It stays dark until the first `flush` or `show`, as its RAM holds noise after power-on. It then
    always wakes the controller, which a restart leaves asleep on a built-in display.
    """

    has_colour = True
    _font: tuple[ArtFile, array[int]] | None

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
        self._fill_colour = self._fill_bits = 0  # The buffer starts with 2 ** bits of the colour.
        area = self.letter_width * self.line_height
        self._blank = view[:area]
        self._letter = view[1 << _LETTER_BITS :][:area]
        self._percent = 50
        self._asleep = self._is_new = True
        self._slept_at = ticks_ms()

    def load_font(self, name: str) -> None:
        self._font_name = name
        self._read_font()

    def free_font(self) -> None:
        self._font = None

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
        # Most of the time here goes on misses of the chip's flash cache. So this uses few parts of
        # CircuitPython, and reads all the letters before it sends any.
        width, height = self.letter_width, self.line_height
        if not 0 <= y <= self.size - height:
            return
        font, offsets = self._font or self._read_font()
        tile_ids, file = font.tile_ids, font.file
        last = self.size - width
        tiles: list[int] = []
        letters: list[tuple[list[bytes], list[int]]] = []  # Each one's pixels, and where it goes.
        for code in text.encode():
            if code != 32 and 0 <= x <= last:
                tile = tile_ids[code if code < 128 else 127]
                if tile in tiles:
                    letters[tiles.index(tile)][1].append(x)
                else:
                    tiles.append(tile)
                    file.seek(offsets[tile])
                    record = file.read(offsets[tile + 1] - offsets[tile])
                    letters.append((record.split(b"\xff"), [x]))
            x += width
        if not letters:
            return
        self._fill(background, 1 << _LETTER_BITS)
        self._fill_bits = _LETTER_BITS  # Letters are composed just after that much.
        send, limits, pixels = self._send, self._limits, self._letter
        shades = _shades(colour, background)
        send(ROWS, set_window(limits, self._top + y, height))
        for letter, lefts in letters:
            pixels[:] = self._blank
            shade = 0
            for inked in letter:
                ink = shades[shade]
                for at in inked:
                    pixels[at] = ink
                shade += 1
            for x in lefts:
                send(COLUMNS, set_window(limits, self._left + x, width))
                send(PIXELS, pixels)

    def image(self, name: str, y: int) -> None:
        art = ArtFile(name + self._ending)
        with art.file as file:
            if 0 <= y <= self.size - art.height:
                for length in array("H", file.read(2 * art.count)):
                    y += self._draw_band(file.read(length), art.width, y)

    def tile(self, sheet: Sheet, tile: int, x: int, y: int) -> None:
        assert isinstance(sheet, ColourSheet)
        if 0 <= x <= self.size - sheet.width and 0 <= y <= self.size - sheet.height:
            pixels = sheet.slots[sheet.slot_of[tile]] or sheet.read(tile)
            self._write(x, y, sheet.width, sheet.height, pixels)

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

    def _read_font(self) -> tuple[ArtFile, array[int]]:
        """The font's file, and where each letter begins in it."""
        font = ArtFile(self._font_name + self._ending)
        self._font = font, array("H", font.file.read(2 * font.count + 2))
        return self._font

    def _draw_band(self, packed: bytes, width: int, y: int) -> int:
        """Returns its count of rows. As a function of its own, it frees them before the next."""
        pixels = zlib.decompress(packed)
        rows = len(pixels) // 2 // width
        self._write((self.size - width) // 2, y, width, rows, pixels)
        return rows

    def _fill_area(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        if width > 0 and height > 0:
            rows = min((1 << _FILL_BITS) // width, height)
            # This may be more than the window holds. The rest wraps round, in the same colour.
            pixels = self._fill(colour, width * rows)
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

    def _fill(self, colour: int, count: int) -> memoryview:
        """At least `count` pixels of a colour, up to the buffer's size, made by doubling."""
        buffer, bits = self._buffer, 0
        if colour != self._fill_colour:
            self._fill_colour, self._fill_bits = colour, 0
            buffer[0] = _swap(colour)
        while 1 << bits < count and bits < _FILL_BITS:
            if bits == self._fill_bits:
                buffer[1 << bits : 2 << bits] = self._fills[bits]
                self._fill_bits += 1
            bits += 1
        return self._fills[bits]

    def _write(self, x: int, y: int, width: int, height: int, pixels: bytes | memoryview) -> None:
        send, limits = self._send, self._limits
        send(COLUMNS, set_window(limits, self._left + x, width))
        send(ROWS, set_window(limits, self._top + y, height))
        send(PIXELS, pixels)
