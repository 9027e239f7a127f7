"""The second copy on real CircuitPython and FatFs: cuts in a compaction, and cold boots."""

from functools import cache

import pytest
from pocketwell.bench.budgets import BALLAST_KB
from pocketwell.flash.saves import contents, copy_file
from pocketwell.flash.settings_check import LEAST_STACK, STACK

from console.core.saves import Saves
from console.core.saves.log import SEEN
from console.kit.saves.journal import ROOM_FOR_MOVES
from console.registry import MODES
from support import player
from support.runtimes.emulator import emulated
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
BOARDS = ["pico", "pico2"]

# With no computer there is no serial console, so the program reports through a saved value.
PROGRAM = """
    import time
    from console.core.saves import Saves
    from console.core.saves.log import BASE
    from console.kit.saves.compaction import compacted
    from hw.memory.nvm import Memory

    saves = Saves(Memory())
    if not saves.log.find(BASE):
        saves.log.replace(compacted(saves, None, None)[0])
    saves.put(200, b"damaged" if saves.notice else b"finished")
    while True:
        time.sleep(1)
"""

#: The cuts of each case, one a boot: the kind of operation, its number, and the ms into it. The
#: first case cuts at the end of nvm's erase, and then while the next boot writes the copy back.
CUTS = [[("erases", 2, 44), ("programs", 1, 0.3)]]
if FULL:
    CUTS += [[("programs", 1, 0.5)], [("erases", 3, 25)], [("erases", 2, 25)]]
    CUTS += [[("erases", number, ms)] for number in (1, 2, 3) for ms in (0.1, 44)]
    CUTS += [[("programs", number, ms)] for number in (1, 2, 3, 4) for ms in (0, 4)]
    CUTS += [[("erases", 2, 10), ("erases", number, 20)] for number in (1, 2)]


def run(board, usb, volume, nvm, cut=None):
    """One cold boot, to its end or to a cut. Returns the drive and nvm."""
    options = {"board": board, "usb": usb, "volume": volume, "nvm": nvm, "boot": False}
    with emulated(PROGRAM, mpy=True, files={"notes.txt": b"The owner's"}, **options) as pico:
        while not (getattr(pico, cut[0]) >= cut[1] if cut else b"finished" in pico.nvm):
            assert pico.now_us < 6e6 and b"damaged" not in pico.nvm, pico.serial
            pico.wait(0.2 if cut and pico.erases else 10)
        pico.wait(cut[2] if cut else 5)
        return pico.volume, pico.nvm


@cache
def installed(board):
    """The drive after a first boot, in which CircuitPython writes boot_out.txt."""
    return run(board, False, None, contents.for_board(b"\xff" * 4096))[0]


@pytest.mark.parametrize("cuts", CUTS, ids=str)
@pytest.mark.parametrize("usb", [False, True], ids=["alone", "usb"])
@pytest.mark.parametrize("board", BOARDS)
def test_a_cut_loses_nothing_and_only_a_sector_of_our_file_ever_changes(board, usb, cuts):
    before, fresh = used_chip(), installed(board)
    volume, nvm = fresh, bytes(before.flash.data)
    changed = set()
    for cut in [*cuts, None]:
        volume, nvm = run(board, usb, volume, nvm, cut)
        for at in range(0, len(fresh), SECTOR):
            if volume[at : at + SECTOR] != fresh[at : at + SECTOR]:
                changed.add(at)
    (at,) = changed
    assert fresh[at : at + SECTOR] == copy_file.fresh()[:SECTOR]
    assert everything(Chip(nvm)) == everything(before)
    assert Saves(Chip(nvm)).get(200) == b"finished"
    assert volume == fresh  # No copy is left.


def costliest_saves(mode):
    """Saves that a few pieces of a mode will fill, whose compaction loads every game's rules."""
    chip = fullest_chip().copy()
    saves = Saves(chip)
    compact_now(saves)
    play_match(saves, resumed(saves, MODES[7]), 8)
    for each in (FUSEGRAIN, ENDLESS) if mode is ENDLESS else (ENDLESS, FUSEGRAIN):
        # In Endless, the next lock brings a snapshot.
        play(saves, start(saves, new_run(each)), 127 if each is ENDLESS else 8)
    chip.size -= len(entry(SEEN, b""))
    while not saves.needs_compaction():
        saves.log.add(SEEN, b"")
    return Chip(chip.flash.data)


IN_PLAY = [("pico", ENDLESS, True), ("pico2", FUSEGRAIN, True)]
if FULL:
    IN_PLAY += [("pico", FUSEGRAIN, True), ("pico2", ENDLESS, True), ("pico", ENDLESS, False)]


@pytest.mark.parametrize(("board", "mode", "mpy"), IN_PLAY, ids=lambda it: getattr(it, "game", it))
def test_a_cut_in_a_compaction_in_play_loses_nothing_with_the_least_heap_and_stack(
    board, mode, mpy
):
    options = {"board": board, "mpy": mpy, "ballast": 1024 * BALLAST_KB * mpy}
    options["settings"] = f"{STACK} = {LEAST_STACK}"
    with emulated(nvm=bytes(costliest_saves(mode).flash.data), **options) as pico:
        pico.restart()
        for key in ("drop", "pause"):
            pico.tap(key)
            pico.await_idle()
        pico.wait(COUNT_IN_MS)
        while not (saves := Saves(Chip(pico.nvm))).keep_room(ROOM_FOR_MOVES):
            assert pico.screen == "play"
            pico.tap(*player.buttons(resumed(saves, mode).game))
            pico.wait(50)
        before, limit_us = everything(Chip(pico.nvm)), pico.now_us + 20e6
        while pico.nvm[0] != 0xFF:  # Until its erase has begun.
            assert pico.now_us < limit_us and not pico.errors, (pico.screen, pico.errors)
            pico.wait(10)
        pico.wait(10)
        volume, nvm = pico.volume, pico.nvm
    assert everything(Chip(nvm)) != before
    with emulated(nvm=nvm, volume=volume, **options) as pico:
        assert pico.screen == "home"
        assert everything(Chip(pico.nvm)) == before
