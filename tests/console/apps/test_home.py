"""The home menu and the ready screens."""

import pytest

from console.registry import GAMES
from support import menus
from support.handheld import Handheld
from support.saving import DAILY_PAIRS, SOLO_MODES, new_run
from support.staging import saved


@pytest.mark.parametrize("art", ["data/logo", "data/icons", "games/fusegrain/data/cover_banner"])
def test_a_damaged_picture_gives_way_to_text(art):
    h = Handheld(files={f"/lib/console/{art}.mono90.bin": b"not art"})
    assert len(menus.lines(h)) == len(menus.lines(Handheld())) + 1
    menus.start(h, "Fusegrain", "Start")


@pytest.mark.parametrize("device", ["pico-oled", "picosystem"])
def test_every_line_looks_different_and_the_cursor_leaves_no_trace(device):
    h = Handheld(device=device, nvm=saved(*map(new_run, SOLO_MODES)))
    h.tap(*["down"] * len(menus.labels(h)))
    pictures = []
    for label in menus.labels(h):
        pictures.append(h.image().tobytes())
        assert label in menus.text(h) or label in [game.title for game in GAMES]
        h.tap("down")
    assert len(set(pictures)) == len(pictures)
    assert h.image().tobytes() == pictures[0]


@pytest.mark.parametrize("game", [game for game in GAMES if game.references], ids=lambda g: g.name)
def test_the_guide_is_in_sight_on_the_ready_screen(game):
    h = Handheld()
    menus.choose(h, game.title)
    assert f"{game.references[0][0]} HOLD" in menus.lines(h)


def test_left_and_right_set_the_coach_and_the_level_of_endless_alone():
    h = Handheld()
    menus.choose(h, "Squares")
    menus.point_at(h, "Coach")
    for key, shown in (("right", "Coach on"), ("left", "Coach off")):
        h.tap(key)
        assert menus.selected(h) == shown
    menus.point_at(h, "Endless level")
    h.tap("right", "right")
    assert menus.selected(h) == "Endless level 10"
    h.tap("back")
    for mode, level in (("Endless", 10), ("Quick", 1)):
        menus.start(h, "Squares", mode)
        assert h.console.run.game.level == level
        h.tap("pause")
        menus.choose(h, "Suspend")


def test_the_longest_run_stays_inside_its_card():
    h = Handheld(device="thumby-color", nvm=saved(new_run(DAILY_PAIRS)))
    assert menus.selected(h) == "Continue Daily Pairs"
    assert h.image().getpixel((124, 34)) == h.image().getpixel((127, 34))
