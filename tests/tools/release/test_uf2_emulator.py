"""A UF2 as the boot ROM writes it over a used flash, booted on real CircuitPython."""

import random
from pathlib import Path

import pytest
from pocketwell.emulator.pico import Pico

from support.command import pocketwell
from support.install.boot_rom import write_blocks
from support.install.drives import FAMILIES
from support.install.fat_image import FatImage
from support.runtimes.emulator import loaded_images, real_mpy_cross

SAVES = Path(__file__).parents[2] / "console/core/saves/version-2.bin"


@pytest.mark.parametrize(
    ("device", "board"),
    [
        pytest.param("pico-oled", "pico", id="RP2040"),
        pytest.param("pico-lcd-1.3", "pico2", id="RP2350"),
        pytest.param("thumby-color", None, id="FAT16"),
        pytest.param("picosystem", None, id="picosystem"),
        pytest.param("sprig", None, id="sprig"),
    ],
)
def test_it_boots_to_the_menu_and_a_saved_run_goes_on(device, board, tmp_path):
    board, (chip, nvm, drive, sectors) = (stock := loaded_images(device, board)).board, stock.layout
    options = "--device", device, "--board", board, "--offline", "--mpy-cross", real_mpy_cross()
    assert pocketwell("uf2", tmp_path / "a.uf2", *options).exit_code == 0

    flash = bytearray(random.Random(1).randbytes(drive + 512 * sectors))
    flash[nvm:drive] = SAVES.read_bytes()
    assert write_blocks(flash, (tmp_path / "a.uf2").read_bytes(), FAMILIES[chip])
    with Pico.from_flash(bytes(flash), device) as pico:
        assert pico.state()["screen"] == "home"  # A second copy that is no use gives a notice.
        pico.tap("drop")
        pico.boot()
        assert pico.state()["pieces"] > 0
        assert not pico.errors
        volume = FatImage.of(tmp_path / "drive", pico.volume, sectors)
    volume.check()
    checked = pocketwell("doctor", "--drive", volume.unpacked())  # The board wrote boot_out.txt.
    assert checked.exit_code == 0 and f"on {board}, as a {device}" in checked.output
