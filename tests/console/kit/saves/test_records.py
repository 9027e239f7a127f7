from console.core.saves import Saves
from console.kit.saves.journal import finish
from console.kit.saves.records import Records
from console.registry import MODES
from support.saving import (
    DAILY,
    DAILY_PAIRS,
    ENDLESS,
    FUSEGRAIN,
    QUICK,
    Chip,
    compact_now,
    everything,
    finished,
    new_run,
    play,
    start,
    used_chip,
)


def test_the_five_best_are_kept_and_the_earlier_of_equals_stays_ahead():
    chip = Chip()
    saves = Saves(chip)
    scores = [0, 300, 100, 300, 500, 200, 100, 2**32]
    places = [finished(saves, ENDLESS, score, day) for day, score in enumerate(scores)]
    assert places == [0, 1, 2, 2, 1, 4, 0, 1]
    records = Records(Saves(chip)).of(ENDLESS)
    assert [day for _, day, _, _ in records.best] == [7, 4, 1, 3, 5]
    assert Records(saves).of(FUSEGRAIN).best == Records(saves).of(DAILY).days == []
    assert records.totals[2] == sum(scores)


def test_the_last_32_dates_played_keep_their_best():
    saves = Saves(Chip())
    for day in range(100, 132):
        finished(saves, DAILY, day, day)
    finished(saves, DAILY, 5, 100)
    finished(saves, DAILY, 999, 131)
    finished(saves, DAILY, 0, 50)
    compact_now(saves)
    days = Records(saves).of(DAILY).days
    assert [dict(days).get(day) for day in (50, 100, 101, 102, 131)] == [0, 100, None, 102, 999]
    assert days[-1][0] == 50


def test_erasing_the_records_keeps_settings_and_runs():
    chip = used_chip()
    before = everything(chip)
    Saves(chip).erase_records()
    kept = {name: before[name] for name in ("settings", "values", "suspended", "runs")}
    assert everything(chip) == everything(Chip()) | kept != before


def test_the_daily_pairs_keep_16_dates():
    saves = Saves(Chip())
    for day in range(20):
        finished(saves, DAILY_PAIRS, 10 + day, day)
    assert Records(saves).of(DAILY_PAIRS).days == [(day, 10 + day) for day in range(4, 20)]


def test_erased_records_stay_erased_and_later_ones_count():
    chip = used_chip()
    saves = Saves(chip)
    compact_now(saves)
    saves.erase_records()
    finished(saves, ENDLESS, 70)
    for _ in range(2):
        found = everything(chip)
        assert [totals[0] for totals in found["totals"].values()].count(0) == len(MODES) - 1
        assert (found["best"][1], Records(saves).of(ENDLESS).last_rank) == ([(70, 0, 0, 0)], 1)
        compact_now(saves)


def test_a_coached_run_ends_without_a_record():
    chip = Chip()
    saves = Saves(chip)
    run = play(saves, start(saves, new_run(QUICK)), 12)
    run.coached = True
    finish(saves, run)
    assert everything(chip) == everything(Chip())


def test_a_match_keeps_totals_only():
    saves = Saves(Chip())
    assert finished(saves, MODES[6], 500) == 0
    records = Records(saves).of(MODES[6])
    assert (records.best, records.totals[0]) == ([], 1)
