"""One mix: its example and the drop order, or for an 8x8 the count alone."""

from __future__ import annotations

from engine.squares.value import PRICES

from ....core.keys import KEY_DOWN, KEY_DROP, KEY_HOLD, KEY_LEFT, KEY_RIGHT, KEY_UP
from ....core.theme import ACCENT, DIM, LINE, TEXT
from ....kit.ui.numbers import LargeDigits
from ....kit.ui.prompts import ARROWS, draw_footer
from .large_pieces import FALLING_COLOURS, GOLD_COLOURS, SETTLED_COLOURS, SILVER_COLOURS, draw_large
from .selection import SelectionScreen
from .value import ValueScreen, square_title

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....core.console import Console
    from ....core.screen import Screen
    from .selection import Selection

# No other example makes a smaller square on the way, and this mix cannot avoid it.
_NESTING_MIX = "O9"
_GOLD_4X4 = PRICES[4][0] + PRICES[4][1]
_SIDE = 68  # Of the picture.
_FLOOR = 98
_BESIDE = 102  # The middle of the space to the right of the picture.


def tilings(count: int) -> str:
    """Not "ways": a way to build can be played, which an 8x8's count does not promise."""
    return "tiling" if count == 1 else "tilings"


class MixPage(SelectionScreen):
    """A mix's own page. Up and down go to its neighbours, and left and right by its drops."""

    def __init__(self, console: Console, selection: Selection, parent: Screen) -> None:
        super().__init__(console, selection, parent)
        self._digits = LargeDigits(self.page) if selection.catalog.size == 8 else None
        self.name = "catalog-count" if self._digits else "catalog-example"
        self._drop = 0  # Counted from 1. At 0 the square is finished.

    def compose(self) -> None:
        page, selection = self.page, self.selection
        entry = self._entry = selection.entry()
        square = self._square = entry.appraise()
        count = entry.arrangements
        page.heading(square_title(square), f"{square.value:,}")
        page.centred(entry.name, 16)
        if self._digits:
            self._digits.draw(f"{count:,}", 32)
            page.centred(tilings(count), 54)
            page.centred("with no promise that", 76, DIM)
            page.centred("each can be played", 88, DIM)
            draw_footer(self.console, "[up][down] Mix", "[drop] Value")
            return
        self._write_beside(f"{count:,}", 30)
        self._write_beside(tilings(count), 42, DIM)
        if selection.is_built(selection.index()):
            self._write_beside("Built", 56, ACCENT)
        self._write_beside("Order", 74, DIM)
        page.text(ARROWS[KEY_LEFT], _BESIDE - 22, 86, ACCENT)
        page.text(ARROWS[KEY_RIGHT], _BESIDE + 16, 86, ACCENT)
        draw_footer(self.console, "[up][down] Mix", "[drop] Value", "[hold] Practice")

    def update(self) -> None:
        page, pieces, drop = self.page, self._entry.example, self._drop
        if not pieces:
            return
        cell = _SIDE // self._entry.size
        page.box(0, _FLOOR - _SIDE - 1, _SIDE + 8, _SIDE + 1)
        if drop:
            for x in (2, _SIDE + 4):
                page.box(x, _FLOOR - _SIDE, 1, _SIDE, LINE)
            draw_large(page, pieces[: drop - 1], 4, _FLOOR, cell, SETTLED_COLOURS)
            draw_large(page, pieces[drop - 1 : drop], 4, _FLOOR, cell, FALLING_COLOURS)
        else:
            colours = GOLD_COLOURS if self._square.gold else SILVER_COLOURS
            draw_large(page, pieces, 4, _FLOOR, cell, colours)
        page.box(_BESIDE - 12, 86, 24, 12)
        self._write_beside(f"{drop}/{len(pieces)}" if drop else "all", 86)

    def act_on_selection(self, key: int) -> None:
        console, selection = self.console, self.selection
        if key in (KEY_UP, KEY_DOWN):
            selection.step(1 if key == KEY_DOWN else -1)
            self._drop = 0
            self.redraw()
        elif key in (KEY_LEFT, KEY_RIGHT):
            steps = selection.catalog.pieces + 1
            self._drop = (self._drop + (1 if key == KEY_RIGHT else -1)) % steps
            self.changed = True
        elif key == KEY_DROP:
            entry = selection.entry()
            inner = _GOLD_4X4 if entry.name == _NESTING_MIX else 0
            console.show(ValueScreen(console, self, entry.appraise(), inner))
        elif key == KEY_HOLD and not self._digits:
            selection.practise([])
        else:
            super().act_on_selection(key)

    def _write_beside(self, text: str, y: int, colour: int = TEXT) -> None:
        self.page.text(text, _BESIDE + 1 - 3 * len(text), y, colour)
