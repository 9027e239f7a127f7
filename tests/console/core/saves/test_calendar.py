"""The medals of the dates, and how much the fullest saves can hold."""

from functools import cache
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pocketwell import layout
from pocketwell.content import medals

from console.core.saves import Saves
from console.kit.dates import LAST_DAY
from console.kit.saves.calendar import NOT_PLAYED, Calendar
from console.kit.saves.compaction import MEDALS_DROPPED, RACES_DROPPED
from console.kit.saves.records import Records
from console.kit.saves.replay import kept_replays
from support import menus
from support.handheld import Handheld
from support.saving import (
    DAILY,
    DAILY_PAIRS,
    PLAYABLE_MODES,
    QUICK,
    Chip,
    compact_now,
    drop,
    finished,
    move,
    pieces_between_erases,
    played_out,
)

CROWDED = layout.FIRMWARE.parent / "shared/inputs/saves/crowded.bin"
DAYS = st.integers(0, 40) | st.integers(0, LAST_DAY)


@given(st.lists(st.tuples(DAYS, st.integers(0, 4), st.booleans()), max_size=40))
def test_a_calendar_keeps_each_dates_best_medal_and_counts_its_streak(awards):
    calendar, expected = Calendar(), {}
    for day, medal, is_packed in awards:
        calendar.award(day, medal)
        expected[day] = max(medal, expected.get(day, 0))
        if is_packed:
            calendar = Calendar(calendar.pack(999, 0)[0])
    assert {day: calendar.medal(day) for day in calendar.days()} == expected
    for day in range(42):
        last = day if day in expected else day - 1
        first = next(each for each in range(last, -2, -1) if each not in expected)
        assert calendar.streak(day) == last - first


@pytest.mark.parametrize("name", ["version-1.bin", "version-2.bin"])
def test_the_dates_of_old_saves_get_their_medals_from_their_scores(name, monkeypatch):
    monkeypatch.setattr(
        DAILY, "medal_scores", (100, 500, 1000, 5000)
    )  # The samples have low scores.
    saves = Saves(Chip(Path(__file__).with_name(name).read_bytes()))
    expected = {day: DAILY.medal(score) for day, score in Records(saves).of(DAILY).days}
    for day in range(40):
        finished(saves, DAILY, 1, day)
    compact_now(saves)
    calendar = Records(saves).of(DAILY).calendar
    assert {day: calendar.medal(day) for day in expected} == expected
    assert any(expected.values())


def test_a_calendar_that_is_full_drops_the_furthest_dates_and_says_so():
    chip = Chip()
    saves = Saves(chip)
    for day in range(9000, 9900, 3):
        finished(saves, DAILY_PAIRS, 1300, day)
        if day == 9750:
            assert compact_now(saves) == []
    while not saves.needs_compaction():
        saves.put(200, saves.log.end.to_bytes(2))
    h = Handheld(nvm=bytes(chip.flash.data))
    menus.choose(h, "Fusegrain")
    h.wait_until("notice")
    for _ in range(10):  # Keys that were meant for what it interrupted.
        h.tap("drop")
        h.wait(200)
    assert MEDALS_DROPPED in menus.text(h)
    h.wait(700)
    h.tap("drop")
    assert h.screen == "ready"
    calendar = Records(Saves(Chip(h.nvm.data))).of(DAILY_PAIRS).calendar
    assert calendar.medal(9000) == NOT_PLAYED
    assert calendar.days()[-244:] == list(range(9900 - 732, 9900, 3))


@cache
def crowded_with_everything():
    """With a year of medals, the race of a whole run, and two whole replays in each mode."""
    if not CROWDED.exists():
        pytest.skip("there is no crowded.bin")
    chip = Chip(CROWDED.read_bytes())
    saves = Saves(chip)
    notices = compact_now(saves)
    runs = [saves.log.read(at) for _, at in reversed(saves.log.runs())]
    for mode in (DAILY, DAILY_PAIRS):
        for day in [*range(9000, 9330, 3), *range(9330, 9366)]:
            if saves.needs_compaction():
                notices += compact_now(saves)
            finished(saves, mode, mode.medal_scores[-1], day)
    for mode in (DAILY, DAILY_PAIRS, QUICK):
        for score in [2**32, 0][: 1 + bool(mode.move_bits)]:
            notices += compact_now(saves)
            played_out(saves, mode, 9365 * mode.dated, score=score)
    for run in runs:  # Those of the modes that were played are put back.
        notices += compact_now(saves)
        saves.log.append(run)
    return chip, notices + compact_now(saves)


def test_the_crowded_saves_have_room_for_everything():
    chip, notices = crowded_with_everything()
    saves = Saves(chip.copy())
    assert (notices, len(saves.suspended())) == ([], 8)
    for mode in (DAILY, DAILY_PAIRS, QUICK):
        records = Records(saves).of(mode)
        assert records.race(9365 * mode.dated)
        assert not mode.dated or records.calendar.medal(9000) == records.calendar.medal(9365) == 4
        assert not mode.move_bits or len(set(kept_replays(saves.log, records))) == 2


def test_crowded_saves_give_up_the_races_of_earlier_dates_and_say_so_once():
    saves = Saves(crowded_with_everything()[0].copy())
    for day, notices in [(9366, [RACES_DROPPED]), (9367, [])]:
        played_out(saves, DAILY, day, 500)
        assert compact_now(saves) == notices
        assert [day for day, _ in Records(saves).of(DAILY).races] == [day]


@pytest.mark.parametrize("mode", PLAYABLE_MODES, ids=lambda mode: mode.title)
def test_erases_are_200_pieces_apart_in_the_crowded_saves_with_everything(mode):
    for mover in [move] if mode.is_match else [move, drop]:
        assert pieces_between_erases(crowded_with_everything()[0].copy(), mode, mover) >= 200


@pytest.mark.parametrize("mode", [DAILY_PAIRS, QUICK, DAILY], ids=lambda mode: mode.title)
def test_bronze_is_what_its_generator_gives_and_the_scores_rise(mode):
    assert mode.medal_scores[0] == medals.medal_score(mode, 0)
    assert list(mode.medal_scores) == sorted(set(mode.medal_scores))
    assert [mode.medal(mark + by) for mark in mode.medal_scores for by in (-1, 0)] == [
        0,
        1,
        1,
        2,
        2,
        3,
        3,
        4,
    ]
