"""Writes down a whole run as a case: a daily that a bot plays, or a shared replay."""

from datetime import date

from console.kit.dates import date_text
from engine.bots.bot import Bot
from engine.bots.fusegrain import FusegrainBot
from engine.bots.squares import SquaresBot
from engine.fusegrain import DAILY_PAIRS, Fusegrain, daily_pairs
from engine.fusegrain.game import SATELLITE_X, SATELLITE_Y
from engine.fusegrain.well import FAMILY
from engine.game import Game
from engine.squares import DAILY_PIECES, Squares, daily_bags
from engine.squares.pieces import BLOCK_X, BLOCK_Y

from ..common.errors import UserError
from ..common.textfile import read_lines
from .challenge import MOST_LETTERS, Challenge

Cells = list[list[int]]


def daily_case(name: str, day: date) -> dict[str, object]:
    bot: Bot
    if name == Fusegrain.NAME:
        bot = FusegrainBot(Fusegrain(daily_pairs(day.year, day.month, day.day), DAILY_PAIRS))
    else:
        bot = SquaresBot(Squares(daily_bags(day.year, day.month, day.day), DAILY_PIECES))
    game, moves = bot.game, []
    while not game.over:
        pair = _pair(game)
        bot.play_piece()
        moves.append(_cells(pair, game.locked_pose, game.locked_x, game.locked_y))
        game.finish_resolution()
    return _case(f"{name} daily of {day}", game, moves)


def replay_case(text: str) -> dict[str, object]:
    """The replay in a link or a shared line. The text `-` stands for standard input."""
    if text == "-":
        text = read_lines(text, 4 * MOST_LETTERS).text
    moves: list[Cells] = []
    try:
        challenge = Challenge(text)
        if not challenge.replay:
            raise ValueError(
                "it has no replay, so it is cut short, or is of a run that is shared without one"
            )
        game = challenge.play(lambda game, *place: moves.append(_cells(_pair(game), *place)))
    except ValueError as error:
        raise UserError(f"that text cannot be replayed: {error}") from None
    assert challenge.mode
    deal = f"seed {challenge.seed.hex()}" if challenge.day is None else date_text(challenge.day)
    return _case(f"{game.NAME} {challenge.mode.label.lower()} of {deal}", game, moves)


def _pair(game: Game) -> int:
    return game.pair if isinstance(game, Fusegrain) else 0


def _cells(pair: int, pose: int, x: int, y: int) -> Cells:
    """A move as the referee takes it: of that pair or, without one, of a tetromino."""
    if pair:
        return [[x, y, pair & FAMILY], [x + SATELLITE_X[pose], y + SATELLITE_Y[pose], pair >> 2]]
    return [[x + BLOCK_X[block], y + BLOCK_Y[block]] for block in range(4 * pose, 4 * pose + 4)]


def _case(name: str, game: Game, moves: list[Cells]) -> dict[str, object]:
    figure = "best_chain" if isinstance(game, Fusegrain) else "rows"
    expect = {"score": game.score, figure: getattr(game, figure)}
    return {"name": name, "game": game.NAME, "moves": moves, "expect": expect}
