"""How a piece enters, turns, is held, falls and locks."""

from operator import attrgetter

import pytest

from engine.game import BACK, BANK, DROP, FINISHED, HOLD, LEFT, RIGHT, SOFT, TOPPED_OUT, TURN
from engine.generator import Generator
from engine.setup import picture
from engine.squares import Bags, Squares
from engine.squares.pieces import KIND, LETTERS
from engine.squares.well import LOOSE
from support.oracle.shapes import POSES, shifted
from support.rules.games import after, assert_well, lock, piece, squares, tap

PIECES, X, Y = attrgetter("pieces"), attrgetter("x"), attrgetter("y")


def letter(game):
    return LETTERS[KIND[game.pose]]


@pytest.mark.parametrize("kind", LETTERS)
@pytest.mark.parametrize(("key", "way"), [(TURN, 1), (BACK, -1)])
def test_every_piece_enters_above_the_well_and_turns_both_ways_there(kind, key, way):
    game = squares(queue=kind)
    assert {y for _, y in piece(game)} <= {20, 21}
    for turns in range(5):
        pose = POSES[kind][way * turns % len(POSES[kind])]
        assert piece(game) == shifted(pose, 3 if kind in "IO" else 4, 19)
        tap(game, key)


@pytest.mark.parametrize(
    ("key", "blocks", "shift"),
    [
        (TURN, [], (0, 0)),
        (TURN, [(1, 3)], (0, -1)),
        (TURN, [(1, 2), (1, 0)], (1, 0)),
        (BACK, [(1, 2), (1, 0)], (-1, 0)),
        (TURN, [(1, 2), (1, 0), (2, 0)], (-1, 0)),
        (BACK, [(1, 2), (1, 0), (0, 0)], (1, 0)),
        (TURN, [(1, 0), (0, 0), (2, 0)], (0, 1)),
        (TURN, [(1, 0), (0, 0), (2, 0), (1, 4)], None),
    ],
)
def test_a_turn_tries_in_place_down_with_it_against_it_and_up(key, blocks, shift):
    """A flat I stands up, among `blocks` that are given from the corner of its frame."""
    game = squares(queue="I")
    tap(game, *[SOFT] * 14)
    for x, y in shifted(blocks, 3, 5):
        game.well.set(x, y, LOOSE)
    flat = piece(game)
    tap(game, key)
    assert piece(game) == (shifted(POSES["I"][1], 3 + shift[0], 5 + shift[1]) if shift else flat)


def test_above_the_well_only_the_sides_stop_a_piece():
    game = squares("#########. " * 20, "I")
    tap(game, *[LEFT] * 5, TURN)
    assert piece(game) == [(1, 20), (1, 21), (1, 22), (1, 23)]


def test_a_piece_locks_after_500_ms_on_the_ground():
    game = squares(queue="T")
    tap(game, *[SOFT] * 20)
    assert after(game, 500, PIECES) == (0, 1)


@pytest.mark.parametrize("keys", [(LEFT, RIGHT), (TURN, BACK)])
def test_moves_and_turns_restart_the_ground_timer_15_times(keys):
    game = squares(queue="O")
    tap(game, *[SOFT] * 20)
    for n in range(16):
        game.advance(400)
        tap(game, keys[n % 2])
    assert after(game, 100, PIECES) == (0, 1)


def test_a_move_that_fails_restarts_nothing():
    game = squares("...#......", "O")
    tap(game, *[SOFT] * 20)
    game.advance(400)
    tap(game, LEFT)
    assert after(game, 100, PIECES) == (0, 1)


def test_the_air_suspends_the_ground_timer():
    game = squares("....#.....", "O")
    tap(game, *[SOFT] * 19, *[TURN] * 15)
    game.advance(400)
    tap(game, RIGHT)
    assert after(game, 1000 + 100, PIECES) == (0, 1)


def test_hold_takes_the_next_piece_at_first_and_swaps_later_once_a_lock():
    game = squares(queue="TSZLJO")
    assert [LETTERS[kind] for kind in game.queue] == ["S", "Z", "L"]
    tap(game, TURN, HOLD, HOLD)
    assert (letter(game), LETTERS[game.held]) == ("S", "T")
    tap(game, DROP, LEFT, SOFT)
    game.advance(600)
    tap(game, HOLD)
    assert (piece(game), LETTERS[game.held]) == (shifted(POSES["T"][0], 4, 19), "Z")
    assert [LETTERS[kind] for kind in game.queue] == ["L", "J", "O"]
    assert after(game, 1000, Y) == (19, 18)


def test_a_lock_voids_soft():
    game = squares(queue="OO")
    game.press(SOFT)
    tap(game, DROP)
    assert after(game, 1000, Y) == (19, 18)


def test_a_held_move_carries_over_with_its_timer_as_it_stood():
    game = squares("##....####", "IO")
    game.press(LEFT)
    game.advance(100)
    tap(game, DROP)
    game.advance(200)
    assert after(game, 50, X) == (3, 2)


def test_a_move_pressed_during_a_resolution_acts_150_ms_after_it():
    game = squares("###....###", "IO")
    tap(game, DROP)
    game.advance(120)
    game.press(RIGHT)
    assert after(game, 80 + 150, X) == (3, 4)


def test_a_release_during_a_resolution_counts():
    game = squares("##....####", "IO")
    game.press(LEFT)
    tap(game, DROP)
    game.release(LEFT)
    game.advance(900)
    assert game.x == 3


def test_the_pace_of_each_level():
    paces = [1000, 850, 700, 580, 480, 400, 330, 280, 230, 190]
    paces += [160, 135, 115, 95, 80, 70, 60, 50, 45, 40, 40, 40]
    for level, pace in enumerate(paces[1:], 2):
        game = squares("###....###", "II", rows=10 * level - 11)
        assert (game.level, after(game, paces[level - 2], Y)) == (level - 1, (19, 18))
        tap(game, DROP)
        game.advance(200)
        assert (game.level, after(game, pace, Y)) == (level, (19, 18))


def test_a_piece_in_the_top_row_is_placed_and_one_above_it_is_not():
    game = squares("....#..... " * 19, "IO")
    tap(game, DROP)
    assert (game.over, picture(game)[0]) == (0, "...IIII...")
    full = picture(game)
    tap(game, DROP)
    assert (game.over, game.pieces, picture(game)) == (TOPPED_OUT, 1, full)


def test_the_top_comes_before_rows():
    game = squares("#########. " * 20)
    lock(game, "a a a a", x=9, y=17)
    assert (game.over, game.score) == (TOPPED_OUT, 0)
    assert_well(game, "#########. " * 20)


@pytest.mark.parametrize("keys", [[], [BANK]])
def test_the_daily_is_finished_when_its_last_piece_has_locked(keys):
    game = squares("###....###", "II")
    game.limit = 1
    tap(game, DROP, *keys)
    game.advance(200)
    assert (game.over, game.score) == (FINISHED, 100)


def test_a_run_from_a_higher_level_stays_there_until_its_rows_catch_up():
    game = Squares(Bags(Generator(b"")))
    game.start_at(10)
    levels = []
    for game.rows in (0, 99, 100):
        game.restart_piece()
        levels.append((game.level, game.pace))
    assert levels == [(10, 190), (10, 190), (11, 160)]
