"""Spin Moves and their avalanches. Pieces lock in the order of their letters."""

import pytest

from support.rules.games import assert_well, lock, squares


def test_a_stuck_piece_in_a_full_row_spins_without_a_turn():
    game = squares("""
        ...#......
        ###aaaa###""")
    assert (game.spin, game.score) == (True, 500 + 100)
    assert_well(game, "...#......")


@pytest.mark.parametrize(
    "well",
    [
        "###aaaa###",
        "...#...... ###aaaa### ..........",
        "...#...... ###aaaa##.",
        "...#...... ###aaaa##. ##########",
    ],
    ids=["free above", "free below", "no full row", "a full row elsewhere"],
)
def test_what_is_no_spin(well):
    assert not squares(well).spin


def test_a_square_rules_out_a_spin():
    game = squares("aaaa dddd###### bbbb cccc")
    assert (game.spin, game.score) == (False, 100 + 625)


def test_a_full_row_in_the_lower_part_shakes_down_what_is_below():
    game = squares("""
        .#.......#
        .aa.......
        #aa#######
        .#.#......
        #.#.......
        ####....#.""")
    assert (game.spin, game.rows) == (True, 1)
    assert_well(
        game,
        """
        .#.......#
        .##.......
        ..........
        ####......
        ####....#.""",
    )


def test_a_full_row_in_the_upper_part_shakes_down_what_is_above():
    game = squares("""
        .......#..
        .#........
        #aa#######
        .aa.....#.
        ..##......""")
    assert_well(
        game,
        """
        .#.....#..
        .##.....#.
        ..##......""",
    )


def test_the_middle_row_of_three_belongs_to_the_lower_part():
    game = squares("""
        .......#..
        #.........
        a.........
        a#########
        aa........
        #.........""")
    assert_well(
        game,
        """
        .......#..
        #.........
        #.........
        #.........
        ##........""",
    )


def test_the_bands_lowest_row_stays_put_and_blocks_fall_through_it_to_the_floor():
    game = squares("""
        #.........
        aaaa######
        ##........
        ..........""")
    assert_well(
        game,
        """
        #.........
        ##........
        ##........
        ..########""",
    )


def test_an_avalanche_can_fill_more_rows():
    game = squares("""
        ##........
        #aa#######
        #aa#######
        ..########""")
    assert (game.rows, game.score) == (3, 500 + 500)
    assert_well(game, "")


def test_a_piece_that_reaches_into_the_band_breaks_but_only_the_band_falls():
    game = squares("""
        aa.......b
        aa.......b
        #........b
        cccc#####b
        .#........""")
    assert_well(
        game,
        """
        OO.......#
        OO.......#
        #........#
        .#........""",
    )


def test_a_broken_square_loses_its_value_on_all_its_rows():
    game = squares("""
        aaaa......
        bbbb......
        cccc#.....
        ddddeeee##""")
    assert (game.score, game.well.ledger.pending) == (500 + 100, 0)
    assert_well(
        game,
        """
        ####......
        ####......
        #####.....""",
    )


def test_a_square_outside_the_band_is_safe():
    game = squares("aaaa bbbb cccc dddd eeee######")
    assert (game.spin, game.well.ledger.pending) == (True, 2500)
    assert_well(game, "gggg...... " * 4)


def test_both_halves_of_a_cut_square_break_together():
    game = squares("""
        aaaa......
        bbbb#.....
        cccc##eeee
        dddd##....""")
    assert (game.spin, game.well.ledger.pending) == (False, 3 * 625)
    lock(game, "aaaa bbbb", x=6)
    assert (game.spin, game.well.ledger.pending) == (True, 0)
    assert_well(game, "####...... #####.IIII")
