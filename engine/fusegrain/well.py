"""Fusegrain's well: tiles that settle, and the groups that they form."""

from __future__ import annotations

WIDTH = 6
HEIGHT = 12

# Cell (x, y) is at y * STRIDE + x. A spare column and a spare row stay empty, so that every tile
# has four neighbours to look at; the spare row is also what an index below zero finds.
STRIDE = 7
END = HEIGHT * STRIDE
_NEIGHBOURS = (-STRIDE, -1, 1, STRIDE)

# A cell:   7 6 5 4   3         2      1 0
#           fell      GROUPED   fresh  family
# An empty cell is 0. `fell` is how many rows the tile came down in the last settling.
# A tile is fresh until it has been looked at where it lies: only then can it be in a new group.
# A blocking tile has no family, and its fresh bit stays set so that its cell is not empty.
FAMILY = 3
_FRESH = BLOCKER = 4
GROUPED = 8
FELL_SHIFT = 4

SMALLEST_GROUP = 4
_ALL_COLUMNS = (1 << WIDTH) - 1


class Well:
    """The tiles that have landed. `put` takes a family, BLOCKER, or 0 to empty a cell."""

    def __init__(self) -> None:
        self.cells = bytearray(END + STRIDE)
        self._group = bytearray(WIDTH * HEIGHT)
        self._disturbed = 0  # A bit for each column that may have something to settle or find.

    def copy(self) -> Well:
        well = Well()
        well.cells[:] = self.cells
        well._disturbed = self._disturbed
        return well

    def family(self, x: int, y: int) -> int:
        return self.cells[y * STRIDE + x] & FAMILY

    def put(self, x: int, y: int, family: int) -> None:
        self.cells[y * STRIDE + x] = family and family | _FRESH
        self._disturbed |= 1 << x

    def is_free(self, x: int, y: int) -> bool:
        return 0 <= x < WIDTH and 0 <= y < HEIGHT and not self.cells[y * STRIDE + x]

    def settle(self) -> None:
        """Take away the grouped tiles, and let the rest fall in their columns."""
        cells = self.cells
        for x in range(WIDTH):
            if not self._disturbed >> x & 1:
                continue
            gap = 0
            for at in range(x, END, 7):  # A step of STRIDE, by name, would allocate.
                cell = cells[at]
                if not cell:
                    gap += 1
                elif cell & GROUPED:
                    cells[at] = 0
                    gap += 1
                elif gap:
                    cells[at] = 0
                    cells[at - gap * STRIDE] = cell & FAMILY | _FRESH | gap << FELL_SHIFT
                elif cell >> FELL_SHIFT:
                    cells[at] = cell & (FAMILY | _FRESH)

    def find_groups(self, left: int = 0, right: int = WIDTH) -> int:
        """After `settle`, mark the groups that reach into these columns and count their tiles."""
        cells = self.cells
        tiles = 0
        for x in range(left, right):
            if self._disturbed >> x & 1:
                for at in range(x, END, 7):
                    cell = cells[at]
                    if not cell:
                        break
                    if BLOCKER < cell & 15 < GROUPED:  # Fresh, with a family, and not grouped.
                        if (
                            (cells[at - 1] ^ cell) & FAMILY
                            and (cells[at + 1] ^ cell) & FAMILY
                            and (cells[at - STRIDE] ^ cell) & FAMILY
                            and (cells[at + STRIDE] ^ cell) & FAMILY
                        ):  # Most tiles stand alone, and this is quicker than a flood.
                            cells[at] = cell ^ _FRESH
                        else:
                            tiles += self._flood(at)
        if tiles:
            self._disturbed = _ALL_COLUMNS
        elif right - left == WIDTH:
            self._disturbed = 0
        return tiles

    def _flood(self, start: int) -> int:
        """Mark the group round a tile and return its size, or 0 if it is too small."""
        cells, group = self.cells, self._group
        family = cells[start] & FAMILY
        cells[start] |= GROUPED
        group[0] = start
        size = 1
        done = 0
        while done < size:
            at = group[done]
            done += 1
            for step in _NEIGHBOURS:
                if cells[at + step] & (FAMILY | GROUPED) == family:
                    cells[at + step] |= GROUPED
                    group[size] = at + step
                    size += 1
        if size >= SMALLEST_GROUP:
            return size
        for i in range(size):
            cells[group[i]] &= ~(GROUPED | _FRESH)
        return 0
