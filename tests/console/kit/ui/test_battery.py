"""The battery's mark on the menus, and the warning in play."""

import pytest

from console.registry import MODES
from support import menus
from support.handheld import Handheld
from support.pictures import pixels
from support.saving import ENDLESS, FUSEGRAIN, new_run
from support.staging import continued, skip

LOW, FULL = 2.9, 4.2


def drop(h):
    h.tap("drop")
    h.wait(200)


@pytest.mark.parametrize("mode", [FUSEGRAIN, ENDLESS], ids=lambda mode: mode.game)
def test_a_low_battery_is_announced_for_three_seconds(mode):
    h = continued(new_run(mode), device="thumby-color")
    h.circuit.battery_volts = LOW
    drop(h)
    assert "LOW POWER" in pixels.side(h)
    skip(h, 3000, 5)
    assert "POWER" not in pixels.side(h)


def test_a_battery_that_is_charging_is_not_announced():
    h = continued(new_run(FUSEGRAIN), device="thumby-color")
    h.circuit.battery_volts, h.circuit.charging = LOW, True
    drop(h)
    assert "POWER" not in pixels.side(h)


def test_a_match_gets_its_headings_back_after_the_warning():
    h = continued(new_run(MODES[5]), device="thumby-color")
    headings = pixels.dots(h)[:12]
    h.circuit.battery_volts = LOW
    drop(h)
    assert (pixels.dots(h)[:12] != headings).any()
    skip(h, 3000, 5)
    assert (pixels.dots(h)[:12] == headings).all()


def test_the_pause_menu_says_so_in_its_heading_and_not_beside_the_score():
    h = continued(new_run(ENDLESS), device="thumby-color")
    h.circuit.battery_volts = LOW
    h.tap("pause")
    heading, figure = menus.lines(h)[:2]
    assert heading.startswith("Battery low") and figure.split() == ["Endless", "0"]


def test_the_home_menu_shows_the_charge():
    h = Handheld(device="picosystem")
    marks = set()
    for volts in (LOW, 3.5, FULL):
        h.circuit.battery_volts = volts
        menus.choose(h, "Records")
        h.tap("back")
        marks.add(pixels.dots(h)[186:210].tobytes())
    assert len(marks) == 3
