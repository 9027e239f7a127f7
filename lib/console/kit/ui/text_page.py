"""The ways to draw that text screens add to the core's page. Play does not load them."""

from __future__ import annotations

from ...core.page import HEADING_HEIGHT, MARGIN, SIZE, Page
from ...core.theme import ACCENT, BACKGROUND, CARD, DIM, LINE, TEXT


class TextPage(Page):
    """A page with a heading, rules, aligned text and pictures."""

    def rule(self, y: int) -> None:
        self.box(MARGIN, y, SIZE - 2 * MARGIN, 1, LINE)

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
