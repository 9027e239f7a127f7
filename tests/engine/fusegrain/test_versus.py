"""The rules of a match, and how hard the three opponents are."""

import pytest

from engine.fusegrain.game import RIGHT, SETTLE_MS, pair_of
from engine.fusegrain.versus import Versus
from engine.game import BANK, BANKED, ENDED, FINISHED, TOPPED_OUT
from engine.setup import fixed_deal, load_well, picture
from support.rules.games import assert_well, drop, tap
from support.rules.matches import STAND_INS, play_match
from support.soak import amount

TWO_CHAIN = "2..... 1..... 12.... 122..."  # "13" at column 1 sets it off.


def match(well="", opponent_well=""):
    sides = [Versus(fixed_deal([], pair_of(1, 2))) for _ in range(2)]
    sides[0].face(sides[1])
    for side, rows in zip(sides, (well, opponent_well), strict=True):
        load_well(side, rows.split())
        side.restart_piece()
    return sides


def idle(side, column=4):
    drop(side, "12", column, RIGHT)


def test_a_single_clear_sends_nothing():
    game, opponent = match("111...")
    drop(game, "12", 3, RIGHT)
    assert (game.tiles, opponent.threat()) == (4, 0)


def test_a_chain_shows_at_once_is_sent_with_the_next_lock_and_then_falls():
    game, opponent = match(TWO_CHAIN)
    drop(game, "13", 1, RIGHT)
    assert (opponent.threat(), opponent.waiting) == (2, 0)
    idle(opponent, 0)
    assert_well(opponent, "12....")
    idle(game)
    assert (opponent.threat(), opponent.waiting) == (2, 2)
    drop(opponent, "33", 2, RIGHT, resolve=False)
    assert (opponent.threat(), opponent.wait) == (0, SETTLE_MS)
    assert_well(opponent, ".#.... 1233.#")


@pytest.mark.parametrize(("pieces", "sent"), [(0, 2), (39, 4), (79, 6)])
def test_chains_send_more_as_a_match_goes_on(pieces, sent):
    game, opponent = match(TWO_CHAIN)
    game.pieces = pieces
    drop(game, "13", 1, RIGHT)
    assert opponent.threat() == game.sent == sent


@pytest.mark.parametrize(("waiting", "left", "back"), [(5, 3, 0), (2, 0, 0), (1, 0, 1)])
def test_an_answering_chain_cancels_and_sends_the_rest(waiting, left, back):
    game, opponent = match(TWO_CHAIN)
    game.waiting = waiting
    drop(game, "13", 1, RIGHT)
    assert (game.threat(), opponent.threat()) == (left, back)
    assert_well(game, "..3...")  # Nothing falls after a pair that clears.
    idle(game)
    assert ("".join(picture(game)).count("#"), opponent.waiting) == (left, back)


@pytest.mark.parametrize("first", [0, 1])
def test_chains_that_cross_cancel_whoever_locks_first(first):
    sides = match(TWO_CHAIN, TWO_CHAIN)
    for side in sides:
        drop(side, "13", 1, RIGHT)
    for side in (sides[first], sides[1 - first]):
        assert side.threat() == 0
        idle(side)
        assert "#" not in "".join(picture(side))


def test_two_rows_fall_at_a_time():
    game, _ = match()
    game.waiting = 14
    idle(game)
    assert_well(game, "....## ###### ####12")
    assert game.waiting == 2


def test_a_clear_takes_the_blockers_that_touch_it_and_they_pay_nothing():
    game, _ = match("#..... ##.... 111..# ####.#")
    drop(game, "12", 3, RIGHT)
    assert_well(game, ".....# #...2#")
    assert (game.score, game.tiles) == (40, 4)


def test_blockers_make_no_group():
    game, _ = match("####.. ####..")
    idle(game)
    assert_well(game, "####.. ####12")


def test_blockers_in_the_entrance_lose_the_match():
    game, opponent = match("..#... " * 11)
    game.waiting = 12
    opponent.events = 0
    game.place(RIGHT, 4, 0)
    assert (game.over, opponent.over, opponent.events) == (TOPPED_OUT, FINISHED, ENDED)


def test_giving_up_lets_the_opponent_win():
    game, opponent = match()
    tap(game, BANK)
    assert (game.over, opponent.over) == (BANKED, FINISHED)


@pytest.mark.parametrize(
    ("player", "level", "least", "most"),
    [
        ("beginner", 1, 0.6, 1),
        ("beginner", 2, 0, 0.4),
        ("good", 2, 0.6, 1),
        ("good", 3, amount(0, 0.15), 0.7),
    ],
)
def test_how_often_a_simulated_player_wins(player, level, least, most):
    seeds = range(amount(3, 20))
    wins = sum(play_match(STAND_INS[player], level, seed).won for seed in seeds)
    assert least <= wins / len(seeds) <= most
