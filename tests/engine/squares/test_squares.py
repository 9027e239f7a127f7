"""Making squares, and what they are worth. Pieces lock in the order of their letters."""

import pytest

from engine.squares.value import mix_name
from support.rules.games import after, assert_well, lock, piece, squares

GOLD = "aaaa bbbb cccc dddd"


def made(game):
    square = game.square
    return (square.size, square.x, square.y) if square.size else None


def shares(game):
    """The unpaid value on each row that has some, from the floor up."""
    ledger = game.well.ledger
    return [share for y in range(20) if (share := sum(ledger.shares[2 * y : 2 * y + 2]))]


@pytest.mark.parametrize(
    ("pieces", "mix", "value"),
    [
        ("aabb aabb ccdd ccdd", "O4", 1000 + 1500),
        ("aaaa bbcc bbcc dddd", "I2-O2", 1000 + 250),
        ("aaaa bccc bddc bbdd", "I1-J1-L1-Z1", 1000 + 750),
        ("aaab cabb ccdb cddd", "T4", 1000 + 1500 + 1000),
        ("abbb aaab ccdd ccdd", "J2-O2", 1000 + 250),
        ("aabbcc aabbcc ddeeff ddeeff gghhii gghhii", "O9", 2500 + 3500),
        ("ffffhh eeeehh ddddgi ccccgi bbbbgi aaaagi", "I8-O1", 2500 + 500),
        ("ffffii eeeeii ddddhh cccchg bbbbhg aaaagg", "I6-J2-O1", 2500 + 1000),
        ("ffffii eeeehi ddddhi cccchg bbbbhg aaaagg", "I7-J1-L1", 2500 + 1000 + 500),
        ("effffi eeeggi ddddgi ccccgi bbbbhh aaaahh", "I6-J1-L1-O1", 2500 + 1500 + 1000),
        ("eegggg eefffi ddddfi ccccii bbbbhh aaaahh", "I5-J2-O2", 2500 + 1000 + 1000),
        ("eegggg eefffi ddddfi cccchi bbbbhi aaaahh", "I6-J1-L1-O1", 2500 + 1500 + 1500),
        ("deffff deeggg ddeghi cccchi bbbbhi aaaahi", "I6-L2-S1", 2500 + 1000 + 2500),
    ],
)
def test_the_value_of_a_square(pieces, mix, value):
    game = squares(pieces)
    assert (mix_name(game.square.counts), game.square.value) == (mix, value)
    assert game.score == 0


def test_one_kind_is_gold_and_a_mix_is_silver():
    game = squares("""
        aaaa.eeee.
        bbbb.ffgg.
        cccc.ffgg.
        dddd.hhhh.""")
    assert_well(game, "gggg.ssss. " * 4)
    assert game.well.ledger.pending == 2500 + 1250


def test_odd_points_go_to_the_top_rows():
    assert shares(squares("aaaa bbcc bbcc dddd")) == [312, 312, 313, 313]


@pytest.mark.parametrize(
    "pieces",
    [
        "aaaa bbbb #### cccc",
        "aaaa bbbb cccc dddee ..dee",
        "aaaa bbbb cc.d ccddd",
        "aaaa ccdd ccdd",
    ],
    ids=["loose blocks", "a piece sticks out", "a hole", "too low"],
)
def test_gaps_loose_blocks_and_overhangs_spoil_a_square(pieces):
    assert squares(pieces).well.ledger.pending == 0


def test_a_piece_that_has_lost_a_block_makes_no_square():
    game = squares("""
        a.........
        a.........
        a.........
        a#########""")
    lock(game, ".bcd " * 4)
    lock(game, "a a a a", y=3)
    assert game.well.ledger.pending == 0
    assert_well(game, "I......... " * 3 + "IIII...... " + "#III...... " * 3)


def test_the_lowest_square_wins():
    game = squares("aaaa bbbb cccc gggg dddd eeee ffff")
    assert made(game) == (4, 0, 0)
    assert_well(game, "IIII...... " * 3 + "gggg...... " * 4)


def test_of_squares_equally_low_the_leftmost_wins():
    assert made(squares(".abcgdef " * 4)) == (4, 1, 0)


def test_a_square_may_not_overlap_one_of_its_size():
    game = squares("eeee dddd cccc bbbb aaaa")
    assert (made(game), game.well.ledger.pending) == (None, 2500)


def test_a_larger_square_wins_over_a_smaller():
    game = squares("aabbcc aabbcc ddiiee ddiiee ffgghh ffgghh")
    assert (made(game), game.well.ledger.pending) == ((6, 0, 0), 6000)


def test_a_nested_square_adds_its_shares_to_the_outer_one():
    game = squares("""
        eeffgg
        eeffgg
        aaaahh
        bbbbhh
        ccccii
        ddddii""")
    assert (mix_name(game.square.counts), game.square.value) == ("I4-O5", 3000)
    assert shares(game) == [625 + 500] * 4 + [500] * 2
    assert_well(game, "ssssss.... " * 6)


def test_a_smaller_square_must_lie_entirely_inside():
    game = squares("""
        eeffgg..
        eeffgg..
        hhiiaabb
        hhiiaabb
        jj..ccdd
        jj..ccdd""")
    lock(game, "aa aa", x=2)
    assert (made(game), game.well.ledger.pending) == (None, 2 * 2500)


@pytest.mark.parametrize(("last", "value"), [(GOLD, 20_000), ("aabb aabb ccdd ccdd", 10_000)])
def test_four_squares_make_an_8x8(last, value):
    game = squares()
    for x, y in (0, 0), (4, 0), (0, 4):
        lock(game, GOLD, x + 1, y)
    lock(game, last, 5, 4)
    assert (made(game), game.square.value) == ((8, 1, 0), value)
    assert game.well.ledger.pending == 3 * 2500 + value


@pytest.mark.parametrize(
    ("well", "wait"),
    [
        (GOLD, 300),
        ("aaaa######", 200),
        ("dddd###### cccc bbbb aaaa", 500),
        ("#......... aaaa######", 500),
    ],
    ids=["square", "row", "square and row", "spin and row"],
)
def test_the_next_piece_waits(well, wait):
    waiting, entered = after(squares(well), wait, piece)
    assert waiting is None and entered


@pytest.mark.parametrize(("rows", "points"), [(1, 100), (2, 300), (3, 500), (4, 800), (5, 800)])
def test_rows_pay(rows, points):
    game = squares("aaaa " + "########## " * rows)
    assert (game.score, game.rows) == (points, rows)


def test_only_whole_rows_move_down_so_blocks_float_and_cut_pieces_come_loose():
    game = squares("""
        aa........
        aa.b......
        ...b......
        ###bcccc##
        ...b......
        ..........""")
    assert_well(
        game,
        """
        OO........
        OO.#......
        ...#......
        ...#......
        ..........""",
    )


def test_a_row_pays_its_shares_and_the_rest_of_the_square_keeps_its_own():
    game = squares("""
        aaaa......
        bbcc......
        bbcc##eeee
        dddd......""")
    assert (game.score, shares(game)) == (100 + 312, [312, 313, 313])
    assert_well(game, "ssss...... " * 3)
    lock(game, "aabbcc aabbcc", x=4, y=1)
    assert (game.score, shares(game)) == (412 + 300 + 626, [312])


def test_a_cut_square_joins_no_larger_one():
    game = squares("aaaa##eeee bbbb cccc dddd")
    lock(game, "aaaabb ccccbb ddddee ....ee ....ff ....ff")
    assert (made(game), shares(game)) == (None, [625] * 3)


def test_a_square_that_moves_down_is_still_whole():
    game = squares("aabb aabb ccdd ccdd ######eeee")
    lock(game, "aabbcc aabbcc ....dd ....dd ....ee ....ee")
    assert (made(game), game.well.ledger.pending) == ((6, 0, 0), 2500 + 6000)
