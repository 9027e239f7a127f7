"""Finds every way to solve a puzzle, by trying every placement of every pair."""

from functools import cache

from console.games.fusegrain.puzzles.puzzle import EMPTY_WELL
from engine.fusegrain.well import SMALLEST_GROUP

from .bitboard import FAMILIES, Move, Pair, blocks_entrance, count, placements, resolve

Way = tuple[Move, ...]


class TooEasy(Exception):
    """A puzzle has more ways than were allowed, or needs fewer pairs than it has."""


def find_ways(well: int, pairs: tuple[Pair, ...], goal: int, limit: int) -> list[Way]:
    """All the ways to the goal. Raises TooEasy as soon as there are more than `limit`."""
    to_come = [
        [sum(pair.count(family) for pair in pairs[played:]) for family in FAMILIES]
        for played in range(len(pairs))
    ]

    @cache
    def search(well: int, played: int) -> list[Way]:
        ways: list[Way] = []
        if not _has_tiles_for(goal, well, to_come[played]):
            return ways
        is_last = played == len(pairs) - 1
        for move, placed in placements(well, pairs[played]):
            after, passes = resolve(placed)
            if after == 0 if goal == EMPTY_WELL else passes >= goal:
                if not is_last:
                    raise TooEasy
                ways.append((move,))
            elif not is_last and not blocks_entrance(after):
                ways += [(move, *rest) for rest in search(after, played + 1)]
            if len(ways) > limit:
                raise TooEasy
        return ways

    return search(well, 0)


def _has_tiles_for(goal: int, well: int, to_come: list[int]) -> bool:
    """False if the numbers of tiles alone rule the goal out, with all the pairs or with fewer."""
    held = [count(well, family) for family in FAMILIES]
    totals = [now + later for now, later in zip(held, to_come, strict=True)]
    if goal == EMPTY_WELL:
        return all(
            not now or total >= SMALLEST_GROUP for now, total in zip(held, totals, strict=True)
        )
    return sum(total // SMALLEST_GROUP for total in totals) >= goal
