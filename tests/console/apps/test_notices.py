"""What a builder sees: the hardware test, bad settings, and an error that nobody expected."""

import re

import pytest

from console.registry import GAMES
from hw.profile import KEYS
from support import menus
from support.handheld import Handheld
from support.pictures import pixels
from support.saving import FUSEGRAIN
from support.staging import continued, resume, saved, skip, staged_run


def lit(h):
    return pixels.dots(h) > 0


def hardware_test(**options):
    h = Handheld(**options)
    menus.choose(h, "Hardware Test")
    return h


def test_the_card_has_a_border_and_an_arrow_that_points_up():
    h = hardware_test()
    picture = lit(h)
    assert picture[[0, -1]].all() and picture[:, [0, -1]].all()
    widths = picture[2:12, 1:-1].sum(axis=1).tolist()
    assert widths == sorted(widths) and widths[-1] >= 12
    assert "This way up" in menus.lines(h)


def test_the_border_shows_a_wrong_offset_and_the_setting_mends_it():
    good = hardware_test().image()
    assert not lit(hardware_test(glass_offset=32))[0].all()
    assert hardware_test(glass_offset=32, settings="POCKETWELL_OFFSET = 32").image() == good


def test_each_key_has_its_own_lamp_and_beep_and_chords_light_just_theirs():
    h = hardware_test()
    dark = lit(h)
    lamps = {}
    for key in KEYS:
        h.press(key)
        h.wait(20)
        lamps[key] = lit(h) ^ dark
        assert h.tones[-1].hertz
        h.wait(200)
        assert not h.tones[-1].hertz
        h.release(key)
        h.wait(30)
    assert len({tone.hertz for tone in h.tones} - {0}) == 8
    assert sum(lamps.values()).max() == 1
    corners = [tuple(axis.min() for axis in lamp.T.nonzero()) for lamp in lamps.values()]
    assert corners == sorted(corners), "each row of the matrix is a column of lamps"

    h.wait(20)
    for key in ("left", "right", "drop"):
        h.press(key)
    h.wait(20)
    assert (lit(h) == dark ^ lamps["left"] ^ lamps["right"] ^ lamps["drop"]).all()


def test_back_twice_in_a_row_leaves_in_silence():
    h = hardware_test()
    h.tap("back", "up", "back")
    assert h.screen == "hardware"
    h.tap("back")
    assert (h.screen, h.tones[-1].hertz) == ("home", 0)


@pytest.mark.parametrize("key", KEYS)
def test_a_key_held_at_power_on_opens_the_hardware_test(key):
    h = Handheld(held=[key])
    h.wait(20)
    assert h.screen == "hardware"
    held = lit(h).sum()
    h.release(key)
    h.wait(30)
    assert lit(h).sum() < held
    h.tap("back", "back")
    assert menus.selected(h) == "Fusegrain"


def test_a_bad_setting_is_named_on_the_panel_and_on_serial():
    h = Handheld(settings="POCKETWELL_ROTATION = 45\n")
    message = "POCKETWELL_ROTATION = 45: use 0, 90, 180 or 270"
    assert menus.text(h) == f"settings.toml {message} Press any key"
    assert f"settings.toml: {message}" in h.serial
    h.tap("drop")
    assert h.screen == "home"


def test_many_bad_settings_are_all_shown_before_the_rest_of_the_start():
    settings = "".join(f"POCKETWELL_{key} = é\n" for key in ("SCK", "CS", "DC", "OFFSET", "COLOUR"))
    h = Handheld(settings=settings, nvm=None, held=["hold"])
    h.release("hold")
    titles, pages = [], []
    while h.screen == "notice" and len(pages) < 9:
        titles.append(menus.lines(h)[0])
        pages.append(" ".join(menus.lines(h)[1:-1]))
        h.tap("left")
    messages = [line.removeprefix("settings.toml: ") for line in h.serial.splitlines()]
    assert len(messages) == 5
    assert pages[:-1] == messages
    assert titles[:-1] == [f"settings.toml {number}/5" for number in range(1, 6)]
    assert "no save memory" in pages[-1]
    assert h.screen == "hardware"


def crashed(error):
    """A run with one piece locked, whose next move raises an error while a tone sounds."""
    h = continued(staged_run(FUSEGRAIN, queue="12"), expect_errors=True)

    def fail(*_):
        raise error

    h.press("drop")
    h.wait(30)  # The lock is written once the next piece is drawn.
    assert h.tones[-1].hertz
    h.console.run.game.fits = fail
    h.release("drop")
    h.tap("left")
    return h


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (IndexError("list index out of range"), "IndexError: list index out of range"),
        (MemoryError(), "MemoryError:"),
        (ValueError("naïve " * 30), "ValueError: na?ve"),
    ],
    ids=["short", "no message", "long"],
)
def test_an_error_is_shown_and_a_key_returns_to_the_menu_with_the_run_safe(error, words):
    h = crashed(error)
    assert h.screen == "crash"
    assert words in menus.text(h)
    assert re.search(r"test_notices\.py:\d+Press any key$", "".join(menus.lines(h)))
    assert "Traceback (most recent call last)" in h.serial and type(error).__name__ in h.serial
    assert not h.tones[-1].hertz
    h.tap("hold")
    menus.choose(h, "Continue Fusegrain")
    resume(h)
    assert pixels.well(h)[-1] == "..12.."


@pytest.mark.parametrize(
    "frame",
    [
        '  Fichier "{}", ligne {}, dans turn2',
        '  "{}" dosyas\u0131, {} numaral\u0131 sat\u0131r, i\u00e7inde turn2',
        '  \u30d5\u30a1\u30a4\u30eb "{}", \u884c {}turn2 \u5185\u306e',
    ],
    ids=["French", "Turkish", "Japanese"],
)
def test_the_crash_screen_names_the_place_in_any_language(frame, monkeypatch):
    lines = ["Trace :", frame.format("code.py", 12), frame.format("/hw/clock.py", 30)]
    text = "\n".join([*lines, 'ValueError: "other.py" 7\n'])
    monkeypatch.setattr("traceback.format_exception", lambda *_, **__: [text])
    assert "hw/clock.py:30" in menus.lines(crashed(ValueError("bad")))


def test_the_crash_screen_adds_the_build_to_a_compiled_file_that_does_not_name_it(monkeypatch):
    frames = ['File "a0-5e01ab.py", line 9, in frame', 'File "/lib/console/c4.mpy", line 30, in f']
    text = "\n".join(["Traceback:", *frames, "ValueError: bad\n"])
    monkeypatch.setattr("traceback.format_exception", lambda *_, **__: [text])
    assert "c4-5e01ab.py:30" in menus.lines(crashed(ValueError("bad")))


def test_the_crash_screen_dims_and_sleeps():
    h = crashed(RuntimeError("lost"))
    bright = h.panel.contrast
    skip(h, 31_000, frame_ms=500)
    assert h.panel.awake and h.panel.contrast < bright
    skip(h, 61_000, frame_ms=500)
    assert not h.panel.awake
    h.tap("drop")
    assert (h.panel.awake, h.screen) == (True, "crash")


PATHS = [(game.title, label) for game in GAMES for label, _ in game.extras + game.references]
PATHS += [("Squares",), ("Squares", "Daily"), ("Records",), ("Settings",), ("Continue Fusegrain",)]


@pytest.mark.parametrize("when", ["loading", "drawing"])
@pytest.mark.parametrize("path", PATHS, ids=" ".join)
def test_after_an_error_in_any_app_continue_works_and_so_does_that_app(path, when):
    h = Handheld(nvm=saved(staged_run(FUSEGRAIN, "123...")), expect_errors=True)
    at_home = set(h.modules)
    menus.choose(h, *path[:-1])
    menus.point_at(h, path[-1])
    builtins = h.modules["__main__"].__builtins__
    owner, name = (
        (builtins, "__import__") if when == "loading" else (vars(h.console.panel), "clear")
    )
    usual = owner.get(name, h.console.panel.clear)
    countdown = [12 if when == "loading" else 1]

    def fail_once(*arguments):
        countdown[0] -= 1
        if countdown[0] == 0:
            raise MemoryError
        return usual(*arguments)

    owner[name] = fail_once
    h.tap("drop")
    assert h.screen == "crash"
    h.tap("drop")
    assert set(h.modules) == at_home
    menus.choose(h, "Continue Fusegrain")
    assert h.state()["well"] == ["123..."]
    menus.choose(h, "Suspend", *path)
    assert h.screen != "crash"
    assert h.serial.count("MemoryError") >= 1 == h.serial.count("Traceback")


def test_a_damaged_font_is_named_at_power_on():
    h = Handheld(files={"lib/console/data/font.mono90.bin": b""}, expect_errors=True)
    assert h.screen == "crash"
    assert "font.mono90.bin is damaged" in menus.text(h)
