"""Fusegrain's well as one integer, which the search can copy, hash and resolve quickly.

A cell is three bits, one for each family. The cells of a column follow each other from the floor
up, with an empty one on top, and the columns follow each other from the left. A set of tiles has
the same form as a well. Whatever is found with this model is then proved with the engine.
"""

from collections.abc import Iterator
from typing import NamedTuple

from engine.fusegrain.game import DOWN, ENTRANCE_X, ENTRANCE_Y, LEFT, RIGHT, SATELLITE_X, UP
from engine.fusegrain.well import HEIGHT, WIDTH

FAMILIES = (1, 2, 3)

_CELL = 3
_COLUMN = (HEIGHT + 1) * _CELL
_COLUMN_BITS = (1 << _COLUMN) - 1
_FIRST_FAMILY = sum(1 << bit for bit in range(0, WIDTH * _COLUMN, _CELL))
_ENTRANCE = sum(7 << x * _COLUMN + ENTRANCE_Y * _CELL for x in (ENTRANCE_X, ENTRANCE_X + 1))
# For each bit, its cell and all those above it.
_FROM_CELL_UP = [
    (1 << (bit // _COLUMN + 1) * _COLUMN) - (1 << bit - bit % _CELL)
    for bit in range(WIDTH * _COLUMN)
]

Cell = tuple[int, int]
Pair = tuple[int, int]  # The families of the pivot and of the satellite.


class Move(NamedTuple):
    """A placement: the pose of a pair, and the column of its pivot."""

    pose: int
    x: int


# Turning a pair of one family by half a turn changes nothing, so it has only these moves.
_MOVES_OF_DOUBLE = [Move(RIGHT, x) for x in range(WIDTH - 1)] + [
    Move(DOWN, x) for x in range(WIDTH)
]
_MOVES = (
    _MOVES_OF_DOUBLE
    + [Move(LEFT, x) for x in range(1, WIDTH)]
    + [Move(UP, x) for x in range(WIDTH)]
)


def tile(x: int, y: int, family: int) -> int:
    return 1 << x * _COLUMN + y * _CELL + family - 1


def family_at(well: int, x: int, y: int) -> int:
    return (well >> x * _COLUMN + y * _CELL & 7).bit_length()


def count(well: int, family: int) -> int:
    return (well & _FIRST_FAMILY << family - 1).bit_count()


def heights(well: int) -> list[int]:
    return [
        ((well >> start & _COLUMN_BITS).bit_length() + _CELL - 1) // _CELL
        for start in range(0, WIDTH * _COLUMN, _COLUMN)
    ]


def cells(tiles: int) -> list[Cell]:
    """Where the tiles are, sorted by x and then by y."""
    found = []
    while tiles:
        x, bit = divmod((tiles & -tiles).bit_length() - 1, _COLUMN)
        found.append((x, bit // _CELL))
        tiles &= tiles - 1
    return found


def picture(well: int) -> list[str]:
    """The rows from the top down, as the referee writes them."""
    return [
        "".join(".123"[family_at(well, x, y)] for x in range(WIDTH))
        for y in reversed(range(max(heights(well))))
    ]


def blocks_entrance(well: int) -> bool:
    return bool(well & _ENTRANCE)


def grouped(well: int) -> int:
    """The tiles that are in groups of four or more.

    Every such group, and no smaller one, has a tile with three neighbours of its family, or two
    neighbouring tiles with two each. The rest of the group lies next to those.
    """
    up, down = well & well >> _CELL, well & well << _CELL
    right, left = well & well >> _COLUMN, well & well << _COLUMN
    both_vertical, any_vertical = up & down, up | down
    both_sideways, any_sideways = right & left, right | left
    two = both_vertical | both_sideways | any_vertical & any_sideways
    three = both_vertical & any_sideways | both_sideways & any_vertical
    core = three | two & (two >> _CELL | two << _CELL | two >> _COLUMN | two << _COLUMN)
    if not core:
        return 0
    return well & (core | core >> _CELL | core << _CELL | core >> _COLUMN | core << _COLUMN)


def remove(well: int, tiles: int) -> int:
    """Take tiles out, and let those above them fall."""
    while tiles:
        bit = tiles.bit_length() - 1
        tiles ^= 1 << bit
        upper = well & _FROM_CELL_UP[bit]
        well = well ^ upper | (upper ^ 1 << bit) >> _CELL
    return well


def insert(well: int, tiles: int) -> int:
    """Put tiles in, and lift those that are in their way. This is the inverse of `remove`."""
    while tiles:
        lowest = tiles & -tiles
        tiles ^= lowest
        upper = well & _FROM_CELL_UP[lowest.bit_length() - 1]
        well = well ^ upper | upper << _CELL | lowest
    return well


def resolve(well: int) -> tuple[int, int]:
    """The well at rest, and the number of passes that it took."""
    passes = 0
    while tiles := grouped(well):
        well = remove(well, tiles)
        passes += 1
    return well, passes


def moves_of(pair: Pair) -> list[Move]:
    return _MOVES_OF_DOUBLE if pair[0] == pair[1] else _MOVES


def placements(well: int, pair: Pair) -> Iterator[tuple[Move, int]]:
    """Each move that has room, reachable or not, with the well once its tiles have settled."""
    levels = heights(well)
    tops = [1 << x * _COLUMN + levels[x] * _CELL for x in range(WIDTH)]
    pivot, satellite = pair[0] - 1, pair[1] - 1
    for move in moves_of(pair):
        pose, x = move
        other = x + SATELLITE_X[pose]
        if other != x:
            if levels[x] < HEIGHT and levels[other] < HEIGHT:
                yield move, well | tops[x] << pivot | tops[other] << satellite
        elif levels[x] < HEIGHT - 1:
            lower, upper = (pivot, satellite) if pose == UP else (satellite, pivot)
            yield move, well | tops[x] << lower | tops[x] << _CELL + upper
