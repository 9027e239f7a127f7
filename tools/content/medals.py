"""Works out the medals' scores from simulated players: `python -m pocketwell.content.medals`.

Each is the median score of one player, rounded down to two figures. docs/rules.md describes
the players, and lib/console/registry.py has the scores.
"""

from collections.abc import Callable
from importlib import import_module
from random import Random
from statistics import median
from typing import Any

from console.registry import MODES, Mode
from engine.bots.fusegrain import FusegrainBot
from engine.bots.squares import SquaresBot
from engine.fusegrain import Fusegrain
from engine.fusegrain.game import SATELLITE_X, SATELLITE_Y
from engine.fusegrain.well import FAMILY
from engine.game import DROP, LEFT, RIGHT, TURN, Game
from engine.squares import Squares
from engine.squares.pieces import BLOCK_X, BLOCK_Y, turned
from engine.squares.well import HEIGHT, WIDTH

#: By medal, the share of a player's moves that are careless.
_CARELESS_PAIRS = (0.3, 0.6, 0.15, 0.0)
_CARELESS_PIECES = (0.1, 0.02, 0.0, 0.0)
_GATHERED_TILES = 14  # Before the players of silver and gold set a chain off.
#: By medal, the share of a run of Squares for which the player builds squares.
_BUILDING = (0.0, 0.2, 0.6, 1.0)
_SHORT_BEAM = 2
_HOLE_COST, _LIKE_GAIN = 8, 3  # In rows of height.
_PIECES_A_MEDAL = 2000  # Each player plays about so many, in at least five runs.


def medal_scores(mode: Mode) -> tuple[int, ...]:
    return tuple(medal_score(mode, medal) for medal in range(4))


def medal_score(mode: Mode, medal: int) -> int:
    """The score that earns a medal, from 0 for bronze."""
    usual = int(median(scores(mode, medal, range(max(5, _PIECES_A_MEDAL // mode.limit) | 1))))
    unit: int = 10 ** max(0, len(str(usual)) - 2)
    return usual // unit * unit


def scores(mode: Mode, medal: int, deals: range) -> list[int]:
    """What the player of a medal scores on each of these deals."""
    found = []
    for deal in deals:
        game = import_module(mode.contract).new(mode, str(deal).encode())
        _PLAYERS[mode.game](game, medal, Random(deal))
        found.append(game.score)
    return found


def _play_fusegrain(game: Fusegrain, medal: int, chance: Random) -> None:
    bot = FusegrainBot(game, 0, _GATHERED_TILES) if medal < 3 else FusegrainBot(game)
    while not game.over:
        if chance.random() < _CARELESS_PAIRS[medal]:
            _drop_carelessly(game, chance)
        elif medal:
            bot.play_piece()
        else:
            _drop_beside_like(game)
        game.finish_resolution()


def _play_squares(game: Squares, medal: int, chance: Random) -> None:
    bot = SquaresBot(game, _SHORT_BEAM) if medal < 3 else SquaresBot(game)
    while not game.over:
        if game.pieces < _BUILDING[medal] * game.limit:
            bot.play_piece()
        elif chance.random() < _CARELESS_PIECES[medal]:
            _drop_carelessly(game, chance)
        else:
            _drop_low(game)
        game.finish_resolution()


_PLAYERS: dict[str, Callable[[Any, int, Random], None]] = {
    Fusegrain.NAME: _play_fusegrain,
    Squares.NAME: _play_squares,
}


def _drop_carelessly(game: Game, chance: Random) -> None:
    turns = [TURN] * chance.randrange(4)
    steps = [chance.choice((LEFT, RIGHT))] * chance.randrange(4)
    for action in (*turns, *steps, DROP):
        game.press(action)
        game.release(action)


def _drop_beside_like(game: Fusegrain) -> None:
    """Drop the pair low and beside tiles of its own families, with no thought of a chain."""

    def cost(placement: tuple[int, int, int]) -> int:
        pose, left, bottom = placement
        pivot = (left, bottom, game.pair & FAMILY)
        satellite = (left + SATELLITE_X[pose], bottom + SATELLITE_Y[pose], game.pair >> 2)
        total = 0
        for x, y, family in (pivot, satellite):
            around = [(x - 1, y), (x + 1, y), (x, y - 1)]
            inside = [(a, b) for a, b in around if 0 <= a < game.WIDTH and b >= 0]
            total += y - _LIKE_GAIN * sum(game.well.family(a, b) == family for a, b in inside)
        return total

    lowest = {
        (pose, x): y
        for y in reversed(range(game.HEIGHT))
        for pose in range(4)
        for x in range(game.WIDTH)
        if game.fits(pose, x, y)
    }
    game.place(*min(((pose, x, y) for (pose, x), y in sorted(lowest.items())), key=cost))


def _drop_low(game: Squares) -> None:
    """Drop the piece where it lies lowest and covers the fewest holes."""
    well = game.well

    def cost(placement: tuple[int, int, int]) -> int:
        pose, left, bottom = placement
        blocks = [(left + BLOCK_X[b], bottom + BLOCK_Y[b]) for b in range(4 * pose, 4 * pose + 4)]
        below = [(x, y - 1) for x, y in blocks if 0 < y <= HEIGHT and (x, y - 1) not in blocks]
        holes = sum(not well.cells[y * WIDTH + x] for x, y in below)
        return sum(y for _, y in blocks) + _HOLE_COST * holes

    poses = sorted({turned(game.pose, way) for way in range(4)})
    columns = [(pose, x) for pose in poses for x in range(-2, WIDTH) if well.fits(pose, x, HEIGHT)]
    game.place(*min(((pose, x, well.landing(pose, x, HEIGHT)) for pose, x in columns), key=cost))


if __name__ == "__main__":
    for each in MODES.values():
        if each.medal_scores:
            print(f"{each.title}: medal_scores={medal_scores(each)}", flush=True)
