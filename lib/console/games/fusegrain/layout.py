"""Where Fusegrain's play screens put things."""

# In pixels, for each size of panel. A well is the left and top of its cells, the size of a cell,
# and the number of rows that show. A match's headings and next pairs are the player's x, the
# opponent's x and y. Its gauges are those two x and a width.
WELL, GUIDE_WELL, PLAYER_WELL, OPPONENT_WELL, HEADINGS, NEXT_PAIRS, GAUGES = range(7)

LAYOUT: dict[int, tuple[tuple[int, ...], ...]] = {
    128: (
        (4, 4, 10, 12), (4, 16, 10, 6), (4, 28, 8, 12), (76, 28, 8, 12),
        (4, 88, 4), (36, 76, 16), (56, 66, 5),
    ),
    240: (
        (7, 12, 18, 12), (7, 34, 18, 6), (4, 21, 18, 12), (128, 21, 18, 12),
        (3, 169, 4), (76, 128, 2), (115, 121, 4),
    ),
}  # fmt: skip

# The sidebar of a run, in 128ths of the panel.
NEXT_X, NEXT_Y = 104, 4
BEST_CHAIN_Y = 20
HINT_Y = 42
PACE_X, PACE_Y = 96, 76
LEFT_Y = 84
