"""Everything in the registry keeps its contract. A new game, mode or app is found by itself."""

import os
import subprocess
import sys
from random import Random

import pytest
from pocketwell import layout

from console import registry
from console.registry import GAMES, MODES, game_of
from support import menus
from support.handheld import Handheld
from support.imports import firmware

CONTRACTS = sorted({mode.contract for mode in MODES.values()})
APPS = sorted(firmware()[registry.__name__].named() - set(CONTRACTS))
PATHS = [(game.title, label) for game in GAMES for label, _ in game.extras + game.references]
PATHS += [("Records",), ("Settings",), ("Hardware Test",)]


def test_mypy_accepts_every_module_as_what_the_registry_takes_it_for(tmp_path):
    contract = [*CONTRACTS, "console.games.example"]
    lines = ["from typing import Any", *(f"import {name}" for name in APPS + contract)]
    lines += ["from console.core.contracts import GameContract"]
    lines += ["from console.core.loader import App"]
    lines += [f"apps: list[App] = [{', '.join(APPS)}]"]
    lines += [f"games: list[GameContract[Any]] = [{', '.join(contract)}]"]
    (tmp_path / "registry_check.py").write_text("\n".join(lines))
    command = [sys.executable, "-P", "-m", "mypy", os.fspath(tmp_path / "registry_check.py")]
    checked = subprocess.run(command, cwd=layout.FIRMWARE, capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout


def test_no_number_is_used_twice():
    assert len(MODES) == sum(len(game.modes) for game in GAMES)
    keys = [value for name, value in vars(registry).items() if name.startswith("SAVED_")]
    assert len(keys) == len(set(keys))


@pytest.mark.parametrize("path", PATHS, ids=" ".join)
def test_an_app_is_freed_whole_when_it_closes(path):
    h = Handheld()
    at_home = set(h.modules)
    menus.choose(h, *path)
    h.wait(300)
    assert set(h.modules) - at_home
    assert registry.HOME not in h.modules
    for _ in range(5):
        if h.screen != "home":
            h.tap("back")
    assert h.screen == "home"
    assert set(h.modules) == at_home


@pytest.mark.parametrize("mode", MODES.values(), ids=lambda mode: mode.title)
def test_a_mode_is_started_continued_after_a_power_cut_and_ended(mode):
    h = Handheld(frame_ms=5)
    menus.start(h, game_of(mode).title, mode.label)
    keys = Random(mode.number)
    for _ in range(4):
        h.tap(*keys.choices(["left", "right", "up"], k=3), "drop")
        h.wait(900)
    played = h.state()
    assert (played["game"], played["pieces"]) == (mode.game, 4)

    h = Handheld(nvm=bytes(h.nvm.data), frame_ms=5)
    menus.choose(h, "Continue " + mode.title)
    assert h.state() == played | {"screen": "pause"}
    stop = menus.labels(h)[1]
    menus.choose(h, stop, stop)
    assert h.screen == "result"
    menus.choose(h, "Menu")
    assert menus.labels(h)[0] == GAMES[0].title


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_a_guide_over_a_paused_run_closes_play_and_keeps_the_run(game):
    h = Handheld()
    menus.start(h, game.title, game.modes[0].label)
    h.tap("drop", "pause")
    paused = h.state()
    for label, app in game.references:
        menus.choose(h, label)
        assert app in h.modules
        assert not {game.modes[0].app, "console.kit.play.run_screen"} & set(h.modules)
        while h.screen != "pause":
            h.tap("back")
        assert h.state() == paused
        assert menus.labels(h)[h.console.screen.cursor] == label
