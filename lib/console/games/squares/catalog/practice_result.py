"""The result of practice: the square that the player has built, and where to go from there."""

from __future__ import annotations

from ....core.theme import ACCENT, DIM
from ....kit.ui.menu import Item, Menu
from .large_pieces import GOLD_COLOURS, SILVER_COLOURS, draw_large
from .reader import CatalogError, Entry
from .selection import report_damage
from .value import ValueScreen, square_title

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .large_pieces import Piece
    from .mix_page import MixPage


class PracticeResult(Menu):
    """A square and a menu. Pieces that fill the frame make a square, but not always the best.

    `inner` is the value of a 4x4 that was made on the way, or 0.
    """

    name = "practice-result"

    def __init__(self, mix_page: MixPage, placed: list[Piece], inner: int) -> None:
        console, selection = mix_page.console, mix_page.selection
        entry = selection.entry()
        square = Entry(entry.size, entry.counts, 1, placed).appraise()
        explanation = ValueScreen(console, self, square, inner)
        items = [
            Item("Next mix", self._practise_next),
            Item("Explain the value", lambda: console.show(explanation)),
            Item("Build it again", lambda: selection.practise([])),
            Item("Undo the last drop", lambda: selection.practise(placed[:-1])),
            Item("Back to catalog", self.close),
        ]
        super().__init__(console, items, mix_page)
        self._selection = selection
        self._placed = placed
        self._square = square
        self._best = entry.appraise().value

    def compose(self) -> None:
        page, square = self.page, self._square
        page.heading(square_title(square), f"{square.value:,}")
        colours = GOLD_COLOURS if square.gold else SILVER_COLOURS
        draw_large(page, self._placed, 3, 67, 48 // square.size, colours)
        page.text("You built it", 54, 18, ACCENT)
        # These speak of the square alone, as a 4x4 on the way may pay as well.
        lines = ("The best", "square of", "this mix")
        if square.value < self._best:
            lines = ("Its best", "square pays", f"{self._best:,}")
        for row, line in enumerate(lines):
            page.text(line, 54, 32 + 12 * row, DIM)
        self.lay_out(72)

    def _practise_next(self) -> None:
        selection = self._selection
        try:
            selection.step_to_unbuilt()
            selection.practise([])
        except CatalogError as error:
            selection.catalog.close()
            report_damage(self.console, selection.catalog.size, error)
