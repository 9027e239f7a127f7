"""Draws text screens in units of 1/128 of the panel, so that one layout fits every device."""

from __future__ import annotations

from .theme import ACCENT, BACKGROUND, CARD, DIM, LINE, TEXT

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

    def rule(self, y: int) -> None:
        self.box(MARGIN, y, SIZE - 2 * MARGIN, 1, LINE)

    def text(self, text: str, x: int, y: int, colour: int = TEXT, behind: int = BACKGROUND) -> None:
        """Draw a line where the page is already filled with the colour `behind`."""
        self.panel.text(text, self.scale(x), self.scale(y), colour, behind)

    def right(
        self, text: str, x: int, y: int, colour: int = TEXT, behind: int = BACKGROUND
    ) -> None:
        """Draw a line that ends at x."""
        left = self.scale(x) - len(text) * self.panel.letter_width
        self.panel.text(text, left, self.scale(y), colour, behind)

    def centred(self, text: str, y: int, colour: int = TEXT, behind: int = BACKGROUND) -> None:
        left = (self.panel.size + 2 - len(text) * self.panel.letter_width) // 2
        self.panel.text(text, left, self.scale(y), colour, behind)

    def figure(self, name: str, value: str, y: int) -> None:
        """Draw a name on the left and its value on the right. Together they may have 19 letters."""
        self.text(name, MARGIN, y, DIM)
        self.right(value, SIZE - MARGIN, y)

    def heading(self, title: str, corner: str = "") -> None:
        """Draw the bar across the top. Its two texts may have 19 letters together."""
        if self.panel.has_colour:
            self.box(0, 0, SIZE, HEADING_HEIGHT, CARD)
        self.text(title, MARGIN, 2, ACCENT, CARD)
        self.right(corner, SIZE - MARGIN, 2, DIM, CARD)
        if not self.panel.has_colour:
            self.rule(HEADING_HEIGHT)

    def image(self, name: str, y: int) -> None:
        self.panel.image(name, self.scale(y))
