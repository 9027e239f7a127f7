"""The lines at the foot of a page that say what the buttons do, and small arrows."""

from __future__ import annotations

from ...core.keys import KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_UP
from ...core.page import LETTER_WIDTH, LINE_HEIGHT, SIZE
from ...core.theme import ACCENT, DIM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.page import Page


def draw_arrow(page: Page, x: int, y: int, key: int, colour: int = ACCENT) -> None:
    """Draw a triangle of 4 by 7 units that points the way of a direction key."""
    x, y, depth = page.scale(x), page.scale(y), page.scale(4)
    for i in range(depth):
        along = i if key in (KEY_RIGHT, KEY_DOWN) else depth - 1 - i
        length = 2 * (depth - i) - 1
        if key <= KEY_RIGHT:
            page.panel.box(x + along, y + i, 1, length, colour)
        else:
            page.panel.box(x + i, y + along, length, 1, colour)


def draw_footer(page: Page, *hints: str) -> None:
    """Draw hints such as "drop:Open" under a rule, two to a line.

    In place of a button's name, "<" stands for left and right, and "^" for up and down.
    """
    y = SIZE - (len(hints) + 1) // 2 * LINE_HEIGHT
    page.rule(y - 2)
    for i, hint in enumerate(hints):
        x = SIZE - LETTER_WIDTH * len(hint) if i % 2 else 2
        if i == len(hints) - 1 and not i % 2:
            x = (SIZE - LETTER_WIDTH * len(hint)) // 4 * 2
        if hint[0] == "<":
            draw_arrow(page, x, y + 3, KEY_LEFT, DIM)
            draw_arrow(page, x + 6, y + 3, KEY_RIGHT, DIM)
        elif hint[0] == "^":
            draw_arrow(page, x + 2, y + 1, KEY_UP, DIM)
            draw_arrow(page, x + 2, y + 7, KEY_DOWN, DIM)
        if hint[0] in "<^":
            page.text(hint[2:], x + 2 * LETTER_WIDTH, y, DIM)
        else:
            page.text(hint, x, y, DIM)
        y += i % 2 * LINE_HEIGHT
