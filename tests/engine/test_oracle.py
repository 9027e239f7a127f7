"""The engine against a slow and plain statement of the rules."""

from collections import Counter

import pytest
from pocketwell.referee.cases import piece_move

from engine.squares.value import Square
from support.oracle import shapes
from support.rules import random_cases
from support.rules.cases import judge


def test_fusegrain_placements():
    longest = 0
    for seed in range(120):
        case = random_cases.fusegrain_placements(seed)
        assert judge(case) == case["expect"], seed
        longest = max(longest, case["expect"]["best_chain"])
    assert longest >= 4


def test_squares_placements_with_all_their_rare_events():
    met = Counter()
    for seed in range(120):
        case, oracle = random_cases.squares_placements(seed)
        assert judge(case) == case["expect"], seed
        met += oracle.met
    assert set(met) == {
        *("4x4", "6x6", "8x8", "4 in 6", "4 in 8", "6 in 8"),
        *("square cut", "whole square broken", "cut square broken"),
        *("broken outside the band", "fell under the band"),
    }


@pytest.mark.parametrize("game", ["fusegrain", "squares"])
def test_timed_play(game):
    for seed in range(20):
        case = random_cases.timed(game, seed)
        assert judge(case) == case["expect"], seed


def appraise(size, pieces):
    square = Square()
    square.begin(size)
    for cells in pieces:
        move = piece_move([*map(list, cells)], "a piece")
        square.add(move.pose, move.x, move.y)
    square.appraise()
    return square


def area(size):
    return {(x, y) for x in range(size) for y in range(size)}


def test_every_4x4():
    bonuses, mixes = Counter(), set()
    for pieces in shapes.tilings(area(4)):
        square = appraise(4, pieces)
        assert square.value == shapes.value(4, pieces), pieces
        bonuses[square.shape] += 1
        mixes.add(bytes(square.counts))
    assert (bonuses, len(mixes)) == ({0: 101, 1000: 16}, 24)


def test_6x6_squares_of_every_bonus():
    bonuses = set()
    for first in range(len(shapes.SHAPES)):
        order = [*shapes.SHAPES][first:] + [*shapes.SHAPES][:first]
        for _, pieces in zip(range(60), shapes.tilings(area(6), order), strict=False):
            square = appraise(6, pieces)
            assert square.value == shapes.value(6, pieces), pieces
            bonuses.add(square.shape)
    assert bonuses == {0, 500, 1000, 1500, 2500}
