"""What all menus share: key caps, sounds and scrolling."""

import pytest
from pocketwell.models.devices import DEVICES

from console.core import sounds
from support import menus
from support.handheld import Handheld
from support.staging import PANELS


@pytest.mark.parametrize("device", DEVICES)
def test_a_prompt_shows_what_is_printed_on_the_device(device):
    h = Handheld(device=device)
    assert menus.lines(h)[-1] == DEVICES[device].profile().labels[4].upper() + " Play"


def test_a_host_s_own_labels_show_at_the_next_redraw():
    h = Handheld()
    h.console.buttons.labels = (*"<>^v", "Space", "Z", "C", "P")
    h.console.screen.redraw()
    h.wait(5)
    assert menus.lines(h)[-1] == "SPACE Play"


def test_a_key_in_a_menu_is_heard_if_it_does_something():
    h = Handheld()
    heard = []
    h.console.sound.play = heard.append
    for key, effects in (
        ("hold", []),
        ("up", [sounds.CURSOR]),
        ("up", [sounds.CURSOR]),
        ("drop", [sounds.SELECT]),
        ("right", [sounds.REFUSE]),
        ("left", [sounds.CHANGE, sounds.CURSOR]),
        ("back", [sounds.CLOSE]),
    ):
        h.tap(key)
        assert heard == effects, key
        heard.clear()


@pytest.mark.parametrize("device", PANELS)
@pytest.mark.parametrize(
    "path", [("Squares",), ("Fusegrain", "Puzzles"), ("Settings", "Controls", "Buttons")], ids=str
)
def test_a_menu_that_has_scrolled_looks_as_if_drawn_afresh(path, device):
    h = Handheld(device=device)
    menus.choose(h, *path)
    for keys in (["down"] * 7, ["up"] * 8):
        h.tap(*keys)
        shown = h.image()
        h.console.screen.redraw()
        h.wait(5)
        assert h.image() == shown
