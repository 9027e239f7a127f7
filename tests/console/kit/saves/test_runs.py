import pytest

from console.core.saves import Saves
from console.kit.saves.journal import finish
from console.kit.saves.records import Records
from console.kit.saves.runs import begin
from engine.game import TOPPED_OUT
from engine.setup import load_well
from engine.squares.pieces import BLOCK_X, BLOCK_Y, POSES
from support.rules import random_cases
from support.saving import (
    DAILY,
    ENDLESS,
    FUSEGRAIN,
    PLAYABLE_MODES,
    QUICK,
    SOLO_MODES,
    Chip,
    compact_now,
    crowded_run,
    drop,
    everything,
    full_chip,
    fullest_chip,
    idle,
    journal_of,
    move,
    new_run,
    pause,
    pieces_between_erases,
    play,
    record,
    resumed,
    start,
    state,
    used_chip,
)
from support.staging import staged_run


def test_each_mode_keeps_its_own_run_and_the_latest_comes_first():
    chip = used_chip()
    saves = Saves(chip)
    assert saves.suspended() == [(2, 9500), (1, 0), (0, 0)]
    play(saves, resumed(saves, FUSEGRAIN), 1)
    start(saves, new_run(DAILY, day=9501))
    finish(saves, resumed(saves, ENDLESS))
    assert saves.suspended() == Saves(chip).suspended() == [(2, 9501), (0, 0)]
    assert [run["pieces"] for run in everything(chip)["runs"]] == [0, 16]


def test_booting_looking_pausing_and_continuing_the_latest_run_write_nothing():
    chip = used_chip().copy()
    saves = Saves(chip)
    Records(saves)
    saves.save_settings()
    pause(saves, resumed(saves, DAILY))
    assert not chip.flash.writes


def test_settings_saved_in_the_middle_of_a_run_do_not_break_its_journal():
    chip = Chip()
    saves = Saves(chip)
    run = play(saves, start(saves, new_run(ENDLESS)), 5)
    saves.settings[0] = 7
    saves.save_settings()
    play(saves, run, 5)
    compact_now(saves)
    play(saves, run, 5)
    assert everything(chip)["runs"] == [state(run)]
    assert Saves(chip).settings == b"\x07" + bytes(23)


@pytest.mark.parametrize("appends", [True, False])
def test_a_chain_that_is_interrupted_is_paid_once(appends):
    for ms in range(0, 600, 40):
        chip = Chip(appends=appends)
        saves = Saves(chip)
        run = new_run(FUSEGRAIN)
        load_well(run.game, ["2.....", "1.....", "12....", "12...."])
        run.game.pair = 2 | 1 << 2
        begin(saves, run)
        journal = journal_of(saves, run)
        run.game.place(1, 1, 3)
        record(journal)
        run.game.advance(ms)
        pause(saves, run)
        again = resumed(Saves(chip), FUSEGRAIN)
        run.game.finish_resolution()
        assert state(again) == state(run)
        assert (again.game.score, again.game.best_chain) == (120, 2)


def place_cells(game, cells):
    left, bottom = min(cells, key=lambda cell: cell[::-1])
    for pose in range(1, POSES + 1):
        x, y = left - BLOCK_X[4 * pose], bottom - BLOCK_Y[4 * pose]
        blocks = [[x + BLOCK_X[b], y + BLOCK_Y[b]] for b in range(4 * pose, 4 * pose + 4)]
        if sorted(blocks) == sorted(cells):
            game.place(pose, x, y)


def test_snapshots_keep_squares_of_every_size_whole_cut_or_shattered():
    made = set()
    for seed in range(60):
        case, _ = random_cases.squares_placements(seed)
        run = new_run(ENDLESS, seed)
        load_well(run.game, case["well"])
        chip = Chip(appends=False)
        for cells in case["moves"]:
            place_cells(run.game, cells)
            if run.game.wait:
                saves = Saves(chip)
                start(saves, run)
                pause(saves, run)
                run.game.finish_resolution()
                assert state(resumed(Saves(chip), ENDLESS)) == state(run)
        made |= {kind // 2 for kind in range(6) if run.game.made[kind]}
    assert made == {0, 1, 2}


@pytest.mark.parametrize("mode", SOLO_MODES, ids=lambda mode: mode.title)
def test_long_runs_and_high_scores_save(mode):
    chip = Chip()
    run = start(Saves(chip), crowded_run(mode))
    assert everything(chip)["runs"] == [state(run)]


@pytest.mark.parametrize("count", [2**16 - 1, 2**32 - 1, 2**56 - 1])
def test_no_counter_overflows(count):
    chip = Chip()
    saves = Saves(chip)
    run = staged_run(ENDLESS, "aa........ aa........ bbcc...... bbcc......", "O", made=[count] * 6)
    run.game.score = run.game.rows = run.game.spins = run.game.square_points = count
    start(saves, run)
    run = resumed(saves, ENDLESS)
    place_cells(run.game, [[2, 2], [3, 2], [2, 3], [3, 3]])
    assert run.game.made[1] == count + 1
    pause(saves, run)
    run = resumed(saves, ENDLESS)
    assert run.game.made[1] == min(count + 1, 2**56 - 1)
    finish(saves, run)
    assert everything(chip)["best"][ENDLESS.number][0][0] == count


def test_a_run_that_its_last_lock_ended_comes_back_over_even_after_a_compaction():
    chip = Chip()
    saves = Saves(chip)
    run = play(saves, start(saves, new_run(FUSEGRAIN)), 99, mover=drop)
    compact_now(saves, run)
    assert resumed(Saves(chip), FUSEGRAIN).game.over == TOPPED_OUT


@pytest.fixture
def no_early_snapshot(monkeypatch):
    monkeypatch.setattr("console.kit.saves.journal._EARLY_MOVES", 0)


def test_a_snapshot_that_is_nearly_due_uses_the_wait_after_a_lock():
    chip = Chip()
    saves = Saves(chip)
    run = play(saves, start(saves, new_run(ENDLESS)), 58)
    journal = journal_of(saves, run)
    for _ in range(6):
        idle(journal)
        move(run.game)
        record(journal)
        waits = run.game.wait > 0
        run.game.finish_resolution()
        assert (chip.flash.writes[-2].length > 3) == waits
        if waits:
            break
    assert waits and everything(chip)["runs"] == [state(run)]


def test_a_hold_during_a_snapshot_is_replayed_once(no_early_snapshot):
    for steps in range(8):
        chip = Chip()
        saves = Saves(chip)
        run = play(saves, start(saves, new_run(ENDLESS)), 64)
        journal = journal_of(saves, run)
        for _ in range(steps):
            journal.work()
        run.game.hold()
        idle(journal)
        move(run.game)
        record(journal)
        run.game.finish_resolution()
        assert chip.flash.writes[-2].length > 3
        assert everything(chip)["runs"] == [state(run)]


def test_a_snapshot_that_a_lock_overtakes_is_taken_again(no_early_snapshot):
    chip = Chip()
    saves = Saves(chip)
    run = play(saves, start(saves, new_run(ENDLESS)), 64)
    journal = journal_of(saves, run)
    journal.work()
    move(run.game)
    record(journal)
    run.game.finish_resolution()
    play(saves, run, 1)
    assert [write.length > 3 for write in chip.flash.writes[-3:]] == [False, True, False]
    assert everything(chip)["runs"] == [state(run)]


def test_a_lock_that_was_never_reported_is_made_good_by_a_snapshot():
    chip = Chip()
    saves = Saves(chip)
    run = start(saves, new_run(ENDLESS))
    journal = journal_of(saves, run)
    move(run.game)
    move(run.game)
    record(journal)
    play(saves, run, 1)
    assert everything(chip)["runs"] == [state(run)]


def test_a_compaction_keeps_everything_and_shortens_a_long_journal():
    chip = full_chip()
    saves = Saves(chip)
    compact_now(saves)
    run = start(saves, new_run(FUSEGRAIN))
    journal = journal_of(saves, run)
    for _ in range(300):
        move(run.game)
        record(journal)
        run.game.finish_resolution()
    before = everything(chip)
    compact_now(saves)
    assert everything(chip) == before
    assert saves.log.gaps(FUSEGRAIN.number) == []


@pytest.mark.parametrize("mode", PLAYABLE_MODES, ids=lambda mode: mode.title)
def test_erases_are_300_pieces_apart_with_every_record_full_and_a_run_of_every_mode(mode):
    for mover in [move] if mode.is_match else [move, drop]:
        assert pieces_between_erases(fullest_chip().copy(), mode, mover) >= 300


@pytest.mark.parametrize("piece_ms", [300, 2500, 7000, 30_000, 600_000])
def test_the_time_played_is_within_four_seconds_after_a_cut_and_one_after_a_pause(piece_ms):
    chip = Chip()
    saves = Saves(chip)
    run = start(saves, new_run(FUSEGRAIN))
    for _ in range(20):
        play(saves, run, 7, piece_ms=piece_ms)
        assert 0 <= run.played_ms - resumed(Saves(chip.copy()), FUSEGRAIN).played_ms < 4000
    run.played_ms += 2700
    pause(saves, run)
    compact_now(saves)
    assert 0 <= run.played_ms - resumed(Saves(chip), FUSEGRAIN).played_ms < 1000


@pytest.mark.parametrize("pieces", [1, 70])
def test_a_cut_does_not_clear_the_coached_flag(pieces):
    chip = Chip()
    saves = Saves(chip)
    run = new_run(ENDLESS)
    run.coached = True
    play(saves, start(saves, run), pieces)
    assert resumed(Saves(chip), ENDLESS).coached


def test_a_memory_error_in_a_write_leaves_the_saves_usable(monkeypatch):
    chip = used_chip()
    saves = Saves(chip)

    def fail(start, data):
        raise MemoryError

    with monkeypatch.context() as patch, pytest.raises(MemoryError):
        patch.setattr(chip, "write", fail)
        begin(saves, new_run(QUICK))
    saves.put(1, b"kept")
    assert saves.suspended() == Saves(chip).suspended() == everything(used_chip())["suspended"]
    assert saves.get(1) == b"kept"


def test_a_result_fits_even_if_the_erase_is_never_made():
    chip = Chip()
    saves = Saves(chip)
    run = start(saves, new_run(FUSEGRAIN))
    journal = journal_of(saves, run)
    for _ in range(1300):
        idle(journal)
        move(run.game)
        record(journal)
        run.game.finish_resolution()
    assert saves.needs_compaction()
    finish(saves, run)
    assert everything(chip)["best"][0][0][::3] == (run.game.score, 1300)
    assert not chip.flash.erases


def test_a_chip_that_erases_on_every_write_is_written_only_on_pause():
    chip = Chip(appends=False)
    saves = Saves(chip)
    run = play(saves, start(saves, new_run(ENDLESS)), 70)
    assert not chip.flash.writes
    run.game.hold()
    pause(saves, run)
    pause(saves, run)
    assert len(chip.flash.writes) == 1
    assert everything(chip)["runs"] == [state(run)]
    run = start(saves, new_run(FUSEGRAIN))
    for _ in range(150):
        pause(saves, play(saves, run, 1))
    assert [run["pieces"] for run in everything(chip)["runs"]] == [150, 70]
    start(saves, new_run(ENDLESS))
    assert Saves(chip).suspended() == [(0, 0)]
