"""Writes puzzles as the referee's cases."""

import json
from collections.abc import Iterator

from console.games.fusegrain.puzzles.file import SET_SIZE, PuzzleFile
from console.games.fusegrain.puzzles.puzzle import EMPTY_WELL
from engine.setup import picture

from . import proof


def cases(puzzles: PuzzleFile) -> Iterator[str]:
    """A line of JSON for each puzzle, whose moves are where the buttons lock the answer's pairs."""
    for number in range(puzzles.sets * SET_SIZE):
        puzzle = puzzles.puzzle(number)
        case: dict[str, object] = {
            "name": f"{number + 1}: {puzzles.name(number // SET_SIZE)}",
            "game": "fusegrain",
            "well": picture(puzzle.game_after(b"")),
            "moves": proof.play(puzzle, puzzle.ways[0]),
            "expect": _expected(puzzle.goal),
        }
        yield json.dumps(case, separators=(",", ":"))


def _expected(goal: int) -> dict[str, object]:
    return {"well": []} if goal == EMPTY_WELL else {"best_chain": goal}
