"""Choosing each mix's example, and the order to drop its pieces in.

Every arrangement can be built by plain drops. No piece has a hollow in any column, so "lies under"
never runs in a circle, and a piece that waits for all those under it comes to rest on them.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache

from console.games.squares.catalog.reader import Entry
from engine.squares.value import Square

from .tilings import Piece, arrangements


def appraise(square: Square, size: int, pieces: Sequence[Piece]) -> int:
    square.begin(size)
    for pose, x, y, _ in pieces:
        square.add(pose, x, y)
    return square.appraise()


def best_examples(size: int, advance: Callable[[float], None]) -> list[Entry]:
    """Every mix with its best-paying arrangement. `advance` is given parts that sum to 1."""
    square = Square()
    totals: Counter[bytes] = Counter()
    best: dict[bytes, tuple[int, list[tuple[Piece, ...]]]] = {}
    for pieces in arrangements(size):
        value = appraise(square, size, pieces)
        mix = bytes(square.counts)
        totals[mix] += 1
        if mix not in best or value > best[mix][0]:
            best[mix] = (value, [])
        if value == best[mix][0]:
            best[mix][1].append(pieces)

    entries = []
    for mix, (_, equals) in best.items():
        pieces, last = min(
            ((pieces, last) for pieces in equals for last in _uncovered(size, pieces)),
            key=lambda choice: _squares_on_the_way(size, *choice),
        )
        example = [piece[:3] for piece in _drop_order(size, pieces, last)]
        entries.append(Entry(size, mix, totals[mix], example))
        advance(1 / len(best))
    return entries


def _uncovered(size: int, pieces: Sequence[Piece]) -> list[Piece]:
    """The pieces that can be dropped last, the latest in the arrangement first."""
    covered = 0
    for piece in pieces:
        covered |= _under(size, piece)
    return [piece for piece in reversed(pieces) if not piece.cells & covered]


def _squares_on_the_way(size: int, pieces: Sequence[Piece], last: Piece) -> int:
    """How many 4x4 areas are full of whole pieces before the last drop."""
    earlier = [piece.cells for piece in pieces if piece != last]
    return sum(sum(cells & area == cells for cells in earlier) == 4 for area in _areas(size))


def _drop_order(size: int, pieces: Sequence[Piece], last: Piece) -> list[Piece]:
    """From the floor up and from left to right, as far as each piece has all it needs under it."""
    waiting = [piece for piece in pieces if piece != last]
    order = []
    filled = 0
    while waiting:
        piece = next(piece for piece in waiting if not _under(size, piece) & ~filled)
        waiting.remove(piece)
        order.append(piece)
        filled |= piece.cells
    return [*order, last]


def _under(size: int, piece: Piece) -> int:
    """The cells that a piece lies directly on."""
    return piece.cells >> size & ~piece.cells


@cache
def _areas(size: int) -> list[int]:
    area = sum(15 << size * y for y in range(4))
    return [area << (size * y + x) for y in range(size - 3) for x in range(size - 3)]
