"""The landing and the hints, against what a drop really does."""

from copy import deepcopy
from random import Random

import pytest
from pocketwell.bench.positions import HEAVY_LOCKS

from engine.fusegrain.game import SATELLITE_X, SATELLITE_Y
from engine.squares.pieces import BLOCK_X, BLOCK_Y
from support import player
from support.pictures import pixels
from support.saving import ENDLESS, FUSEGRAIN
from support.staging import continued, piece, playing, staged_run

HINT_MS = 100  # Frames, really: a long chain is worked out a column at a time.
CHAIN = ".231.. .1231. .1231. .1231."
TALL = "123123 231231 312312 " * 2
THREE_OS = "..aa...... ..aa...... ..bbcc.... ..bbcc...."


def tour(h):
    """Steer the piece to each column in each pose that it can reach, with gravity held off."""
    game = h.console.run.game
    game.pace = game.GROUND_LIMIT = 10**8
    for _ in range(4):
        player.tap(h, *["left"] * 9)
        while True:
            h.wait(HINT_MS)
            yield game
            x = game.x
            player.tap(h, "right")
            if game.x == x:
                break
        player.tap(h, "left", "left", "up")


def dropped(run, game):
    """A copy of the staged game, after the piece has come down row by row from where it is."""
    copy = deepcopy(run.game)
    y = game.y
    while copy.fits(game.pose, game.x, y - 1):
        y -= 1
    copy.place(game.pose, game.x, y)
    copy.finish_resolution()
    return copy


@pytest.mark.parametrize(
    ("well", "pair", "longest"),
    [
        (CHAIN, "11", 4),
        (CHAIN, "21", 4),
        (CHAIN + " " + TALL, "11", 4),
        ("1....3 11..33 " + "23.121 32.212 " * 5, "13", 1),
    ],
    ids=["low", "mixed", "high", "at the top"],
)
def test_fusegrain_shows_the_landing_and_the_passes_of_every_placement(well, pair, longest):
    run = staged_run(FUSEGRAIN, well, pair)
    h = continued(run, hints=True)
    seen = set()
    for game in tour(h):
        real = dropped(run, game)
        x, y, pose = real.locked_x, real.locked_y, game.pose
        landing = {(x, y), (x + SATELLITE_X[pose], y + SATELLITE_Y[pose])}
        assert pixels.where(h, ":") == landing - piece(h)
        assert pixels.figure(h, "SETS OFF") == (real.passes or None)
        seen.add(real.passes)
    assert (min(seen), max(seen)) == (0, longest)


def landing_looks(h):
    """The different pictures of the well over one blink."""
    looks = []
    for _ in range(3):
        for _ in range(5):  # A blink takes a few frames to draw, and these are long.
            h.console.screen.draw()
        looks += [cells] if (cells := pixels.cells(h)) not in looks else []
        h.clock.frame_ms = 60
        h.wait(180)
    h.clock.frame_ms = 1
    return looks


@pytest.mark.parametrize(
    ("well", "letter", "squares"),
    [
        (THREE_OS, "O", {(4, 2)}),
        ("abc.def... " * 4, "I", {(3, 0), (7, 0)}),
        (THREE_OS + " .########." * 16, "O", {(4, 18)}),
        ("aaaa...... bbbb...... cccc...... " + "#####..... " * 17, "I", set()),
        ("..aabb.... ..aabb.... " + "ccddee.... " * 2 + "ffgghh.... " * 2, "O", {(0, 4)}),
        ("....#..... ..###.#... " + "..#####... " * 18, "T", set()),
    ],
    ids=["4x4", "a choice", "to the brim", "over the brim", "6x6", "at the top"],
)
def test_squares_blinks_the_landing_just_where_a_square_would_form(well, letter, squares):
    run = staged_run(ENDLESS, well, letter)
    h = continued(run, hints=True)
    made = set()
    for game in tour(h):
        real = dropped(run, game)
        blocks = range(4 * game.pose, 4 * game.pose + 4)
        landing = {(real.locked_x + BLOCK_X[b], real.locked_y + BLOCK_Y[b]) for b in blocks}
        looks = landing_looks(h)
        hollow = [{at for at, sign in look.items() if sign == ":"} for look in looks]
        assert max(hollow, key=len) == landing - pixels.where(h, "@")
        assert len(pixels.where(h, "@")) == 4
        assert len(looks) == (2 if real.square.size else 1)
        made |= {min(landing)} if real.square.size else set()
    assert made == squares


def test_a_hint_of_two_digits_stands_clear_of_its_label():
    position = HEAVY_LOCKS["chain"]
    h = continued(staged_run(FUSEGRAIN, position.well, position.pieces), hints=True)
    h.wait(8 * HINT_MS)
    assert pixels.figure(h, "PASSES") == 13


def test_a_hint_follows_the_pair_and_goes_when_it_drops():
    h = continued(staged_run(FUSEGRAIN, CHAIN, "11 23"), hints=True)
    h.tap("up", "left", "left")
    h.wait(HINT_MS)
    assert pixels.figure(h, "SETS OFF") == 4
    h.tap("drop")
    h.wait(1500)
    assert (pixels.figure(h, "SETS OFF"), pixels.large(h)[0]) == (None, 4)


@pytest.mark.parametrize("mode", [FUSEGRAIN, ENDLESS], ids=lambda mode: mode.game)
def test_hints_change_nothing_in_the_game_and_delay_no_key(mode):
    def played(hints):
        h = continued(staged_run(mode), hints=hints)
        random, seen = Random(1), []
        for _ in range(20):
            player.await_piece(h)
            h.wait(100)
            for key in player.buttons(h.console.run.game):
                h.press(key)
                h.wait(2)
                if key != "drop":
                    seen.append(pixels.where(h, "abc@"))
                h.wait(8)
                h.release(key)
                h.wait(random.randint(9, 20))
        return seen, h.state()

    assert played(True) == played(False)


def test_hints_are_off_by_default():
    h = playing(FUSEGRAIN, CHAIN, "11")
    h.tap("up", "left", "left")
    h.wait(HINT_MS)
    assert "SETS" not in pixels.side(h)
    assert len(landing_looks(playing(ENDLESS, THREE_OS, "O"))) == 1
