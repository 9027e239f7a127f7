"""The well of Squares: what fits where, which pieces are whole, and clearing rows."""

from __future__ import annotations

from array import array

from .ledger import Ledger, strip_size, strip_x
from .pieces import BLOCK_X, BLOCK_Y, LINK_DOWN, LINK_UP, LINKS, MASK

WIDTH = 10
HEIGHT = 20

# Cell (x, y) is at y * WIDTH + x, and is a metal plus a block. `cell % SILVER` is the block:
# 0 for none, LOOSE, or for a block of a whole piece its number in the piece tables.
LOOSE = 1
SILVER = 80
GOLD = 160

# `rows` has a bit for each filled cell, between walls of three bits:   111 9876543210 111
WALL = 3
EMPTY_ROW = 0xE007
FULL_ROW = 0xFFFF
EMPTY_CELLS = bytes(WIDTH)


class Well:
    """The blocks that have landed. `height` is one more than the highest row that holds a block."""

    def __init__(self) -> None:
        self.cells = bytearray(WIDTH * HEIGHT)
        # Open rows go on above the well. The last three are the floor, found by indexes below zero.
        self.rows = array("H", [EMPTY_ROW] * (HEIGHT + 6) + [FULL_ROW] * 3)
        self.height = 0
        self.ledger = Ledger()

    def fits(self, pose: int, x: int, y: int) -> bool:
        """Whether a pose is clear of walls and blocks with its frame's lower left at (x, y)."""
        rows = self.rows
        x += WALL
        return not MASK[pose] & (
            rows[y] >> x & 15
            | (rows[y + 1] >> x & 15) << 4
            | (rows[y + 2] >> x & 15) << 8
            | (rows[y + 3] >> x & 15) << 12
        )

    def landing(self, pose: int, x: int, y: int) -> int:
        """The y at which a pose that fits would stop falling."""
        rows = self.rows
        mask = MASK[pose]
        x += WALL
        if y > self.height:
            y = self.height
        frame = rows[y] >> x & 15 | (rows[y + 1] >> x & 15) << 4 | (rows[y + 2] >> x & 15) << 8
        while True:
            frame = (frame & 0xFFF) << 4 | rows[y - 1] >> x & 15
            if frame & mask:
                return y
            y -= 1

    def set(self, x: int, y: int, cell: int) -> None:
        """Fill an empty cell."""
        self.cells[y * WIDTH + x] = cell
        self.rows[y] |= 1 << (x + WALL)
        if y >= self.height:
            self.height = y + 1

    def put(self, pose: int, x: int, y: int) -> None:
        for block in range(4 * pose, 4 * pose + 4):
            self.set(x + BLOCK_X[block], y + BLOCK_Y[block], block)

    def lift(self, pose: int, x: int, y: int) -> None:
        """Undo `put`."""
        for block in range(4 * pose, 4 * pose + 4):
            self.cells[(y + BLOCK_Y[block]) * WIDTH + x + BLOCK_X[block]] = 0
            self.rows[y + BLOCK_Y[block]] &= ~(1 << (x + BLOCK_X[block] + WALL))
        self.measure()

    def measure(self) -> None:
        """Bring `height` down to the stack."""
        while self.height and self.rows[self.height - 1] == EMPTY_ROW:
            self.height -= 1

    def full_rows(self) -> int:
        """A bit for each full row."""
        rows = self.rows
        full = 0
        for y in range(self.height):
            if rows[y] == FULL_ROW:
                full |= 1 << y
        return full

    def break_pieces(self, y: int, links: int) -> None:
        """Turn into loose blocks the pieces that leave a row by one of these links."""
        cells = self.cells
        for at in range(y * WIDTH, y * WIDTH + WIDTH):
            block = cells[at] % SILVER
            if LINKS[block] & links:
                frame = at - BLOCK_Y[block] * WIDTH - BLOCK_X[block]
                for each in range(block & ~3, (block & ~3) + 4):
                    cells[frame + BLOCK_Y[each] * WIDTH + BLOCK_X[each]] = LOOSE

    def fill_square(self, strip_at: int, cell: int) -> None:
        """Set every cell of the square that has this strip."""
        cells, ledger = self.cells, self.ledger
        strip = ledger.strips[strip_at]
        left, size = strip_x(strip), strip_size(strip)
        for y in range(ledger.bottom(strip_at), ledger.top(strip_at) + 1):
            for at in range(y * WIDTH + left, y * WIDTH + left + size):
                cells[at] = cell

    def clear(self, full: int) -> int:
        """Clear the rows that have a bit in `full`, and return the shares that lay on them."""
        shares = 0
        for y in range(self.height):
            if full >> y & 1:
                shares += self._cut_squares(y)
                # What stays of a piece that loses a block is next to a row that clears.
                if y and not full >> (y - 1) & 1:
                    self.break_pieces(y, LINK_DOWN)
                if not full >> (y + 1) & 1:
                    self.break_pieces(y, LINK_UP)
        self._close_up(full)
        return shares

    def _cut_squares(self, y: int) -> int:
        ledger = self.ledger
        shares = 0
        for at in range(2 * y, 2 * y + 2):
            if ledger.strips[at]:
                cell = self.cells[y * WIDTH + strip_x(ledger.strips[at])]
                if cell % SILVER != LOOSE:
                    self.fill_square(at, cell - cell % SILVER + LOOSE)
                shares += ledger.take(at)
        return shares

    def _close_up(self, full: int) -> None:
        cells, rows, strips = self.cells, self.rows, self.ledger.strips
        to = 0
        for y in range(self.height):
            if full >> y & 1:
                continue
            if to < y:
                rows[to] = rows[y]
                if strips[2 * y] or strips[2 * y + 1]:
                    self.ledger.move_row(y, to)
                drop = (y - to) * WIDTH
                for at in range(to * WIDTH, to * WIDTH + WIDTH):
                    cells[at] = cells[at + drop]
            to += 1
        for y in range(to, self.height):
            rows[y] = EMPTY_ROW
            cells[y * WIDTH : y * WIDTH + WIDTH] = EMPTY_CELLS
        self.measure()
