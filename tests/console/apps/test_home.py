"""The home menu."""

from support import menus
from support.handheld import Handheld


def test_a_damaged_logo_gives_way_to_a_heading():
    h = Handheld(files={"/lib/console/data/logo.mono90.bin": b"not art"})
    assert menus.lines(h)[0] == "Pocketwell"
    menus.start(h, "Fusegrain", "Start")
