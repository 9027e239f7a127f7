"""The tutorial, followed as it is written, gives a third game with nothing else changed."""

import re
import shutil
import subprocess
import sys

import pytest
from pocketwell import layout
from pocketwell.shim.drive import installed

from support import menus
from support.handheld import Handheld
from support.pictures.reading import read_text
from support.soak import worn_saves
from support.staging import resume


@pytest.fixture(scope="module")
def drive(tmp_path_factory):
    folder = tmp_path_factory.mktemp("drive")
    skip = shutil.ignore_patterns("__pycache__")
    shutil.copy(layout.FIRMWARE / "code.py", folder)
    for package in ("engine", "hw", "lib"):
        shutil.copytree(layout.FIRMWARE / package, folder / package, ignore=skip)
    shutil.copy(installed("adafruit_displayio_sh1107"), folder / "lib")

    tutorial = (layout.FIRMWARE / "docs" / "adding-a-game.md").read_text()
    entry, hello = re.findall(r"```python\n(.*?)```", tutorial, re.DOTALL)
    (extras,) = re.findall(r"`(extras=.*?)`", tutorial)
    entry = entry.replace("figures=", f"{extras}, figures=")
    registry = folder / "lib/console/registry.py"
    start, end = registry.read_text().rsplit("\n)  # fmt: skip", 1)
    registry.write_text(f"{start}\n{entry}){end}")
    (folder / "lib/console/games/example/hello.py").write_text(hello)
    return folder


def fill_a_row(h):
    for moves in (["left"] * 2, ["left"], [], ["right"], ["right"] * 2):
        h.tap(*moves, "drop")


def test_it_is_not_on_the_menu_until_it_is_entered(drive):
    assert "Example" not in menus.labels(Handheld())
    assert "Example" in menus.labels(Handheld(root=drive))


def test_it_is_played_continued_after_a_power_cut_and_recorded(drive):
    h = Handheld(root=drive)
    menus.start(h, "Example", "Start")
    fill_a_row(h)
    h.tap("left", "drop")
    run = {"game": "example", "score": 10, "pieces": 6, "well": [".#..."]}
    assert h.state() == {"screen": "play"} | run

    h = Handheld(root=drive, nvm=bytes(h.nvm.data))
    menus.choose(h, "Continue Example")
    assert h.state() == {"screen": "pause"} | run
    menus.bank(h)
    assert read_text(h.image())[:2] == ["Banked Example", "NEW BEST!"]
    menus.choose(h, "Menu", "Example")
    assert "Start best 10" in read_text(h.image())


@pytest.mark.parametrize("chip", ["rp2040", "samd51"])
@pytest.mark.parametrize("counts_pieces", [True, False])
def test_suspend_keeps_a_game_that_never_reports_a_lock(drive, tmp_path, chip, counts_pieces):
    root = shutil.copytree(drive, tmp_path / "drive")
    rules = (root / "engine/example.py").read_text().replace("self.events |= LOCKED", "pass")
    if not counts_pieces:
        rules = rules.replace("self.pieces += 1", "pass")
    (root / "engine/example.py").write_text(rules)
    h = Handheld(root=root, chip=chip, nvm=worn_saves(200 if chip == "rp2040" else 600))
    menus.start(h, "Example", "Start")
    for rows in range(1, 20):
        fill_a_row(h)
        h.tap("pause")
        h.wait_until("pause")
        menus.choose(h, "Suspend", "Continue Example")
        h.wait_until("pause")
        assert h.state()["score"] == 10 * rows
        resume(h)
    assert h.nvm.erases


def test_a_console_without_the_game_keeps_its_run(drive):
    h = Handheld(root=drive)
    menus.start(h, "Example", "Start")
    fill_a_row(h)

    plain = Handheld(nvm=bytes(h.nvm.data))
    menus.choose(plain, "Settings")
    menus.point_at(plain, "Volume")
    while not plain.nvm.erases:
        plain.tap("drop")

    h = Handheld(root=drive, nvm=bytes(plain.nvm.data))
    menus.choose(h, "Continue Example")
    assert h.state()["score"] == 10


def test_the_hello_app_opens_and_closes(drive):
    h = Handheld(root=drive)
    menus.choose(h, "Example", "Hello")
    assert read_text(h.image()) == ["Hello", "Hello, world"]
    h.tap("back")
    assert h.screen == "ready"
    assert "console.games.example.hello" not in h.modules


def test_the_hello_app_has_the_annotations_that_the_registrys_test_demands(drive):
    hello = drive / "lib/console/games/example/hello.py"
    command = [sys.executable, "-m", "ruff", "check", "--isolated", "--select=ANN", str(hello)]
    checked = subprocess.run([*command, "--no-cache"], capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout + checked.stderr


def test_a_copy_under_another_name_is_a_game_of_its_own(drive, tmp_path):
    def rename(path):
        text = path.read_text().replace("example", "copied").replace("Example", "Copied")
        path.write_text(text.replace("Mode(200,", "Mode(255,"))

    root = shutil.copytree(drive, tmp_path / "drive")
    rules = (root / "engine/example.py").rename(root / "engine/copied.py")
    folder = (root / "lib/console/games/example").rename(root / "lib/console/games/copied")
    for path in (rules, root / "lib/console/registry.py", *folder.glob("*.py")):
        rename(path)

    h = Handheld(root=root)
    menus.start(h, "Copied", "Start")
    fill_a_row(h)
    assert h.state() == {"screen": "play", "game": "copied", "score": 10, "pieces": 5, "well": []}
