"""What holds in every game, however it is played."""

import json
from itertools import cycle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pocketwell.referee import read_case
from pocketwell.referee.opening import start

from engine.game import BACK, DROP, HOLD, LEFT, RIGHT, SOFT, TURN
from engine.setup import picture
from engine.squares.game import ROW_POINTS
from engine.squares.well import EMPTY_ROW, WALL
from support.rules import random_cases
from support.rules.cases import judge, sliced
from support.rules.games import fusegrain, piece, squares

seeds = st.integers(1000, 2**32)
slices = st.lists(st.integers(1, 600), min_size=1, max_size=6)
both_games = pytest.mark.parametrize("name", ["fusegrain", "squares"])

actions = st.sampled_from([LEFT, RIGHT, SOFT, TURN, BACK, DROP, HOLD])
# Keys that go down together, how long they stay down, and the keys that then come up.
chords = st.lists(
    st.tuples(st.lists(actions, max_size=4), st.integers(0, 700), st.sets(actions, min_size=3)),
    min_size=10,
    max_size=40,
)


def filled(game):
    rows = reversed(picture(game))
    return {(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell != "."}


def messy(name, random):
    if name == "fusegrain":
        queue = " ".join("".join(random.choices("123", k=2)) for _ in range(60))
        return fusegrain(" ".join(random_cases.rubble(random, 6, 11, "123")), queue)
    return squares(
        " ".join(random_cases.rubble(random, 10, 19, "#")), random.choices("IJLOSTZ", k=60)
    )


def play(game, chords):
    """Yields after every key and every stretch of time."""
    for down, ms, up in chords:
        for action in down:
            yield game.press(action)
        yield game.advance(ms)
        for action in up:
            game.release(action)


@both_games
@settings(max_examples=12)
@given(seed=seeds, lengths=slices)
def test_any_slicing_of_time_gives_one_result(name, seed, lengths):
    case = random_cases.timed(name, seed)
    with sliced(cycle(lengths)):
        assert judge(case) == case["expect"]


@both_games
@settings(max_examples=40)
@given(random=st.randoms(use_true_random=True), chords=chords)
def test_no_chord_overlaps_loses_or_invents_a_cell(name, random, chords):
    game = messy(name, random)
    at_first = len(filled(game))
    for _ in play(game, chords):
        cells = filled(game)
        if name == "squares":
            assert len(cells) == at_first + 4 * game.pieces - 10 * game.rows
        else:
            lit = game.pass_tiles if game.highlighting else 0
            assert len(cells) - lit == at_first + 2 * game.pieces - game.tiles
        width, height = (10, 30) if name == "squares" else (6, 12)
        for x, y in piece(game) or []:
            assert 0 <= x < width and 0 <= y < height and (x, y) not in cells


@both_games
@settings(max_examples=40)
@given(random=st.randoms(use_true_random=True), chords=chords)
def test_the_landing_is_where_the_piece_would_fall_to(name, random, chords):
    game = messy(name, random)
    for _ in play(game, chords):
        if cells := piece(game):
            blocked, rows = filled(game), 0
            while all(y > rows and (x, y - rows - 1) not in blocked for x, y in cells):
                rows += 1
            assert game.landing == game.y - rows


@settings(max_examples=40)
@given(seed=seeds)
def test_square_value_is_paid_pending_or_forfeited(seed):
    case, oracle = random_cases.squares_placements(seed)
    result = judge(case)
    moves = result["moves"]
    made = sum(move["square"]["value"] for move in moves if move["square"])
    paid = sum(m["points"] - 500 * m["spin"] - ROW_POINTS[min(m["rows"], 4)] for m in moves)
    assert made == paid + result["pending"] + oracle.forfeited


@settings(max_examples=25)
@given(seed=seeds)
def test_the_wells_cells_rows_and_ledger_agree(seed):
    case = read_case(json.dumps(random_cases.squares_placements(seed)[0]))
    game = start("squares", case.well)
    well = game.well
    for move in case.moves:
        game.place(move.pose, move.x, move.y)
        game.finish_resolution()
        rows = picture(game)[::-1]
        assert well.height == len(rows)
        assert well.ledger.pending == sum(well.ledger.shares)
        for y, row in enumerate(rows + [""] * (20 - len(rows))):
            bits = sum(1 << (x + WALL) for x, cell in enumerate(row) if cell != ".")
            assert well.rows[y] == EMPTY_ROW | bits
            assert any(well.ledger.shares[2 * y : 2 * y + 2]) == ("g" in row or "s" in row)
