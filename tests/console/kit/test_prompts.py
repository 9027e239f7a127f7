"""Key caps, and the sounds of menus."""

import pytest
from pocketwell.models.devices import DEVICES

from console.core import sounds
from support import menus
from support.handheld import Handheld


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
