"""Every screen, found by pressing buttons, and every letter on it."""

import ast

import pytest

from console.core.saves import Saves
from console.kit.saves.journal import finish
from console.kit.ui.numbers import fitted
from support import menus, saving
from support.imports import under
from support.navigation.crawler import Crawler
from support.saving import SOLO_MODES

# These need a full save memory, an error or a finished exercise. Their own tests open them.
OUT_OF_REACH = {"compact-saves", "notice", "practice-result"}


def swollen(mode, digits):
    """A run whose score has so many digits, with other figures to match."""
    run = saving.crowded_run(mode, 9600 * mode.dated)
    game = run.game
    game.score = 4 * 10 ** (digits - 1) + 48_888
    if not mode.limit:
        game.pieces = game.score // 40
    if game.NAME == "fusegrain":
        game.tiles, game.best_chain = game.score // 20, 18
    else:
        game.rows, game.spins = game.score // 200, game.score // 5000
        game.square_points = game.score // 2
        game.made[0] = game.made[5] = min(game.score // 9000, 60_000)
    return run


def extreme_saves():
    """Records from six digits to ten, and a suspended run of every mode that beats them."""
    chip = saving.Chip()
    saves = Saves(chip)
    for mode in SOLO_MODES:
        for digits in range(6, 11):
            finish(saves, saving.start(saves, swollen(mode, digits)))
    for mode in SOLO_MODES:
        saving.start(saves, swollen(mode, 10))
    return bytes(chip.flash.data)


def screen_names():
    """The `name` of every class of screen in the firmware."""
    return {
        line.value.value
        for module in under("console")
        for kind in module.nodes(ast.ClassDef)
        for line in kind.body
        if isinstance(line, ast.Assign) and ast.unparse(line.targets[0]) == "name"
    } - {""}


def test_buttons_lead_to_every_screen_and_all_its_text_can_be_read():
    crawler = Crawler()
    crawler.crawl()
    crawler.crawl(shallow=("guide", "catalog", "puzzle"), nvm=extreme_saves())
    crawler.switch_on()  # Only a run that has ended has a replay.
    for step in ("Squares", "Quick", "drop", "pause", "Stop & Bank", "Stop & Bank", "Watch"):
        crawler.make(step)
    for step in ("pause", "back", "back", "Menu", "Records"):
        crawler.make(step)
    while "Replays" not in menus.lines(crawler.h)[1] + menus.lines(crawler.h)[0]:
        crawler.make("right")
    crawler.make("drop")
    assert "play" in screen_names()
    assert screen_names() - crawler.names - OUT_OF_REACH == set()
    assert sorted(crawler.faults) == []


@pytest.mark.parametrize("digits", range(6, 11))
def test_a_score_of_any_length_can_be_read(digits):
    chip = saving.Chip()
    saves = Saves(chip)
    for mode in SOLO_MODES:
        saving.start(saves, swollen(mode, digits))
    crawler = Crawler()
    crawler.switch_on(nvm=chip.flash)
    for mode in reversed(SOLO_MODES):  # The home menu offers the latest few.
        for step in (f"Continue {mode.title}", "Stop & Bank", "Stop & Bank", "Menu"):
            crawler.make(step)
    for step in ("Records", *["right"] * 20, "back", "Squares", "Daily", "down"):
        crawler.make(step)
    assert sorted(crawler.faults) == []


@pytest.mark.parametrize(
    ("width", "text"), [(9, "1,234,567"), (8, "1234567"), (7, "1234567"), (6, "1234k"), (4, "1M")]
)
def test_a_number_gives_up_its_commas_and_then_its_last_digits(width, text):
    assert fitted(1_234_567, width) == text
