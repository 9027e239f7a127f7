"""Fusegrain's sidebar: the next pair, the best chain, the hint and the pace."""

from __future__ import annotations

from engine.fusegrain.game import PACES
from engine.fusegrain.well import FAMILY

from ...core.theme import ACCENT, LINE
from ...kit.play.views.score_sidebar import SCORE_PARTS, ScoreSidebar
from ...kit.play.views.sidebar import COLUMNS, DIMMED
from . import layout
from .pictures import PIVOT, SATELLITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.console import Console
    from .well_view import FusegrainWellView


class FusegrainSidebar(ScoreSidebar):
    """The figures and the next pair beside the well."""

    _PARTS = SCORE_PARTS + 2
    _NEW_LEVEL = b"FASTER!"

    def __init__(self, console: Console, well: FusegrainWellView, status: bytes) -> None:
        super().__init__(console, well, status)
        self.game = well.game
        self._bars = 0  # Of the pace, as the panel has them.
        self.add_text(layout.NEXT_Y + 2, b"NEXT")
        self._next = self.add_row(well.sheet, self.scale(layout.NEXT_X), self.scale(layout.NEXT_Y))
        self.add_text(layout.BEST_CHAIN_Y, b"BEST CHAIN")
        self._chain = self.add_digits(self.digits, layout.BEST_CHAIN_Y + 8)
        self._hint = self.add_text(layout.HINT_Y)
        self.add_text(layout.PACE_Y, b"PACE")
        self._left = self.add_text(layout.LEFT_Y, b"LEFT" if well.game.limit else b"")

    def open(self) -> None:
        self.draw_rule(layout.BEST_CHAIN_Y - 3)
        self.draw_rule(layout.HINT_Y + 9)
        for pace in range(len(PACES)):
            self._draw_bar(pace, 1, LINE)
        self._bars = 0
        super().open()

    def fill(self, part: int) -> None:
        game = self.game
        if part < SCORE_PARTS:
            ScoreSidebar.fill(self, part)
        elif part == SCORE_PARTS:
            comes = not game.limit or game.pieces + (not game.wait) < game.limit
            self.put(self._next, 0, comes and PIVOT + (game.next_pair & FAMILY))
            self.put(self._next, 1, comes and SATELLITE + (game.next_pair >> 2))
            self.number(self._chain, 7, game.best_chain, 2)
        else:
            if game.limit:
                self.number(self._left, COLUMNS, game.limit - game.pieces, 4)
            while self._bars < game.level:
                self._draw_bar(self._bars, 2 + self._bars, ACCENT)
                self._bars += 1

    def _draw_bar(self, pace: int, height: int, colour: int) -> None:
        top = self.scale(layout.PACE_Y + 6 - height)
        height = self.scale(layout.PACE_Y + 6) - top
        self.panel.box(self.scale(layout.PACE_X + 5 * pace), top, self.scale(4), height, colour)

    def show_hint(self, passes: int) -> None:
        label = b"SETS OFF" if passes < 10 else b"PASSES"  # A space is left before the number.
        self.write(self._hint, 0, label if passes else b"", COLUMNS, DIMMED)
        if passes:
            self.number(self._hint, COLUMNS, passes, 2)
