"""The demos: the bot plays until a key is pressed, or for a limited time, and saves nothing."""

import pytest

from console.kit.play.demo import LONGEST_MS
from engine.setup import load_well
from hw.profile import KEYS
from support.handheld import Handheld
from support.menus import choose, labels
from support.pictures import pixels
from support.pictures.reading import read_text


def demo(game):
    h = Handheld()
    choose(h, game, "Demo")
    assert h.screen == "demo"
    return h


@pytest.mark.parametrize(("game", "least", "most"), [("Fusegrain", 4, 10), ("Squares", 6, 15)])
def test_the_bot_plays_at_a_watchable_pace_and_nothing_is_saved(game, least, most):
    h = demo(game)
    saves = bytes(h.nvm.data)
    h.wait(5000)
    assert least <= h.console.screen.seats[0].game.pieces <= most
    h.tap("drop")
    assert "Demo" in labels(h)
    assert (bytes(h.nvm.data), h.console.saves.suspended()) == (saves, [])


@pytest.mark.parametrize("game", ["Fusegrain", "Squares"])
def test_it_says_what_it_is_whatever_happens(game):
    h = demo(game)
    h.console.screen.seats[0].view.sidebar._seen_level = 0  # So there is news to tell.
    for _ in range(4):
        h.wait(500)
        assert pixels.side(h).endswith("DEMO ANY KEY ENDS IT")


@pytest.mark.parametrize("key", KEYS)
def test_any_key_ends_it_and_does_nothing_else(key):
    h = demo("Fusegrain")
    h.tap(key)
    assert labels(h)[h.console.screen.cursor] == "Demo"
    assert any("Demo" in line for line in read_text(h.image()))


def test_it_ends_by_itself_so_that_the_panel_can_sleep():
    h = demo("Fusegrain")
    h.console.screen._left_ms -= LONGEST_MS - 2000
    h.wait(1900)
    assert h.screen == "demo"
    h.wait(200)
    assert "Demo" in labels(h)


def test_it_ends_if_the_bot_loses():
    h = demo("Squares")
    game = h.console.screen.seats[0].game
    load_well(game, ["#########.", ".#########"] * 10)
    game.restart_piece()
    h.wait_until(lambda: game.over)
    assert h.screen == "demo"
    h.wait(2100)
    assert "Demo" in labels(h)
