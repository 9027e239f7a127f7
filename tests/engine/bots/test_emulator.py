"""The bots' thinking time and allocation on real CircuitPython, compiled, at 125 MHz."""

import re

import pytest

from support.runtimes.emulator import emulated
from support.soak import amount

PROGRAM = """
    import gc
    from supervisor import ticks_ms
    from engine.bots.fusegrain import FusegrainBot
    from engine.bots.squares import SquaresBot
    from engine.fusegrain import Fusegrain, daily_pairs
    from engine.squares import Squares, daily_bags

    def measure(bot):
        game = bot.game
        ms = slices = 0
        gc.collect()
        gc.disable()
        before = gc.mem_alloc()
        while not game.over:
            pieces, start = game.pieces, ticks_ms()
            bot.start()
            while bot.think():
                slices += 1
            ms += (ticks_ms() - start) % (1 << 29)
            while game.pieces == pieces:
                bot.tap()
            game.finish_resolution()
        allocated = gc.mem_alloc() - before
        print("measured", ms, slices, allocated, "end")

    measure(BOT)
"""


@pytest.mark.parametrize(
    ("bot", "pieces", "budget_ms"),
    [
        ("SquaresBot(Squares(daily_bags(2026, 9, 1), {}))", amount(3, 50), 300),
        ("FusegrainBot(Fusegrain(daily_pairs(2026, 9, 1), {}))", amount(3, 60), 500),
    ],
)
def test_a_bot_thinks_within_its_budget_in_short_slices(bot, pieces, budget_ms):
    with emulated(PROGRAM.replace("BOT", bot.format(pieces)), mpy=True, boot=False) as pico:
        printed = pico.wait_for(" end", 5000 + 2 * pieces * budget_ms)
    ms, slices, allocated = map(int, re.search(r"measured (\d+) (\d+) (\d+)", printed).groups())
    assert ms <= pieces * budget_ms
    assert ms / slices < 1.4
    assert allocated == 0
