"""Each moment of play is seen and heard in proportion to its size, and disturbs nothing."""

from itertools import groupby, pairwise

import numpy as np
import pytest
from pocketwell.bench import positions

from console.core import preferences, sounds
from console.core.keys import KEY_DOWN, KEY_DROP
from console.core.theme import LINE, WARNING
from console.games.fusegrain import layout
from support import player
from support.handheld import Handheld
from support.pictures import pixels
from support.pictures.redraw import Redraw
from support.saving import DAILY_PAIRS, ENDLESS, FUSEGRAIN, QUICK, new_run
from support.staging import (
    IMPACT_MS,
    PANELS,
    continued,
    heard,
    piece,
    playing,
    power_cycle,
    staged_run,
)

CHAIN_OF_FOUR = ".231.. .1231. .1231. .1231."
THREE_OS = "aa........ aa........ bbcc...... bbcc......"
TWO_BARS_AND_AN_O = "aa........ aa........ bbbb...... cccc......"

panels = pytest.mark.parametrize("device", PANELS)


def sampled(h, ms, look, step=10):
    """What `look` sees in turn, without repeats."""
    seen = []
    for _ in range(ms // step):
        h.wait(step)
        seen.append(look(h))
    return [each for each, _ in groupby(seen)]


def animated_cells(h):
    return len(pixels.where(h, "*"))


def heavy(name, **options):
    """A handheld with the keys of one of the benchmark's heaviest locks pressed, but the drop."""
    position = positions.HEAVY_LOCKS[name]
    run = new_run(FUSEGRAIN if position.game == "fusegrain" else ENDLESS)
    run.game = positions.heavy_lock_game(position)
    h = continued(run, **options)
    game = h.console.run.game
    for key in next(iter(position.locks.values())).split():
        if key == "down":
            h.press(key)
            h.wait_until(lambda: game.y == game.landing)
            h.release(key)
        else:
            h.tap(key)
    return h


def test_each_key_has_its_own_sound():
    h = playing(ENDLESS, queue="TJ")
    asked = heard(h)
    h.tap("left", "up", "hold", "drop")
    game = h.console.run.game
    game.y = game.landing
    h.wait(game.GROUND_LIMIT + 20)
    assert asked == [
        (s, 1) for s in (sounds.MOVE, sounds.TURN, sounds.HOLD, sounds.DROP, sounds.LOCK)
    ]


@panels
@pytest.mark.parametrize(("mode", "queue"), [(FUSEGRAIN, "12 33"), (ENDLESS, "IO")])
def test_a_drop_flashes_under_a_short_trail(device, mode, queue):
    h = playing(mode, queue=queue, device=device)
    columns = {x for x, _ in piece(h)}
    h.press("drop")
    h.wait(30)
    lit = pixels.where(h, "*=")
    assert {(x, y) for x in columns for y in (0, 3)} <= lit
    assert {x for x, _ in lit} == columns
    h.wait(IMPACT_MS)
    assert not pixels.where(h, "*=?")


@panels
def test_a_chain_shows_each_pass_larger_than_the_last(device):
    h = playing(FUSEGRAIN, CHAIN_OF_FOUR, "11 23", device)
    h.tap("up", "left", "left")
    asked = heard(h)
    h.press("drop")
    h.wait(100)
    passes = []
    for _ in range(4):
        passes.append(pixels.captions(h))
        h.wait(280)
    three = ["####", "#", "###", "#", "####"]
    four = ["#  #", "#  #", "####", "#", "#"]
    assert passes == [["+50"], ["X2", "+80"], [*three, "+120"], [*four, "+160"]]
    assert [size for sound, size in asked if sound == sounds.CHAIN] == [1, 2, 3, 4]


@pytest.mark.parametrize(("device", "places"), [(PANELS[0], 5), (PANELS[2], 6)])
def test_tiles_burst_and_the_rest_fall_through_places_between_cells(device, places):
    h = playing(FUSEGRAIN, "3..... 1..... 1..... 1.....", "12", device)
    h.tap("left")
    h.console.screen.seats[0].view.well._has_captions = False  # They would lie over the tile.
    h.press("drop")
    assert max(sampled(h, 150, animated_cells)) >= 4
    h.console.screen.seats[0].view.well.effects.clear()
    left, _, size, _ = layout.LAYOUT[len(pixels.dots(h))][layout.WELL]
    empty = pixels.dots(h)[20, left + 2]

    def top(h):
        return int(np.argmax(pixels.dots(h)[40:, left + 2] != empty))

    tops = sampled(h, 140, top, 4)
    assert tops == sorted(tops) and len(tops) >= places
    assert any(step % size for step in np.diff(tops))


@panels
def test_a_square_fuses_from_its_pieces_and_then_glints(device):
    h = playing(ENDLESS, THREE_OS, "OT", device)
    h.tap("left", "left")
    h.press("drop")
    h.wait(20)
    assert len(pixels.where(h, "w")) >= 8
    h.wait(260)
    assert len(pixels.where(h, "g")) == 16
    assert pixels.captions(h) == ["GOLD 4X4", "2500"]
    metal = sampled(h, 400, lambda h: len(pixels.where(h, "g")))
    assert min(metal) < 12 and metal[-1] == 16
    assert pixels.side(h).endswith("MIX O4")


def test_gold_beats_silver_and_an_8x8_beats_both():
    def occasion(h):
        asked = heard(h)
        h.press("drop")
        h.wait(8)
        sparks = h.console.screen.seats[0].view.well.effects.sparks
        return sparks, next(each for each in asked if each[0] in (sounds.SILVER, sounds.GOLD))

    silver, gold = (playing(ENDLESS, well, "O") for well in (TWO_BARS_AND_AN_O, THREE_OS))
    occasions = []
    for h in (silver, gold):
        h.tap("left", "left")
        occasions.append(occasion(h))
    sparks, asked = zip(*occasions, occasion(heavy("8x8")), strict=True)
    assert sparks[0] < sparks[1] < sparks[2]
    assert asked == ((sounds.SILVER, 1), (sounds.GOLD, 1), (sounds.SILVER, 3))


@panels
def test_rows_are_swept_from_the_middle_with_their_points(device):
    h = playing(ENDLESS, "#......... ####..#### ####..#### .#########", "O", device)
    h.press("drop")
    h.wait(25)
    assert pixels.captions(h) == ["+300"]
    lit = sampled(h, 120, lambda h: {x for x, y in pixels.where(h, "=") if y == 2})
    assert lit[0] >= {0, 1, 2, 7, 8, 9} and {0, 9} in lit and not lit[-1]
    assert all(later < earlier for earlier, later in pairwise(lit))
    h.wait(700)
    assert pixels.well(h, without="@:") == ["#.........", ".#########"]


def test_four_rows_beat_one():
    h = playing(ENDLESS, "#########. " * 4, "I")
    h.tap("up", *["right"] * 6)
    asked = heard(h)
    h.press("drop")
    h.wait(300)
    assert pixels.captions(h) == ["FOUR ROWS!", "+800"]
    assert animated_cells(h) > 3 and (sounds.ROWS, 4) in asked


@panels
def test_a_spin_move_crumbles_the_blocks_and_shows_what_was_lost(device):
    h = heavy("avalanche", device=device)
    asked = heard(h)
    h.press("drop")
    h.wait(260)
    assert pixels.captions(h) == ["SPIN MOVE!", "LOST", "-10000"]
    assert len(pixels.where(h, "%")) > 100 and not pixels.where(h, "gs")
    assert sounds.VALUE_LOST in dict(asked)


@pytest.mark.parametrize(
    ("mode", "well", "queue"),
    [(FUSEGRAIN, "..12.. ..21.. " * 4, "33"), (ENDLESS, "....#..... " * 14, "O")],
)
def test_danger_has_a_sign_and_a_sound_and_hurries_the_tune(mode, well, queue):
    h = playing(mode, well, queue, PANELS[1])

    def signs():
        legend = pixels.legend_of(mode.game, pixels.style(h))
        return [legend.get(cell.tobytes()) for cell in pixels.cell_pixels(h).values()].count("!")

    assert (signs(), pixels.dots(h)[100, 2], h.console.sound.hurried) == (0, LINE, False)
    asked = heard(h)
    h.tap("drop")
    h.wait(IMPACT_MS)
    assert signs() >= 2 and pixels.dots(h)[100, 2] == WARNING
    assert h.console.sound.hurried and asked.count((sounds.DANGER, 1)) == 1


@pytest.mark.parametrize(
    ("mode", "well", "figures", "sign"),
    [(FUSEGRAIN, "", {"pieces": 11}, "FASTER!"), (ENDLESS, "####..####", {"rows": 9}, "LEVEL UP!")],
)
def test_a_new_level_has_a_sign_and_a_sound(mode, well, figures, sign):
    h = playing(mode, well, "O" if well else "", **figures)
    asked = heard(h)
    h.tap("drop")
    h.wait(500)
    assert pixels.side(h).endswith(sign) and asked.count((sounds.LEVEL, 1)) == 1


@pytest.mark.parametrize(
    ("well", "three"), [("", ["####", "#", "###", "#", "####"]), ("1..... 2..... " * 4, ["3"])]
)
def test_the_count_in_is_as_large_as_it_can_be_without_hiding_the_stack(well, three):
    h = playing(FUSEGRAIN, well)
    h.tap("drop", "pause")
    asked = heard(h)
    h.tap("pause")
    h.wait(100)
    assert pixels.captions(h) == three
    h.wait(1500)
    assert pixels.captions(h) == ["GO"]
    assert [s for s, _ in asked if s >= sounds.COUNT] == [sounds.COUNT] * 3 + [sounds.GO]


@panels
def test_a_lost_well_fills_and_a_finished_one_does_not(device):
    h = playing(ENDLESS, "....#..... " * 19, "O", device)
    asked = heard(h)
    h.press("drop")
    h.wait(600)
    assert (pixels.captions(h), animated_cells(h) > 150, asked[-1][0]) == (
        ["GAME", "OVER"],
        True,
        sounds.LOSE,
    )
    Redraw(h).check()
    h = playing(QUICK, device=device, pieces=125)
    h.press("drop")
    h.wait(600)
    assert (pixels.captions(h), 0 < animated_cells(h) < 60) == (["WELL", "DONE"], True)


@pytest.mark.parametrize("device", PANELS[:2])
def test_no_effect_hides_the_piece_or_its_landing_or_delays_a_move(device):
    h = playing(ENDLESS, "#########. " * 4, "IT", device)
    h.tap("up", *["right"] * 6, "drop")
    h.wait_until(lambda: not h.console.run.game.wait, step_ms=1)
    for key in ["left", "down", "right", "down", "down", "right", "down", "left"] * 2:
        h.press(key)
        h.wait(2)
        if key != "down":
            assert len(pixels.where(h, "@")) == len(pixels.where(h, ":")) == 4
            assert {x for x, _ in pixels.where(h, "@")} == {x for x, _ in piece(h)}
        h.release(key)
        h.wait(25)


def most_flashes_in_a_second(h, ms):
    """A flash is a pixel that gets much lighter and then darker again, or the other way round."""
    step = 10
    level = np.asarray(h.image().convert("L"), int)
    way, turns = np.zeros_like(level), []
    for _ in range(ms // step):
        h.wait(step)
        now = np.asarray(h.image().convert("L"), int)
        change = np.where(abs(now - level) > 25, np.sign(now - level), 0)
        turns.append((change != 0) & (change != way))
        level, way = np.where(change, now, level), np.where(change, change, way)
    total = np.cumsum(turns, axis=0, dtype=np.int16)
    return (total[1000 // step :] - total[: -1000 // step]).max() / 2


@pytest.mark.parametrize("device", PANELS[:2])
@pytest.mark.parametrize(("lock", "ms"), [("chain", 4000), ("8x8", 1500), ("avalanche", 1500)])
def test_with_effects_off_nothing_flashes_more_than_three_times_a_second(device, lock, ms):
    h = heavy(lock, device=device, hints=True, effects=preferences.OFF)
    h.press("drop")
    assert most_flashes_in_a_second(h, ms) <= 3


def test_with_effects_on_a_long_chain_does_flash_more_often():
    h = heavy("chain")
    h.press("drop")
    assert most_flashes_in_a_second(h, 2000) > 3


def test_with_effects_off_the_numbers_still_show():
    h = continued(staged_run(FUSEGRAIN, CHAIN_OF_FOUR, "11"), effects=preferences.OFF)
    h.tap("up", "left", "left")
    h.press("drop")
    assert max(sampled(h, 950, animated_cells)) == 0
    assert pixels.captions(h) == ["X4", "+160"]


def card(h):
    """The words of the controls' card that can be read in the well."""
    dots, letters = pixels.dots(h), pixels.sheet("data/letters", pixels.style(h))
    words = set()
    for word in ("MOVE", "TURN", "DROP", "HOLD"):
        like = np.hstack([letters[ord(letter) + 128] for letter in word])
        windows = np.lib.stride_tricks.sliding_window_view(dots[:, : len(dots) // 2], like.shape)
        words |= {word} if (windows[::, ::] == like).all(axis=(2, 3)).any() else set()
    return words


@pytest.mark.parametrize("device", PANELS[::2])
@pytest.mark.parametrize("keys", [[], ["down"]], ids=["fusegrain", "squares"])
def test_a_first_game_shows_the_controls_until_the_stack_needs_the_room(device, keys):
    h = Handheld(device=device)
    h.tap(*keys, "drop", "drop")
    h.wait(150)
    game, words = h.console.run.game, {"MOVE", "TURN", "DROP"} | ({"HOLD"} if keys else set())
    assert card(h) == words
    h.press("down")
    h.wait_until(lambda: game.y == game.landing)
    h.release("down")
    h.wait(150)
    assert card(h) == words
    while game.pieces < 8:
        player.play(h, 1)
    h.wait(1500)
    assert not card(h)
    Redraw(h).check()


def test_a_later_game_shows_no_controls():
    h = playing(DAILY_PAIRS, pieces=59)
    h.tap("drop")
    h.wait_until("result")
    h = power_cycle(h)
    h.tap("drop", "drop")
    h.wait(150)
    assert (h.screen, card(h)) == ("play", set())


def test_a_go_that_is_still_to_come_leaves_the_ending_whole():
    h = continued(staged_run(FUSEGRAIN, "..12.. ..21.. " * 5 + "..12..", "33"))
    h.console.screen.seats[0].view.show_count(0)
    h.console.screen.press(KEY_DROP)
    assert h.console.run.game.over
    Redraw(h).check()


def test_an_outline_shows_over_the_landing_though_the_piece_falls_before_it_is_drawn():
    h = continued(staged_run(ENDLESS, queue="TT"))
    game, screen = h.console.run.game, h.console.screen
    screen.seats[0].view.well.set_outline(game.pose, game.x, game.landing)
    screen.press(KEY_DOWN)
    screen.release(KEY_DOWN)
    h.wait(200)
    shown = pixels.dots(h)
    screen.redraw()
    h.wait(20)
    assert (pixels.dots(h) == shown).all()
