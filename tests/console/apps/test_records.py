"""The records, from a run's result to their pages."""

import re

import pytest

from console.core.saves import Saves
from console.kit.dates import day_of
from console.kit.saves.journal import finish
from console.registry import MODES
from support import menus
from support.handheld import Handheld
from support.saving import (
    DAILY,
    DAILY_PAIRS,
    ENDLESS,
    FUSEGRAIN,
    QUICK,
    Chip,
    compact_now,
    finished,
    new_run,
    start,
)
from support.staging import power_cycle, resume, staged_run


def after_runs(mode, scores, run):
    """On the pause menu of `run`, with earlier runs of these scores in the records."""
    chip = Chip()
    saves = Saves(chip)
    for score in scores:
        finished(saves, mode, score)
    start(saves, run)
    h = Handheld(nvm=bytes(chip.flash.data))
    h.tap("drop")
    return h


def pages(h):
    """The lines of each page, by its heading, from a fresh start. Pages with one heading join."""
    h = power_cycle(h)
    menus.choose(h, "Records")
    found, numbers = {}, set()
    while (lines := menus.lines(h))[-1] not in numbers:
        numbers.add(lines[-1])
        found.setdefault(lines[0], []).extend(lines[1:-1])
        h.tap("right")
    h.tap("back")
    assert h.screen == "home"
    return found


def award(h):
    return re.findall(r"NEW BEST|No\. \d", menus.text(h))


@pytest.mark.parametrize(
    ("score", "words"),
    [(510, ["NEW BEST"]), (500, ["No. 2"]), (110, ["No. 5"]), (100, []), (0, [])],
)
def test_the_result_marks_a_new_best_and_the_five_best_are_kept(score, words):
    earlier = [300, 500, 100, 400, 200]
    h = after_runs(FUSEGRAIN, earlier, staged_run(FUSEGRAIN, score=score))
    menus.bank(h)
    assert award(h) == words
    h.tap("back")
    menus.choose(h, "Records")
    assert list(map(int, menus.lines(h)[1:6])) == sorted([*earlier, score], reverse=True)[:5]


@pytest.mark.parametrize(("score", "words"), [(600, ["NEW BEST"]), (500, []), (400, [])])
def test_a_dailys_best_is_that_of_its_date_in_play_and_on_the_result(score, words):
    chip = Chip()
    finished(Saves(chip), DAILY, 9000, 1)
    finished(Saves(chip), DAILY, 500, 2)
    start(Saves(chip), staged_run(DAILY, day=2, score=score))
    h = Handheld(nvm=bytes(chip.flash.data))
    h.tap("drop")
    assert h.console.run.best == 500
    menus.bank(h)
    assert award(h) == words


def test_a_first_run_without_points_is_no_new_best():
    h = after_runs(FUSEGRAIN, [], staged_run(FUSEGRAIN))
    menus.bank(h)
    assert award(h) == []
    found = pages(h)
    assert found["Fusegrain Best runs"] == ["No scores yet"]
    assert "Runs 1" in found["Fusegrain Totals"]


def test_each_mode_has_its_own_best_and_each_game_its_totals():
    well = "aa........ aa........ bbcc...... bbcc....##"
    h = after_runs(DAILY, [9000], staged_run(ENDLESS, well, "OI"))
    resume(h)
    h.tap("left", "left", "drop")
    h.wait(300)
    h.tap("right", "drop", "pause")
    menus.bank(h)
    found = pages(h)
    assert found["Squares Endless"] == ["725", "Rows 1", "Squares 1"]
    assert found["Squares Daily"] == ["9,000 2000-01-01", "Rows 0", "Squares 0"]
    assert found["Fusegrain Totals"] == ["Runs 0", "Pairs 0", "Score 0", "Tiles 0"]
    for empty in ("Fusegrain Best runs", "Fusegrain Daily", "Squares Quick"):
        assert found[empty] == ["No scores yet"]
    assert found["Fusegrain Versus"][:4] == ["Won Lost", "Easy 0 0", "Fair 0 0", "Hard 0 0"]
    assert found["Fusegrain Medals"][:2] == [
        "Daily Score",
        f"Bronze {DAILY_PAIRS.medal_scores[0]:,}",
    ]
    assert found["Squares Totals"] == [
        *("Runs 2", "Pieces 5", "Score 9,725", "Rows 1", "Spin Moves 0"),
        *("Silver 4x4 0", "Gold 4x4 1", "Silver 6x6 0", "Gold 6x6 0", "Silver 8x8 0", "Gold 8x8 0"),
    ]


def test_each_daily_score_has_its_date_and_the_chosen_one_its_figures():
    chip = Chip()
    saves = Saves(chip)
    for score, date, rows, squares in [
        (1_234_560, (2026, 9, 7), 403, 252),
        (50, (2000, 1, 1), 1, 0),
        (9_876_540, (2099, 12, 31), 400, 100),
    ]:
        run = start(saves, new_run(DAILY, day=day_of(*date)))
        run.game.score, run.game.rows, run.game.made[0] = score, rows, squares
        finish(saves, run)
    h = Handheld(nvm=bytes(chip.flash.data))
    menus.choose(h, "Records")
    h.tap("down")
    assert menus.lines(h)[1:-1] == [
        *("9876540 2099-12-31", "1234560 2026-09-07", "50 2000-01-01", "Rows 403", "Squares 252")
    ]


@pytest.mark.parametrize("compacted", [False, True])
@pytest.mark.parametrize(
    ("mode", "heading"),
    [(QUICK, "Squares Quick"), (DAILY_PAIRS, "Fusegrain Daily"), (MODES[6], "Fusegrain Versus")],
    ids=["quick", "daily", "match"],
)
def test_it_opens_on_the_mode_that_was_played_last(mode, heading, compacted):
    chip = Chip()
    saves = Saves(chip)
    start(saves, new_run(ENDLESS))
    finished(saves, mode, 70)
    if compacted:
        compact_now(saves)
    h = Handheld(nvm=bytes(chip.flash.data))
    menus.choose(h, "Records")
    assert menus.lines(h)[0] == heading


@pytest.mark.parametrize("score", [9_876_540, 98_765_430])
def test_long_figures_fit(score):
    run = staged_run(FUSEGRAIN, score=score, best_chain=17, pieces=123_456, tiles=246_900)
    h = after_runs(FUSEGRAIN, [], run)
    menus.bank(h)
    assert menus.large(h) == f"{score:,}"
    assert "Best chain 17 Tiles cleared 246900 Pairs 123,456" in menus.text(h)
    found = pages(h)
    assert found["Fusegrain Best runs"] == [f"{score:,}", "Chain 17", "Pairs 123,456"]
    assert f"Score {score:,}" in found["Fusegrain Totals"]


@pytest.mark.parametrize(
    ("answer", "left"), [("Keep them", "700"), (None, "700"), ("Erase them", "No scores yet")]
)
def test_erasing_the_records_asks_first_and_spares_runs_and_settings(answer, left):
    h = after_runs(FUSEGRAIN, [700], staged_run(ENDLESS))
    menus.choose(h, "Suspend", "Settings", "Hints", "Erase records")
    assert menus.lines(h)[-2:] == ["Keep them", "Erase them"]
    assert menus.selected(h) == "Keep them"
    menus.choose(h, answer) if answer else h.tap("back")
    assert h.screen == "settings"
    h = power_cycle(h)
    assert menus.selected(h) == "Continue Endless"
    menus.choose(h, "Settings")
    assert "Hints on" in menus.lines(h)
    assert pages(h)["Fusegrain Best runs"][0] == left


def test_the_six_kinds_of_square_share_a_page():
    h = Handheld()
    menus.choose(h, "Records")
    h.tap("left")
    kinds = [f"{metal} {side}x{side} 0" for side in (4, 6, 8) for metal in ("Silver", "Gold")]
    assert menus.lines(h)[1:-1] == kinds


def test_a_replay_says_how_to_open_it_and_counts_in_its_games_own_word():
    h = Handheld()
    menus.start(h, "Fusegrain", "Daily")
    h.tap("drop")
    menus.bank(h)
    menus.choose(h, "Menu", "Records")
    assert "Open" not in menus.text(h)
    h.tap("right")
    assert menus.lines(h)[-2] == "Pairs 1" and menus.lines(h)[-1].endswith("DROP Open")
    h.tap("drop")
    assert "1 of 60 pairs" in menus.lines(h)
