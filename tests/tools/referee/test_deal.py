from collections import Counter

import pytest

from engine.squares import daily_bags
from engine.squares.pieces import LETTERS
from support.command import pocketwell
from support.rules.cases import outside_lines


def deal(date):
    return pocketwell("deal", date)


@pytest.mark.parametrize("date", ["2031-05-17", " 2000-02-29\r\n", "0001-01-01", "9999-12-31"])
def test_it_prints_the_days_16_bags_on_one_line(date):
    bags = daily_bags(*map(int, date.split("-")))
    line = deal(date).stdout
    assert line == "".join(LETTERS[bags.draw()] for _ in range(1008)) + "\n"
    for start in range(0, 1008, 63):
        assert Counter(line[start : start + 63]) == dict.fromkeys(LETTERS, 9)


def test_the_conformance_deals():
    for date, letters in map(str.split, outside_lines("daily.txt")):
        assert deal(date).stdout == letters + "\n"


@pytest.mark.parametrize(
    ("date", "cause"),
    [
        *[(date, "calendar") for date in ("2100-02-29", "2026-04-31", "2026-13-01", "0000-01-01")],
        *[(date, "YYYY-MM-DD") for date in ("", "today", "20260907", "2026-W37-1", "07/09/2026")],
        ("2026-09-07\nmore", "YYYY-MM-DD"),
        ("9" * 5000, "YYYY-MM-DD"),
    ],
    ids=lambda text: text[:12],
)
def test_anything_else_is_refused_in_one_line(date, cause):
    result = deal(date)
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr
    assert result.stderr.count("\n") == 1 and len(result.stderr) < 200
