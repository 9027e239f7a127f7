"""When a compaction comes, what is shown meanwhile, and what a power cut in it leaves."""

import pytest
from pocketwell.shim import PowerCut

from console.core.saves import Saves
from console.core.saves.log import MOVE, RUN
from console.core.saves.scan import DAMAGED
from console.kit.saves.journal import Journal, snapshot
from console.kit.saves.race import race_scores
from console.kit.saves.records import Records
from engine.game import ENTERED
from support import menus, player
from support.handheld import Handheld
from support.menus import choose
from support.pictures.reading import read_text
from support.saving import DAILY, ENDLESS, Chip, begin_dealt, everything, play
from support.staging import PAINT_MS, power_cycle, resume, saved, skip, staged_run

COMPACTION_MS = 250


def nearly_full(spare_moves=0):
    """A handheld with a suspended run, so many moves short of needing a compaction."""
    chip = Chip(saved(staged_run(ENDLESS, score=500)))
    saves = Saves(chip)
    saves.log.memory.size -= spare_moves * MOVE
    while not saves.needs_compaction():
        saves.erase_records()  # The shortest entry.
    return Handheld(nvm=chip.flash.data)


def until_erase(h, key):
    """Stop in the first erase, which is the drive's."""
    operations = len(h.nvm.sectors.erased)
    h.press(key)
    h.wait_until(lambda: len(h.nvm.sectors.erased) > operations, limit_ms=1000, step_ms=1)
    h.release(key)
    assert "Keep the power on" in read_text(h.image())


def test_continue_compacts_behind_a_notice():
    h = nearly_full()
    assert not h.nvm.erases
    until_erase(h, "drop")
    h.wait(COMPACTION_MS)
    assert (h.screen, h.nvm.erases, h.state()["score"]) == ("pause", 1, 500)
    assert "Keep the power on" not in read_text(h.image())
    assert "hw.memory.second_copy" not in h.modules


def test_a_setting_compacts_behind_a_notice_and_is_kept():
    h = nearly_full(spare_moves=10)
    choose(h, "Settings", "Volume")
    for _ in range(4):
        h.tap("drop")
        h.wait(COMPACTION_MS)
    settings = bytes(h.console.saves.settings)
    assert (h.screen, h.nvm.erases) == ("settings", 1)
    assert everything(Chip(h.nvm.data))["settings"] == settings != bytes(24)


def about_to_compact():
    """In play, with the next move due to fill the memory."""
    h = nearly_full(spare_moves=4)
    h.tap("drop")
    resume(h)
    while True:
        saves = Saves(Chip(h.nvm.data))
        saves.log.end += MOVE
        if Journal(saves, h.console.run).on_events(ENTERED):
            break
        player.play(h, 1)
    player.await_piece(h)
    h.wait(PAINT_MS)
    assert not h.nvm.erases
    return h


def test_in_a_run_it_comes_between_pieces_and_play_goes_on_after_a_count_in():
    h = about_to_compact()
    game = h.console.run.game
    player.tap(h, *player.buttons(game)[:-1])
    until_erase(h, "drop")
    height = game.y
    h.wait(1500)
    assert (h.screen, h.nvm.erases, game.y) == ("play", 1, height)
    h.wait(COMPACTION_MS + game.pace)
    assert game.y == height - 1

    player.play(h, 3)
    player.await_piece(h)
    state = h.state()
    h = power_cycle(h)
    h.tap("drop")
    assert h.state() == state | {"screen": "pause"}


def test_pause_sleep_and_a_result_never_compact():
    h = about_to_compact()
    h.tap("pause")
    skip(h, 100_000, frame_ms=1000)
    assert not h.panel.awake
    h.tap("drop")
    score = h.state()["score"]
    menus.bank(h)
    choose(h, "Menu")
    assert not h.nvm.erases
    assert everything(Chip(h.nvm.data))["best"][1][0][0] == score


@pytest.mark.parametrize("operation", range(7))
def test_after_a_cut_in_a_compaction_the_run_is_there_with_no_notice(operation):
    h = nearly_full()
    h.nvm.cut_in_operation(operation, 0.5, seed=1)
    with pytest.raises(PowerCut):
        h.tap("drop")
        h.wait(COMPACTION_MS)
    h = power_cycle(h)
    choose(h, "Continue Endless")
    h.wait(COMPACTION_MS)
    assert h.state()["score"] == 500


def test_without_a_second_copy_the_loss_is_reported_once():
    h = nearly_full()
    h.nvm.sectors.blocks.clear()
    h.nvm.cut_after(20)
    with pytest.raises(PowerCut):
        h.tap("drop")
    h = power_cycle(h)
    assert h.screen == "notice" and h.console.saves.notice == DAMAGED
    h = power_cycle(h)
    assert h.screen == "notice" and "save-copy.bin" in h.console.saves.notice
    h = power_cycle(h)
    menus.start(h, "Fusegrain", "Start")


def test_a_best_whose_race_does_not_fit_waits_for_a_compaction_and_is_not_lost():
    chip = Chip()
    saves = Saves(chip)
    run = begin_dealt(saves, DAILY, 9000)
    for _ in range(60):
        run.game.score += 1000
        play(saves, run, 1)
    saves.add_run(RUN, snapshot(run))
    while saves.log.room() > 150:
        saves.erase_records()
    h = Handheld(nvm=chip.flash.data)
    h.tap("drop")
    assert (h.screen, h.nvm.erases) == ("pause", 0)
    menus.bank(h)
    h.wait(COMPACTION_MS)
    assert (h.screen, h.nvm.erases) == ("result", 1) and "NEW BEST!" in menus.text(h)
    saves = Saves(Chip(h.nvm.data))
    records = Records(saves).of(DAILY)
    assert (records.totals[0], records.best_on(9000), saves.suspended()) == (1, run.game.score, [])
    assert race_scores(DAILY, records.race(9000))[-1] == run.game.score
