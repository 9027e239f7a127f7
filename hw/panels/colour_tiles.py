"""RGB565 tiles, read from their file as they are needed, and grids of them."""

from __future__ import annotations

from array import array

from micropython import const

from .art import OVERLAY, ArtFile
from .mipi import COLUMNS, PIXELS, ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

_SLICE_US = const(1300)  # What one `paint` may take.
_CACHE_BYTES = const(4000)
_CACHE_TILES = const(16)  # Enough for a piece, its landing, and those before a turn.


def set_window(limits: bytearray, first: int, length: int) -> bytearray:
    """Fill in the arguments of COLUMNS or ROWS. This is quicker than `struct.pack_into`."""
    limits[0] = first >> 8
    limits[1] = first & 255
    first += length - 1
    limits[2] = first >> 8
    limits[3] = first & 255
    return limits


def _windows(first: int, length: int, count: int) -> list[memoryview]:
    """The arguments for each of some windows in a row, as views of one buffer."""
    limits = bytearray(4)
    data = b"".join([bytes(set_window(limits, first + i * length, length)) for i in range(count)])
    return [memoryview(data)[at : at + 4] for at in range(0, 4 * count, 4)]


class ColourSheet(ArtFile):
    """A `Sheet` that keeps the tiles that it read last.

    `slots[slot_of[tile]]` is a tile's pixels, or None. Square tiles are the cells of a well, which
    a key waits for, so several of those are kept. Those in `wanted`, which are the piece's, are the
    last to go.
    """

    def __init__(self, path: str) -> None:
        super().__init__(path)
        size = 2 * self.width * self.height
        count = min(_CACHE_BYTES // size, _CACHE_TILES, self.count)
        if self.width != self.height or not count:
            count = 1
        self.slots: list[Any] = [None] + [memoryview(array("H", bytes(size))) for _ in range(count)]
        self.slot_of = bytearray(self.count + 1)
        self.wanted: Sequence[int] = ()
        self._owners = bytearray([self.count] * count)  # The tile in each slot from the second on.
        self._next = 0
        self.cost = 400 + size // 4  # The microseconds to read and draw a tile, roughly.
        if self.packed:
            self._offsets = offsets = array("H", self.file.read(2 * self.count + 2))
            self._palette = array("H", bytes(16))
            self._codes = bytearray(max(offsets[i + 1] - offsets[i] for i in range(self.count)))
            self._blank = self.slots[1][: self.width]
            self.cost += 2 * size
        else:
            step = self.width * self.file.read(1)[0]
            starts = range(0, size // 2, step)
            self._band_count = len(starts)
            self._bands = self.slots[1:]  # Those of each slot in turn.
            if len(starts) > 1:
                self._bands = [slot[at : at + step] for slot in self._bands for at in starts]
            table = self.file.read(2 * self.count * len(starts))
            self._offsets = array("H", table)
            self.start += 1 + len(table)
            self.cost += 60 * len(starts)

    def read(self, tile: int) -> memoryview:
        """Read a tile that is in no slot."""
        slot, owners, slot_of = self._next, self._owners, self.slot_of
        for _ in owners:
            slot = (slot + 1) % len(owners)
            if owners[slot] not in self.wanted:
                break
        self._next = slot
        slot_of[owners[slot]] = 0
        owners[slot] = tile
        slot_of[tile] = slot + 1
        pixels: memoryview = self.slots[slot + 1]
        if self.packed:
            self._unpack(tile, pixels)
        else:
            file, count, start = self.file, self._band_count, self.start
            for band in range(count):
                file.seek(start + 2 * self._offsets[tile * count + band])
                file.readinto(self._bands[slot * count + band])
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


class ColourGrid:
    """A `Grid` that sends each changed cell by itself."""

    origin = 0
    right = 1

    def __init__(
        self,
        send: Callable[[int, bytes | bytearray | memoryview], None],
        sheet: ColourSheet,
        x: int,
        y: int,
        columns: int,
        rows: int,
    ) -> None:
        cells = columns * rows
        self.down = columns
        self.background = bytearray(cells)
        self.pending = True
        self.overlay_offsets = [0] * OVERLAY
        self.overlay_tiles = [0] * OVERLAY
        self.landing_at = self.piece_at = 0
        self._send = send
        self._sheet = sheet
        width, height = sheet.width, sheet.height
        self._columns = _windows(x, width, columns)
        self._rows = _windows(y, height, rows)
        # These two end with a spare cell, which -1 stands for and which never changes.
        self._tiles = bytearray(cells + 1)  # The background with the overlay on it.
        self._shown = bytearray(b"\xff" * cells + b"\0")  # No tile has the number 255.
        self._stale = bytearray(b"\1" * cells)  # 1 for each cell that `paint` has yet to look at.
        self._overlay = [-1] * OVERLAY  # The cells that it covers.
        self._uncovered = [-1] * OVERLAY  # Those of the overlay before.
        self._batch = [-1] * max(1, _SLICE_US // sheet.cost)

    def put(self, at: int, tile: int) -> None:
        self.background[at] = tile
        if self._tiles[at] != tile and at not in self._overlay:
            self._tiles[at] = tile
            self._stale[at] = self.pending = True

    def set_overlay(self, count: int) -> None:
        self._move_overlay(count)
        stale = self._stale
        if count:
            for at in self._overlay:
                stale[at] = 1
        for at in self._uncovered:
            stale[at] = 1
        self.pending = True

    def draw_overlay_now(self, count: int) -> None:
        self._move_overlay(count)
        self._draw(self._overlay)
        self._draw(self._uncovered)

    def paint(self) -> None:
        stale, batch = self._stale, self._batch
        at = 0
        for i in range(len(batch)):
            if at >= 0:
                at = stale.find(b"\1", at)
                stale[at] = 0
            batch[i] = at
        self._draw(batch)
        self.pending = b"\1" in stale

    def _move_overlay(self, count: int) -> None:
        tiles, background = self._tiles, self.background
        overlay, uncovered = self._uncovered, self._overlay
        self._overlay, self._uncovered = overlay, uncovered
        for at in uncovered:
            if at < 0:
                break
            tiles[at] = background[at]
        offsets, overlay_tiles = self.overlay_offsets, self.overlay_tiles
        self._sheet.wanted = overlay_tiles if count else ()
        anchor, half = self.landing_at, count >> 1
        for i in range(count):
            if i == half:
                anchor = self.piece_at
            at = overlay[i] = anchor + offsets[i]
            tiles[at] = overlay_tiles[i]
        for i in range(count, OVERLAY):
            overlay[i] = -1

    def _draw(self, cells: list[int]) -> None:
        # This is where a key's time goes, so it works in locals.
        tiles, shown, across = self._tiles, self._shown, self.down
        send, sheet, columns = self._send, self._sheet, self._columns
        slots, slot_of = sheet.slots, sheet.slot_of
        row = column = -1
        for at in cells:
            tile = tiles[at]
            if tile != shown[at]:
                shown[at] = tile
                if at // across != row:
                    row = at // across
                    send(ROWS, self._rows[row])
                if at - row * across != column:
                    column = at - row * across
                    send(COLUMNS, columns[column])
                send(PIXELS, slots[slot_of[tile]] or sheet.read(tile))
