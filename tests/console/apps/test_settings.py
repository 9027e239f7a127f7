"""Every setting: its choices, that it is kept, and what it does."""

import pytest

from console.core.saves.log import SETTINGS
from hw.profile import KEYS
from support import menus
from support.handheld import Handheld
from support.saving import ENDLESS, entry
from support.staging import COUNT_IN_MS, piece, power_cycle, resume, saved, skip, staged_run

CHOICES = {
    "Volume": ("100%", "off 25% 50% 75% 100%"),
    "Music": ("off", "off on"),
    "Brightness": ("40%", "10% 20% 40% 60% 80% 100%"),
    "Effects": ("full", "calm full"),
    "Hints": ("off", "off on"),
    "Repeat delay": ("150ms", "75ms 100ms 125ms 150ms 200ms 250ms"),
    "Repeat rate": ("45ms", "instant 15ms 30ms 45ms 60ms 80ms 100ms"),
    "Soft drop": ("35ms", "instant 10ms 20ms 35ms 60ms 100ms"),
}


def value(h):
    return menus.selected(h).split()[-1]


def go_to(h, line):
    """Switch on again, and point at a setting."""
    h = power_cycle(h)
    menus.choose(h, "Settings")
    if line not in menus.labels(h):
        menus.choose(h, "Controls")
    menus.point_at(h, line)
    return h


def play_with(settings):
    """A T in play, after these settings were made and the power was cycled."""
    h = Handheld(nvm=saved(staged_run(ENDLESS, queue="T")))
    for line, wanted in settings.items():
        h = go_to(h, line)
        for _ in CHOICES[line][1].split():
            if value(h) != wanted:
                h.tap("drop")
        assert value(h) == wanted
    h = power_cycle(h)
    h.tap("drop")
    resume(h)
    return h


@pytest.mark.parametrize("line", CHOICES)
def test_a_setting_steps_through_its_choices_and_is_kept_alone(line):
    choices = CHOICES[line][1].split()
    h = go_to(Handheld(), line)
    h.tap(*["left"] * len(choices))
    seen = []
    for _ in range(len(choices) + 1):
        seen.append(value(h))
        h.tap("right")
    assert seen == [*choices, choices[-1]]
    h.tap("drop")
    assert value(h) == choices[0]
    if choices[0] == CHOICES[line][0]:
        h.tap("drop")
    expected = {name: default for name, (default, _) in CHOICES.items()} | {line: value(h)}

    h = power_cycle(h)
    menus.choose(h, "Settings")
    shown = menus.lines(h)
    menus.choose(h, "Controls")
    assert {f"{name} {kept}" for name, kept in expected.items()} < {*shown, *menus.lines(h)}


@pytest.mark.parametrize(("stored", "shown"), [(0, "100%"), (1, "off"), (2, "100%")])
def test_the_sound_switch_of_older_saves_is_the_volume(stored, shown):
    h = Handheld(nvm=entry(SETTINGS, bytes([0, 0, 0, 0, stored])).ljust(4096, b"\xff"))
    menus.choose(h, "Settings")
    assert {f"Volume {shown}", "Music off", "Effects full"} < set(menus.lines(h))


@pytest.mark.parametrize(("delay", "rate"), [(150, 45), (75, 100), (250, 15)])
def test_a_held_move_repeats_as_set(delay, rate):
    h = play_with({"Repeat delay": f"{delay}ms", "Repeat rate": f"{rate}ms"})
    h.press("left")
    moves = []
    for ms in range(500):
        before = min(piece(h))[0]
        h.wait(1)
        moves += [ms] * (before - min(piece(h))[0])
    assert moves == [0, delay, delay + rate, delay + 2 * rate]


def test_an_instant_repeat_reaches_the_wall_within_a_frame_of_the_eye():
    h = play_with({"Repeat rate": "instant"})
    h.press("left")
    h.wait(149)
    assert min(piece(h))[0] == 3
    h.wait(10)
    assert min(piece(h))[0] == 0


@pytest.mark.parametrize(("pace", "rows"), [("instant", 20), ("20ms", 6), ("100ms", 2)])
def test_the_soft_drop_falls_as_set_and_does_not_lock(pace, rows):
    h = play_with({"Soft drop": pace})
    h.press("down")
    h.wait(110)
    assert (min(y for _, y in piece(h)), h.state()["pieces"]) == (20 - rows, 0)


def assign(h, action, key):
    menus.choose(h, action)
    h.wait(500)
    h.press(key)
    h.wait(1050 if key == "back" else 30)
    h.release(key)
    h.wait(30)


def printed(h, key):
    return h.console.buttons.labels[KEYS.index(key)]


@pytest.mark.parametrize("key", KEYS)
def test_an_action_can_be_put_on_any_button_and_the_menus_stay_the_same(key):
    h = Handheld(nvm=saved(staged_run(ENDLESS, queue="T")))
    menus.choose(h, "Settings", "Controls", "Buttons")
    assign(h, "Drop", key)
    assert menus.selected(h) == f"Drop {printed(h, key)}"
    menus.point_at(h, "Move left")
    shown = menus.lines(h)[1:]
    assert sorted(line.split()[-1] for line in shown) == sorted(h.console.buttons.labels)

    h = power_cycle(h)
    menus.choose(h, "Continue Endless", "Resume")
    skip(h, COUNT_IN_MS)
    h.tap(key)
    assert h.state()["pieces"] == 1
    h.tap("drop" if key == "pause" else "pause")
    menus.bank(h)
    assert h.screen == "result"


def test_reset_gives_every_button_its_usual_action():
    h = Handheld()
    menus.choose(h, "Settings", "Controls", "Buttons")
    usual = menus.lines(h)
    assign(h, "Turn", "hold")
    assign(h, "Pause", "left")
    assert menus.lines(h) != usual
    h.tap("back")
    assert "Layout custom" in menus.lines(h)
    menus.choose(h, "Layout", "Buttons")
    assert menus.lines(h) == usual


def test_one_press_makes_a_and_b_turn_and_up_drop():
    h = Handheld(device="picosystem", nvm=saved(staged_run(ENDLESS, queue="T")))
    menus.choose(h, "Settings", "Controls", "Layout")
    assert {"Layout handheld", "A B Turn", "^ Drop"} < set(menus.lines(h))
    h = Handheld(device="picosystem", nvm=h.nvm)
    h.tap("drop")
    resume(h)
    game = h.console.run.game
    pose = game.pose
    h.tap("drop")
    assert (game.pieces, game.pose == pose) == (0, False)
    h.tap("back")
    assert game.pose == pose
    h.tap("up")
    assert game.pieces == 1


@pytest.mark.parametrize("keys", [("back",), ("drop",), ()], ids=["back", "double", "nothing"])
def test_the_question_for_a_button_ends_without_a_change(keys):
    h = Handheld()
    menus.choose(h, "Settings", "Controls", "Buttons")
    before = menus.lines(h)
    h.tap("drop", *keys)
    assert h.screen == ("buttons" if "back" in keys else "ask-button")
    skip(h, 5100, frame_ms=100)
    assert (menus.lines(h), h.nvm.writes) == (before, [])


def test_a_version_1_choice_that_up_drops_still_holds():
    h = Handheld(nvm=entry(SETTINGS, bytes([0, 0, 2])).ljust(4096, b"\xff"))
    menus.choose(h, "Settings", "Controls", "Buttons")
    assert {"Drop ^", "Turn DROP"} < set(menus.lines(h))


def test_a_setting_that_is_changed_from_the_pause_menu_holds_for_that_run():
    h = play_with({})
    h.tap("pause")
    menus.choose(h, "Settings", "Controls", "Buttons")
    assign(h, "Drop", "up")
    h.tap("back", "back", "back")
    assert menus.selected(h) == "Settings"
    resume(h)
    h.tap("up")
    assert h.state()["pieces"] == 1


def test_any_number_of_changes_are_kept_across_compactions():
    h = Handheld(frame_ms=25)
    menus.choose(h, "Settings")
    menus.point_at(h, "Hints")
    h.tap(*["drop"] * 701)
    assert h.nvm.erases
    assert menus.selected(h) == "Hints on"
    h = power_cycle(h)
    menus.choose(h, "Settings")
    assert "Hints on" in menus.lines(h)


def test_brightness_changes_at_once_and_is_there_at_power_on():
    h = Handheld()
    menus.choose(h, "Settings")
    menus.point_at(h, "Brightness")
    h.tap("left", "left")
    contrasts = [h.panel.contrast]
    for _ in range(5):
        h.tap("right")
        contrasts.append(h.panel.contrast)
    assert contrasts == [255 * percent // 100 for percent in (10, 20, 40, 60, 80, 100)]
    assert power_cycle(h).panel.contrast == 255


def test_with_sound_off_a_whole_run_is_silent():
    h = play_with({"Volume": "off"})
    h.tap("left", "up", *["drop"] * 20)
    h.wait_until("result")
    assert h.tones == []


def test_the_question_for_a_button_says_what_a_short_and_a_long_back_do():
    h = Handheld()
    menus.choose(h, "Settings", "Controls", "Buttons", "Turn")
    assert menus.lines(h)[-2:] == ["Tap BACK to cancel", "Long press to use it"]
