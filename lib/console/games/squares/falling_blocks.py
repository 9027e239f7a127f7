"""The blocks of an avalanche as they fall. The engine has put them down already."""

from __future__ import annotations

from array import array

from engine.squares.well import HEIGHT, WALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.squares.avalanche import Avalanche

_ALL_COLUMNS = 0x3FF


class FallingBlocks:
    """Plays an avalanche again from the engine's report, a row at a time."""

    def __init__(self) -> None:
        self._falling = array("H", [0] * HEIGHT)
        self._fallen = 0

    def start(self, band: Avalanche) -> None:
        self._fallen = 0
        falling, rows = self._falling, band.rows
        low, high = band.low, band.high  # Assigning all four at once would allocate a tuple.
        for y in range(HEIGHT):
            falling[y] = rows[y] >> WALL & _ALL_COLUMNS if low < y <= high else 0

    def row(self, band: Avalanche, y: int) -> int:
        """A bit for each block of a row that the avalanche changes, or -1 for any other row."""
        if y > band.high or (y < band.low and not self._falling[y]):
            return -1
        return self._falling[y] | (band.rows[y] >> WALL & _ALL_COLUMNS if y == band.low else 0)

    def fall(self, band: Avalanche, rows: int) -> int:
        """Go on until blocks have fallen so many rows. Returns a bit for each row that changed."""
        falling, changed = self._falling, 0
        while self._fallen < rows:
            self._fallen += 1
            moved = 0
            for y in range(1, band.high + 1):
                fixed = band.rows[y - 1] >> WALL if y - 1 <= band.low else 0
                free = falling[y] & ~(falling[y - 1] | fixed)
                if free:
                    falling[y] ^= free
                    falling[y - 1] |= free
                    moved |= 3 << (y - 1)
            changed |= moved
            if not moved:
                self._fallen = rows if rows > HEIGHT else HEIGHT
        return changed
