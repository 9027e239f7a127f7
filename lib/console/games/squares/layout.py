"""Where the play screens of Squares put things."""

# In pixels, for each size of panel. A well is the left and top of its cells, the size of a cell,
# and the number of rows that show.
WELL, GUIDE_WELL, PRACTICE_WELL = range(3)

LAYOUT: dict[int, tuple[tuple[int, ...], ...]] = {
    128: ((4, 0, 6, 21), (4, 16, 6, 10), (4, 46, 6, 13)),
    240: ((11, 4, 10, 23), (11, 32, 10, 11), (11, 94, 10, 14)),
}

# The sidebar of a run, in 128ths of the panel.
HEADINGS_Y = 2
QUEUE_X, HOLD_X = 68, 102
PREVIEWS_Y, PREVIEW_PITCH = 10, 14
LEVEL_Y = 24
LEFT_Y = 40
DUE_Y = 76
ROWS_Y = 84
