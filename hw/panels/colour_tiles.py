"""RGB565 tiles, read from their file as they are needed, and grids of them."""

from __future__ import annotations

from array import array
from struct import pack, pack_into

from micropython import const

from .art import ArtFile
from .grid import BaseGrid
from .mipi import COLUMNS, PIXELS, ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_CACHE_BYTES = const(4000)
_CACHE_TILES = const(12)  # Enough for a piece, its landing, and what they uncover.


class ColourSheet(ArtFile):
    """A `Sheet` that keeps the tiles that it read last. `cached[tile]` is one's pixels, or None.

    Square tiles are the cells of a well, which a key waits for, so several of those are kept.
    """

    def __init__(self, path: str) -> None:
        super().__init__(path)
        size = 2 * self.width * self.height
        slots = min(_CACHE_BYTES // size, _CACHE_TILES, self.count)
        if self.width != self.height or not slots:
            slots = 1
        self._slots = [memoryview(array("H", bytes(size))) for _ in range(slots)]
        self._owners = [-1] * slots  # The tile in each.
        self._next = 0
        self.cached: list[memoryview | None] = [None] * (self.count + 1)
        self.cost = 250 + size // 4  # The microseconds to draw a tile, roughly.
        if self.packed:
            self._offsets = offsets = array("H", self.file.read(2 * self.count + 2))
            self._palette = array("H", bytes(16))
            self._codes = bytearray(max(offsets[i + 1] - offsets[i] for i in range(self.count)))
            self._blank = self._slots[0][: self.width]
            self.cost += 2 * size
        else:
            step = self.width * (6 if self.height > 12 else self.height)
            self._bands = [
                [slot[at : at + step] for at in range(0, len(slot), step)] for slot in self._slots
            ]
            table = self.file.read(2 * self.count * len(self._bands[0]))
            self._offsets = array("H", table)
            self.start += len(table)

    def pixels(self, tile: int) -> memoryview:
        pixels = self.cached[tile]
        if pixels is None:
            slot = self._next = (self._next + 1) % len(self._slots)
            self.cached[self._owners[slot]] = None
            self._owners[slot] = tile
            pixels = self.cached[tile] = self._slots[slot]
            if self.packed:
                self._unpack(tile, pixels)
            else:
                bands = self._bands[slot]
                at = tile * len(bands)
                for band in bands:
                    self.file.seek(self.start + 2 * self._offsets[at])
                    self.file.readinto(band)
                    at += 1
        return pixels

    def _unpack(self, tile: int, pixels: memoryview) -> None:
        palette, codes, width = self._palette, self._codes, self.width
        self.file.seek(self._offsets[tile])
        self.file.readinto(palette)
        self.file.readinto(codes)
        for at in range(width):
            pixels[at] = palette[0]
        for row in range(1, self.height):
            pixels[row * width : (row + 1) * width] = self._blank
        at = 0
        for code in codes:
            if not code:
                break
            at += code >> 3
            pixels[at] = palette[code & 7]


class ColourGrid(BaseGrid):
    """A `Grid` that sends each changed cell by itself. A row is both a band and a page."""

    def __init__(
        self,
        send: Callable[[int, bytes | bytearray | memoryview], None],
        sheet: ColourSheet,
        x: int,
        y: int,
        columns: int,
        rows: int,
    ) -> None:
        super().__init__(columns, rows, rows)
        self._send = send
        self._sheet = sheet
        self._y = y
        lefts = range(x, x + columns * sheet.width, sheet.width)
        self._windows = [pack(">HH", left, left + sheet.width - 1) for left in lefts]
        self._limits = bytearray(4)
        self._shown = bytearray(b"\xff" * (columns * rows))  # No tile has this number.
        for row in range(rows):
            self._first[row] = self._last[row] = row
            self._changed[row] = (1 << columns) - 1
        self._paint(self._changed, self._unmarked, True)

    def _paint(self, changes: list[int], also: list[int], whole: bool) -> bool:
        # This is where a key's time goes, so it is one function that works in locals.
        tiles, shown = self._tiles, self._shown
        send, sheet, limits = self._send, self._sheet, self._limits
        windows, cached, cost = self._windows, sheet.cached, sheet.cost
        budget = 1_000_000 if whole else 1000
        row = -1
        for changed in changes:
            row += 1
            changed |= also[row]
            if not changed:
                continue
            first = at = row * self._length
            y = self._y + row * sheet.height
            pack_into(">HH", limits, 0, y, y + sheet.height - 1)
            send(ROWS, limits)
            while changed:
                if changed & 1 and shown[at] != tiles[at]:
                    if budget <= 0:
                        return True  # The row stays marked, and `shown` tells what is left of it.
                    tile = shown[at] = tiles[at]
                    send(COLUMNS, windows[at - first])
                    send(PIXELS, cached[tile] or sheet.pixels(tile))
                    budget -= cost
                changed >>= 1
                at += 1
            changes[row] = 0
        return False
