"""Constructs a puzzle backwards, from the well that its answer leaves.

One step back through a chain pushes a group into the well so that it parts the group that was
ready. One step back through a move lifts two tiles off the top. So every draft has an answer.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice, pairwise
from random import Random
from typing import TypeVar

from console.games.fusegrain.puzzles.puzzle import EMPTY_WELL
from engine.fusegrain.game import DOWN, LEFT, RIGHT, UP
from engine.fusegrain.well import WIDTH

from . import bitboard
from .bitboard import FAMILIES, Cell, Move, Pair
from .solver import TooEasy, Way, find_ways

T = TypeVar("T")

#: The most ways that a puzzle may have, by its number of pairs.
MAX_WAYS = {1: 2, 2: 3, 3: 4, 4: 6}
#: An answer leaves the two top rows free, so that every pose can pass over every column.
MAX_HEIGHT = 10
#: The most that neighbouring columns differ by, and the most that those differences add up to.
MAX_STEP, MAX_STEPS = 3, 8

_SAMPLES = 600  # Random groups that are tried for one step back.
_BRANCHES = 3  # Of those that fit, how many are followed.
_STEPS_AN_ATTEMPT = 120  # After this many steps it is quicker to start afresh.
_ATTEMPTS = 20_000
_DOUBLES_SHARE = 0.3  # Of the attempts.


@dataclass(frozen=True)
class Turn:
    """One move of an answer, with the well before it and the tiles of each pass after it."""

    well: int
    pair: Pair
    move: Move
    passes: tuple[int, ...]


@dataclass(frozen=True)
class Draft:
    """A puzzle, as the turns of its answer. The answer is the first of `ways`."""

    goal: int
    turns: tuple[Turn, ...] = ()
    ways: tuple[Way, ...] = ()

    @property
    def well(self) -> int:
        return self.turns[0].well

    @property
    def pairs(self) -> tuple[Pair, ...]:
        return tuple(turn.pair for turn in self.turns)


@dataclass(frozen=True)
class Recipe:
    """What to construct.

    `passes` has the length of the chain that each move sets off. `spare` is how many tiles are
    left in the end; with none the goal is an empty well, and otherwise it is the last chain.
    `sizes` has the sizes of group to draw from. `link` judges the tiles of a pass with those of
    the next, and `shows_idea` judges the whole puzzle.
    """

    passes: tuple[int, ...]
    spare: int
    sizes: tuple[int, ...] = (4,)
    link: Callable[[int, int], bool] = lambda tiles, following: True
    shows_idea: Callable[[Draft], bool] = lambda draft: True

    @property
    def goal(self) -> int:
        return self.passes[-1] if self.spare else EMPTY_WELL


def construct(recipe: Recipe, seed: str) -> Iterator[Draft]:
    """Puzzles that follow a recipe, look natural and have few ways."""
    builder = _Builder(recipe, seed)
    for _ in range(_ATTEMPTS):
        yield from builder.attempt()


def looks_natural(well: int, slack: int = 0) -> bool:
    """Whether a player might have stacked this well: it has no tower and no shaft."""
    levels = bitboard.heights(well)
    steps = [abs(left - right) for left, right in pairwise(levels)]
    return (
        max(levels) <= MAX_HEIGHT
        and max(steps) <= MAX_STEP + slack
        and sum(steps) <= MAX_STEPS + 2 * slack
    )


class _Builder:
    """A depth-first search backwards in time, with a few random branches at each step."""

    def __init__(self, recipe: Recipe, seed: str) -> None:
        self.recipe = recipe
        # Python promises the same numbers in every version for this method only.
        self.random = Random(seed).random
        self.steps_left = 0
        self.allows_doubles = False

    def attempt(self) -> Iterator[Draft]:
        self.steps_left = _STEPS_AN_ATTEMPT
        # Pairs of one family are the easiest to fit in, and would crowd out the others.
        self.allows_doubles = self.random() < _DOUBLES_SHARE
        return self._undo_pass(Draft(self.recipe.goal), self._spare_tiles(), ())

    def _pick(self, choices: Sequence[T]) -> T:
        return choices[int(self.random() * len(choices))]

    def _spare_tiles(self) -> int:
        well = 0
        while well.bit_count() < self.recipe.spare:
            x = self._pick(range(WIDTH))
            more = well | bitboard.tile(x, bitboard.heights(well)[x], self._pick(FAMILIES))
            if looks_natural(more) and not bitboard.grouped(more):
                well = more
        return well

    def _undo_pass(self, draft: Draft, well: int, passes: tuple[int, ...]) -> Iterator[Draft]:
        """Go back from a well in which `passes`, and then the draft's turns, are still to come."""
        missing = self.recipe.passes[-1 - len(draft.turns)] - len(passes)
        if not missing:
            yield from self._undo_move(draft, well, passes)
            return
        self.steps_left -= 1
        groups = self._groups_before(well, passes[0] if passes else 0, is_first=missing == 1)
        for earlier, tiles in islice(groups, _BRANCHES):
            yield from self._undo_pass(draft, earlier, (tiles, *passes))
            if self.steps_left <= 0:
                return

    def _groups_before(self, well: int, ready: int, is_first: bool) -> Iterator[tuple[int, int]]:
        """Wells that one pass turns into this one, each with the tiles of that pass."""
        levels = bitboard.heights(well)
        groups = _groups(self._pick(self.recipe.sizes))
        for _ in range(_SAMPLES):
            feet, shape = self._pick(groups)
            if any(y > levels[x] for x, y in feet):
                continue
            tiles = shape << self._pick(FAMILIES) - 1
            earlier = bitboard.insert(well, tiles)
            if (
                bitboard.grouped(earlier) == tiles
                and looks_natural(earlier, slack=1)
                and (not ready or self.recipe.link(tiles, ready))
                and (not is_first or any(_last_moves(earlier)))
            ):
                yield earlier, tiles

    def _undo_move(self, draft: Draft, well: int, passes: tuple[int, ...]) -> Iterator[Draft]:
        self.steps_left -= 1
        options = sorted(_last_moves(well), key=lambda _: self.random())
        for before, pair, move in options[:_BRANCHES]:
            if pair[0] == pair[1] and not self.allows_doubles:
                continue
            longer = replace(draft, turns=(Turn(before, pair, move, passes), *draft.turns))
            is_whole = len(longer.turns) == len(self.recipe.passes)
            if is_whole and not (looks_natural(before) and self.recipe.shows_idea(longer)):
                continue
            # The ways of a draft's end are ways of the whole, and much quicker to count.
            try:
                ways = find_ways(before, longer.pairs, draft.goal, self._limit(longer))
            except TooEasy:
                continue
            if is_whole:
                answer = tuple(turn.move for turn in longer.turns)
                ways.remove(answer)
                yield replace(longer, ways=(answer, *ways))
            else:
                yield from self._undo_pass(longer, before, ())

    def _limit(self, draft: Draft) -> int:
        """A pair of one family has half as many moves, so a puzzle with one gets half the ways."""
        limit = MAX_WAYS[len(draft.turns)]
        return (limit + 1) // 2 if any(a == b for a, b in draft.pairs) else limit


def _last_moves(well: int) -> Iterator[tuple[int, Pair, Move]]:
    """The wells without a ready group that one move turns into this one, with pair and move."""
    levels = bitboard.heights(well)
    for x, level in enumerate(levels):
        y = level - 1
        partners = [(DOWN, x, y - 1), (UP, x, y - 1)]
        if x + 1 < WIDTH:
            partners += [(RIGHT, x + 1, levels[x + 1] - 1), (LEFT, x + 1, levels[x + 1] - 1)]
        for pose, other_x, other_y in partners:
            if y < 0 or other_y < 0:
                continue
            one, other = bitboard.family_at(well, x, y), bitboard.family_at(well, other_x, other_y)
            before = well ^ bitboard.tile(x, y, one) ^ bitboard.tile(other_x, other_y, other)
            if bitboard.grouped(before):
                continue
            if pose in (RIGHT, DOWN):
                yield before, (one, other), Move(pose, x)
            elif one != other:
                yield before, (other, one), Move(pose, other_x)


@cache
def _groups(size: int) -> list[tuple[list[Cell], int]]:
    """Each group of a size in each place: its lowest cell in each column, and its tiles."""

    found = []
    for shape in _shapes(size):
        feet = [(x, y) for x, y in shape if (x, y - 1) not in shape]
        for left in range(WIDTH - max(x for x, _ in shape)):
            for floor in range(MAX_HEIGHT - max(y for _, y in shape)):
                tiles = sum(bitboard.tile(left + x, floor + y, 1) for x, y in shape)
                found.append(([(left + x, floor + y) for x, y in feet], tiles))
    return found


def _shapes(size: int) -> list[tuple[Cell, ...]]:
    """The polyominoes of a size, in every orientation, each in the corner at (0, 0)."""
    if size == 1:
        return [((0, 0),)]
    shapes = set()
    for smaller in _shapes(size - 1):
        for x, y in smaller:
            for cell in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
                if cell not in smaller:
                    left, floor = min(cell[0], 0), min(cell[1], 0)
                    shapes.add(tuple(sorted((a - left, b - floor) for a, b in (*smaller, cell))))
    return sorted(shapes)
