"""The mixes of one size as a table: how many there are of each piece, and a figure."""

from __future__ import annotations

from engine.squares.pieces import LETTERS

from ....core.keys import KEY_DOWN, KEY_DROP, KEY_HOLD, KEY_LEFT, KEY_PAUSE, KEY_RIGHT, KEY_UP
from ....core.page import HEADING_HEIGHT, LINE_HEIGHT, SIZE
from ....core.theme import ACCENT, DIM, ON_ACCENT, TEXT
from ....kit.ui.numbers import fitted
from ....kit.ui.prompts import draw_footer
from .dial import Dial
from .mix_page import MixPage, tilings
from .reader import BY_VALUE
from .selection import SelectionScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....core.console import Console
    from ....core.screen import Screen
    from .selection import Selection

_LISTINGS = ("All", "Best", "Gold", "Silver")
_TOP = 28
_FOOT = _TOP + 6 * LINE_HEIGHT
_STRIDES = (1, 10, 125)  # The pages that a held key turns at a time, as it speeds up.
_TURNS_A_STRIDE = 8


class MixTable(SelectionScreen):
    """A page of mixes, each with its value and with a mark if it has been built.

    An 8x8's metal tells its value, so it has its number of tilings there. That is rounded down to
    fit, and the last line gives the chosen mix's exactly.
    """

    name = "catalog-mixes"

    def __init__(self, console: Console, selection: Selection, parent: Screen) -> None:
        super().__init__(console, selection, parent)
        self._wide = selection.catalog.size == 8
        self._rows = 6 - self._wide
        self._left = 12 if self._wide else 8
        self._right = SIZE - (4 if self._wide else 8)
        self._turns = 0

    def compose(self) -> None:
        page = self.page
        page.text(" ".join(list(LETTERS)), self._left, _TOP - 12, DIM)
        page.right("Count" if self._wide else "Pays", self._right, _TOP - 12, DIM)
        draw_footer(
            self.console, "[left][right] Page", "[drop] Open", "[hold] Dial", "[pause] Sort"
        )
        self._shown = (-1, -1)  # The listing and the number of the page that is drawn.
        self._row = 0

    def update(self) -> None:
        page, selection = self.page, self.selection
        number, row = divmod(selection.position, self._rows)
        if self._shown != (selection.listing, number):
            if self._shown[0] >= 0:
                page.box(0, 0, SIZE, HEADING_HEIGHT)
                page.box(0, _TOP, SIZE, _FOOT - _TOP)
            self._shown = (selection.listing, number)
            self._draw_page(number)
        else:
            page.box(2, _TOP + LINE_HEIGHT * self._row, 3, 10)
        self._row = row
        page.box(2, _TOP + LINE_HEIGHT * row, 3, 10, ACCENT)
        if self._wide:
            count = self._tilings[row]
            page.box(0, _FOOT - LINE_HEIGHT, SIZE, LINE_HEIGHT)
            page.right(f"{count:,} {tilings(count)}", self._right, _FOOT - LINE_HEIGHT, ACCENT)

    def press(self, key: int) -> None:
        self._turns = 0
        super().press(key)

    def act_on_selection(self, key: int) -> None:
        console, selection = self.console, self.selection
        self.changed = True
        if key in (KEY_UP, KEY_DOWN):
            selection.step(1 if key == KEY_DOWN else -1)
        elif key in (KEY_LEFT, KEY_RIGHT):
            self._turn(1 if key == KEY_RIGHT else -1)
        elif key == KEY_PAUSE:
            selection.choose(selection.index(), (selection.listing + 1) % len(_LISTINGS))
            if selection.listing == BY_VALUE:
                selection.position = 0
        elif key == KEY_DROP:
            console.show(MixPage(console, selection, self))
        elif key == KEY_HOLD:
            selection.dial = 0
            console.show(Dial(console, selection, self))
        else:
            super().act_on_selection(key)

    def close(self) -> None:
        self.selection.catalog.close()
        super().close()

    def _pages(self) -> int:
        return (self.selection.count() + self._rows - 1) // self._rows

    def _turn(self, way: int) -> None:
        """A press goes round from the last page to the first. A held key stops at the end."""
        selection, pages = self.selection, self._pages()
        number, row = divmod(selection.position, self._rows)
        if self._turns:
            stride = min(_STRIDES[min(self._turns // _TURNS_A_STRIDE, 2)], 1 + pages // 25)
            number = max(0, min(number + way * stride, pages - 1))
        else:
            number = (number + way) % pages
        self._turns += 1
        selection.position = min(number * self._rows + row, selection.count() - 1)

    def _draw_page(self, number: int) -> None:
        page, selection = self.page, self.selection
        catalog, first = selection.catalog, number * self._rows
        title = f"{_LISTINGS[selection.listing]} {catalog.size}x{catalog.size}"
        page.heading(title, f"{number + 1}/{self._pages()}")
        self._tilings = []
        y = _TOP
        for position in range(first, min(first + self._rows, selection.count())):
            index = catalog.index_at(position, selection.listing)
            entry = catalog.entry(index)
            self._tilings.append(entry.arrangements)
            colour = ACCENT if max(entry.counts) == catalog.pieces else TEXT
            self._draw_counts(entry.counts, y, colour)
            if self._wide:
                page.right(fitted(entry.arrangements, 5), self._right, y, DIM)
            else:
                page.right(str(entry.appraise().value), self._right, y, colour)
            if selection.is_built(index):
                page.box(SIZE - 7, y + 3, 4, 4, ACCENT)
            y += LINE_HEIGHT

    def _draw_counts(self, counts: bytes, y: int, colour: int) -> None:
        page = self.page
        cells = [".123456789"[count] if count < 10 else " " for count in counts]
        page.text(" ".join(cells), self._left, y, colour)
        if " " in cells:  # Two digits fill the gap between columns, so they get a background.
            kind = cells.index(" ")
            x = page.scale(self._left) + (2 * kind - 1) * page.panel.letter_width
            page.panel.box(
                x, page.scale(y), 2 * page.panel.letter_width, page.panel.line_height, colour
            )
            page.panel.text(str(counts[kind]), x, page.scale(y), ON_ACCENT, colour)
