"""`pocketwell uf2`, with a stand-in for each board's CircuitPython and for its compiler."""

import random
import shutil

import pytest
from pocketwell import layout
from pocketwell.build import fat, uf2
from pocketwell.build.boards import LAYOUTS
from pocketwell.flash.saves import copy_file
from pocketwell.models.devices import DEVICES

from support.command import pocketwell, refusal
from support.install import download_sites, drives
from support.install.boot_rom import write_blocks
from support.install.drives import (
    FAMILIES,
    boot_out,
    compiler_script,
    contents,
    fill,
    needs_sh,
    program,
    stock_image,
)
from support.install.fat_image import FatImage

pytestmark = needs_sh
PAIRS = [(name, board) for name, device in DEVICES.items() for board in device.board_ids]


@pytest.fixture(autouse=True)
def computer(monkeypatch, tmp_path):
    sources = {"code.py": b"from hw import pins;pins", "hw/__init__.py": b"pins = []"}
    art = {"hw/art.bin": random.Random(1).randbytes(30_000)}
    monkeypatch.setattr(layout, "FIRMWARE", fill(tmp_path / "firmware", sources | art))
    with download_sites.computer(monkeypatch, tmp_path) as computer:
        computer.publish_circuitpython()
        yield computer


def used_flash(board):
    _, _, drive, sectors = LAYOUTS[board]
    return bytearray(random.Random(2).randbytes(drive + 512 * sectors))


def drive_of(file, board, path):
    flash = used_flash(board)
    assert write_blocks(flash, file.read_bytes(), FAMILIES[LAYOUTS[board].chip])
    return flash, FatImage.of(path, flash[LAYOUTS[board].drive :], LAYOUTS[board].sectors)


@pytest.mark.parametrize(("device", "board"), PAIRS)
def test_the_boot_rom_makes_a_whole_drive_of_it_and_leaves_the_saves(device, board, tmp_path):
    said = pocketwell("uf2", tmp_path / "a.uf2", "--device", device, "--board", board).output
    assert "keeps the saves, but it replaces every file on the drive" in said
    chip, nvm, drive, _ = LAYOUTS[board]
    flash, volume = drive_of(tmp_path / "a.uf2", board, tmp_path / "drive")
    assert flash[nvm:drive] == used_flash(board)[nvm:drive]
    stock = uf2.pages(stock_image(board), chip, "stock")
    assert all(flash[at : at + 256] == page for at, page in stock.items())
    volume.check()
    assert volume.read("pocketwell-device.txt") == f"{device}\n".encode()
    assert copy_file.fresh() in flash


def test_the_model_of_the_erratum_spoils_a_uf2_whose_sectors_are_not_padded():
    blocks = [(0x10000000, b"\1"), (0x10100000, b"\2")]
    data = b"".join(
        drives.uf2_block(page, number, 2, drives.RP2040, address)
        for number, (address, page) in enumerate(blocks)
    )
    flash = bytearray(0x101000)
    assert write_blocks(flash, data, drives.RP2040)
    assert (flash[0], flash[0x100000]) == (1, 0)


def test_its_drive_is_the_one_that_flash_makes_and_both_commands_accept_it(tmp_path):
    options = "--device", "pico-lcd-1.3", "--site", "https://example.org/"
    pocketwell("uf2", tmp_path / "a.uf2", *options)
    _, volume = drive_of(tmp_path / "a.uf2", "raspberry_pi_pico", tmp_path / "drive")
    packed = shutil.copytree(volume.unpacked(), tmp_path / "packed")
    fill(packed, {"boot_out.txt": boot_out()})
    flashed = fill(tmp_path / "flashed", fat.FORMATTED | {"boot_out.txt": boot_out()})
    pocketwell("flash", "--drive", flashed, *options)
    assert contents(packed) == contents(flashed)
    checked = pocketwell("doctor", "--drive", packed)
    assert checked.exit_code == 0 and "protects the saves" in checked.output
    assert "pico-lcd-1.3 is on" in (said := pocketwell("flash", "--drive", packed).output)
    assert ": 0 copied" in said and "0 removed, 0 backed up" in said


@pytest.mark.parametrize(
    ("board", "device"),
    [("raspberry_pi_pico2_w", "pico-oled"), ("hack_club_sprig", "sprig")],
)
def test_a_given_firmware_tells_its_board_and_nothing_is_downloaded(
    computer, tmp_path, board, device
):
    stock = fill(tmp_path, {"stock.uf2": stock_image(board)}) / "stock.uf2"
    compiler = program(tmp_path / "mpy-cross", compiler_script())
    for _ in range(2):  # An earlier UF2 is replaced.
        said = pocketwell("uf2", tmp_path / "a.uf2", "--firmware", stock, "--mpy-cross", compiler)
        assert f"for a {device}, on CircuitPython 10.2.1 for {board}." in said.output
    assert computer.requests == []


@pytest.mark.parametrize(
    ("board", "options", "cause"),
    [
        ("raspberry_pi_pico_w", ["--board", "pico"], "for raspberry_pi_pico_w, not for"),
        ("raspberry_pi_pico", ["--board", "Pico W"], "for raspberry_pi_pico, not for"),
        ("raspberry_pi_pico", ["--device", "sprig"], "not for hack_club_sprig"),
        ("raspberry_pi_pico2", ["--board", "pico"], "is for an RP2350, not an RP2040"),
        ("raspberry_pi_pico", ["--device", "thumby-color"], "is for an RP2040, not an RP2350"),
        ("adafruit_feather_rp2040", [], "is CircuitPython for another board"),
        ("raspberry_pi_pico", ["--device", "sprig", "--board", "pico"], "one of hack_club_sprig"),
        ("raspberry_pi_pico", ["--board", "pybadge"], "no such UF2 for the board pybadge"),
    ],
)
def test_another_board_or_chip_is_refused(tmp_path, board, options, cause):
    stock = fill(tmp_path, {"stock.uf2": stock_image(board)}) / "stock.uf2"
    assert cause in refusal("uf2", tmp_path / "a.uf2", "--firmware", stock, *options)
    assert not (tmp_path / "a.uf2").exists()


def test_one_of_our_own_uf2s_is_not_taken_for_circuitpython(tmp_path):
    pocketwell("uf2", tmp_path / "a.uf2")
    assert "reaches the saves" in refusal(
        "uf2", tmp_path / "b.uf2", "--firmware", tmp_path / "a.uf2"
    )


def test_no_file_is_lost_to_a_wrong_name(tmp_path):
    files = {"letter.txt": b"Dear", "stock.uf2": stock_image("raspberry_pi_pico")}
    folder = fill(tmp_path / "mine", files)
    assert "is not a UF2, so it was left alone" in refusal("uf2", folder / "letter.txt")
    stock = folder / "stock.uf2"
    assert "name another file" in refusal("uf2", stock, "--firmware", stock)
    assert "cannot be written" in refusal("uf2", folder)
    assert "cannot be written" in refusal("uf2", folder / "no" / "a.uf2")
    assert contents(folder) == files


def test_without_the_network_it_says_what_to_give(computer, tmp_path):
    assert "give it with --firmware" in refusal("uf2", tmp_path / "a.uf2", "--offline")
    assert computer.requests == []
