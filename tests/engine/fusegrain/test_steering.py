"""How a pair enters, turns, falls and locks."""

from operator import attrgetter

import pytest

from engine.game import BACK, DROP, HOLD, LEFT, RIGHT, SOFT, TOPPED_OUT, TURN
from support.rules.games import after, assert_well, fusegrain, piece, tap

PIECES = attrgetter("pieces")


def test_a_pair_enters_in_the_middle_of_the_top_row_with_one_next():
    game = fusegrain(queue="12 33 21")
    waiting = game.next_pair
    assert piece(game) == [(2, 11), (3, 11)]
    tap(game, HOLD, DROP)
    assert_well(game, "..12..")
    assert game.pair == waiting


@pytest.mark.parametrize(
    ("key", "satellites"),
    [(TURN, [(2, 9), (1, 10), (2, 11), (3, 10)]), (BACK, [(2, 11), (1, 10), (2, 9), (3, 10)])],
)
def test_the_satellite_goes_round_the_pivot(key, satellites):
    game = fusegrain()
    tap(game, SOFT)
    for satellite in satellites:
        tap(game, key)
        assert piece(game) == [(2, 10), satellite]


@pytest.mark.parametrize(
    ("well", "keys", "cells"),
    [
        ("", [TURN, RIGHT, RIGHT, RIGHT, BACK], [(4, 11), (5, 11)]),
        ("", [TURN, LEFT, LEFT, TURN], [(1, 11), (0, 11)]),
        ("..1... " * 11, [TURN], [(1, 11), (1, 10)]),
        (".21... " * 11, [TURN], [(3, 11), (3, 10)]),
        (".213.. " * 11, [TURN], [(2, 11), (3, 11)]),
        ("", [*[SOFT] * 11, TURN], [(2, 0), (3, 0)]),
        ("", [TURN, TURN, TURN], [(2, 11), (1, 11)]),
        ("", [BACK], [(2, 10), (2, 11)]),
        ("..1... " * 11, [BACK], [(2, 11), (3, 11)]),
    ],
    ids=[
        "off the right wall",
        "off the left wall",
        "left before right",
        "right when left is filled",
        "nowhere",
        "never up from the floor",
        "never out of the top",
        "back steps down at the entrance",
        "and tries nothing else there",
    ],
)
def test_a_turn_shifts(well, keys, cells):
    game = fusegrain(well)
    tap(game, *keys)
    assert piece(game) == cells


def test_a_turn_leaves_the_fall_timer_alone():
    game = fusegrain()
    game.advance(600)
    tap(game, BACK)
    assert after(game, 300, attrgetter("y")) == (10, 9)


def test_a_pair_has_450_ms_on_the_ground_and_nothing_refills_them():
    game = fusegrain()
    tap(game, *[SOFT] * 11)
    game.advance(400)
    tap(game, LEFT, BACK)
    assert after(game, 50, PIECES) == (0, 1)


def test_leaving_the_ground_suspends_its_timer():
    game = fusegrain("...1..")
    tap(game, *[SOFT] * 10)
    game.advance(400)
    tap(game, LEFT)
    assert after(game, 900 + 50, PIECES) == (0, 1)


def test_a_lock_voids_the_held_keys():
    game = fusegrain()
    game.press(LEFT)
    game.press(SOFT)
    tap(game, DROP)
    game.advance(899)
    assert piece(game) == [(2, 11), (3, 11)]


def test_the_landing_is_that_of_the_rigid_pair_whose_tiles_then_part():
    game = fusegrain("...3.. ...2..", "12")
    assert game.landing == 2
    tap(game, DROP)
    assert_well(
        game,
        """
        ...2..
        ...3..
        ..12..""",
    )
    assert piece(game)


@pytest.mark.parametrize(
    ("pairs", "old", "new"),
    [
        (0, 900, 900),
        (11, 900, 780),
        (23, 780, 660),
        (35, 660, 560),
        (47, 560, 480),
        (59, 480, 420),
        (71, 420, 420),
    ],
)
def test_the_pace_quickens_every_12_pairs(pairs, old, new):
    game = fusegrain(pairs=pairs)
    assert after(game, old, attrgetter("y")) == (11, 10)
    tap(game, DROP)
    assert after(game, new, attrgetter("y")) == (11, 10)


@pytest.mark.parametrize(("column", "over"), [(1, 0), (2, TOPPED_OUT), (3, TOPPED_OUT), (4, 0)])
def test_only_a_filled_entrance_ends_the_run(column, over):
    tower = " ".join(("." * column + tile).ljust(6, ".") for tile in "2121212121")
    game = fusegrain(tower, "33")
    tap(game, TURN, *{1: [LEFT], 2: [], 3: [RIGHT], 4: [RIGHT, RIGHT]}[column], DROP)
    assert (game.well.family(column, 11), game.over) == (3, over)


def test_a_clear_can_free_the_entrance_in_time():
    game = fusegrain("..3... " * 2 + "..1... ..2... " * 4, "33")
    tap(game, TURN, DROP)
    game.advance(280)
    assert (game.over, piece(game)) == (0, [(2, 11), (3, 11)])
