"""The picture of a match: two wells, and for each a heading, its next pair and a gauge."""

from __future__ import annotations

from engine.fusegrain.well import FAMILY, HEIGHT

from ....core.theme import BACKGROUND, WARNING
from ....kit.play.sidebar import Sidebar
from ....kit.play.view import View
from ..layout import GAUGES, HEADINGS, LAYOUT, NEXT_PAIRS, PLAYER_WELL, WELL
from ..pictures import PIVOT, SATELLITE, SMALL_TILES, TILES
from ..well_view import FusegrainWellView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.fusegrain.versus import Versus
    from hw.panels.contract import Panel

_LETTERS = 7  # Of a heading.
_SEGMENTS = 2 * HEIGHT  # Of a gauge, which has one for each blocker on its way.
_COUNTS = (b"READY 1", b"READY 2", b"READY 3")


class MatchSidebar(Sidebar):
    """All but the wells. A message takes the two headings, with a line over each well."""

    PARTS = 4

    def __init__(self, panel: Panel, game: Versus, name: bytes) -> None:
        super().__init__(panel, message_y=-1)
        self._layout = layout = LAYOUT[panel.size]
        small = layout[PLAYER_WELL][2] < layout[WELL][2]
        self._sheet = panel.load_sheet(SMALL_TILES if small else TILES)
        self._games = (game, game.opponent)
        self._names = (b"YOU", name)
        self._lines = [b"", b""]
        self._segments = [0, 0]  # As the panel has them.
        self._first_row = len(self._rows)  # The two headings, and then the two next pairs.
        for sheet, place in ((self.letters, layout[HEADINGS]), (self._sheet, layout[NEXT_PAIRS])):
            for side in range(2):
                self.add_row(sheet, place[side], place[2])

    def view_of(self, side: int) -> View:
        """The view of side 0 or 1. The player's draws this sidebar too."""
        well = FusegrainWellView(self.panel, self._games[side], self._sheet, PLAYER_WELL + side)
        return View(well, None if side else self)

    def open(self) -> None:
        self._segments[0] = self._segments[1] = 0
        super().open()

    def draw(self) -> bool:
        """A gauge moves by one segment a frame, once the rest has been drawn."""
        self.pending = Sidebar.draw(self) or self._step_gauge(0) or self._step_gauge(1)
        return self.pending

    def fill(self, part: int) -> None:
        game, row = self._games[part & 1], self._first_row + part
        if part > 1:
            self.put(row, 0, PIVOT + (game.next_pair & FAMILY))
            self.put(row, 1, SATELLITE + (game.next_pair >> 2))
        elif self._lines[part]:
            self.write(row, 0, self._lines[part], _LETTERS)
        elif game.passes > 1:
            self.write(row, 0, b"CHAIN")
            self.number(row, _LETTERS, game.passes, 2)
        else:
            self.write(row, 0, self._names[part], _LETTERS)
            if game.threat():
                self.number(row, _LETTERS, game.threat(), 2)

    def show_message(self, first: bytes, second: bytes) -> None:
        self._lines[0], self._lines[1] = first, second
        self.refresh()

    def show_count(self, number: int) -> None:
        self.show_message(_COUNTS[number - 1], _COUNTS[number - 1])

    def _step_gauge(self, side: int) -> bool:
        shown, wanted = self._segments[side], min(self._games[side].threat(), _SEGMENTS)
        if shown == wanted:
            return False
        rising = wanted > shown
        self._segments[side] += 1 if rising else -1
        pitch, place = self._sheet.height // 2, self._layout[GAUGES]
        y = self._layout[PLAYER_WELL][1] + pitch * (_SEGMENTS - shown - rising) + pitch // 4
        colour = WARNING if rising else BACKGROUND
        self.panel.box(place[side], y, place[2], pitch - pitch // 4, colour)
        return True
