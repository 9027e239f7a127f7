"""The bots and a match under a real 32-bit MicroPython, with its heap locked."""

import pytest

from support.runtimes import micropython

PROGRAM = """
from engine.bots.fusegrain import FusegrainBot
from engine.bots.opponent import Opponent
from engine.bots.squares import SquaresBot
from engine.fusegrain import Fusegrain, daily_pairs
from engine.fusegrain.versus import Versus
from engine.squares import Squares, daily_bags

def match():
    game, other = Versus(daily_pairs(2026, 9, 7)), Versus(daily_pairs(2026, 9, 7))
    game.face(other)
    return [Opponent(game, 2), Opponent(other, 1)]

def play(bots, pieces, lock, unlock):
    game = bots[0].game
    lock()
    while not game.over and game.pieces < pieces:
        for bot in bots:
            bot.play_piece()
            bot.game.finish_resolution()
    unlock()
    return [(bot.game.pieces, bot.game.score) for bot in bots]
"""


@pytest.mark.parametrize(
    ("bots", "pieces"),
    [
        ("[SquaresBot(Squares(daily_bags(2026, 9, 7)))]", 40),
        ("[FusegrainBot(Fusegrain(daily_pairs(2026, 9, 7), 30))]", 30),
        ("match()", 60),
    ],
)
def test_they_allocate_nothing_and_play_as_on_the_computer(bots, pieces):
    scope = {}
    exec(PROGRAM, scope)
    expected = eval(f"play({bots}, {pieces}, int, int)", scope)
    last = f"print(play({bots}, {pieces}, micropython.heap_lock, micropython.heap_unlock))"
    steps = (PROGRAM, "import micropython", last)
    assert micropython.run(*steps, files=micropython.firmware("engine")).strip() == str(expected)
    assert expected[0][1] > 0
