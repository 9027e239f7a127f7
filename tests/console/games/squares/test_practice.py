"""Practice: buttons in, pixels out."""

import pytest
from pocketwell.content.catalog.files import FOLDER

from console.core import preferences
from console.games.squares.catalog.reader import Catalog
from console.games.squares.layout import LAYOUT, PRACTICE_WELL
from console.games.squares.practice.exercise import Exercise
from console.kit.play.controls import key_actions
from engine import game as actions
from engine.squares.pieces import ENTRY_POSE
from hw.profile import KEYS
from support import player, saving
from support.handheld import Handheld
from support.menus import choose
from support.navigation.catalog import at_sizes, cells_of, entry_of, open_mix, open_size
from support.pictures import pixels
from support.pictures.reading import read_text
from support.saving import ENDLESS
from support.staging import IMPACT_MS, PAINT_MS, PANELS, playing, power_cycle, resume, skip

LONGEST = "I2-J1-L1-O1-S1-T2-Z1"


def practising(name, h=None):
    h = open_mix(h or at_sizes(), name)
    h.tap("hold")
    return h


def shown(h, sign):
    """The cells that show a style, from the frame's lower left."""
    left, dots = h.console.screen.game.left, pixels.dots(h)
    legend = pixels.legend_of("squares", pixels.style(h))
    edge, top, cell, rows = LAYOUT[len(dots)][PRACTICE_WELL]
    floor = top + cell * rows
    return {
        (x - left, y)
        for x in range(10)
        for y in range(13)
        if legend.get(dots[floor - cell * (y + 1) :, edge + cell * x :][:cell, :cell].tobytes())
        in (sign, "=" if sign == "@" else sign)
    }


def words(h):
    h.wait(PAINT_MS)
    return " ".join(read_text(h.image()))


def drop(h, *places):
    game = h.console.screen.game
    for pose, x, _ in places:
        h.wait_until(lambda: not game.wait)
        h.tap(*player.buttons(game, (pose, x + game.left)))
    h.wait(IMPACT_MS)


def finish(h, places):
    drop(h, *places)
    h.wait_until("practice-result", step_ms=100)


def test_every_example_can_be_practised_to_its_value_with_an_outline_all_the_way():
    keys = {"left": actions.LEFT, "right": actions.RIGHT, "drop": actions.DROP}
    keys |= {"up": actions.TURN, "back": actions.BACK}
    for size in (4, 6):
        with Catalog(size, str(FOLDER)) as catalog:
            entries = catalog.page(0, catalog.count())
        for entry in entries:
            game = Exercise(size, entry.example)
            for place in entry.example:
                assert game.next_placement() == place
                assert game.has_room(by_drop=True)
                for key in player.buttons(game, (place[0], place[1] + game.left)):
                    game.press(keys[key])
                    game.release(keys[key])
                game.finish_resolution()
            assert game.over == actions.FINISHED
            assert (game.square.size, game.square.value) == (size, entry.appraise().value)
            assert game.well.ledger.pending - game.square.value == 2500 * (entry.name == "O9")


@pytest.mark.parametrize("device", PANELS)
def test_building_the_example_shows_its_value(device):
    h = practising(LONGEST, at_sizes(device=device))
    example = entry_of(LONGEST).example
    drop(h, *example[:3])
    assert words(h).startswith(LONGEST + " Fill the frame Piece 4/9")
    assert shown(h, "w") == cells_of(*example[:3])
    drop(h, *example[3:])
    assert "Silver 6x6 +8,000" in words(h)
    h.wait_until(lambda: shown(h, "s") == cells_of(*example), 500, 40)  # It glints first.
    h.tap("drop", "back")  # Too late for the last piece, and too early for the result.
    h.wait_until("practice-result")
    assert "Silver 6x6 8,000 You built it The best square of this mix" in words(h)
    h.tap("back")
    assert h.screen == "catalog-example"


def test_another_arrangement_is_paid_as_it_was_built():
    h = practising("L4")
    upright, hanging = ENTRY_POSE[2] + 3, ENTRY_POSE[2] + 1
    finish(h, [(upright, 0, 0), (hanging, 0, 1), (upright, 2, 0), (hanging, 2, 1)])
    assert "Gold 4x4 2,500 You built it Its best square pays 3,500" in words(h)
    choose(h, "Explain the value")
    assert "Shape +0 has a clean split Value 2,500 Per row 625" in words(h)


def test_nothing_falls_or_locks_by_itself():
    h = practising("T4")
    piece = shown(h, "@")
    skip(h, 20_000, frame_ms=1000)
    assert shown(h, "@") == piece
    h.press("down")
    skip(h, 5000)
    assert min(y for _, y in shown(h, "@")) == 0
    assert not shown(h, "w")


@pytest.mark.parametrize("way", ["left", "right"])
def test_a_drop_beside_the_frame_is_refused_until_the_piece_moves(way):
    h = practising("I4")
    h.tap(way)
    piece = shown(h, "@")
    h.tap("drop")
    assert "Outside the frame! Move it inside" in words(h)
    assert (shown(h, "@"), shown(h, "w")) == (piece, set())
    h.tap("up")
    assert "Outside" not in words(h)


def test_a_drop_above_the_frame_is_refused_and_a_stuck_player_is_told_of_hold():
    h = practising("I4")
    h.tap("drop", "up", "drop")
    assert "Outside the frame" in words(h)
    h.tap("hold", "up", "drop")
    h.wait(IMPACT_MS)
    assert len(shown(h, "w")) == 4

    h = practising("O4")
    h.tap("drop", "drop")
    assert "No square this way Press HOLD to undo" in words(h)
    h.tap("hold", "hold")
    assert "Fill the frame" in words(h)


def test_hold_takes_back_each_drop_and_melts_a_square():
    h = practising("O9")
    example = entry_of("O9").example
    pictures = []
    for place in example[:6]:
        skip(h, 2000, frame_ms=10)  # The effects of a square take a while.
        pictures.append(h.image())
        drop(h, place)
    assert len(shown(h, "g")) == 16
    for picture in [*reversed(pictures), pictures[0]]:
        h.tap("hold")
        h.wait(PAINT_MS)
        assert h.image() == picture


def test_hold_first_lifts_a_piece_that_was_lowered():
    h = practising("I4")
    h.tap("drop")
    h.wait(IMPACT_MS)
    piece = shown(h, "@")
    h.tap("down", "down", "hold")
    assert (shown(h, "@"), len(shown(h, "w"))) == (piece, 4)


def test_the_result_offers_undo_and_another_go():
    h = practising("T4")
    example = entry_of("T4").example
    finish(h, example)
    choose(h, "Undo the last drop")
    assert shown(h, "w") == cells_of(*example[:3])
    finish(h, example[3:])
    choose(h, "Build it again")
    assert "Piece 1/4" in words(h)
    assert not shown(h, "w")


def test_the_outline_follows_the_example_while_the_player_does():
    h = practising(LONGEST)
    example = entry_of(LONGEST).example
    h.tap("pause", "down")
    assert "Turn outline on" in read_text(h.image())
    h.tap("drop")
    for place in example[:4]:
        h.wait(PAINT_MS)
        assert shown(h, "o") == cells_of(place)
        game = h.console.screen.game
        landing = cells_of((game.pose, game.x - game.left, game.landing))
        assert shown(h, ":") == landing - cells_of(place)
        drop(h, place)
    h.tap("drop")
    assert "Your own way now" in words(h)
    h.tap("hold")
    assert "Fill the outline" in words(h)
    h.tap("pause", "down")
    assert "Turn outline off" in read_text(h.image())
    h.tap("drop")
    assert not shown(h, "o")


def test_the_menu_resumes_starts_over_and_leaves():
    h = practising("I4")
    empty = h.image()
    h.tap("drop")
    h.wait(PAINT_MS)
    one = h.image()
    for key in ("drop", "pause", "back"):
        h.tap("pause", key)
        assert h.image() == one
    h.tap("pause")
    choose(h, "Start over")
    assert h.image() == empty
    h.tap("pause")
    choose(h, "Back to catalog")
    assert h.screen == "catalog-example"


def test_a_square_counts_when_pause_is_pressed_while_it_glints():
    h = practising("O4")
    drop(h, *entry_of("O4").example)
    assert h.console.screen.game.wait
    h.tap("pause")
    h.wait_until("practice-result", step_ms=100)


def dotted_rows(h):
    """The rows of the table that have the mark of a built mix."""
    return [row for row in range(6) if pixels.dots(h)[33 + 12 * row, 122]]


def test_a_built_mix_is_marked_everywhere_and_the_mark_outlasts_the_power():
    h = practising("O4")
    finish(h, entry_of("O4").example)
    h.tap("back")
    assert "Built" in read_text(h.image())
    h = power_cycle(h)
    choose(h, "Squares", "Catalog")
    assert read_text(h.image())[1:4] == ["4x4 1 built", "24 mixes", "6x6"]
    assert dotted_rows(open_size(h, 4)) == [1]
    h.tap("drop")
    assert "Built" not in read_text(h.image())
    h.tap("back", "back")
    assert dotted_rows(open_size(h, 6)) == []


def test_the_mark_is_saved_at_the_last_lock():
    h = practising("O4")
    drop(h, *entry_of("O4").example)
    assert h.screen == "practice"
    h = power_cycle(h)
    choose(h, "Squares", "Catalog")
    assert "4x4 1 built" in read_text(h.image())


def test_the_next_mix_is_the_next_in_the_listing_that_has_not_been_built():
    h = practising("J4")
    finish(h, entry_of("J4").example)
    h.tap("back", "back", "back")
    assert h.screen == "catalog-mixes"
    h.tap("pause", "down", "drop", "hold")
    assert words(h).startswith("L4 ")
    finish(h, entry_of("L4").example)
    choose(h, "Next mix")
    assert words(h).startswith("O4 Fill the frame")
    h.tap("pause")
    choose(h, "Back to catalog")
    assert read_text(h.image())[1] == "O4"
    h.tap("back")
    assert (read_text(h.image())[0], dotted_rows(h)) == ("Best 4x4 1/4", [1, 2])


def test_every_4x4_can_be_built_in_turn_while_the_saves_are_nearly_full():
    h = practising("T4", at_sizes(nvm=bytes(saving.full_chip().flash.data)))
    h.clock.frame_ms = 10
    names = []
    for _ in range(25):
        h.wait_until("practice")
        names.append(read_text(h.image())[0])
        finish(h, entry_of(names[-1]).example)
        choose(h, "Next mix")
    assert (len(set(names)), names[-1]) == (24, "T4")
    h = power_cycle(h)
    choose(h, "Squares", "Catalog")
    assert "4x4 24 built" in read_text(h.image())


def test_going_back_retraces_the_way_through_the_dial():
    h = open_mix(at_sizes(), LONGEST)
    pictures = []
    for _ in range(3):
        pictures.append(h.image())
        h.tap("back")
    h = practising(LONGEST)
    h.tap("pause")
    choose(h, "Back to catalog")
    for picture in pictures:
        assert h.image() == picture
        h.tap("back")
    assert h.screen == "catalog"


def test_a_key_that_is_released_in_the_menu_does_not_stay_held():
    h = practising("O4")
    h.press("left")
    h.tap("pause")
    h.release("left")
    h.tap("pause")
    piece = shown(h, "@")
    skip(h, 1000)
    assert shown(h, "@") == piece


def test_it_uses_the_players_settings():
    h = Handheld()
    settings = h.console.saves.settings
    settings[preferences.REPEAT_DELAY.byte] = 250
    settings[preferences.UP_DROPS.byte] = preferences.ON
    choose(h, "Squares", "Catalog")
    practising("O4", h).press("left")
    h.wait(240)
    assert min(x for x, _ in shown(h, "@")) == 0
    h.wait(20)
    h.release("left")
    assert min(x for x, _ in shown(h, "@")) == -1
    h.tap("right", "up")
    h.wait(IMPACT_MS)
    assert len(shown(h, "w")) == 4


@pytest.mark.parametrize("key", ["up", "down", "drop"])
def test_the_menu_works_when_one_of_its_own_keys_pauses(key):
    h = Handheld()
    assigned = key_actions(h.console.saves.settings)
    assigned[KEYS.index(key)], assigned[-1] = assigned[-1], assigned[KEYS.index(key)]
    first = preferences.FIRST_BUTTON
    h.console.saves.settings[first : first + 8] = [action + 1 for action in assigned]
    choose(h, "Squares", "Catalog")
    practising("O4", h).tap(key, "down", "up")
    choose(h, "Back to catalog")
    assert h.screen.startswith("catalog")


def test_it_dims_after_five_minutes_and_sleeps_and_the_waking_key_drops_nothing():
    h = practising("I4")
    bright, picture = h.panel.contrast, h.image()
    skip(h, 299_000, frame_ms=1000)
    assert h.panel.contrast == bright
    skip(h, 2000, frame_ms=1000)
    assert h.panel.contrast < bright
    skip(h, 61_000, frame_ms=1000)
    assert not h.panel.awake
    h.tap("drop")
    h.wait(200)
    assert (h.panel.contrast, h.image()) == (bright, picture)


def test_a_paused_run_and_the_records_are_as_they_were():
    def run_after(practice):
        h = playing(ENDLESS)
        player.play(h, 3)
        h.tap("pause")
        run = h.console.run
        before = saving.state(run), h.console.saves.suspended()
        if practice:
            choose(h, "Catalog")
            finish(practising("T4", h), entry_of("T4").example)
            h.tap(*["back"] * 5)
        assert (h.screen, h.console.run) == ("pause", run)
        assert (saving.state(run), h.console.saves.suspended()) == before
        resume(h)
        return h.image(), h.state()["well"]

    assert run_after(practice=True) == run_after(practice=False)


@pytest.mark.parametrize("rotation", [0, 180, 270])
def test_it_looks_the_same_in_every_rotation(rotation):
    def picture(**options):
        h = practising("T4", at_sizes(**options))
        drop(h, *entry_of("T4").example[:2])
        h.wait(PAINT_MS)
        return h.image()

    assert picture(settings=f"POCKETWELL_ROTATION = {rotation}") == picture()
