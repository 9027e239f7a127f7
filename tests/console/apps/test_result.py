"""The result: its count, and what it says that a run has won."""

import pytest

from console.registry import MODES
from support import menus
from support.pictures import pixels
from support.saving import ENDLESS
from support.staging import playing

QUICK = next(mode for mode in MODES.values() if mode.label == "Quick")


def test_the_score_counts_up_and_only_then_is_a_new_best():
    h = playing(ENDLESS, score=12_345)
    h.tap("pause")
    menus.choose(h, "Stop & Bank", "Stop & Bank")
    counts = []
    while "NEW BEST!" not in menus.lines(h):
        counts.append(int(menus.large(h).replace(",", "")))
        h.wait(150)
    assert 5 <= len(set(counts)) <= 8 and counts == sorted(counts)
    assert menus.large(h) == "12,345"


@pytest.mark.parametrize(
    ("mark", "short", "award"),
    [(0, 1, "NEW BEST!"), (0, 0, "Bronze, NEW BEST!"), (3, 0, "Platinum, NEW BEST!")],
)
def test_a_medal_is_named_and_shown(mark, short, award):
    h = playing(QUICK, score=QUICK.medal_scores[mark] - short)
    menus.bank(h)
    assert menus.lines(h)[:2] == ["Banked Quick", award]
    assert pixels.dots(h)[16:42, :30].any() == (not short)


def test_a_coached_run_wins_nothing_and_says_so_when_paused():
    h = playing(QUICK, score=QUICK.medal_scores[2])
    h.console.run.coached = True
    h.tap("pause")
    assert menus.lines(h)[0] == "Paused, coached"
    menus.bank(h)
    assert menus.lines(h)[1] == "Coached: no record"
    assert not pixels.dots(h)[16:42, :20].any()


@pytest.mark.parametrize(
    ("seconds", "time"),
    [
        (3599, "59:59"),
        (3600, "1:00:00"),
        (35_999, "9:59:59"),
        (36_000, "10h00"),
        (443_100, "123h05"),
    ],
)
def test_a_time_of_any_length_stays_apart_from_the_widest_rate(seconds, time):
    h = playing(ENDLESS, pieces=12 * seconds)
    h.tap("pause")
    h.console.run.played_ms = 1000 * seconds
    menus.bank(h)
    assert f"Time {time} 12.00/s" in menus.lines(h)


@pytest.mark.parametrize("mode", [ENDLESS, QUICK], ids=["without Watch", "with Watch"])
def test_left_from_share_goes_to_the_line_beside_it(mode):
    h = playing(mode)
    h.tap("drop")
    menus.bank(h)
    menus.point_at(h, "Share")
    h.tap("left")
    assert menus.selected(h).startswith("Menu")
