"""Cases that were worked out elsewhere, for checkouts that have them."""

from itertools import cycle

import pytest

from engine.squares import daily_bags
from engine.squares.pieces import LETTERS
from support.rules.cases import judge, outside_cases, outside_lines, sliced


def test_every_case():
    for case in outside_cases():
        assert judge(case) == case["expect"], case["name"]


@pytest.mark.parametrize("lengths", [[1], [16, 17], [45], [0, 3, 149, 1, 500, 35]], ids=str)
def test_timed_cases_in_slices(lengths):
    with sliced(cycle(lengths)):
        for case in outside_cases():
            if "at" in case:
                assert judge(case) == case["expect"], case["name"]


def test_daily_deals():
    for date, letters in map(str.split, outside_lines("daily.txt")):
        bags = daily_bags(*map(int, date.split("-")))
        assert "".join(LETTERS[bags.draw()] for _ in range(1008)) == letters, date
