"""Fusegrain's sidebar: the next pair, the scores, the best chain, the pace and each pass's pay."""

from __future__ import annotations

from engine.fusegrain.game import PACES
from engine.fusegrain.well import FAMILY

from ...core.theme import ACCENT, LINE
from ...kit.play.sidebar import COLUMNS, DIMMED, MESSAGE, Sidebar
from .pictures import PIVOT, SATELLITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.fusegrain import Fusegrain
    from hw.panels.contract import Panel, Sheet

_PACE_Y = 74


class FusegrainSidebar(Sidebar):
    """The figures and the next pair beside the well."""

    PARTS = 3

    def __init__(self, panel: Panel, game: Fusegrain, sheet: Sheet, best: int = 0) -> None:
        super().__init__(panel)
        self.game = game
        self._best = best
        self._level = 0  # As the bars of the pace show it.
        self.add_text(2, b"NEXT")
        self._next = self.add_row(sheet, self.scale(108), self.scale(1))
        self.add_text(16, b"SCORE")
        self._score = self.add_digits(24)
        self._best_row = self.add_text(38)
        self.add_text(52, b"BEST CHAIN")
        self._chain = self.add_digits(60)
        self.add_text(_PACE_Y, b"PACE")
        self._left = self.add_text(84, b"LEFT" if game.limit else b"")
        self._hint = self.add_text(120)

    def open(self) -> None:
        for y in (13, 48, 93):
            self.draw_rule(y)
        for pace in range(len(PACES)):
            self._draw_bar(pace, 1, LINE)
        self._level = 0
        super().open()

    def fill(self, part: int) -> None:
        game = self.game
        if part == 0:
            self.put(self._next, 0, PIVOT + (game.next_pair & FAMILY))
            self.put(self._next, 1, SATELLITE + (game.next_pair >> 2))
            self.number(self._score, 8, game.score, 8)
        elif part == 1:
            self.write_best(self._best_row, self._best, game.score)
            self.number(self._chain, 8, game.best_chain, 2)
        else:
            if game.limit:
                self.number(self._left, COLUMNS, game.limit - game.pieces, 4)
            while self._level < game.level:
                self._draw_bar(self._level, 2 + self._level, ACCENT)
                self._level += 1

    def _draw_bar(self, pace: int, height: int, colour: int) -> None:
        top = self.scale(_PACE_Y + 7 - height)
        height = self.scale(_PACE_Y + 7) - top
        self.panel.box(self.scale(98 + 5 * pace), top, self.scale(4), height, colour)

    def announce(self) -> None:
        game = self.game
        self.start_message(3000)
        if game.passes > 1:
            self.write(MESSAGE, 0, b"CHAIN")
            self.number(MESSAGE, COLUMNS, game.passes, 2)
        else:
            self.write(MESSAGE, 0, b"CLEAR")
        self.write_points(MESSAGE + 1, game.pass_points)

    def show_hint(self, passes: int) -> None:
        self.write(self._hint, 0, b"SETS OFF" if passes else b"", COLUMNS, DIMMED)
        if passes:
            self.number(self._hint, COLUMNS, passes, 2)
