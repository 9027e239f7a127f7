import random
from itertools import pairwise

import pytest

from console.core.saves import Saves
from console.core.saves.log import Log
from console.core.saves.scan import DAMAGED
from console.kit.saves.compaction import MOST_BYTES
from console.kit.saves.journal import finish
from console.kit.saves.records import Records
from console.kit.ui.wrap import wrap
from console.registry import MODES
from support.saving import (
    ENDLESS,
    SOLO_MODES,
    Chip,
    compact_now,
    entry,
    everything,
    full_chip,
    new_run,
    pause,
    play,
    resumed,
    start,
    state,
    used_chip,
)


def chip_with(data):
    return Chip(data[:4096].ljust(4096, b"\xff"))


def assert_works(chip):
    saves = Saves(chip.copy())
    for mode in SOLO_MODES:
        if run := resumed(saves, mode):
            finish(saves, play(saves, run, 6))
    before = everything(chip)
    saves = Saves(chip)
    compact_now(saves)
    assert saves.log.end <= MOST_BYTES and not Saves(chip).notice
    assert everything(chip)["best"] == before["best"]
    run = play(saves, start(saves, new_run(ENDLESS)), 2)
    assert everything(chip)["runs"][0] == state(run)


@pytest.mark.parametrize("data", [bytes(4096), b"\xb7" * 4096, b"wifi=home", b"\xb7\x01" * 2048])
def test_another_programs_bytes_are_an_empty_store(data):
    chip = chip_with(data)
    assert everything(chip) == everything(Chip())
    saves = Saves(chip)
    run = play(saves, start(saves, new_run(ENDLESS)), 2)
    assert everything(chip)["runs"] == [state(run)]


def test_any_bytes_load():
    chance = random.Random(1)
    full = full_chip().flash.data
    for _ in range(25):
        assert_works(chip_with(chance.randbytes(4096)))
        damaged = bytearray(full)
        for _ in range(chance.choice([1, 10, 100])):
            damaged[chance.randrange(4096)] = chance.randrange(256)
        assert_works(Chip(damaged))


def test_nonsense_with_a_valid_check_loads():
    chance = random.Random(2)
    chip = full_chip()
    compact_now(Saves(chip))
    log = Log(chip)
    ends = [item & 0xFFF for item in log.index] + [log.end]
    entries = [
        (item >> 20, log.body(at), chip.read(at + len(log.read(at)), end))
        for item, (at, end) in zip(log.index, pairwise(ends), strict=True)
    ]
    for _ in range(80):
        data = b""
        for kind, body, gap in entries:
            changed = bytearray(body)
            changed[chance.randrange(len(body))] ^= 1 << chance.randrange(8)
            data += entry(kind, changed, 2) + bytes(gap) * chance.randrange(2)
        for _ in range(chance.randrange(4)):
            body = bytes([chance.randrange(10)]) + chance.randbytes(chance.choice([0, 30, 1000]))
            data += entry(chance.randrange(16), body, chance.randrange(3))
        assert_works(chip_with(data))


def test_a_senseless_run_is_dropped():
    chip = chip_with(entry(1, b"\x00\x00\x00\x01"))
    saves = Saves(chip)
    assert saves.suspended() == [(0, 0)]
    assert resumed(saves, MODES[0]) is None
    assert saves.suspended() == Saves(chip).suspended() == []


@pytest.mark.parametrize("data", [entry(6, b"\x01") + entry(9, b"new", version=4), None])
def test_with_a_newer_version_or_no_memory_all_works_and_nothing_is_written(data):
    chip = chip_with(data) if data else Chip(b"")
    saves = Saves(chip)
    assert ("newer" if data else "no") in saves.notice
    assert 1 < len(wrap(saves.notice, 19)) <= 5  # One page of the notice.
    saves.settings[0] = 2
    saves.save_settings()
    for seed in range(50):
        run = play(saves, start(saves, new_run(ENDLESS, seed)), 4)
        pause(saves, run)
        assert state(resumed(saves, ENDLESS)) == state(run)
        finish(saves, run)
    assert Records(saves).of(ENDLESS).totals[1] == 200
    assert not chip.flash.writes


def test_unknown_kinds_and_modes_are_carried_through_a_compaction():
    moves = b"\0\0\x40" * 200
    page = entry(7, bytes([40, 3, 50, 90]), 2)
    carried = [page, entry(4, bytes([40, 99]), 2), entry(13, b"a", 2), entry(13, b"b", 2)]
    carried += [entry(9, b"kind 9 of version 1"), entry(1, b"\x28\0\0\0a third game", 2) + moves]
    chip = chip_with(bytes(used_chip().flash.data).rstrip(b"\xff") + b"".join(carried))
    assert everything(chip) == everything(used_chip())
    for _ in range(2):
        saves = Saves(chip)
        assert not saves.notice
        compact_now(saves)
        assert [chip.flash.data.count(each) for each in carried] == [1] * len(carried)
        assert everything(chip) == everything(used_chip())


def test_too_many_unknown_entries_give_way_oldest_first():
    unknown = [entry(14, bytes([i]) * 200, 2) for i in range(17)]
    chip = chip_with(bytes(used_chip().flash.data).rstrip(b"\xff") + b"".join(unknown))
    saves = Saves(chip)
    compact_now(saves)
    assert unknown[0] not in chip.flash.data and unknown[-1] in chip.flash.data
    assert not saves.needs_compaction()
    assert everything(chip) == everything(used_chip())


@pytest.mark.parametrize("compacted", [False, True])
def test_a_changed_bit_that_loses_something_is_reported_once(compacted):
    whole = used_chip()
    saves = Saves(whole)
    if compacted:
        compact_now(saves)
    saves.put(7, b"the last entry")  # Damage to this one cannot always be told from a cut.
    expected = everything(whole)
    for at in range(0, saves.log.index[-1] & 0xFFF, 3):
        chip = whole.copy()
        chip.flash.data[at] ^= 1 << at % 8
        assert Saves(chip).notice == DAMAGED or everything(chip) == expected, at
        assert not Saves(chip).notice
