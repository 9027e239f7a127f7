"""Groups, passes and their points."""

from operator import attrgetter

from engine.fusegrain.game import DOWN, RIGHT, UP
from engine.game import BANK
from engine.setup import picture
from support.rules.games import after, assert_well, drop, fusegrain, piece, tap


def two_passes():
    """A game whose pair has just locked and set off a chain."""
    game = fusegrain("""
        3.....
        2.....
        23....
        23....""")
    drop(game, "32", column=1, satellite=DOWN, resolve=False)
    return game


def test_three_tiles_stay():
    game = fusegrain("3.....")
    drop(game, "33", column=1, satellite=UP)
    assert_well(game, ".3.... 33....")
    assert game.score == 0


def test_four_tiles_joined_by_edges_clear():
    game = fusegrain("""
        ....3.
        ....33""")
    drop(game, "23", column=2, satellite=RIGHT)
    assert_well(game, "..2...")
    assert (game.score, game.best_chain) == (40, 1)


def test_corners_do_not_join():
    game = fusegrain("""
        22....
        13....""")
    drop(game, "22", column=2, satellite=RIGHT)
    assert game.score == 0


def test_groups_do_not_wrap_round_the_walls():
    game = fusegrain("""
        2.....
        2....2""")
    drop(game, "21", column=5, satellite=UP)
    assert game.score == 0


def test_every_tile_of_a_large_group_pays():
    game = fusegrain("""
        1...1.
        11.11.""")
    drop(game, "13", column=2, satellite=UP)
    assert_well(game, "..3...")
    assert game.score == 70


def test_groups_found_together_are_one_pass():
    game = fusegrain("""
        1....2
        11..22""")
    drop(game, "12", column=2, satellite=RIGHT)
    assert (game.score, game.best_chain, picture(game)) == (80, 1, [])


def test_all_tiles_settle_in_their_order_before_groups_are_sought():
    game = fusegrain("""
        1111..
        ......
        2.....
        ......
        3.....""")
    drop(game, "23", column=4, satellite=RIGHT)
    assert_well(
        game,
        """
        1.....
        2.....
        311123""",
    )


def test_falling_tiles_make_a_second_pass_that_pays_double():
    game = two_passes()
    game.finish_resolution()
    assert (game.score, game.best_chain, picture(game)) == (40 + 80, 2, [])


def test_the_multiplier_stops_at_eight_but_the_best_chain_does_not():
    game = fusegrain("""
        ..133.
        ..322.
        ..312.
        ..221.
        ..212.
        .2123.
        .3323.
        .23112
        232331""")
    drop(game, "22", column=0, satellite=DOWN)
    assert (game.score, game.best_chain) == (40 * (1 + 2 + 3 + 4 + 5 + 6 + 7 + 8 + 8), 9)


def test_a_shorter_chain_leaves_the_best_alone():
    game = two_passes()
    game.finish_resolution()
    drop(game, "11", column=0, satellite=UP)
    drop(game, "11", column=0, satellite=UP)
    assert (game.score, game.best_chain) == (160, 2)


def test_a_pass_pays_at_once_shows_for_160_ms_and_settles_for_120():
    game = two_passes()
    assert game.score == 40
    lit, gone = after(game, 160, picture)
    assert (lit, gone) == (["33....", "22....", "23....", "23...."], [".3....", ".3....", "33...."])
    assert after(game, 120, attrgetter("score")) == (40, 120)
    assert after(game, 280, piece) == (None, [(2, 11), (3, 11)])


def test_banking_keeps_only_the_passes_that_have_been_paid():
    game = two_passes()
    game.advance(279)
    tap(game, BANK)
    game.advance(1000)
    assert (game.score, game.best_chain) == (40, 1)
