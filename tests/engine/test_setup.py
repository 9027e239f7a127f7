"""Loading a well, dealing from a list, and copying a game."""

import pytest

from engine.fusegrain import DAILY_PAIRS, Fusegrain, Pairs, daily_pairs
from engine.game import BANK, BANKED, FINISHED, SOFT
from engine.generator import Generator
from engine.setup import fixed_deal, load_well, picture
from engine.squares import Squares, daily_bags
from support.rules.games import after, assert_well, drop, fusegrain, squares, tap

GAMES = {
    "fusegrain": lambda: Fusegrain(daily_pairs(2026, 9, 7)),
    "squares": lambda: Squares(daily_bags(2026, 9, 7)),
}


@pytest.mark.parametrize(
    ("name", "rows"),
    [("fusegrain", ["..#...", "......", "123..1"]), ("squares", ["#.........", ".########."])],
)
def test_a_well_reads_back_as_it_was_loaded(name, rows):
    game = GAMES[name]()
    load_well(game, rows)
    assert picture(game) == rows
    assert len(rows[0]) == game.WIDTH


def test_a_fixed_deal_goes_on_with_its_spare():
    deal = fixed_deal([5, 6], 9)
    assert [deal.draw() for _ in range(4)] == [5, 6, 9, 9]


@pytest.mark.parametrize("new", [fusegrain, squares])
def test_the_soft_drop_has_a_pace_of_its_own(new):
    game = new()
    game.soft_pace = 12
    game.press(SOFT)
    y = game.y
    assert after(game, 12, lambda game: game.y) == (y, y - 1)


def test_the_daily_pairs_come_from_the_documented_seed():
    deal, spelled = daily_pairs(2026, 9, 7), Pairs(Generator(b"pocketwell:fusegrain-v1:2026-09-07"))
    assert [deal.draw() for _ in range(DAILY_PAIRS)] == [spelled.draw() for _ in range(60)]


def test_a_limit_ends_the_run_after_the_last_chain_has_paid():
    game = fusegrain("2..... 1..... 12.... 122...")
    game.limit = 1
    drop(game, "13", 1, 0, resolve=False)
    assert not game.over
    game.finish_resolution()
    assert (game.over, game.best_chain, game.score) == (FINISHED, 2, 120)
    assert_well(game, "..3...")


def test_the_last_pair_finishes_the_run_even_in_the_entrance():
    game = fusegrain("..1... ..2... " * 5 + "..3...")
    game.limit = 1
    drop(game, "33", 2, 0)
    assert game.over == FINISHED


def test_banking_in_the_last_chain_gives_up_the_rest_of_it():
    game = fusegrain("2..... 1..... 12.... 122...")
    game.limit = 1
    drop(game, "13", 1, 0, resolve=False)
    tap(game, BANK)
    assert (game.over, game.score) == (BANKED, 40)
