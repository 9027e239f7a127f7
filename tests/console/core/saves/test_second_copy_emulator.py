"""The second copy on real CircuitPython and FatFs: cuts in a compaction, and cold boots."""

from functools import cache

import pytest
from pocketwell.bench.budgets import BALLAST_KB
from pocketwell.build.drive import drive_files
from pocketwell.emulator.pico import Pico
from pocketwell.flash.saves import contents, copy_file
from pocketwell.flash.settings_check import LEAST_STACK, STACK

from console.core.saves import Saves
from console.core.saves.log import SEEN
from console.kit.saves.journal import ROOM_FOR_MOVES
from console.registry import MODES
from support import player
from support.emulator import emulated, loaded_images, real_mpy_cross
from support.saving import (
    ENDLESS,
    FUSEGRAIN,
    Chip,
    compact_now,
    entry,
    everything,
    fullest_chip,
    new_run,
    play,
    play_match,
    resumed,
    start,
    used_chip,
)
from support.soak import FULL
from support.staging import COUNT_IN_MS

SECTOR = 4096

# With no computer there is no serial console, so the program reports through a saved value.
PROGRAM = b"""
import time
from console.core.saves import Saves
from console.core.saves.log import BASE
from console.kit.compaction import compact
from hw.memory import Memory

saves = Saves(Memory())
if not saves.log.find(BASE):
    compact(saves, None, None)
saves.put(200, b"damaged" if saves.notice else b"finished")
while True:
    time.sleep(1)
"""

#: The cuts of each case, one a boot: the kind of operation, its number, and the ms into it.
CUTS = [[("erases", 2, 25), ("programs", 1, 0.3)]]
if FULL:
    CUTS += [[("programs", 1, 0.5)], [("erases", 3, 25)]]
    CUTS += [[("erases", number, ms)] for number in (1, 2, 3) for ms in (0.1, 44)]
    CUTS += [[("programs", number, ms)] for number in (1, 2, 3, 4) for ms in (0, 4)]
    CUTS += [[("erases", 2, 10), ("erases", number, 20)] for number in (1, 2)]


@cache
def files():
    built = drive_files(real_mpy_cross(), replacing={"code.py": PROGRAM})
    return built | {copy_file.NAME: copy_file.fresh(), "notes.txt": b"The owner's notes"}


def run(volume, nvm, cut=None, usb=False):
    """One cold boot, to its end or to a cut. Returns the drive and nvm."""
    with Pico(loaded_images(), files(), volume=volume, nvm=nvm, usb=usb, boot=False) as pico:
        while not (getattr(pico, cut[0]) >= cut[1] if cut else b"finished" in pico.nvm):
            assert pico.now_us < 6e6 and b"damaged" not in pico.nvm, pico.serial
            pico.wait(0.2 if cut and pico.erases else 10)
        pico.wait(cut[2] if cut else 5)
        return pico.volume, pico.nvm


@cache
def installed():
    """The drive after a first boot, in which CircuitPython writes boot_out.txt."""
    return run(None, contents.for_board(b"\xff" * 4096))[0]


def changed_sectors(volume):
    starts = range(0, 1 << 20, SECTOR)
    return [at for at in starts if volume[at : at + SECTOR] != installed()[at : at + SECTOR]]


@pytest.mark.parametrize("cuts", CUTS, ids=str)
def test_a_cut_loses_nothing_and_only_a_sector_of_our_file_ever_changes(cuts):
    before = used_chip()
    volume, nvm = installed(), bytes(before.flash.data)
    for cut in [*cuts, None]:
        volume, nvm = run(volume, nvm, cut)
        (at,) = changed_sectors(volume)
        assert installed()[at : at + SECTOR] == copy_file.fresh()[:SECTOR]
    assert everything(Chip(nvm)) == everything(before)
    assert Saves(Chip(nvm)).get(200) == b"finished"
    idle = volume[at : at + SECTOR].rstrip(b"\xff")  # A cut in the last program leaves a blank end.
    assert idle and copy_file.fresh().startswith(idle.replace(b"\1", b"\0"))


def test_beside_a_computer_the_drive_is_left_alone():
    before = used_chip()
    volume, nvm = run(installed(), bytes(before.flash.data), usb=True)
    assert not changed_sectors(volume)
    assert everything(Chip(nvm)) == everything(before)


def costliest_saves():
    """Saves that a few pieces of Endless will fill, whose compaction loads every game's rules."""
    chip = fullest_chip().copy()
    saves = Saves(chip)
    compact_now(saves)
    play_match(saves, resumed(saves, MODES[7]), 8)
    play(saves, start(saves, new_run(FUSEGRAIN)), 8)
    play(saves, start(saves, new_run(ENDLESS)), 127)  # The next lock brings a snapshot.
    chip.size -= len(entry(SEEN, b""))
    while not saves.needs_compaction():
        saves.log.add(SEEN, b"")
    return Chip(chip.flash.data)


@pytest.mark.parametrize("mpy", [True, False] if FULL else [True], ids=["py", "mpy"].__getitem__)
def test_a_cut_in_a_compaction_in_play_loses_nothing_with_the_least_heap_and_stack(mpy):
    options = {"mpy": mpy, "ballast": 1024 * BALLAST_KB * mpy, "usb": False}
    options["settings"] = f"{STACK} = {LEAST_STACK}"
    options["files"] = {copy_file.NAME: copy_file.fresh()}
    with emulated(nvm=bytes(costliest_saves().flash.data), **options) as pico:
        for key in ("drop", "pause"):
            pico.tap(key)
            pico.boot()
        pico.wait(COUNT_IN_MS)
        while not (saves := Saves(Chip(pico.nvm))).keep_room(ROOM_FOR_MOVES):
            assert pico.screen == "play"
            pico.tap(*player.buttons(resumed(saves, ENDLESS).game))
            pico.wait(50)
        before, limit_us = everything(Chip(pico.nvm)), pico.now_us + 20e6
        while pico.nvm[0] != 0xFF:  # Until its erase has begun.
            assert pico.now_us < limit_us, pico.screen
            pico.wait(10)
        pico.wait(10)
        volume, nvm = pico.volume, pico.nvm
    assert everything(Chip(nvm)) != before
    with emulated(nvm=nvm, volume=volume, **options) as pico:
        assert pico.screen == "home"
        assert everything(Chip(pico.nvm)) == before
