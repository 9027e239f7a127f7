"""`pocketwell release`, with stand-ins for the site, CircuitPython and its compiler."""

import hashlib
import json
import zipfile

import pytest
from pocketwell import layout
from pocketwell.models.devices import DEVICES
from pocketwell.web import site

from support.command import pocketwell, refusal
from support.install import download_sites
from support.install.drives import circuitpy, contents, fill, needs_sh

pytestmark = needs_sh


@pytest.fixture(autouse=True)
def computer(monkeypatch, tmp_path):
    sources = {"code.py": b"from hw import pins;pins", "hw/__init__.py": b"pins = []"}
    monkeypatch.setattr(layout, "FIRMWARE", fill(tmp_path / "firmware", sources))
    monkeypatch.setattr(site, "files", lambda: {"index.html": b"page", "drive.bin": b""})
    with download_sites.computer(monkeypatch, tmp_path) as computer:
        computer.publish_circuitpython()
        yield computer


def released(folder, *options):
    result = pocketwell("release", folder, *options)
    assert "replaces every file on the drive" in result.output
    files = contents(folder / "downloads")
    return files, json.loads(files.pop("index.json"))


def test_the_index_lists_a_file_for_each_device_and_board_and_the_checksums_hold(tmp_path):
    files, index = released(tmp_path / "out")
    assert (tmp_path / "out/index.html").exists()
    assert {name: tuple(each["uf2"]) for name, each in index["devices"].items()} == {
        name: device.board_ids for name, device in DEVICES.items()
    }
    listed = [n for each in index["devices"].values() for n in (each["zip"], *each["uf2"].values())]
    sums = dict(
        line.split("  ")[::-1] for line in files.pop(index["checksums"]).decode().splitlines()
    )
    assert sorted(files) == sorted([*listed, index["licences"]])
    assert sums == {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}
    assert f"version {index['version']}" in pocketwell("--version").output
    for name in ("Pocketwell", "adafruit_display_text", "CircuitPython", "Helix", "cyw43-driver"):
        assert name in files[index["licences"]].decode()

    pocketwell("uf2", tmp_path / "a.uf2", "--device", "pico-lcd-1.3", "--board", "pico2_w")
    name = index["devices"]["pico-lcd-1.3"]["uf2"]["raspberry_pi_pico2_w"]
    assert files[name] == (tmp_path / "a.uf2").read_bytes()


def test_a_zip_updates_a_drive_and_keeps_the_owner_s_files(tmp_path):
    _, index = released(tmp_path / "out", "--board", "pico", "--site", "https://example.org/")
    theirs = {"settings.toml": b"POCKETWELL_PIEZO = GP22", "lib/neopixel.mpy": b"theirs"}
    drive = fill(circuitpy(tmp_path / "CIRCUITPY", None), theirs)
    with zipfile.ZipFile(tmp_path / "out/downloads" / index["devices"]["pico-lcd-1.3"]["zip"]) as z:
        z.extractall(drive)
    assert (
        contents(drive).items()
        >= (theirs | {"pocketwell-site.txt": b"https://example.org/\n"}).items()
    )
    checked = pocketwell("doctor", "--drive", drive)
    assert checked.exit_code == 0 and "as a pico-lcd-1.3" in checked.output


def test_a_later_release_leaves_none_of_the_earlier_downloads(tmp_path):
    released(tmp_path / "out", "--board", "pico")
    files, index = released(tmp_path / "out", "--board", "hack_club_sprig")
    assert list(index["devices"]) == ["sprig"]
    assert not [name for name in files if "pico" in name]


def test_nothing_is_written_if_an_image_cannot_be_had_or_the_folder_has_another_use(
    computer, tmp_path
):
    del computer.pages[download_sites.FIRMWARE.format("pajenicko_picopad")]
    assert "HTTP 404" in refusal("release", tmp_path / "out")
    assert not (tmp_path / "out").exists()
    mine = fill(tmp_path / "mine", {"letter.txt": b"Dear"})
    assert "not an earlier site" in refusal("release", mine, "--board", "pico")
    assert contents(mine) == {"letter.txt": b"Dear"}
