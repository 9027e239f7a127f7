"""The pictures and names of the medals."""

from __future__ import annotations

from ...core.page import DATA

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.page import Page

#: By what `Mode.medal` gives.
MEDAL_NAMES = ("No medal", "Bronze", "Silver", "Gold", "Platinum")


class Medals:
    """Medals of 12 by 12 page units or, if they are large, of 24 by 26."""

    def __init__(self, page: Page, large: bool = False) -> None:
        self._page = page
        self._sheet = page.panel.load_sheet(DATA + ("large_medals" if large else "medals"))

    def draw(self, medal: int, x: int, y: int) -> None:
        """Keep x and y even. Only the small medals have a picture for none, which is a dot."""
        page, sheet = self._page, self._sheet
        tile = sheet.tile_ids[medal or len(MEDAL_NAMES)]
        page.panel.tile(sheet, tile, page.scale(x), page.scale(y))
