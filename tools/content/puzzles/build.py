"""Makes the content of the file of puzzles."""

from collections.abc import Iterable, Iterator
from itertools import permutations

from console.games.fusegrain.puzzles.puzzle import Puzzle

from ...common.errors import UserError
from . import bitboard, files, proof
from .construction import construct
from .sets import SETS, PuzzleSet

SEED = 1  # Of the committed file.

_RENAMINGS = [str.maketrans("123", "".join(order)) for order in permutations("123")]


def build(seed: int = SEED) -> bytes:
    return files.pack_file(records(SETS, seed))


def records(sets: Iterable[PuzzleSet], seed: int = SEED) -> Iterator[bytes]:
    """Each puzzle has random numbers of its own, so that a change to one recipe stays local."""
    patterns: set[str] = set()
    for puzzle_set in sets:
        yield puzzle_set.name.encode("ascii")
        yield puzzle_set.idea.encode("ascii")
        for place, recipe in enumerate(puzzle_set.recipes(), 1):
            name = f"{puzzle_set.name} {place}"
            for draft in construct(recipe, f"{seed}:{name}"):
                record, pattern = files.pack_puzzle(draft), _pattern(draft.well)
                if pattern not in patterns and _is_proved(Puzzle(record)):
                    patterns.add(pattern)
                    yield record
                    break
            else:
                raise UserError(f'the seed {seed} gives no puzzle for "{name}"; try another')


def _pattern(well: int) -> str:
    """A text that is the same for a well in mirror image, or with its families exchanged."""
    rows = bitboard.picture(well)
    texts = "".join(rows), "".join(row[::-1] for row in rows)
    return min(text.translate(renaming) for text in texts for renaming in _RENAMINGS)


def _is_proved(puzzle: Puzzle) -> bool:
    """The solver counts every placement that has room, so with this its count is exact."""
    try:
        for way in puzzle.ways:
            proof.play(puzzle, way)
    except proof.NotProved:
        return False
    return True
