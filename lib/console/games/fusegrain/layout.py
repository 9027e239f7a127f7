"""Where Fusegrain's play screens put things, in pixels, for each size of panel."""

# A well is the left and top of its cells, the size of a cell, and the number of rows that show.
# A match's heading, next pair and gauge are the player's x, the opponent's x, and y or a width.
WELL, GUIDE_WELL, PLAYER_WELL, OPPONENT_WELL, HEADINGS, NEXT_PAIRS, GAUGES = range(7)

LAYOUT: dict[int, tuple[tuple[int, ...], ...]] = {
    128: (
        (2, 6, 10, 12), (2, 16, 10, 6), (4, 28, 8, 12), (76, 28, 8, 12),
        (6, 78, 2), (20, 92, 16), (56, 66, 6),
    ),
    240: (
        (6, 14, 18, 12), (10, 34, 18, 6), (3, 21, 18, 12), (129, 21, 18, 12),
        (1, 163, 3), (78, 126, 1), (115, 121, 4),
    ),
}  # fmt: skip
