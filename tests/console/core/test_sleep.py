"""An idle screen dims and then sleeps, and the key that wakes it does nothing else."""

import pytest

from hw.profile import KEYS
from support import menus
from support.handheld import Handheld
from support.saving import FUSEGRAIN
from support.staging import COUNT_IN_MS, piece, playing, resume, skip

DIM_MS, SLEEP_MS = 30_000, 90_000
boards = pytest.mark.parametrize("alarm", [True, False], ids=["light sleep", "no alarm"])


def idle(h, ms):
    skip(h, ms, frame_ms=500)


@boards
def test_it_dims_then_sleeps_and_then_sends_nothing(alarm):
    h = Handheld(alarm=alarm)
    bright = h.panel.contrast
    idle(h, DIM_MS - 10)
    assert h.panel.contrast == bright
    h.wait(20)
    assert 0 < h.panel.contrast < bright / 4
    idle(h, SLEEP_MS - DIM_MS - 50)
    assert h.panel.awake
    h.wait(100)
    assert not h.panel.awake
    traffic = h.panel.traffic
    h.wait(60_000)
    assert h.panel.traffic == traffic
    assert not h.nvm.writes


def test_a_key_on_a_dim_screen_acts_and_starts_the_wait_again():
    h = Handheld()
    bright = h.panel.contrast
    idle(h, SLEEP_MS - 2000)
    h.tap("down")
    assert menus.selected(h) == "Squares"
    idle(h, DIM_MS - 1000)
    assert (h.panel.awake, h.panel.contrast) == (True, bright)


@boards
def test_the_waking_key_does_nothing_else_however_it_bounces_or_is_held(alarm):
    h = Handheld(alarm=alarm)
    h.tap("down")
    before = h.image(), h.panel.contrast
    for key in KEYS:
        idle(h, SLEEP_MS + 1000)
        assert not h.panel.awake
        h.press(key, bounce_ms=5)
        skip(h, 700, frame_ms=10)
        h.release(key, bounce_ms=5)
        h.wait(20)
        assert (h.image(), h.panel.contrast) == before
    h.tap("drop")
    assert h.screen == "ready"


@pytest.mark.parametrize("days", [1, 4, 7])
def test_it_wakes_and_sleeps_again_after_days(days):
    h = playing(FUSEGRAIN)
    skip(h, COUNT_IN_MS)
    h.tap("pause")
    before = h.state(), piece(h)
    idle(h, SLEEP_MS + 1000)
    h.wait(days * 86_400_000)
    h.tap("pause")
    assert (h.panel.awake, h.state(), piece(h)) == (True, *before)
    resume(h)
    assert piece(h) == before[1]
    h.tap("drop", "pause")
    assert h.state()["pieces"] == 1
    idle(h, SLEEP_MS + 1000)
    assert not h.panel.awake


@boards
def test_a_key_that_is_stuck_down_does_not_keep_it_awake(alarm):
    h = Handheld(alarm=alarm)
    h.press("hold")
    idle(h, SLEEP_MS + 1000)
    assert not h.panel.awake
    h.tap("down")
    assert menus.selected(h) == "Fusegrain"


@pytest.mark.parametrize(
    "lines",
    [
        ("Fusegrain",),
        ("Fusegrain", "Visual Guide"),
        ("Squares", "Daily"),
        ("Squares", "Catalog"),
        ("Records",),
        ("Settings", "Erase records"),
        ("Hardware Test",),
    ],
    ids=lambda lines: lines[-1],
)
def test_every_kind_of_screen_sleeps_and_comes_back(lines):
    h = Handheld()
    menus.choose(h, *lines)
    h.wait_until(lambda: not h.console.sound.busy)
    before = h.screen, menus.lines(h)[0], len(h.tones)
    idle(h, SLEEP_MS + 1000)
    assert not h.panel.awake
    h.tap("back")
    assert (h.screen, menus.lines(h)[0], len(h.tones)) == before


def test_a_running_game_never_dims_but_its_result_does():
    h = Handheld()
    h.tap("down", "drop")
    idle(h, DIM_MS - 1000)
    bright = h.panel.contrast
    h.tap("drop")
    started = h.clock.now
    while h.screen == "play":
        assert (h.panel.awake, h.panel.contrast) == (True, bright)
        idle(h, 2000)
    assert h.clock.now - started > SLEEP_MS
    assert (h.screen, h.panel.contrast) == ("result", bright)
    idle(h, SLEEP_MS)
    assert not h.panel.awake
