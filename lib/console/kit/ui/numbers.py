"""Numbers that must fit their place, however long a run has been."""

from __future__ import annotations

from ...core.page import DATA

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.page import Page


def fitted(number: int, width: int) -> str:
    """As much as fits: 1,234,567 or 1234567 or 1234k or 1M."""
    text = f"{number:,}"
    if len(text) > width:
        text = str(number)
    for unit in "kMG":
        if len(text) > width:
            number //= 1000
            text = str(number) + unit
    return text


class LargeDigits:
    """A centred line of up to ten large digits, each 12 by 20 page units."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._sheet = page.panel.load_sheet(DATA + "large")

    def draw(self, text: str, y: int, left: int = 0) -> None:
        """Centre them between `left` and the right edge."""
        panel, sheet = self._page.panel, self._sheet
        x = (self._page.scale(left) + panel.size - len(text) * sheet.width) // 2
        for code in text.encode():
            panel.tile(sheet, sheet.tile_ids[code], x, self._page.scale(y))
            x += sheet.width
