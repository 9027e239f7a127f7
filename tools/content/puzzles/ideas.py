"""Tests of whether a puzzle shows the idea of its set."""

from itertools import pairwise

from engine.fusegrain.game import SATELLITE_X

from . import bitboard
from .bitboard import Cell, Pair
from .construction import Draft


def is_stair(tiles: int, following: int) -> bool:
    """The next group is a stack in one column, and tiles that fall beside it."""
    fallen, resting = _parts(tiles, following)
    columns = {x for x, _ in fallen}, {x for x, _ in resting}
    return len(resting) > 1 and len(columns[0]) == len(columns[1]) == 1 and columns[0] != columns[1]


def is_sandwich(tiles: int, following: int) -> bool:
    """The next group has tiles both above and below this one, in one column."""
    fallen, resting = _parts(tiles, following)
    return any((x, y - 1) in resting for x, y in fallen)


def stays_whole(draft: Draft) -> bool:
    """The pair lands without coming apart."""
    return _step_under_pair(draft) == 0


def splits_pair(draft: Draft) -> bool:
    """In every way, the pair lies across a step of two rows or more."""
    levels = bitboard.heights(draft.well)
    turn = draft.turns[0]
    return _step_under_pair(draft) >= 2 and all(
        levels[move.x] != levels[move.x + SATELLITE_X[move.pose]]
        for move, placed in bitboard.placements(turn.well, turn.pair)
        if bitboard.resolve(placed)[1] >= draft.goal
    )


def runs_one_way(draft: Draft) -> bool:
    steps = _steps_sideways(draft)
    return all(step > 0 for step in steps) or all(step < 0 for step in steps)


def turns_back(draft: Draft) -> bool:
    """The chain runs at least two columns towards one wall, and then as far the other way."""
    steps = _steps_sideways(draft)
    return any(
        all(step * side >= 0 for step in steps[:bend])
        and all(step * side <= 0 for step in steps[bend:])
        and min(side * sum(steps[:bend]), -side * sum(steps[bend:])) >= 2
        for bend in range(2, len(steps) - 1)
        for side in (-1, 1)
    )


def has_false_starts(draft: Draft) -> bool:
    """The pair can set off shorter chains of two different lengths."""
    return len(_chains(draft.well, draft.pairs[0]) - {0, draft.goal}) >= 2


def tempts(draft: Draft) -> bool:
    """The first pair could clear something."""
    return max(_chains(draft.well, draft.pairs[0])) > 0


def has_big_group(draft: Draft) -> bool:
    return any(tiles.bit_count() > 4 for turn in draft.turns for tiles in turn.passes)


def mends_middle(draft: Draft) -> bool:
    """Without the earlier pairs, the last move starts the same chain, but it breaks off early."""
    return 1 <= _chain_of_last_move_alone(draft) <= draft.goal - 2


def extends_end(draft: Draft) -> bool:
    """Without the earlier pairs, the last move starts the same chain, but it is one pass short."""
    return _chain_of_last_move_alone(draft) == draft.goal - 1


def extends_start(draft: Draft) -> bool:
    """The first pair could set off a chain that is one pass short, and goes into a new start."""
    first, second, last = draft.turns[0], draft.turns[1], draft.turns[-1]
    return bool((second.well ^ first.well) & last.passes[0]) and (
        draft.goal - 1 in _chains(first.well, first.pair)
    )


def uncovers_start(draft: Draft) -> bool:
    """The first move clears tiles from a column in which the last move starts the chain."""
    last = draft.turns[-1]
    start = {x for x, _ in bitboard.cells(last.passes[0] & ~last.well)}
    before, after = bitboard.heights(draft.well), bitboard.heights(last.well)
    return all(after[x] < before[x] for x in start)


def _parts(tiles: int, following: int) -> tuple[list[Cell], list[Cell]]:
    """The cells of the next pass whose tiles fell when these vanished, and its other cells."""
    lowest = dict(reversed(bitboard.cells(tiles)))
    cells = bitboard.cells(following)
    fallen = [(x, y) for x, y in cells if x in lowest and y >= lowest[x]]
    return fallen, [cell for cell in cells if cell not in fallen]


def _step_under_pair(draft: Draft) -> int:
    pose, x = draft.turns[0].move
    levels = bitboard.heights(draft.well)
    return abs(levels[x] - levels[x + SATELLITE_X[pose]])


def _steps_sideways(draft: Draft) -> list[float]:
    """How far the middle of each pass of the last chain lies to the right of the one before."""
    middles = [
        sum(x for x, _ in bitboard.cells(tiles)) / tiles.bit_count()
        for tiles in draft.turns[-1].passes
    ]
    return [right - left for left, right in pairwise(middles)]


def _chains(well: int, pair: Pair) -> set[int]:
    """The lengths of chain that one pair can set off, with 0 for none."""
    return {bitboard.resolve(placed)[1] for _, placed in bitboard.placements(well, pair)}


def _chain_of_last_move_alone(draft: Draft) -> int:
    """The chain that the last move sets off in the first well, if it begins as the answer does."""
    last = draft.turns[-1]
    placed = dict(bitboard.placements(draft.well, last.pair))[last.move]
    return bitboard.resolve(placed)[1] if bitboard.grouped(placed) == last.passes[0] else 0
