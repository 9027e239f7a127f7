"""The records, from a run's result to their pages."""

import pytest

from console.core.saves import Saves
from console.kit.dates import day_of
from console.kit.saves.journal import finish
from support import menus
from support.handheld import Handheld
from support.saving import DAILY, ENDLESS, FUSEGRAIN, Chip, finished, new_run, start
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
    """Each page's lines, by its heading, from a fresh start."""
    h = power_cycle(h)
    menus.choose(h, "Records")
    found = {}
    while (lines := menus.lines(h))[0] not in found:
        found[lines[0]] = lines[1:]
        h.tap("right")
    h.tap("back")
    assert h.screen == "home"
    return found


@pytest.mark.parametrize(
    ("score", "heading"),
    [
        (510, "Banked NEW BEST"),
        (500, "Banked No. 2"),
        (110, "Banked No. 5"),
        (100, "Banked"),
        (0, "Banked"),
    ],
)
def test_the_result_marks_a_new_best_and_the_five_best_are_kept(score, heading):
    earlier = [300, 500, 100, 400, 200]
    h = after_runs(FUSEGRAIN, earlier, staged_run(FUSEGRAIN, score=score))
    menus.bank(h)
    assert menus.lines(h)[0] == heading
    h.tap("back")
    menus.choose(h, "Records")
    listed = [int(line.split()[0]) for line in menus.lines(h)[2:]]
    assert listed == sorted([*earlier, score], reverse=True)[:5]


def test_a_first_run_without_points_is_no_new_best():
    h = after_runs(FUSEGRAIN, [], staged_run(FUSEGRAIN))
    menus.bank(h)
    assert menus.lines(h)[0] == "Banked"
    found = pages(h)
    assert found["Fusegrain 1/11"] == ["No scores yet"]
    assert "Runs 1" in found["Fusegrain total 5/11"]


def test_each_mode_has_its_own_best_and_each_game_its_totals():
    well = "aa........ aa........ bbcc...... bbcc....##"
    h = after_runs(DAILY, [9000], staged_run(ENDLESS, well, "OI"))
    resume(h)
    h.tap("left", "left", "drop")
    h.wait(300)
    h.tap("right", "drop", "pause")
    menus.bank(h)
    assert menus.lines(h)[0] == "Banked NEW BEST"
    found = pages(h)
    assert found.pop("Fusegrain 1/11") == ["No scores yet"]
    assert found.pop("Endless 6/11") == ["Score Rows Squares", "725 1 1"]
    assert found.pop("Daily 7/11") == ["Score Date", "9000 2000-01-01"]
    assert found.pop("Daily 8/11") == ["Score Rows Squares", "9000 0 0"]
    assert found.pop("Fusegrain total 5/11") == ["Runs 0", "Pairs 0", "Score 0", "Tiles 0"]
    for empty in ("Daily Pairs 2/11", "Daily Pairs 3/11", "Quick 9/11"):
        assert found.pop(empty) == ["No scores yet"]
    assert found.pop("Versus 4/11") == ["Won Lost", "Easy 0 0", "Fair 0 0", "Hard 0 0"]
    assert [line for lines in found.values() for line in lines] == [
        *("Runs 2", "Pieces 5", "Score 9,725", "Rows 1", "Spin Moves 0"),
        *("Silver 4x4 0", "Gold 4x4 1", "Silver 6x6 0", "Gold 6x6 0", "Silver 8x8 0", "Gold 8x8 0"),
    ]


def test_each_daily_score_has_its_date_and_on_the_next_page_its_figures():
    chip = Chip()
    saves = Saves(chip)
    for score, date, rows, squares in [
        (1_234_560, (2026, 9, 7), 403, 252),
        (50, (2000, 1, 1), 1, 0),
        (9_876_540, (2099, 12, 31), 400, 100),
        (7_000, (2028, 2, 29), 12, 3),
        (1_234_560, (2026, 9, 8), 399, 99),
    ]:
        run = start(saves, new_run(DAILY, day=day_of(*date)))
        run.game.score, run.game.rows, run.game.made[0] = score, rows, squares
        finish(saves, run)
    found = pages(Handheld(nvm=bytes(chip.flash.data)))
    assert list(zip(found["Daily 7/11"], found["Daily 8/11"], strict=True)) == [
        ("Score Date", "Score Rows Squares"),
        ("9876540 2099-12-31", "9876540 400 100"),
        ("1234560 2026-09-07", "1234560 403 252"),
        ("1234560 2026-09-08", "1234560 399 99"),
        ("7000 2028-02-29", "7000 12 3"),
        ("50 2000-01-01", "50 1 0"),
    ]


@pytest.mark.parametrize("score", [9_876_540, 98_765_430])
def test_long_figures_fit(score):
    run = staged_run(FUSEGRAIN, score=score, best_chain=17, pieces=123_456, tiles=246_900)
    h = after_runs(FUSEGRAIN, [], run)
    menus.bank(h)
    assert menus.large(h) == f"{score:,}"
    assert menus.lines(h)[1:4] == ["Best chain 17", "Tiles cleared 246,900", "Pairs 123,456"]
    found = pages(h)
    assert found["Fusegrain 1/11"] == ["Score Chain Pairs", f"{score} 17 123456"]
    assert f"Score {score:,}" in found["Fusegrain total 5/11"]


@pytest.mark.parametrize(
    ("answer", "left"),
    [("Keep them", "700 0 0"), (None, "700 0 0"), ("Erase them", "No scores yet")],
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
    h.tap("back")
    menus.choose(h, "Records")
    assert menus.lines(h)[-1] == left
