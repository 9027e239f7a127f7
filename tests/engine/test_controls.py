"""Time and keys, which are the same in both games."""

from operator import attrgetter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.game import BACK, BANK, BANKED, DROP, LEFT, PAUSE, RIGHT, SOFT, TURN
from support.rules.games import after, fusegrain, piece, squares, tap

X, Y = attrgetter("x"), attrgetter("y")


def new(name):
    return fusegrain(queue="12 33") if name == "fusegrain" else squares(queue="TT")


@pytest.fixture(params=["fusegrain", "squares"])
def game(request):
    return new(request.param)


@pytest.fixture(params=["fusegrain", "squares"])
def clearing(request):
    """A game at the start of a resolution."""
    if request.param == "fusegrain":
        game = fusegrain("11....", "11 23")
    else:
        game = squares("###....###", "IT")
    tap(game, DROP)
    assert piece(game) is None
    return game


def test_a_piece_falls_a_row_at_each_pace(game):
    top = game.y
    assert after(game, game.pace, Y) == (top, top - 1)
    assert after(game, game.pace, Y) == (top - 1, top - 2)


def test_a_move_acts_at_once_and_repeats_after_150_ms_and_then_every_45(game):
    tap(game, RIGHT, RIGHT)
    x = game.x
    game.press(LEFT)
    assert after(game, 150, X) == (x - 1, x - 2)
    assert after(game, 45, X) == (x - 2, x - 3)
    assert after(game, 45, X) == (x - 3, x - 4)


def test_a_repeat_keeps_its_beat_while_it_does_not_fit():
    game = fusegrain(".2...." + " ......" * 11)
    game.press(LEFT)
    game.advance(900)  # The pair falls clear at 900 ms, and the repeats come at 870 and 915.
    assert after(game, 15, X) == (2, 1)


def test_a_repeat_comes_before_the_fall_of_its_millisecond():
    game = fusegrain("...... 2....." + " ......" * 10)
    game.advance(750)
    game.press(LEFT)
    game.advance(150)
    assert piece(game) == [(0, 11), (1, 11)]


def test_of_two_held_moves_the_newer_wins_until_it_is_let_go(game):
    x = game.x
    game.press(RIGHT)
    game.advance(100)
    game.press(LEFT)
    assert after(game, 150, X) == (x, x - 1)
    game.advance(10)
    game.release(LEFT)
    assert after(game, 150, X) == (x - 1, x)


def test_releasing_the_earlier_move_changes_nothing(game):
    x = game.x
    game.press(RIGHT)
    game.press(LEFT)
    game.advance(100)
    game.release(RIGHT)
    assert after(game, 50, X) == (x, x - 1)


def test_soft_steps_at_once_and_then_every_35_ms(game):
    top = game.y
    game.advance(500)
    game.press(SOFT)
    assert after(game, 35, Y) == (top - 1, top - 2)
    game.advance(20)
    game.release(SOFT)
    assert after(game, game.pace - 20, Y) == (top - 2, top - 3)


def test_a_key_that_is_down_cannot_be_pressed_again(game):
    for action in (TURN, LEFT, SOFT, DROP, PAUSE):
        game.press(action)
        once = piece(game), game.pieces, game.paused
        game.press(action)
        assert (piece(game), game.pieces, game.paused) == once


def test_turn_and_drop_do_not_repeat(game):
    game.press(DROP)
    game.press(TURN)
    pose = game.pose
    game.advance(800)
    assert (game.pieces, game.pose) == (1, pose)


def test_moves_and_drops_earn_nothing(game):
    tap(game, LEFT, SOFT, SOFT, TURN, BACK, DROP)
    assert (game.pieces, game.score) == (1, 0)


def test_keys_of_one_millisecond_apply_in_their_order():
    first, second = new("squares"), new("squares")
    tap(first, LEFT, DROP)
    tap(second, DROP, LEFT)
    assert (first.locked_x, first.x, second.locked_x, second.x) == (3, 4, 4, 3)


def test_pause_stops_the_timers_and_the_keys(game):
    cells, top = piece(game), game.y
    game.advance(300)
    tap(game, PAUSE, LEFT, TURN, SOFT, DROP)
    game.advance(60_000)
    tap(game, PAUSE)
    assert piece(game) == cells
    assert after(game, game.pace - 300, Y) == (top, top - 1)


@pytest.mark.parametrize("key", [LEFT, SOFT])
@pytest.mark.parametrize("how", ["held through", "released in it", "pressed in it"])
def test_nothing_moves_after_a_pause_until_a_fresh_press(game, key, how):
    if how != "pressed in it":
        game.press(key)
    cells = piece(game)
    tap(game, PAUSE)
    (game.release if how == "released in it" else game.press)(key)
    tap(game, PAUSE)
    game.advance(800)
    assert piece(game) == cells
    game.release(key)
    game.press(key)
    assert piece(game) != cells


@pytest.mark.parametrize("key", [SOFT, TURN, BACK, DROP])
def test_a_press_during_a_resolution_is_void(clearing, key):
    clearing.press(key)
    clearing.advance(clearing.wait)
    clearing.advance(clearing.wait)
    cells = piece(clearing)
    clearing.advance(800)
    assert cells == piece(clearing)
    assert cells in ([(2, 11), (3, 11)], [(4, 20), (5, 20), (5, 21), (6, 20)])


def test_pause_holds_a_resolution(clearing):
    wait = clearing.wait
    tap(clearing, PAUSE)
    clearing.advance(5000)
    tap(clearing, PAUSE)
    assert clearing.wait == wait


@pytest.mark.parametrize("keys", [[BANK], [PAUSE, BANK]])
def test_banking_stops_with_the_points_so_far(clearing, keys):
    score = clearing.score
    tap(clearing, *keys, DROP)
    clearing.advance(60_000)
    assert score > 0
    assert (clearing.over, clearing.score, clearing.pieces) == (BANKED, score, 1)


def test_a_timed_lock_is_reported_but_does_not_block_a_drop(game):
    game.press(SOFT)
    while not game.pieces:
        assert game.since_timed_lock >= 1000
        game.advance(1)
    game.advance(30)
    assert game.since_timed_lock == 30
    tap(game, DROP)
    assert game.pieces == 2


@pytest.mark.parametrize("name", ["fusegrain", "squares"])
@settings(max_examples=40)
@given(
    pattern=st.lists(
        st.tuples(st.sampled_from([LEFT, RIGHT, TURN, BACK, SOFT]), st.integers(20, 400)),
        min_size=1,
        max_size=6,
    )
)
def test_no_pattern_of_keys_over_a_gap_stalls_a_piece(name, pattern):
    game = fusegrain("1..2.3 2..3.1") if name == "fusegrain" else squares("###...#.## " * 2, "T")
    played = 0
    while not game.pieces:
        for action, ms in pattern:
            tap(game, action)
            game.advance(ms)
            played += ms
        assert played < 10 * 60_000
