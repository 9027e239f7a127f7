"""Chooses keys as a steady player would who keeps the stack tall."""

import pickle
from itertools import pairwise

from engine import game as actions
from engine.game import Game
from engine.setup import picture

ACTIONS = {
    "left": actions.LEFT,
    "right": actions.RIGHT,
    "down": actions.SOFT,
    "up": actions.TURN,
    "back": actions.BACK,
    "drop": actions.DROP,
}

_TURNS: tuple[list[str], ...] = ([], ["up"], ["back"], ["up", "up"])
_SHIFTS = [["left" if by < 0 else "right"] * abs(by) for by in sorted(range(-5, 6), key=abs)]
_PAIR_HEIGHT = 8
_routes: dict[bytes, list[str]] = {}  # Every handheld is given the same games.


def route(game: Game) -> list[str]:
    """The turns and moves that bring the piece over its best place."""
    state = pickle.dumps(game)
    if state not in _routes:
        routes = [turns + shifts for turns in _TURNS for shifts in _SHIFTS]
        _routes[state] = min(routes, key=lambda keys: _cost(_played(pickle.loads(state), keys)))
    return _routes[state]


def _played(game: Game, keys: list[str]) -> Game:
    play(game, keys)
    game.finish_resolution()
    return game


def play(game: Game, keys: list[str]) -> None:
    for key in [*keys, "drop"]:
        game.press(ACTIONS[key])
        game.release(ACTIONS[key])


def _cost(game: Game) -> float:
    if game.over:
        return float("inf")
    columns = ["".join(column).lstrip(".") for column in zip(*picture(game), strict=True)]
    heights = [len(column) for column in columns]
    if game.NAME == "fusegrain":
        alike = sum(a == b for column in columns for a, b in pairwise(column[:3]))
        return sum((height - _PAIR_HEIGHT) ** 2 for height in heights) - 3 * alike
    holes = sum(column.count(".") for column in columns)
    steps = sum(abs(a - b) for a, b in pairwise(heights))
    return 3 * sum(heights) + 4 * holes + steps
