"""Counting the arrangements of each mix without going through them.

Half of the pieces are counted from the empty square up and half from the full one down, each into a
table of ways by profile and mix. The two tables meet at the same profiles, so their matrix product
is the ways by pair of half mixes.
"""

from collections.abc import Callable
from functools import cache
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from . import tilings

Table = NDArray[np.uint32]  # Ways, by profile and mix.
Links = list[list[tuple[int, int]]]  # By kind: a profile's row in one layer, and in the next.

_PROFILES_AT_ONCE = 1024


def count_mixes(size: int, advance: Callable[[float], None]) -> dict[bytes, int]:
    """The arrangements of every feasible mix. `advance` is given parts that sum to 1."""
    pieces = size * size // 4
    half = pieces // 2
    layers, links = _layers(tilings.moves(size), pieces)
    advance(0.2)

    below = above = np.ones((1, 1), np.uint32)
    for placed in range(half):
        below = _add_piece(below, placed, links[placed], len(layers[placed + 1]))
        advance(0.4 / pieces)
    for placed, layer in enumerate(range(pieces - 1, half - 1, -1)):
        backwards = [[(after, before) for before, after in pairs] for pairs in links[layer]]
        above = _add_piece(above, placed, backwards, len(layers[layer]))
        advance(0.4 / pieces)

    ways = _join(below, above, lambda part: advance(0.4 * part))
    # No count of a kind passes 255, so adding two mixes as integers adds them kind by kind.
    lower, upper = (
        np.array([int.from_bytes(mix) for mix in _mixes(count)]) for count in (half, pieces - half)
    )
    rows, columns = ways.nonzero()
    mixes, which = np.unique(lower[rows] + upper[columns], return_inverse=True)
    totals = np.bincount(which, ways[rows, columns])
    return {int(mix).to_bytes(7): int(total) for mix, total in zip(mixes, totals, strict=True)}


@cache
def _mixes(pieces: int) -> dict[bytes, int]:
    """Every mix of that many pieces, and its column in a table."""
    choices = combinations_with_replacement(range(7), pieces)
    return {bytes(map(kinds.count, range(7))): column for column, kinds in enumerate(choices)}


def _layers(moves: tilings.Moves, pieces: int) -> tuple[list[dict[int, int]], list[Links]]:
    """For each number of pieces, its profiles with their rows, and its links to the next."""
    layers: list[dict[int, int]] = [{} for _ in range(pieces + 1)]
    for profile in sorted(moves):
        layer = layers[profile.bit_count() // 4]
        layer[profile] = len(layer)
    links: list[Links] = [[[] for _ in range(7)] for _ in range(pieces)]
    for placed in range(pieces):
        for profile, row in layers[placed].items():
            for piece in moves[profile]:
                links[placed][piece.kind].append((row, layers[placed + 1][profile | piece.cells]))
    return layers, links


def _add_piece(table: Table, placed: int, links: Links, profiles: int) -> Table:
    larger = _mixes(placed + 1)
    result = np.zeros((profiles, len(larger)), np.uint32)
    for kind, pairs in enumerate(links):
        columns = np.array(
            [
                larger[mix[:kind] + bytes([mix[kind] + 1]) + mix[kind + 1 :]]
                for mix in _mixes(placed)
            ]
        )
        for source, target in pairs:
            result[target][columns] += table[source]
    return result


def _join(below: Table, above: Table, advance: Callable[[float], None]) -> NDArray[np.float64]:
    # Floats multiply far faster than integers, and are exact here: all sums are below 2**53.
    ways = np.zeros((below.shape[1], above.shape[1]))
    for start in range(0, len(below), _PROFILES_AT_ONCE):
        lower, upper = (table[start : start + _PROFILES_AT_ONCE] for table in (below, above))
        ways += lower.T.astype(np.float64) @ upper.astype(np.float64)
        advance(len(lower) / len(below))
    return ways
