"""Finding a mix by dialling how many there are of each piece."""

from __future__ import annotations

from engine.squares.pieces import ENTRY_POSE, LETTERS

from ....core.keys import KEY_DOWN, KEY_DROP, KEY_LEFT, KEY_RIGHT, KEY_UP
from ....core.page import SIZE
from ....core.theme import ACCENT, BACKGROUND, DIM, ON_ACCENT, TEXT
from ....kit.ui.prompts import ARROWS, draw_footer
from .large_pieces import FALLING_COLOURS, GOLD_COLOURS, SILVER_COLOURS, draw_large
from .mix_page import MixPage, tilings
from .reader import ALL, BY_VALUE
from .selection import NO_DIAL, SelectionScreen
from .value import square_title

_DIALS = 6  # Z has none, as it makes up the rest.
_FIRST = 10  # The middle of the first column.
_PITCH = 18
_COUNT_Y = 48


class Dial(SelectionScreen):
    """A dial for each kind. It shows only mixes that exist, so a dial may skip and turn others."""

    name = "catalog-dial"

    def compose(self) -> None:
        page = self.page
        page.heading("Dial from the left")
        for kind in range(7):
            x = _FIRST + _PITCH * kind
            left = x - (7 if LETTERS[kind] in "IO" else 5)
            draw_large(page, [(ENTRY_POSE[kind], 0, -1)], left, 26, 4, FALLING_COLOURS)
        page.text("  ".join(list(LETTERS)), _FIRST - 2, 26, DIM)
        draw_footer(self.console, "[drop] Open")
        self._shown = -1  # The index of the mix on the page.
        self._counts = b""
        self._cursor = self.selection.dial
        self._arrows_due = False

    def update(self) -> None:
        selection = self.selection
        index = selection.index()
        if index != self._shown:
            self._shown = index
            self._draw_mix()
        elif selection.dial != self._cursor:
            self._draw_count(self._cursor)
            self._draw_count(selection.dial)
        elif self._arrows_due:
            self._arrows_due = False
            x = _FIRST + _PITCH * selection.dial - 2
            for way, y, key in ((1, _COUNT_Y - 12, KEY_UP), (-1, _COUNT_Y + 12, KEY_DOWN)):
                if selection.catalog.dial(index, selection.dial, way) != index:
                    self.page.text(ARROWS[key], x, y, ACCENT)
            return
        # The arrows take two searches of the file, so they follow in the next frame.
        self._cursor = selection.dial
        self._arrows_due = self.changed = True

    def act_on_selection(self, key: int) -> None:
        selection = self.selection
        if key in (KEY_LEFT, KEY_RIGHT):
            selection.dial = (selection.dial + (1 if key == KEY_RIGHT else -1)) % _DIALS
        elif key in (KEY_UP, KEY_DOWN):
            way = 1 if key == KEY_UP else -1
            index = selection.catalog.dial(selection.index(), selection.dial, way)
            selection.choose(index, BY_VALUE if selection.listing == BY_VALUE else ALL)
        elif key == KEY_DROP:
            self.console.show(MixPage(self.console, selection, self))
        else:
            super().act_on_selection(key)
        self.changed = True

    def close(self) -> None:
        self.selection.dial = NO_DIAL
        super().close()

    def _draw_count(self, kind: int) -> None:
        page, chosen = self.page, kind == self.selection.dial
        x, text = _FIRST + _PITCH * kind, str(self._counts[kind])
        page.box(x - 8, _COUNT_Y - 12, 17, 36)
        if chosen:
            page.box(x - 8, _COUNT_Y, 17, 12, ACCENT)
        colours = (ON_ACCENT, ACCENT) if chosen else (TEXT, BACKGROUND)
        page.text(text, x + 2 - 4 * len(text), _COUNT_Y, *colours)

    def _draw_mix(self) -> None:
        page, entry = self.page, self.selection.entry()
        dials = (self._cursor, self.selection.dial)
        before, self._counts = self._counts, entry.counts
        for kind in range(7):
            if not before or before[kind] != entry.counts[kind] or kind in dials:
                self._draw_count(kind)
        square, count = entry.appraise(), entry.arrangements
        page.box(0, 72, SIZE, 42)
        lines = (square_title(square), f"{square.value:,} pts", f"{count:,} {tilings(count)}")
        for i, line in enumerate(lines):
            if entry.example:
                page.text(line, 46, 74 + 12 * i, ACCENT if i == 1 else TEXT)
            else:
                page.centred(line, 74 + 12 * i, ACCENT if i == 1 else TEXT)
        cell = 36 // entry.size
        draw_large(
            page, entry.example, 4, 110, cell, GOLD_COLOURS if square.gold else SILVER_COLOURS
        )
