"""Draws pieces at any size out of boxes, as the game's tiles have only one size."""

from __future__ import annotations

from engine.squares.pieces import BLOCK_X, BLOCK_Y, LINK_DOWN, LINK_LEFT, LINK_RIGHT, LINK_UP, LINKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....core.page import Page

    #: A pose, and the lower left of its frame.
    Piece = tuple[int, int, int]
    Colours = tuple[int, int, int, int]

# The colours of a piece's shadow, its lit edge and its face, and then whether a one-bit panel
# draws it solid or hollow.
_SOLID, _HOLLOW = range(2)
GOLD_COLOURS = (0xB3A1, 0xFFB5, 0xFE28, _SOLID)
SILVER_COLOURS = (0x6BB1, 0xFFFF, 0xBE3A, _HOLLOW)
SETTLED_COLOURS = (0x2169, 0x6BD5, 0x42AF, _HOLLOW)
FALLING_COLOURS = (0x0BD1, 0xAFFF, 0x3E7B, _SOLID)


def draw_large(
    page: Page, pieces: list[Piece], x: int, floor: int, cell: int, colours: Colours
) -> None:
    """Draw pieces whose cells are `cell` units wide, from the lower left corner (x, floor)."""
    panel = page.panel
    x, floor, cell = page.scale(x), page.scale(floor), page.scale(cell)
    edge = 2 if cell > 16 and panel.has_colour else 1
    # A layer is a colour, how far it keeps from the top and left, and how far from the other sides.
    if panel.has_colour:
        layers = [(colours[0], 0, 0), (colours[1], 0, edge), (colours[2], edge, edge)]
    else:
        layers = [(1, 0, 0), (0, 1, 1)][: colours[3] + 1]
    for pose, left, bottom in pieces:
        bars = _bars(pose)
        for colour, near, far in layers:
            shrink = edge + near + far
            for column, row, width, height in bars:
                panel.box(
                    x + (left + column) * cell + near,
                    floor - (bottom + row + height) * cell + near,
                    width * cell - shrink,
                    height * cell - shrink,
                    colour,
                )


def _bars(pose: int) -> list[tuple[int, int, int, int]]:
    """The largest rectangles in a pose, as the lower left cell, the width and the height."""
    first = 4 * pose
    columns, rows = list(BLOCK_X[first : first + 4]), list(BLOCK_Y[first : first + 4])
    if columns[:2] == columns[2:] and rows[0] == rows[1]:
        return [(columns[0], rows[0], 2, 2)]
    bars = []
    for i in range(4):
        links = LINKS[first + i]
        if links & (LINK_LEFT | LINK_RIGHT) == LINK_RIGHT:
            bars.append((columns[i], rows[i], rows.count(rows[i]), 1))
        if links & (LINK_DOWN | LINK_UP) == LINK_UP:
            bars.append((columns[i], rows[i], 1, columns.count(columns[i])))
    return bars
