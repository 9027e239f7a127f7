import random
from contextlib import suppress

import pytest

from console.core.saves import Saves
from console.core.saves.scan import DAMAGED
from console.kit.saves.journal import Journal, finish
from console.kit.saves.runs import begin
from support.saving import (
    DAILY,
    ENDLESS,
    FUSEGRAIN,
    SOLO_MODES,
    Chip,
    Cut,
    compact_now,
    everything,
    finished,
    idle,
    move,
    new_run,
    play,
    record,
    resumed,
    start,
    state,
    used_chip,
)


def a_lock(saves, mode=ENDLESS, after=0):
    run = play(saves, resumed(saves, mode), after)
    journal = Journal(saves, run)
    idle(journal)
    move(run.game)
    return lambda: record(journal)


def a_result(saves):
    run = resumed(saves, DAILY)
    return lambda: finish(saves, run)


def a_coached_end(saves):
    run = resumed(saves, DAILY)
    run.coached = True
    return lambda: finish(saves, run)


def new_settings(saves):
    saves.settings[:] = b"\xb7\xff\x00\x01\xff\xff\xb7\xff"
    return saves.save_settings


APPENDS = {
    "lock": a_lock,
    "pair": lambda saves: a_lock(saves, FUSEGRAIN),
    "squares snapshot": lambda saves: a_lock(saves, ENDLESS, after=49),
    "fusegrain snapshot": lambda saves: a_lock(saves, FUSEGRAIN, after=49),
    "begin": lambda saves: lambda: begin(saves, new_run(FUSEGRAIN, 9)),
    "resume": lambda saves: lambda: resumed(saves, FUSEGRAIN),
    "result": a_result,
    "settings": new_settings,
    "erase records": lambda saves: lambda: saves.erase_records(),
    "value": lambda saves: lambda: saves.put(1, b"\xb7\0\xff\0"),
    "mark": lambda saves: lambda: saves.mark(3, 1535),
    "coached end": a_coached_end,
}


@pytest.mark.parametrize("name", APPENDS)
def test_a_cut_at_any_byte_of_an_append_gives_the_state_before_or_after(name, monkeypatch):
    monkeypatch.setattr("console.kit.saves.journal._EARLY_MOVES", 0)  # Snapshots come as counted.
    chip = used_chip()
    append = APPENDS[name](Saves(chip))
    old, before = chip.copy(), everything(chip)
    first = len(chip.flash.writes)
    append()
    after, write = everything(chip), chip.flash.writes[first]
    assert before != after and not write.erased
    assert (write.length > 25) == ("snapshot" in name or name == "begin")
    data = bytes(chip.flash.data[write.start :]).rstrip(b"\xff")  # A move follows a snapshot.
    for count in range(len(data)):
        for torn_bits in (0, 0x5A << count % 2):
            torn = old.copy()
            torn.flash.cut_after(count, torn_bits)
            with pytest.raises(Cut):
                torn.write(write.start, data)
            assert everything(torn) in (before, after)
        # What is written next is not spoilt by the torn bytes, and costs no erase.
        saves = Saves(torn)
        assert not saves.notice or (torn_bits and count == write.length - 1)
        run = play(saves, resumed(saves, ENDLESS), 2)
        assert everything(torn)["runs"][0] == state(run)
        assert not Saves(torn).notice
        assert not torn.flash.erases


def test_a_lock_is_never_mistaken_whichever_of_its_bits_are_missing():
    chip = Chip()
    saves = Saves(chip)
    play(saves, start(saves, new_run(FUSEGRAIN)), 1)
    at = chip.flash.writes[-1].start
    lock = int.from_bytes(chip.read(at, at + 3), "little")
    chance = random.Random(1)
    for _ in range(500):
        torn = lock | chance.getrandbits(24) & chance.getrandbits(24) & 0x7F7F7F
        chip.flash.data[at : at + 3] = torn.to_bytes(3, "little")
        assert resumed(Saves(chip.copy()), FUSEGRAIN).game.pieces == (torn == lock)


def test_a_cut_in_the_very_first_entry_is_not_taken_for_a_newer_version():
    for count in range(8):
        chip = Chip()
        chip.flash.cut_after(count, 0x0F)
        with pytest.raises(Cut):
            begin(Saves(chip), new_run(ENDLESS))
        saves = Saves(chip)
        assert (saves.notice, saves.suspended()) == ("", [])
        start(saves, new_run(FUSEGRAIN))
        assert (Saves(chip).suspended(), chip.flash.erases) == ([(0, 0)], 0)


def test_a_cut_in_a_compaction_with_no_second_copy_is_reported_and_leaves_saves_that_work():
    used = used_chip()
    cuts = [("cut_in_erase", share) for share in (0, 0.001, 0.01, 0.1, 0.5, 0.99, 1)]
    for how, when in cuts + [("cut_after", count) for count in range(0, 200, 7)]:
        chip = used.copy()
        getattr(chip.flash, how)(when)
        with pytest.raises(Cut):
            compact_now(Saves(chip))
        lost = everything(chip) != everything(used)
        blank = not chip.flash.data.strip(b"\xff")
        saves = Saves(chip)
        assert saves.notice == DAMAGED or blank or not lost, (how, when)
        assert finished(saves, ENDLESS, 10**6) == 1
        assert everything(chip)["best"][1][0][0] == 10**6


@pytest.mark.parametrize("mode", SOLO_MODES, ids=lambda mode: mode.title)
def test_a_run_that_is_cut_again_and_again_plays_on_as_an_uncut_one(mode):
    chance = random.Random(mode.number)
    chip = used_chip()
    uncut = None
    for cut in range(90):
        saves = Saves(chip)
        if uncut is None or uncut.game.over:
            uncut = new_run(mode, cut)
            run = start(saves, new_run(mode, cut))
        else:
            run = resumed(saves, mode)
            if run.game.pieces < uncut.game.pieces:  # The cut took the last lock.
                play(saves, run, 1, random.Random(run.game.pieces))
        assert state(run) == state(uncut)
        journal = Journal(saves, run)
        chip.flash.cut_after(chance.randrange(90), chance.randrange(256))
        with suppress(Cut):
            while not run.game.over:
                pieces = run.game.pieces
                move(uncut.game, random.Random(pieces))
                uncut.game.finish_resolution()
                idle(journal)
                move(run.game, random.Random(pieces))
                record(journal)
                run.game.finish_resolution()
                if saves.needs_compaction():
                    chip.flash.disarm()
                    compact_now(saves, run)
                    break
        chip.flash.disarm()
    assert chip.flash.erases
