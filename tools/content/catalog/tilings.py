"""The ways to fill a square with pieces, always covering the lowest, then leftmost, empty cell.

That rule gives each arrangement exactly one order. A *profile* is the cells filled so far, with
bit `size * y + x` for (x, y).
"""

from collections.abc import Iterator
from typing import NamedTuple

from engine.squares.pieces import BLOCK_X, BLOCK_Y, KIND, POSES


class Piece(NamedTuple):
    """A pose with its frame's lower left at (x, y), and the bits of the cells that it covers."""

    pose: int
    x: int
    y: int
    cells: int

    @property
    def kind(self) -> int:
        return KIND[self.pose]


#: For each profile that can be completed, the next pieces that keep it so.
Moves = dict[int, list[Piece]]


def blocks(pose: int, x: int, y: int) -> list[tuple[int, int]]:
    """The (x, y) of a piece's blocks, lowest first and then leftmost."""
    return [(x + BLOCK_X[block], y + BLOCK_Y[block]) for block in range(4 * pose, 4 * pose + 4)]


def moves(size: int) -> Moves:
    starting_at = [_pieces_starting_at(size, cell) for cell in range(size * size)]
    live: Moves = {(1 << size * size) - 1: []}
    dead: set[int] = set()

    def completes(profile: int) -> bool:
        if profile in live or profile in dead:
            return profile in live
        first_empty = (~profile & (profile + 1)).bit_length() - 1
        onward = [
            piece
            for piece in starting_at[first_empty]
            if not piece.cells & profile and completes(profile | piece.cells)
        ]
        if onward:
            live[profile] = onward
        else:
            dead.add(profile)
        return bool(onward)

    completes(0)
    dead.clear()  # The closure is a cycle, and would hold these until a collection.
    return live


def arrangements(size: int) -> Iterator[tuple[Piece, ...]]:
    """Every arrangement, in a fixed order. An 8x8 has far too many to go through."""
    onward = moves(size)
    stack: list[tuple[int, tuple[Piece, ...]]] = [(0, ())]
    while stack:
        profile, pieces = stack.pop()
        if not onward[profile]:
            yield pieces
        stack += [(profile | piece.cells, (*pieces, piece)) for piece in onward[profile]]


def _pieces_starting_at(size: int, cell: int) -> list[Piece]:
    pieces = []
    for pose in range(1, POSES + 1):
        x, y = cell % size - BLOCK_X[4 * pose], cell // size - BLOCK_Y[4 * pose]
        covered = blocks(pose, x, y)
        if all(0 <= column < size and row < size for column, row in covered):
            cells = sum(1 << (size * row + column) for column, row in covered)
            pieces.append(Piece(pose, x, y, cells))
    return pieces
