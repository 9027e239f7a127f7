"""The sets of puzzles, from the easiest to the hardest: their words, and a recipe for each puzzle.

Progress is saved by a puzzle's place in this list, so a new set goes at the end.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from . import ideas
from .construction import Draft, Recipe


@dataclass(frozen=True)
class PuzzleSet:
    """A set of ten puzzles.

    `plan` has a word for each puzzle.

    The word "0,1,5+3" stands for three pairs, of which the first clears nothing, the second sets
    off one pass and the third a chain of five, after which three tiles are left. A word without a
    plus leaves none, and its goal is an empty well. The rest of each recipe is from `style`.
    """

    name: str
    idea: str
    plan: str
    style: Recipe

    def recipes(self) -> list[Recipe]:
        found = []
        for word in self.plan.split():
            passes, _, spare = word.partition("+")
            lengths = tuple(int(length) for length in passes.split(","))
            found.append(replace(self.style, passes=lengths, spare=int(spare or 0)))
        return found


_ANY = Recipe((), 0)


def _showing(idea: Callable[[Draft], bool]) -> Recipe:
    return replace(_ANY, shows_idea=idea)


SETS = (
    PuzzleSet(
        "Make four",
        "Four tiles of one family vanish when they touch by their edges.",
        "1+1 1+2 1+4 1+5 1+7 1+9 1+11 1+14 1+17 1+20",
        _showing(ideas.stays_whole),
    ),
    PuzzleSet(
        "First chains",
        "Tiles fall into the gap that a group leaves, and may make another.",
        "2+1 2+2 2+3 2+5 2+7 2+9 3+1 3+3 3+5 3+7",
        _showing(ideas.stays_whole),
    ),
    PuzzleSet(
        "Split pairs",
        "Lay a pair across a step, and each tile falls to its own place.",
        "2+1 2+2 2+4 2+7 2+10 3+1 3+4 3+7 4+2 4+5",
        _showing(ideas.splits_pair),
    ),
    PuzzleSet(
        "Clean sweep",
        "To empty the well, every tile needs a group, and so does your pair.",
        "1 2 2 3 3 4 0,2 0,2 0,3 0,3",
        _ANY,
    ),
    PuzzleSet(
        "Stairs",
        "Each group drops a tile beside the next stack, column by column.",
        "2+1 3+1 3+3 4+2 0,2+2 0,3+1 0,3+3 0,4+2 0,4+4 0,5+3",
        replace(_ANY, link=ideas.is_stair, shows_idea=ideas.runs_one_way),
    ),
    PuzzleSet(
        "Sandwiches",
        "Clear the filling, and the tiles above it land on their own family.",
        "2+2 3+1 3+3 4+2 5+2 0,2+3 0,3+2 0,4+2 0,4+4 0,5+3",
        replace(_ANY, link=ideas.is_sandwich),
    ),
    PuzzleSet(
        "False starts",
        "Several moves clear. Trace each chain to its end before you drop.",
        "3+5 3+8 4+3 4+6 5+2 5+5 6+2 6+4 7+2 7+4",
        _showing(ideas.has_false_starts),
    ),
    PuzzleSet(
        "Big groups",
        "Four vanish at once, so join five or six with a single move or fall.",
        "1 2 2 3 0,1 0,2 0,2 0,3 0,3 0,4",
        replace(_ANY, sizes=(4, 5, 5, 6), shows_idea=ideas.has_big_group),
    ),
    PuzzleSet(
        "Missing link",
        "The chain breaks off halfway. Fill the gap before you start it.",
        "0,3+1 0,3+3 0,4+1 0,4+3 0,5+1 0,5+3 0,6+2 0,6+4 0,0,4+2 0,0,5+2",
        _showing(ideas.mends_middle),
    ),
    PuzzleSet(
        "Longer tail",
        "See what the chain leaves behind, and make that its last group.",
        "0,2+1 0,2+3 0,3+1 0,3+3 0,4+1 0,4+3 0,5+1 0,5+3 0,6+2 0,7+2",
        _showing(ideas.extends_end),
    ),
    PuzzleSet(
        "Longer fuse",
        "The chain is one short. Hold back, and build a group in front of it.",
        "0,2+1 0,2+3 0,3+1 0,3+3 0,4+1 0,4+3 0,5+1 0,5+3 0,6+2 0,7+2",
        _showing(ideas.extends_start),
    ),
    PuzzleSet(
        "Dig it out",
        "The chain's start is buried. Clear what covers it first.",
        "1,2+2 1,3+1 1,3+3 1,4+1 1,4+3 1,5+2 2,4+2 2,6+2 0,1,4+2 1,1,5+2",
        _showing(ideas.uncovers_start),
    ),
    PuzzleSet(
        "U-turns",
        "A chain that reaches the wall can turn round and run back.",
        "5+2 6+2 7+2 8+2 0,5+2 0,6+2 0,7+2 0,8+2 0,9+2 0,0,7+2",
        _showing(ideas.turns_back),
    ),
    PuzzleSet(
        "Step by step",
        "Empty the well in stages. Each clear sets up the next one.",
        "1,1 1,2 2,2 1,1,1 1,0,2 2,1,2 0,2,3 1,1,0,2 1,0,2,2 2,0,1,3",
        replace(_ANY, sizes=(4, 4, 4, 5)),
    ),
    PuzzleSet(
        "Long chains",
        "Find the start, then follow the chain one pass at a time.",
        "8+3 9+3 10+2 11+2 12+2 13+1 0,8+2 0,9+2 0,10+2 0,11+2",
        _showing(lambda draft: len(draft.turns) > 1 or ideas.has_false_starts(draft)),
    ),
    PuzzleSet(
        "Masterworks",
        "Refuse the quick clear. Every tile of every pair has its place.",
        "0,10 0,12+2 0,0,9+2 0,0,10+2 0,0,11 0,0,12+1 0,0,0,8+1 0,0,0,10+1 0,0,0,12 0,0,0,13+1",
        _showing(ideas.tempts),
    ),
)
