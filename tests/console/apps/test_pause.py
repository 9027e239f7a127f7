"""The pause menu: Restart, and what Stop & Bank gives up."""

import pytest

from console.kit.saves.records import Records
from console.registry import MODES
from support import menus
from support.saving import ENDLESS, FUSEGRAIN
from support.staging import playing, resume, skip


@pytest.mark.parametrize("mode", MODES.values(), ids=lambda mode: mode.title)
def test_restart_takes_three_presses_and_gives_up_a_match(mode):
    h = playing(mode)
    h.tap("drop", "pause", "left")
    assert ("counts as lost" in menus.text(h)) == mode.is_match
    h.tap("hold")
    assert (h.screen, h.state()["pieces"]) == ("play", 0)
    if mode.is_match:
        assert Records(h.console.saves).of(mode).wins_and_losses() == [0, 1]


def test_steering_and_dropping_after_a_pause_by_mistake_keep_the_run():
    h = playing(ENDLESS)
    h.tap("drop", "pause", "left", "left", "drop")
    assert (h.screen, h.state()["pieces"]) == ("play", 1)


@pytest.mark.parametrize(("ms", "paid", "lost"), [(0, 40, 200), (500, 120, 120), (3000, 240, 0)])
def test_stop_and_bank_says_what_a_chain_has_yet_to_pay(ms, paid, lost):
    h = playing(FUSEGRAIN, ".23... .123.. .123.. .123..", "31")
    h.tap("up", "left", "left", "drop")
    h.wait(ms)
    h.tap("pause")
    menus.choose(h, "Stop & Bank")
    assert f"ends with {paid} points" in menus.text(h)
    assert (f"give up {lost} that" if lost else "points. Keep playing") in menus.text(h)
    h.tap("back")
    resume(h)
    skip(h, 2000)
    assert h.state()["score"] == paid + lost
