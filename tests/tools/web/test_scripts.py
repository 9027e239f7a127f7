"""The page against the shim: the same keys at the same times give the same pixels and saves."""

import re

import pytest
from pocketwell import layout
from pocketwell.scripting import script

from support import menus
from support.runtimes.browser import KEY_LABELS, KEYS, TOUCH_LABELS, Pair, phone, twin

#: A step is a menu's line, a key or a wait.
TOUR = (
    "Hardware Test, left, back, back, Records, right, back, Squares, Catalog, drop, drop, back, "
    "back, back, Scoring Guide, drop, 500, back, back, back, Fusegrain, Versus, Hard, 3200, drop, "
    "1500, pause, Suspend, Fusegrain, Puzzles, drop, drop, up, drop, 600"
)


@pytest.mark.parametrize(
    ("game", "model", "options"),
    [
        pytest.param("squares", "colour", {}, id="keyboard"),
        pytest.param("fusegrain", "oled", phone(390, 664, 1), id="touch"),
    ],
)
def test_the_manuals_scripts_give_the_shims_pixels_and_saves(visit, game, model, options):
    path = layout.FIRMWARE / "docs" / "images" / f"{game}.txt"
    seed = int(re.search(r"--seed (\d+)", path.read_text())[1])
    labels = TOUCH_LABELS if options else KEY_LABELS
    pair = Pair(visit(seed=seed, model=model, **options), twin(model, labels, seed=seed))
    for step in script.read(path):
        if step.command not in ("shot", "state"):
            script.play([step], pair)
        if step.command == "wait":
            pair.image()
    assert pair.state()["score"] > 0
    pair.tap("pause")
    assert pair.tab.download() == pair.nvm.data


@pytest.mark.parametrize("model", ["colour", "oled"])
def test_a_tour_of_the_apps_gives_the_shims_pixels_and_saves(visit, model):
    pair = Pair(visit(model=model), twin(model))
    seen = set()
    for step in TOUR.split(", "):
        if step.isdigit():
            pair.wait(int(step))
        elif step in KEYS:
            pair.tap(step)
        else:
            menus.choose(pair, step)
        pair.image()
        seen.add(pair.tab.screen)
    assert seen >= {"hardware", "records", "catalog-mixes", "guide", "play", "puzzle"}
    assert pair.tab.download() == pair.nvm.data
