"""One-bit tiles and grids, in the terms of a controller that is written in pages.

A page is 128 columns of eight lines. It is held as 64 words, each of two neighbouring columns,
with the first line in bits 0 and 8. Whatever the rotation, art is stored as the controller sees
it, so only places need turning.
"""

from __future__ import annotations

from array import array

from .art import OVERLAY, ArtFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    class Link(Protocol):
        """What a grid needs of its panel, which `MonoPanel` describes."""

        frame: list[memoryview]
        buffer: memoryview
        runs: list[memoryview]
        spi_send: Callable[..., None] | None
        gap: int

        def write(self, page: int, start: int, end: int) -> None: ...

    #: A page's words, the bits of them that lie outside the grid, the first cell of its first
    #: band, the distance to its second band or 0, its strip, and the bits of the first band.
    Page = tuple[memoryview, int, int, int, array[int], int]

WORDS = 64  # In a page.
PAGE = 0xB0  # The commands that move the controller's cursor.
COLUMN_HIGH = 0x10  # A command below this sets the column's low four bits.

#: For each number below 64, how many of its six bits are clear from the lowest up.
_LOW_ZEROS = (
    b"\6\0\1\0\2\0\1\0\3\0\1\0\2\0\1\0\4\0\1\0\2\0\1\0\3\0\1\0\2\0\1\0"
    b"\5\0\1\0\2\0\1\0\3\0\1\0\2\0\1\0\4\0\1\0\2\0\1\0\3\0\1\0\2\0\1\0"
)


class MonoSheet(ArtFile):
    """A `Sheet` whose tiles are `words` long and `depth` lines deep, cut into strips.

    A strip is every tile's part of one page. `aligned` has those of tiles that begin with a page.
    In a grid's sheet a tile starts again below its last line, so one strip serves two bands.
    """

    def __init__(self, name: str, rotation: int) -> None:
        super().__init__("%s.mono%d.bin" % (name, rotation))
        self.words = (self.height if rotation % 180 else self.width) // 2
        self.depth = self.width if rotation % 180 else self.height
        self._strips: dict[int, array[int]] = {}
        self.aligned = [self.strip(line) for line in range(0, self.depth, 8)]

    def strip(self, line: int) -> array[int]:
        """The strip that begins with this line of each tile."""
        if line not in self._strips:
            size = 2 * self.words * self.count
            self._strips[line] = strip = array("H", bytes(size))
            # A packed file is not for grids, and has only the aligned strips.
            self.file.seek(self.start + size * (line // 8 if self.packed else line // 2))
            self.file.readinto(strip)
        return self._strips[line]


class MonoGrid:
    """A `Grid` that draws in its panel's frame, and sends each run of changed cells.

    `place` is its first column and line, and its extent in each. Cells are kept as the controller
    sees them, in bands of `_length`. Tiles are 6 to 12 lines deep and begin on even lines, so a
    page shows at most two bands.
    """

    def __init__(self, link: Link, sheet: MonoSheet, place: list[int], rotation: int) -> None:
        column, line, across, along = place
        words, depth = sheet.words, sheet.depth
        if not (3 <= words <= 6 <= depth <= 12):
            raise ValueError("a grid's tiles must be 6 to 12 pixels each way")
        length, bands = across // 2 // words, along // depth
        self.background = bytearray(length * bands)
        self.pending = False
        self.overlay_offsets = [0] * OVERLAY
        self.overlay_tiles = [0] * OVERLAY
        self.landing_at = self.piece_at = 0
        self._link = link
        self._length = length
        self._tiles = bytearray(length * bands)  # The background with the overlay on it.
        self._overlay = [-1] * OVERLAY  # The cells that it covers.
        self._first = bytearray(bands)  # The first and the last page that show each band.
        self._last = bytearray(bands)
        self._changed = [0] * 16  # For each page, a bit for each cell along it.
        self._covered = [0] * 16  # The same for the overlay's cells.
        self._unmarked = [0] * 16
        self._column = column // 2
        self._words = words
        # The next cells that are near enough to join a run.
        self._bridged = (2 << link.gap // words) - 1
        end = length * (bands - 1)
        self.origin, self.right, self.down = (
            (0, 1, length),
            (length - 1, length, -1),
            (end + length - 1, -1, -length),
            (end, -length, 1),
        )[rotation // 90]

        self._pages: list[Page] = []  # The entries before the grid's first page are not used.
        self._middles: list[int] = []  # Pages that lie inside a band that reaches over three.
        for band in range(bands):
            top = line + band * depth
            self._first[band] = first = top >> 3
            self._last[band] = last = (top + depth - 1) >> 3
            if last - first > 1:
                self._middles.append(first + 1)
            for page in range(first, last + 1):
                if page < len(self._pages):
                    row, outside, at, _, strip, upper = self._pages[page]
                    self._pages[page] = (row, outside, at, length, strip, upper)
                else:
                    inside = ((1 << along) - 1) << line >> 8 * page & 255
                    outside = (inside ^ 255) * 0x0101
                    upper = (((1 << depth) - 1) << top >> 8 * page & 255) * 0x0101
                    strip = sheet.strip((8 * page - top) % depth)
                    entry = (link.frame[page], outside, band * length, 0, strip, upper)
                    self._pages += [entry] * (page + 1 - len(self._pages))

    def put(self, at: int, tile: int) -> None:
        self.background[at] = tile
        if self._tiles[at] != tile and at not in self._overlay:
            self._tiles[at] = tile
            band = at // self._length
            bit = 1 << at % self._length
            self._changed[self._first[band]] |= bit
            self._changed[self._last[band]] |= bit
            self.pending = True

    def set_overlay(self, count: int) -> None:
        uncovered = self._move_overlay(count)
        changed, covered = self._changed, self._covered
        for page in range(self._first[0], len(self._pages)):
            marks = uncovered[page] | covered[page]
            if marks:
                changed[page] |= marks
                uncovered[page] = 0
        self.pending = True

    def draw_overlay_now(self, count: int) -> None:
        self._paint(self._move_overlay(count), self._covered, True)

    def paint(self) -> None:
        self.pending = self._paint(self._changed, self._unmarked, False)

    def _move_overlay(self, count: int) -> list[int]:
        """Change the tiles, and return the last overlay's marks, which the caller must clear."""
        tiles, overlay, background = self._tiles, self._overlay, self.background
        for at in overlay:
            if at < 0:
                break
            tiles[at] = background[at]
        covered, uncovered = self._unmarked, self._covered
        self._covered, self._unmarked = covered, uncovered
        first, last, length = self._first, self._last, self._length
        offsets, overlay_tiles = self.overlay_offsets, self.overlay_tiles
        anchor, half = self.landing_at, count >> 1
        for i in range(count):
            if i == half:
                anchor = self.piece_at
            at = overlay[i] = anchor + offsets[i]
            tiles[at] = overlay_tiles[i]
            bit = 1 << at % length
            at //= length
            covered[first[at]] |= bit
            covered[last[at]] |= bit
        for i in range(count, OVERLAY):
            overlay[i] = -1
        return uncovered

    def _paint(self, changes: list[int], also: list[int], whole: bool) -> bool:
        """Send the cells that either list marks, and clear the marks in `changes`.

        Unless `whole`, this stops after one page, which takes about a millisecond. It is True if
        some cells remain. A key's time goes here, so it is one function that works in locals.
        """
        tiles, words, link = self._tiles, self._words, self._link
        send, buffer, runs = link.spi_send, link.buffer, link.runs
        low_zeros = _LOW_ZEROS
        bridged, pages = self._bridged, self._pages
        i = 0
        for page in self._middles:
            changes[page] |= changes[page - 1] & changes[page + 1]
            changes[page] |= also[page - 1] & also[page + 1]
        for page in range(self._first[0], len(pages)):
            changed = changes[page] | also[page]
            if not changed:
                continue
            if i and not whole:
                return True
            changes[page] = 0
            row, outside, at, other, strip, upper = pages[page]
            lower = upper ^ 0xFFFF
            i = self._column
            start = -1  # The first word of the run to send.
            if send:
                send(PAGE | page, b"")
            while changed:
                while not changed & 1:
                    skip = low_zeros[changed & 63]
                    changed >>= skip
                    at += skip
                    i += skip * words
                if start < 0:
                    start = i & -2
                while outside and changed & 1:
                    a = tiles[at] * words
                    row[i] = row[i] & outside | strip[a] & upper
                    row[i + 1] = row[i + 1] & outside | strip[a + 1] & upper
                    row[i + 2] = row[i + 2] & outside | strip[a + 2] & upper
                    if words > 3:
                        row[i + 3] = row[i + 3] & outside | strip[a + 3] & upper
                        if words > 4:
                            row[i + 4] = row[i + 4] & outside | strip[a + 4] & upper
                            if words > 5:
                                row[i + 5] = row[i + 5] & outside | strip[a + 5] & upper
                    i += words
                    changed >>= 1
                    at += 1
                while changed & 1:
                    a = tiles[at] * words
                    b = other and tiles[at + other] * words
                    if a and b:
                        row[i] = strip[a] & upper | strip[b] & lower
                        row[i + 1] = strip[a + 1] & upper | strip[b + 1] & lower
                        row[i + 2] = strip[a + 2] & upper | strip[b + 2] & lower
                        if words > 3:
                            row[i + 3] = strip[a + 3] & upper | strip[b + 3] & lower
                            if words > 4:
                                row[i + 4] = strip[a + 4] & upper | strip[b + 4] & lower
                                if words > 5:
                                    row[i + 5] = strip[a + 5] & upper | strip[b + 5] & lower
                    elif a or b:
                        only = upper if a else lower
                        a = a or b
                        row[i] = strip[a] & only
                        row[i + 1] = strip[a + 1] & only
                        row[i + 2] = strip[a + 2] & only
                        if words > 3:
                            row[i + 3] = strip[a + 3] & only
                            if words > 4:
                                row[i + 4] = strip[a + 4] & only
                                if words > 5:
                                    row[i + 5] = strip[a + 5] & only
                    else:
                        row[i] = row[i + 1] = row[i + 2] = 0
                        if words > 3:
                            row[i + 3] = row[i + words - 2] = row[i + words - 1] = 0
                    i += words
                    changed >>= 1
                    at += 1
                if not changed & bridged:
                    if send:  # This is `link.write`, without the time that a call takes.
                        buffer[WORDS - start : 2 * WORDS - start] = row
                        send(COLUMN_HIGH | start >> 3, b"")
                        send(start << 1 & 15, runs[i + 1 - start >> 1])
                    else:
                        link.write(page, start, i)
                    start = -1
        return False
