"""Where the play screens of Squares put things, in pixels, for each size of panel."""

# A well is the left and top of its cells, the size of a cell, and the number of rows that show.
WELL, GUIDE_WELL, PRACTICE_WELL = range(3)

LAYOUT: dict[int, tuple[tuple[int, ...], ...]] = {
    128: ((2, 0, 6, 21), (2, 16, 6, 10), (2, 48, 6, 13)),
    240: ((10, 5, 10, 23), (10, 32, 10, 11), (10, 95, 10, 14)),
}
