"""The save memory and its second copy on the shim's flash, cut at every erase and program."""

import binascii
import random
from copy import deepcopy
from functools import cache
from types import SimpleNamespace

import pytest
from pocketwell import layout
from pocketwell.flash.saves import contents, copy_file
from pocketwell.shim.flash import BLANK, ByteArray, Flash
from pocketwell.shim.importer import Importer
from pocketwell.shim.sectors import Sectors
from pocketwell.shim.storage import File, Storage

from console.core.saves import DAMAGED, NEWER, Saves
from console.kit.saves.records import erase_records
from support.saving import ENDLESS, Chip, Cut, compact_now, entry, everything, finished, used_chip

#: The drive's erase and program, the flag, nvm's erase and program, and the drive's again.
OPERATIONS = 7
#: How far an operation has come, and the seed of its torn bits, if they are not in order.
TEARS = [(0, None), (0.004, None), (0.5, None), (1, None), (0.0002, 1), (0.02, 2), (0.9, 3)]


class Power:
    powered = True

    def cut_power(self):
        self.powered = False
        raise Cut

    def elapse(self, ms):
        pass


def boot(flash, usb=False, chip="rp2040", version=(10, 2, 1), without=""):
    """The saves of a board that has nothing but the real hw/memory.py."""
    power = Power()
    storage = Storage(flash, power, None)
    modules = {
        "__future__": __import__("__future__"),
        "binascii": binascii,
        "memorymap": SimpleNamespace(AddressRange=storage.address_range),
        "microcontroller": SimpleNamespace(nvm=ByteArray(flash, power, False)),
        "os": SimpleNamespace(sync=storage.sync, uname=lambda: SimpleNamespace(sysname=chip)),
        "storage": storage,
        "supervisor": SimpleNamespace(runtime=SimpleNamespace(usb_connected=usb)),
        "sys": SimpleNamespace(implementation=SimpleNamespace(version=version)),
        without: None,
    }
    importer = Importer(modules.get, lambda path: f"{layout.FIRMWARE}{path}")
    importer.builtins["open"] = storage.open
    saves = Saves(importer.load("hw.memory.nvm").Memory())
    assert storage.getmount("/").readonly
    return saves


@cache
def used():
    return bytes(used_chip().flash.data)


@cache
def found(data):
    return everything(Chip(data))


def assert_whole(flash, data):
    assert not boot(flash).notice
    assert found(bytes(flash.data)) == found(data)
    assert flash.sectors.others() == Sectors(flash.sectors.blocks).others()


def cut_compaction(flash, operation, tear=(0.5, None)):
    saves = boot(flash)
    flash.cut_in_operation(operation, *tear)
    with pytest.raises(Cut):
        compact_now(saves)
    return flash


def test_a_compaction_writes_one_sector_of_ours_twice_and_leaves_no_copy():
    flash = Flash(used())
    compact_now(boot(flash))
    assert (flash.operations, flash.sectors.erased) == (OPERATIONS, [3, 3])
    assert_whole(flash, used())
    assert flash.operations == OPERATIONS
    flash.data[:] = BLANK
    assert_whole(flash, BLANK)


@pytest.mark.parametrize("operation", range(OPERATIONS))
def test_a_cut_anywhere_and_a_second_one_in_the_recovery_lose_nothing(operation):
    for tear in TEARS:
        first = cut_compaction(Flash(used()), operation, tear)
        once = deepcopy(first)
        assert_whole(once, used())
        for step in range(once.operations - first.operations):
            for second in TEARS[1::2]:
                twice = deepcopy(first)
                twice.cut_in_operation(step, *second)
                with pytest.raises(Cut):
                    boot(twice)
                assert_whole(twice, used())
        # The protection is still in place afterwards.
        assert_whole(cut_compaction(once, 3), used())


def test_a_version_1_log_that_fills_the_memory_is_protected_too():
    data = (entry(6, b"\x64") * 512)[: 4096 - 16] + entry(6, b"\x7d") * 2
    for operation in range(OPERATIONS - 1):
        for tear in TEARS:
            assert_whole(cut_compaction(Flash(data), operation, tear), data)


@pytest.mark.parametrize("seed", range(12))
def test_in_a_fragmented_file_only_whole_sectors_of_ours_are_written(seed):
    chance = random.Random(seed)
    blocks = sorted(chance.sample(range(16, 16 + 32 + seed), 32))
    flash = Flash(used(), Sectors(blocks))
    compact_now(boot(flash))
    ours = [s for s in range(9) if set(range(8 * s, 8 * s + 8)) <= set(blocks)]
    assert flash.sectors.erased == ours[:1] * 2
    assert_whole(flash, used())


UNSAFE = {
    "no file": ({"blocks": []}, {}),
    "a short file": ({"blocks": range(16, 40)}, {}),
    "the owner's own file": ({"contents": b"my notes" * 2048}, {}),
    "a blank file": ({"contents": b"\xff" * 16384}, {}),
    "one block of ours": ({"contents": copy_file.fresh()[:512] + b"my notes" * 1984}, {}),
    "blocks out of order": ({"blocks": range(47, 15, -1)}, {}),
    "a computer": ({}, {"usb": True}),
    "another chip": ({}, {"chip": "rp2350a"}),
    "another release": ({}, {"version": (9, 2, 9)}),
    "no memorymap": ({}, {"without": "memorymap"}),
}


@pytest.mark.parametrize("name", UNSAFE)
def test_where_a_copy_is_not_safe_the_drive_is_left_alone(name):
    drive, board = UNSAFE[name]
    flash = Flash(used(), Sectors(**drive))
    compact_now(boot(flash, **board))
    assert (flash.erases, flash.sectors.erased) == (1, [])
    assert_whole(flash, used())


@pytest.mark.parametrize("at", [24, 56, 64])
def test_a_record_that_is_not_laid_out_as_expected_is_not_used(at, monkeypatch):
    def shifted(self, *, start, length):
        record = bytearray(self._files[start].record)
        record[at] ^= 0x80
        return record

    monkeypatch.setattr(Storage, "address_range", shifted)
    monkeypatch.delattr(File, "write")
    flash = Flash(used())
    compact_now(boot(flash))
    assert (flash.erases, flash.sectors.erased) == (1, [])


def with_stale_copy():
    """After a cut, a computer keeps the console from removing the copy that it has recovered."""
    flash = cut_compaction(Flash(used()), 3)
    flash.sectors.mounted = True
    erased = flash.sectors.erased[:]
    assert_whole(flash, used())
    assert flash.sectors.erased == erased
    return flash


def test_a_stale_copy_does_not_bring_back_erased_records_or_undo_later_play():
    flash = with_stale_copy()
    saves = boot(flash)
    erase_records(saves)
    finished(saves, ENDLESS, 70)
    later = bytes(flash.data)
    assert_whole(flash, later)
    compact_now(boot(flash))
    assert_whole(flash, later)
    flash.sectors.mounted = False
    assert_whole(flash, later)
    flash.data[:] = BLANK
    assert_whole(flash, BLANK)


@pytest.mark.parametrize("length", [0, 10, 120, 4096])
def test_a_stale_copy_does_not_undo_a_restore(length):
    flash = with_stale_copy()
    backup = (entry(6, b"\x64") * 512 if length == 4096 else used()[:length]).ljust(4096, b"\xff")
    flash.data[:] = contents.for_board(backup)
    assert_whole(flash, backup)


def test_a_stale_copy_does_not_replace_newer_saves():
    flash = with_stale_copy()
    flash.data[:] = newer = (b"junk" + entry(6, b"\x64", version=3)).ljust(4096, b"\0")
    assert (boot(flash).notice, flash.data) == (NEWER, newer)


def test_damage_after_a_finished_compaction_is_reported_and_no_old_state_returns():
    flash = Flash(used())
    compact_now(boot(flash))
    saves = boot(flash, usb=True)
    erase_records(saves)
    flash.cut_in_erase(0.5)
    with pytest.raises(Cut):
        compact_now(saves)
    assert boot(flash).notice == DAMAGED
    assert found(bytes(flash.data)) == found(BLANK)


def test_the_verdict_for_doctor_names_what_is_lacking():
    fresh = copy_file.fresh()
    flash = Flash(used())
    compact_now(boot(flash))
    for data, version, chip, in_place, words in [
        (fresh, (10, 2, 1), "rp2040", True, "not used it yet"),
        (flash.sectors.file(), (10, 2, 1), "RP2040", True, "has used it"),
        (None, (10, 2, 1), "rp2040", False, "missing"),
        (bytes(len(fresh)), (10, 2, 1), "rp2040", False, "damaged"),
        (fresh[:-1], (10, 2, 1), "rp2040", False, "damaged"),
        (fresh, (9, 2, 9), "rp2040", False, "CircuitPython 10.2"),
        (fresh, (10, 2, 1), "rp2350a", False, "RP2040"),
    ]:
        verdict, sentence = copy_file.protection(data, version, chip)
        assert verdict == in_place and words in sentence
