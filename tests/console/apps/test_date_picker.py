"""The daily's date picker: where it opens, and the calendar that it steps through."""

import re
from datetime import date, datetime, timedelta

import pytest

from console.core.saves import Saves
from console.kit import dates
from engine.squares import daily_bags
from engine.squares.pieces import LETTERS
from support import menus
from support.handheld import Handheld
from support.pictures import pixels
from support.saving import DAILY, DAILY_PAIRS, Chip, finished
from support.staging import PANELS


def picker(flashed=None, played=(), **options):
    chip = Chip()
    for score, day in enumerate(played, 1):
        finished(Saves(chip), DAILY, 1000 * score, dates.parse_day(day))
    files = {"/pocketwell-date.txt": flashed} if flashed else {}
    h = Handheld(nvm=bytes(chip.flash.data), files=files, **options)
    menus.choose(h, "Squares", "Daily")
    return h


def shown(h):
    """The chosen date, from the heading and the line below the month."""
    lines = menus.lines(h)
    month = re.search(r"[A-Z][a-z]{2} \d{4}", lines[0])[0]
    weekday, number = detail(h).split()[:2]
    found = datetime.strptime(f"{number} {month}", "%d %b %Y")
    assert f"{found:%a}" == weekday
    return f"{found:%Y-%m-%d}"


def detail(h):
    return menus.lines(h)[-2]


@pytest.mark.parametrize(
    ("game", "length"), [("Fusegrain", "60 pairs"), ("Squares", "1,008 pieces")]
)
def test_a_date_that_is_not_played_gives_the_length_in_the_games_own_word(game, length):
    h = Handheld()
    menus.choose(h, game, "Daily")
    assert detail(h) == "Thu 1 " + length


def test_the_calendar_agrees_with_pythons_on_every_day():
    for day in range(dates.LAST_DAY + 1):
        real = date(2000, 1, 1) + timedelta(day)
        assert dates.date_of(day) == (real.year, real.month, real.day)
        assert dates.day_of(real.year, real.month, real.day) == day
    assert real == date(2099, 12, 31)


@pytest.mark.parametrize(
    ("options", "opens"),
    [
        ({}, "2026-01-01"),
        ({"flashed": "2027-05-06"}, "2027-05-06"),
        ({"flashed": "\ufeff 2027-05-06\r\n"}, "2027-05-06"),
        ({"flashed": "2027-02-29"}, "2026-01-01"),
        ({"played": ["2027-12-31"]}, "2027-12-31"),
        ({"played": ["2099-12-31"]}, "2099-12-31"),
        ({"flashed": "2027-05-06", "played": ["2027-05-01"]}, "2027-05-06"),
        ({"flashed": "2027-05-06", "played": ["2027-05-08"]}, "2027-05-08"),
        (
            {"flashed": "2029-05-06", "played": ["2030-01-01"], "calendar": datetime(2027, 8, 9)},
            "2027-08-09",
        ),
    ],
)
def test_where_it_opens(options, opens):
    assert shown(picker(**options)) == opens


@pytest.mark.parametrize(
    ("start", "keys", "end"),
    [
        ("2027-02-28", "right", "2027-03-01"),
        ("2028-02-28", "right", "2028-02-29"),
        ("2027-05-01", "left", "2027-04-30"),
        ("2027-12-29", "down", "2028-01-05"),
        ("2027-01-15", "up up", "2027-01-01"),
        ("2028-01-31", "hold right", "2028-02-29"),
        ("2028-01-31", "hold right right", "2028-03-31"),
        ("2028-01-31", "hold right hold left hold right", "2028-03-28"),
        ("2027-01-15", "hold left", "2026-12-15"),
        ("2028-02-29", "hold down", "2029-02-28"),
        ("2028-02-29", "hold down up", "2028-02-29"),
        ("2000-01-01", "left up hold left up", "2000-01-01"),
        ("2099-12-31", "right down hold right down", "2099-12-31"),
    ],
)
def test_stepping(start, keys, end):
    h = picker(start)
    h.tap(*keys.split())
    assert shown(h) == end


def test_a_held_key_runs_through_the_days_and_stops_when_let_go():
    h = picker("2027-03-01")
    h.press("right")
    h.wait(1000 + 60)
    h.release("right")
    h.wait(500)
    assert shown(h) == "2027-03-08"


def test_played_dates_show_their_best_and_the_streak_up_to_them():
    h = picker(played=["2027-02-28", "2027-03-01", "2027-03-03", "2027-03-01", "2027-03-04"])
    h.tap("right", "right")
    seen = []
    for _ in range(6):
        seen.append((menus.lines(h)[0][9:], detail(h).partition("Best ")[2]))
        h.tap("left")
    assert seen == [
        *(("", ""), ("Streak 2", ""), ("Streak 2", "5,000"), ("Streak 1", "3,000")),
        *(("Streak 2", ""), ("Streak 2", "4,000")),
    ]


@pytest.mark.parametrize("device", PANELS)
def test_each_date_shows_its_medal_or_else_its_number(device):
    chip = Chip()
    for day, score in enumerate([0, *DAILY.medal_scores], dates.day_of(2027, 3, 8)):
        finished(Saves(chip), DAILY, score, day)
    h = Handheld(nvm=bytes(chip.flash.data), device=device)
    menus.choose(h, "Squares", "Daily")
    h.tap("right", "up", "down", "right")
    picture, medals = pixels.dots(h), pixels.sheet("data/medals", pixels.style(h))
    scale, size = h.console.page.scale, len(medals[0])
    for column, number in enumerate([5, 1, 2, 3, 4]):
        x, y = scale(4 + 18 * column), scale(40)
        assert (picture[y : y + size, x : x + size] == medals[number]).all()
    assert {"1 2 3 4 5 6 7", "29 30 31"} <= set(menus.lines(h))


@pytest.mark.parametrize(("others", "words"), [(10, "Best 400"), (1300, "No medal")])
def test_a_lower_score_on_a_date_that_was_forgotten_is_not_its_best(others, words):
    chip = Chip()
    for day, score in [(9000, 400), *((9001 + i, others) for i in range(16)), (9000, 40)]:
        finished(Saves(chip), DAILY_PAIRS, score, day)
    h = Handheld(nvm=bytes(chip.flash.data), calendar=datetime(2024, 8, 22))
    menus.choose(h, "Fusegrain", "Daily")
    assert detail(h) == "Thu 22 " + words
    h.tap("drop")
    assert h.console.run.best == (400 if others < 400 else 0)


def test_the_chosen_date_is_the_one_that_is_dealt_and_dealt_again():
    h = picker("2028-02-28")
    h.tap("right", "drop")
    bags = daily_bags(2028, 2, 29)
    deal = "".join(LETTERS[bags.draw()] for _ in range(4))
    assert pixels.queue_and_hold(h) == (deal[1:], "")
    h.tap("hold", "pause")
    menus.choose(h, "Stop & Bank", "Stop & Bank", "Play Again")
    assert pixels.queue_and_hold(h) == (deal[1:], "")


def test_back_returns_to_the_ready_screen():
    h = picker()
    h.tap("back")
    assert (h.screen, menus.selected(h)) == ("ready", "Daily")


def test_the_date_last_played_is_offered_until_a_newer_flash():
    def offered(h, flashed):
        h = Handheld(nvm=bytes(h.nvm.data), files={"/pocketwell-date.txt": flashed})
        menus.choose(h, "Squares", "Daily")
        return shown(h)

    h = picker("2027-05-06")
    h.tap("hold", "down", "drop")
    menus.bank(h)
    assert offered(h, "2027-05-06") == "2028-05-06"
    assert offered(h, "2027-05-20") == "2027-05-20"

    menus.choose(h, "Menu", "Squares", "Daily")
    h.tap("hold", "up", "hold", "left", "drop")
    assert offered(h, "2027-05-06") == "2027-05-05"
