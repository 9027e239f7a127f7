"""`pocketwell bot`."""

import json

import pytest
from pocketwell.referee.cases import piece_move

from engine.fusegrain import daily_pairs
from engine.squares import daily_bags
from engine.squares.pieces import KIND
from support.command import pocketwell


def judged(game):
    printed = pocketwell("bot", game, "2026-09-07").stdout
    assert printed.count("\n") == 1
    case, result = json.loads(printed), json.loads(pocketwell("referee", "-", stdin=printed).stdout)
    assert case["expect"].items() <= result.items()
    return case["moves"], result


def test_fusegrain_plays_the_days_pairs():
    moves, result = judged("Fusegrain")
    deal = daily_pairs(2026, 9, 7)
    assert [pivot[2] | other[2] << 2 for pivot, other in moves] == [deal.draw() for _ in range(60)]
    assert result["best_chain"] >= 6


def test_squares_plays_the_days_pieces_with_one_hold():
    moves, result = judged("squares")
    deal = daily_bags(2026, 9, 7)
    at_hand = [deal.draw()]
    for move in moves:
        at_hand.append(deal.draw())
        at_hand.remove(KIND[piece_move(move, "a move").pose])
    assert len(moves) == 1008
    assert result["score"] >= 230_000


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("chess", "2026-09-07"), "'chess' is not one of 'fusegrain', 'squares'"),
        (("squares", "7.9.2026"), "write it as YYYY-MM-DD"),
        (("fusegrain", "2026-02-30"), "not a date in the calendar"),
        (("squares",), "Missing argument"),
    ],
)
def test_bad_arguments_are_refused_with_the_cause(arguments, cause):
    result = pocketwell("bot", *arguments)
    assert result.exit_code
    assert (result.stdout, cause in result.stderr) == ("", True)
