"""The save memory and its second copy on the shim's flash, cut at every erase and program."""

import binascii
import random
import struct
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

from console.core.saves import Saves
from console.core.saves.scan import DAMAGED, NEWER
from support.saving import Chip, Cut, compact_now, entry, everything, used_chip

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


def boot(flash, chip="rp2040"):
    """The saves of a board that has nothing but the real hw/memory."""
    power = Power()
    storage = Storage(flash, power, None)
    modules = {
        "__future__": __import__("__future__"),
        "binascii": binascii,
        "memorymap": SimpleNamespace(AddressRange=storage.address_range),
        "microcontroller": SimpleNamespace(nvm=ByteArray(flash, power, False)),
        "os": SimpleNamespace(sync=storage.sync, uname=lambda: SimpleNamespace(sysname=chip)),
        "struct": struct,
    }
    importer = Importer(lambda path: f"{layout.FIRMWARE}{path}")
    importer.built_in = modules
    importer.builtins["open"] = storage.open
    return Saves(importer.load("hw.memory.nvm").Memory())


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


@pytest.mark.parametrize("chip", ["rp2040", "rp2350a"])
def test_a_compaction_writes_one_sector_of_ours_twice_and_leaves_no_copy(chip):
    flash = Flash(used())
    compact_now(boot(flash, chip))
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
    assert found(bytes(flash.data)) == found(used())


UNUSABLE = {
    "no file": ({"blocks": []}, "missing"),
    "a short file": ({"blocks": range(16, 40)}, "damaged"),
    "the owner's own file": ({"contents": b"my notes" * 2048}, "damaged"),
    "a blank file": ({"contents": b"\xff" * 16384}, "damaged"),
    "one block of ours": ({"contents": copy_file.fresh()[:512] + b"my notes" * 1984}, "damaged"),
    "blocks out of order": ({"blocks": range(47, 15, -1)}, "fragmented"),
    "every other block": ({"blocks": range(16, 80, 2)}, "fragmented"),
}


@pytest.mark.parametrize("name", UNUSABLE)
def test_a_file_that_cannot_be_used_is_named_once_and_the_drive_is_left_alone(name):
    drive, cause = UNUSABLE[name]
    flash = Flash(used(), Sectors(**drive))
    saves = boot(flash)
    assert cause in saves.notice and "Install Pocketwell" in saves.notice
    compact_now(saves)
    assert (flash.erases, flash.sectors.erased) == (1, [])
    assert not boot(flash).notice
    assert found(bytes(flash.data)) == found(used())
    assert (cause == "fragmented") == copy_file.is_usable(flash.sectors.file())


def test_a_file_that_is_mended_and_then_lost_again_is_named_again():
    flash = Flash(used())
    notices = []
    for blocks in ([], [], range(16, 48), []):
        flash.sectors = Sectors(blocks)
        notices.append(bool(boot(flash).notice))
    assert notices == [True, False, False, True]


@pytest.mark.parametrize("at", [24, 56, 64])
def test_a_record_that_is_not_laid_out_as_expected_is_not_used(at, monkeypatch):
    def shifted(self, *, start, length):
        record = bytearray(self._files[start].record)
        record[at] ^= 0x80
        return record

    monkeypatch.setattr(Storage, "address_range", shifted)
    monkeypatch.delattr(File, "write")
    flash = Flash(used())
    saves = boot(flash)
    assert "CircuitPython" in saves.notice
    compact_now(saves)
    assert (flash.erases, flash.sectors.erased) == (1, [])


def with_copy():
    """A board whose power went in the erase of its save memory, and that has not started since."""
    return cut_compaction(Flash(used()), 3)


def test_a_copy_that_could_not_be_removed_again_never_comes_back():
    flash = with_copy()
    flash.sectors = Sectors(range(16, 80, 2), flash.sectors.file())
    flash.data[:] = BLANK
    assert "fragmented" in boot(flash).notice
    assert found(bytes(flash.data)) == found(BLANK)


@pytest.mark.parametrize("length", [0, 10, 120, 4096])
def test_a_copy_does_not_undo_a_restore(length):
    flash = with_copy()
    backup = (entry(6, b"\x64") * 512 if length == 4096 else used()[:length]).ljust(4096, b"\xff")
    flash.data[:] = contents.for_board(backup)
    assert_whole(flash, backup)


def test_a_copy_does_not_replace_newer_saves():
    flash = with_copy()
    flash.data[:] = newer = (b"junk" + entry(6, b"\x64", version=99)).ljust(4096, b"\0")
    assert (boot(flash).notice, flash.data) == (NEWER, newer)


def test_a_copy_that_was_used_does_not_come_back_after_later_damage():
    flash = with_copy()
    boot(flash).erase_records()
    flash.data[:] = b"\x55" * 4096
    assert boot(flash).notice == DAMAGED
    assert found(bytes(flash.data)) == found(BLANK)


def test_the_verdict_for_doctor_names_what_is_lacking():
    fresh = copy_file.fresh()
    for data, chip, words in [
        (fresh, "rp2040", "protects"),
        (cut_compaction(Flash(used()), 0, (0.9, 1)).sectors.file(), "RP2350A", "protects"),
        (None, "rp2040", "missing"),
        (bytes(len(fresh)), "rp2040", "damaged"),
        (fresh[:-1], "rp2040", "damaged"),
        (fresh, "samd51j19", "needs an RP2040 or RP2350"),
    ]:
        assert words in copy_file.protection(data, chip)
