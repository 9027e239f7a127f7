"""What `build` wrote boots by itself: the shim is given that folder and nothing else."""

import array
import shutil

import pytest
from pocketwell.build.drive import PACKAGES, joined_firmware
from pocketwell.build.shrink import public
from pocketwell.shim.importer import Importer, module

from console.core.loop import SLEEP_MS
from support.command import pocketwell
from support.handheld import Handheld
from support.install.drives import contents, fill
from support.navigation.tour import ROUTES, lasting_apps, replay, tour


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    assert pocketwell("build", folder).exit_code == 0
    return folder


@pytest.mark.parametrize(
    ("keys", "game"), [("drop drop", "fusegrain"), ("down drop drop", "squares")]
)
def test_a_build_boots_and_plays_as_the_checkout_does(built, keys, game):
    seen = []
    for root in built, None:
        with Handheld(root=root) as handheld:
            assert handheld.state()["screen"] == "home"
            home = handheld.image()
            handheld.tap(*keys.split())
            handheld.wait(4000)
            handheld.tap("drop")
            handheld.wait(500)
            assert (handheld.state()["game"], handheld.state()["pieces"]) == (game, 1)
            seen.append((home, handheld.image(), handheld.state()))
    assert seen[0] == seen[1]


@pytest.fixture(scope="module")
def joined(built, tmp_path_factory):
    """The joined files before they are compiled. The shim's packages need an __init__.py."""
    files = {
        path: data
        for path, data in contents(built).items()
        if "adafruit" in path or "devices/" in path or not path.endswith(".py")
    }
    files |= {path: file.text.encode() for path, file in joined_firmware().files.items()}
    files |= {f"{package}/__init__.py": b"" for package in PACKAGES}
    return fill(tmp_path_factory.mktemp("joined"), files)


@pytest.mark.parametrize("route", ROUTES)
def test_a_tour_is_the_same_on_both_builds_as_on_the_checkout(built, joined, route):
    expected = tour(route)
    for root in built, joined:
        for number, output in enumerate(replay(expected.steps, root)):
            assert output == expected.seen[number], f"step {number} on {root.name}"


def test_the_joined_build_sleeps_and_wakes(joined):
    """Waking calls a method of Adafruit's driver, whose name one of ours shares."""
    h = Handheld(root=joined, frame_ms=20)
    h.wait(SLEEP_MS + 1000)
    assert not h.panel.awake
    h.tap("down")
    h.wait(100)
    assert h.panel.awake


def test_the_joined_build_keeps_the_code_of_a_run_when_the_app_that_made_it_closes(joined):
    h = Handheld(root=joined)
    h.tap("down", "drop", "down", "down", "drop")
    h.tap("drop", "drop")
    assert (h.console.run.game.limit, h.console.run.game.pieces) == (126, 2)


def test_the_joined_build_frees_the_boot_s_code(joined):
    modules = Handheld(root=joined, settings="POCKETWELL_ROTATION = 0").modules
    files = joined_firmware().files
    units = [files.get(f"lib/console/{name}.py") for name in modules]
    loaded = {path for unit in units if unit for path in unit.sources.values()}
    assert "hw/buttons/events.py" in loaded
    assert not loaded & {f"hw/{name}.py" for name in ("startup", "profile", "drive", "settings")}
    assert not [name for name in modules if "devices" in name]


def test_the_tours_open_every_app():
    assert lasting_apps() <= set().union(*(tour(route).apps for route in ROUTES))


def test_the_joined_engine_keeps_its_public_names(joined):
    importer = Importer(lambda path: f"{joined}{path}")
    sys = module("sys", modules=importer.modules, path=importer.path)
    importer.built_in = {"array": array, "sys": sys}
    modules = {name: importer.load(name) for name in public.MODULES}
    files = joined_firmware().files
    units = [files[f"lib/console/{name}.py"] for name in importer.modules if "engine" not in name]
    assert {path.partition("/")[0] for unit in units for path in unit.sources.values()} == {
        "engine"
    }
    for name, names in public.MODULES.items():
        assert all(hasattr(modules[name], each) for each in names.split())
    squares, fusegrain = modules["engine.squares"], modules["engine.fusegrain"]
    generator = modules["engine.generator"].Generator(seed=b"a")
    games = (
        squares.Squares(deal=squares.daily_bags(year=2026, month=9, day=7), limit=1008),
        fusegrain.Fusegrain(deal=fusegrain.Pairs(generator=generator)),
    )
    game = games[0]
    while not game.over:
        game.press(action=modules["engine.game"].DROP)
        game.release(action=modules["engine.game"].DROP)
        game.advance(ms=game.wait)
    assert (game.pieces, game.score) == (12, 0)
    assert games[1].well.family(x=0, y=0) == 0


@pytest.mark.parametrize("path", ["hw/profile.py", "lib/adafruit_displayio_sh1107.py"])
def test_the_checkout_and_site_packages_are_out_of_reach(built, tmp_path, path):
    drive = shutil.copytree(built, tmp_path / "drive")
    (drive / path).unlink()
    with pytest.raises(ImportError, match=path.split("/")[1].removesuffix(".py")):
        Handheld(root=drive)


def test_a_build_reads_the_drive_s_settings_and_names_a_bad_one(built, tmp_path):
    drive = shutil.copytree(built, tmp_path / "drive")
    settings = "pocketwell_offset = 32\r\nPOCKETWELL_ROTATION = 45\r\n"
    fill(drive, {"settings.toml": settings.encode("utf-8-sig")})
    shifted = Handheld(root=drive, glass_offset=32)
    assert "POCKETWELL_ROTATION = 45: use 0, 90, 180 or 270" in shifted.serial
    assert shifted.image() == Handheld(root=built, settings="POCKETWELL_ROTATION = 45").image()
