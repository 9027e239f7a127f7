"""Draws in units of 1/128 of the panel, so that one layout fits every device."""

from __future__ import annotations

from .theme import BACKGROUND, TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hw.panels.contract import Panel

SIZE = 128
MARGIN = 4  # Beside text.
LETTER_WIDTH = 6
COLUMNS = 20  # The letters of a line between the margins.
LINE_HEIGHT = 12
HEADING_HEIGHT = 14
LAST_LINE = 114  # Any lower, and the tails of letters would be at the panel's edge.
DATA = "/lib/console/data/"


class Page:
    """The panel in page units, from the top left. Keep the places of text even."""

    def __init__(self, panel: Panel) -> None:
        self.panel = panel

    def scale(self, units: int) -> int:
        """Page units as pixels."""
        return units * self.panel.size // SIZE

    def clear(self) -> None:
        self.panel.clear(BACKGROUND)

    def flush(self) -> None:
        while self.panel.flush():
            pass

    def box(self, x: int, y: int, width: int, height: int, colour: int = BACKGROUND) -> None:
        scale = self.scale
        left, top = scale(x), scale(y)
        self.panel.box(left, top, scale(x + width) - left, scale(y + height) - top, colour)

    def text(self, text: str, x: int, y: int, colour: int = TEXT, behind: int = BACKGROUND) -> None:
        """Draw a line where the page is already filled with the colour `behind`."""
        self.panel.text(text, self.scale(x), self.scale(y), colour, behind)
