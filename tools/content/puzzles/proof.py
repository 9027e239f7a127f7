"""Plays a puzzle's ways in the real engine, with nothing but presses of its buttons."""

from console.games.fusegrain.puzzles.puzzle import Puzzle, actions_for, move_of
from engine.fusegrain import Fusegrain
from engine.fusegrain.game import SATELLITE_X, SATELLITE_Y
from engine.fusegrain.well import FAMILY
from engine.game import DROP

Tiles = list[list[int]]  # The pivot and the satellite, each as [x, y, family].


class NotProved(Exception):
    """The buttons cannot make a way's move, or the engine does not agree with its result."""


def play(puzzle: Puzzle, way: bytes) -> list[Tiles]:
    """Where each pair locks. Raises NotProved unless the last one, and no other, meets the goal."""
    game = puzzle.game_after(b"")
    locks = []
    for move in way:
        if game.over or puzzle.is_solved(game):
            raise NotProved("the puzzle ends before its last pair")
        for action in actions_for(move):
            _tap(game, action)
        x, y, pose = game.x, game.landing, game.pose
        if move_of(game.pair, pose, x) != move:
            raise NotProved("a tile is in the pair's way")
        satellite = [x + SATELLITE_X[pose], y + SATELLITE_Y[pose], game.pair >> 2]
        locks.append([[x, y, game.pair & FAMILY], satellite])
        _tap(game, DROP)
        game.finish_resolution()
    if not puzzle.is_solved(game):
        raise NotProved("the goal is not met")
    return locks


def _tap(game: Fusegrain, action: int) -> None:
    game.press(action)
    game.release(action)
