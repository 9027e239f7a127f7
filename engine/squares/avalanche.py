"""What a Spin Move does to the well: a band of rows breaks up and falls."""

from __future__ import annotations

from array import array

from .pieces import BLOCK_Y, LINK_DOWN, LINK_UP
from .well import EMPTY_CELLS, EMPTY_ROW, FULL_ROW, HEIGHT, LOOSE, WALL, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .well import Well

_LOOSE_CELLS = bytes([LOOSE] * WIDTH)


class Avalanche:
    """The latest avalanche. Its band is rows `low` to `high`; `rows` is from before the fall."""

    def __init__(self) -> None:
        self.low = self.high = 0
        self.rows = array("H", [0] * HEIGHT)

    def shatter(self, well: Well, pose: int, y: int, full: int) -> None:
        """Find the band for a stuck piece, and break what reaches out of it.

        `full` has a bit for each full row through the piece.
        """
        bottom, top = y + BLOCK_Y[4 * pose], y + BLOCK_Y[4 * pose + 3]
        upper_part = top + 1 - (top + 1 - bottom) // 2
        if full >> upper_part:
            top = well.height - 1
        else:
            while not full >> top & 1:
                top -= 1
        if full & ((1 << upper_part) - 1):
            bottom = 0
            while well.rows[bottom] == EMPTY_ROW:
                bottom += 1
        else:
            while not full >> bottom & 1:
                bottom += 1
        self.low, self.high = bottom, top

        ledger = well.ledger
        for at in range(2 * bottom, 2 * top + 2):
            if ledger.strips[at]:
                first, last = ledger.bottom(at), ledger.top(at)
                if first < bottom or last > top:
                    well.fill_square(at, LOOSE)
                for row in range(first, last + 1):
                    ledger.take(2 * row + at % 2)
        well.break_pieces(bottom, LINK_DOWN)
        well.break_pieces(top, LINK_UP)
        rows, before = well.rows, self.rows
        for row in range(HEIGHT):  # A slice of an array would allocate.
            before[row] = rows[row]

    def fall(self, well: Well) -> None:
        """Let the band's blocks fall, lowest first, and leave every one of them loose."""
        rows, cells = well.rows, well.cells
        for start in range(self.low + 1, self.high + 1):
            falling = rows[start] ^ EMPTY_ROW
            rows[start] = EMPTY_ROW
            y = start
            while falling:
                stopped = falling & rows[y - 1]
                rows[y] |= stopped
                falling ^= stopped
                y -= 1
        # Rows under the band change only where it had none but empty ones under it.
        for y in range(self.high + 1):
            if rows[y] == EMPTY_ROW:
                cells[y * WIDTH : y * WIDTH + WIDTH] = EMPTY_CELLS
            elif rows[y] == FULL_ROW and y >= self.low:
                cells[y * WIDTH : y * WIDTH + WIDTH] = _LOOSE_CELLS
            elif y >= self.low or rows[y] != self.rows[y]:
                row = rows[y] >> WALL
                for at in range(y * WIDTH, y * WIDTH + WIDTH):
                    cells[at] = row & LOOSE
                    row >>= 1
        well.measure()
