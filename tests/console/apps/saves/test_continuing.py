"""Switching off and going on, as the screens show it."""

from datetime import datetime
from random import Random

import pytest
from pocketwell.shim import PowerCut

from console.registry import MODES, game_of
from support import menus, player
from support.handheld import Handheld
from support.menus import choose, text
from support.pictures import pixels
from support.saving import DAILY, ENDLESS, FUSEGRAIN, PLAYABLE_MODES, QUICK, Chip, entry, everything
from support.staging import (
    PAINT_MS,
    continued,
    playing,
    power_cycle,
    resume,
    saved,
    skip,
    staged_run,
)

CHAIN = "2..... 1..... 12.... 12...."
STARTS = {"Fusegrain": ("Fusegrain", "Start"), "Endless": ("Squares", "Endless")}


def offers(h):
    return [line.split()[1] for line in menus.labels(h) if line.startswith("Continue")]


def sight(h):
    """All that the play screen shows of a run."""
    figures = [pixels.figure(h, name) for name in ("PACE", "DUE", "ROWS", "LEVEL", "LEFT")]
    coming = pixels.next_pair(h) if h.state()["game"] == "fusegrain" else pixels.queue_and_hold(h)
    return pixels.well(h), pixels.large(h), coming, figures


@pytest.mark.parametrize("title", STARTS)
def test_continue_comes_first_and_brings_the_run_back_paused(title):
    h = Handheld()
    choose(h, *STARTS[title])
    h.tap("hold")
    player.play(h, 70)
    player.await_piece(h)
    h.wait(300)  # For the drop's effects to end, and less than a piece takes to fall a row.
    before, state = sight(h), h.state()
    h.tap("left", "up", "down")

    h = power_cycle(h, seed=1)
    assert menus.labels(h)[0] == f"Continue {title}"
    h.tap("drop")
    skip(h, 5000)
    assert h.state() == state | {"screen": "pause"}
    assert menus.labels(h)[0] == "Resume"
    resume(h)
    (well, *rest), (old_well, *old_rest) = sight(h), before
    assert rest == old_rest
    # A caption covers a row or two of each picture.
    rows = [pair for pair in zip(well, old_well, strict=True) if "?" not in "".join(pair)]
    assert len(rows) > len(well) // 2 and all(row == old_row for row, old_row in rows)


@pytest.mark.parametrize(
    ("number", "coach"), [*((mode.number, False) for mode in PLAYABLE_MODES), (QUICK.number, True)]
)
def test_every_mode_survives_a_cut_in_play(number, coach):
    mode = MODES[number]
    game = game_of(mode)
    h = Handheld(frame_ms=player.TAP_MS)
    if coach:
        choose(h, game.title, "Coach")
        h.tap("back")
    menus.start(h, game.title, mode.label)
    player.play(h, 8)
    player.await_piece(h)
    state = h.state()
    h = power_cycle(h)
    choose(h, f"Continue {mode.title}")
    assert h.state() == state | {"screen": "pause"}
    assert h.console.run.coached == coach
    resume(h)
    player.play(h, 2)
    assert h.state()["pieces"] == 10


def test_the_count_in_of_a_continued_run_shows_three_digits_in_turn():
    h = Handheld(nvm=saved(staged_run(ENDLESS)))
    h.tap("drop", "pause")
    pictures = set()
    for ms in (200, 500, 500):
        h.wait(ms)
        pictures.add(h.image().tobytes())
    assert h.console.run.game.paused and len(pictures) == 3


def test_three_runs_are_kept_with_the_latest_first():
    h = Handheld()
    for pieces, lines in enumerate([("Squares", "Daily"), *STARTS.values()], 1):
        choose(h, *lines)
        h.tap(*["drop"] * (pieces + (h.screen == "date")))
        h = power_cycle(h)
    assert offers(h) == ["Endless", "Fusegrain", "Daily"]
    assert menus.labels(h)[-1] == "Hardware Test"

    for pieces, title in enumerate(["Daily", "Fusegrain", "Endless"], 1):
        choose(h, f"Continue {title}")
        assert h.state()["pieces"] == pieces
        choose(h, "Suspend")
        assert offers(h)[0] == title
    choose(h, "Continue Fusegrain", "Stop & Bank", "Stop & Bank", "Menu")
    assert offers(h) == offers(power_cycle(h)) == ["Endless", "Daily"]


@pytest.mark.parametrize("chip", ["rp2040", "samd51"])
@pytest.mark.parametrize("ms", [5, 100, 200, 300, 500, 600])
def test_a_cut_in_a_chain_neither_loses_nor_repeats_points(chip, ms):
    h = continued(staged_run(FUSEGRAIN, CHAIN, "21 33"), chip=chip)
    h.tap("up", "left")
    h.press("drop")
    h.wait(ms)
    if chip != "rp2040":
        h.tap("pause")
        h.wait(100)
    h = power_cycle(h, chip=chip)
    h.tap("drop")
    h.wait(100)
    resume(h)
    player.await_piece(h)
    h.wait(PAINT_MS)
    assert (pixels.large(h), h.state()["well"]) == ([2, 120], [])
    assert h.console.run.game.pair == 3 | 3 << 2


@pytest.mark.parametrize("lands", range(3))
def test_a_cut_while_a_lock_is_written_costs_only_that_piece(lands):
    h = playing(FUSEGRAIN, queue="12 33")
    h.tap("drop")
    h.nvm.cut_after(lands)
    with pytest.raises(PowerCut):
        h.tap("drop")
    h = power_cycle(h)
    h.tap("drop")
    assert h.state()["well"] == ["..12.."]


def test_a_cut_between_the_last_lock_and_the_result_still_gives_the_result_once():
    h = playing(FUSEGRAIN, "..1... ..2... " * 5, "33", score=70)
    h.tap("up")
    h.nvm.cut_after(4)
    with pytest.raises(PowerCut):
        h.tap("drop")
    h = power_cycle(h)
    h.tap("drop")
    h.wait(1000)
    assert ("Game over Fusegrain NEW BEST!" in text(h), h.state()["score"]) == (True, 70)
    h = power_cycle(h)
    assert offers(h) == []
    assert everything(Chip(h.nvm.data))["best"][0] == [(70, 0, 0, 1)]


@pytest.mark.parametrize(
    ("keys", "screen", "score"),
    [(["back"], "ready", 500), (["drop"], "pause", 500), (["down", "drop"], "play", 0)],
    ids=["back", "continue it", "start afresh"],
)
def test_starting_afresh_asks_before_it_discards(keys, screen, score):
    h = Handheld(nvm=saved(staged_run(DAILY, score=900), staged_run(ENDLESS, score=500)))
    choose(h, "Squares", "Endless")
    assert "Your Endless run is not finished" in text(h)
    assert menus.labels(h)[0] == "Continue it"
    h.tap(*keys)
    assert h.screen == screen
    h = power_cycle(h)
    choose(h, "Continue Endless")
    assert h.state()["score"] == score
    choose(h, "Suspend", "Continue Daily")
    assert h.state()["score"] == 900


def test_the_question_names_the_date_of_the_daily_that_is_at_stake():
    h = Handheld(nvm=saved(staged_run(DAILY, day=10_000)), calendar=datetime(2028, 1, 1))
    choose(h, "Squares", "Daily")
    h.tap("drop")
    assert "2027-05-19" in text(h)
    assert menus.labels(h) == ["Continue it", "Start afresh"]


def test_a_chip_that_erases_on_every_write_is_written_only_on_pause():
    h = Handheld(chip="samd51")
    h.tap("down", "drop", "drop")
    player.play(h, 80)
    assert not h.nvm.writes
    player.await_piece(h)
    state = h.state()
    h.tap("pause")
    h.wait(100)
    assert len(h.nvm.writes) == 1
    resume(h)
    player.play(h, 5)
    h = power_cycle(h, chip="samd51")
    choose(h, "Continue Endless")
    assert h.state() == state | {"screen": "pause"}


def newer_saves():
    return (saved(staged_run(ENDLESS)).rstrip(b"\xff") + entry(7, b"", version=4)).ljust(
        4096, b"\xff"
    )


@pytest.mark.parametrize(
    ("nvm", "words"),
    [(None, "no save memory"), (newer_saves(), "from a newer Pocketwell")],
    ids=["no nvm", "newer"],
)
def test_without_usable_saves_it_says_so_and_keeps_things_until_the_power_goes(nvm, words):
    h = Handheld(nvm=nvm)
    assert words in h.console.saves.notice and h.screen == "notice"
    h.tap("drop")
    assert offers(h) == []
    h.tap("drop", "drop")
    player.play(h, 12)
    player.await_piece(h)
    score = h.state()["score"]
    h.tap("pause")
    choose(h, "Suspend", "Continue Fusegrain", "Stop & Bank", "Stop & Bank", "Menu")
    choose(h, "Settings", "Hints")
    h.tap("back")
    choose(h, "Records")
    assert f" {score:,} " in text(h)
    assert nvm is None or not h.nvm.writes


@pytest.mark.parametrize(
    "nvm",
    [bytes(4096), b"\xb7" * 4096, b"HIGH 1200\n".ljust(4096, b"\xff"), Random(1).randbytes(4096)],
    ids=["zeros", "marks", "another program's", "noise"],
)
def test_any_bytes_boot_to_a_notice_and_a_menu_and_saving_works_from_then_on(nvm):
    h = Handheld(nvm=nvm)
    assert h.screen == "notice"
    h.tap("drop")
    assert menus.labels(h)[0] == "Fusegrain"
    h.tap("drop", "drop")
    h.wait(100)
    h.tap("drop")
    h = power_cycle(h)
    choose(h, "Continue Fusegrain")
    assert h.state()["pieces"] == 1
