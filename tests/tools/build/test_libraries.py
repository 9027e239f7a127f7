"""Adafruit's libraries on the drive: ours are whole and unmodified, and the owner's are theirs."""

from importlib import metadata

import pytest
from pocketwell import layout
from pocketwell.build.drive import drive_files
from pocketwell.common import cache
from pocketwell.flash import manifest

from support.command import pocketwell
from support.install.drives import circuitpy, contents, fill

TEXT = "lib/adafruit_display_text"
MODULES = ("__init__", "label", "bitmap_label")


@pytest.fixture(autouse=True)
def _small_firmware(monkeypatch, tmp_path):
    monkeypatch.setattr(layout, "FIRMWARE", fill(tmp_path / "firmware", {"code.py": b"1"}))
    monkeypatch.setattr(cache, "folder", lambda: tmp_path / "cache")  # It has no compiler.


@pytest.fixture
def drive(tmp_path):
    return circuitpy(tmp_path / "CIRCUITPY")


def text_library(drive):
    return {
        path: data
        for path, data in contents(drive).items()
        if "adafruit_display_text/" in path and "backup" not in path
    }


def flash(drive):
    result = pocketwell("flash", "--offline", "--drive", drive)
    assert result.exit_code == 0, result.output
    assert "problem" not in pocketwell("doctor", "--drive", drive).output
    return result.output


@pytest.mark.parametrize("name", ["display-text", "displayio-sh1107", "ticks"])
def test_every_module_goes_on_the_drive_as_adafruit_wrote_it(name):
    modules = [f for f in metadata.files(f"adafruit-circuitpython-{name}") if f.suffix == ".py"]
    files = drive_files()
    assert modules
    assert all(files[f"lib/{file}"] == file.read_binary() for file in modules)
    library = modules[0].parts[0].removesuffix(".py")
    assert b"Permission is hereby" in files[f"lib/{library}.LICENSE.txt"]


@pytest.mark.parametrize("flashed_before", [False, True])
@pytest.mark.parametrize("folder", [TEXT, "adafruit_display_text"])
@pytest.mark.parametrize("suffix", [".py", ".mpy"])
def test_the_owner_s_complete_copy_is_left_alone_and_is_the_only_one(
    drive, suffix, folder, flashed_before
):
    if flashed_before:
        flash(drive)
    theirs = {f"{folder}/{name}{suffix}": b"C\x06 theirs" for name in MODULES}
    fill(drive, theirs)
    for _ in range(2):
        assert "complete adafruit_display_text of your own" in flash(drive)
        found = text_library(drive).items()
        assert {p: d for p, d in found if p.rpartition("/")[2].split(".")[0] in MODULES} == theirs
    assert not any("adafruit" in path and "backup" in path for path in contents(drive))


@pytest.mark.parametrize(
    "theirs",
    [
        {f"{TEXT}/label.py": b"theirs"},
        {f"{TEXT}/{name}.mpy": b"C\x05 for CircuitPython 8" for name in MODULES},
        {f"{TEXT}/{name}.py": b"" for name in MODULES},
    ],
    ids=["part", "too old", "empty"],
)
def test_a_copy_that_cannot_work_is_backed_up_and_replaced(drive, theirs):
    flash(fill(drive, theirs))
    assert text_library(drive) == {p: d for p, d in drive_files().items() if f"{TEXT}/" in p}
    assert all(contents(drive)[f"pocketwell-backup/1/{p}"] == data for p, data in theirs.items())


def test_a_copy_that_the_first_release_spoilt_is_made_whole(drive):
    renamed = {f"{TEXT}/__init__.mpy": b"C\x06 renamed", f"{TEXT}/label.mpy": b"C\x06 renamed"}
    claims = {manifest.PATH: manifest.encode(renamed)}
    flash(fill(drive, renamed | claims | {f"{TEXT}/bitmap_label.mpy": b"C\x06 theirs"}))
    assert text_library(drive) == {p: d for p, d in drive_files().items() if f"{TEXT}/" in p}
    assert (drive / f"pocketwell-backup/1/{TEXT}/bitmap_label.mpy").exists()
