"""The picture of a match: two wells, and for each a name, its next pair and a gauge."""

from __future__ import annotations

from engine.fusegrain.well import FAMILY, HEIGHT, WIDTH

from ....core.theme import BACKGROUND, WARNING
from ....kit.play.views.sidebar import Sidebar
from ....kit.play.views.view import View
from ..layout import GAUGES, HEADINGS, LAYOUT, NEXT_PAIRS, OPPONENT_WELL, PLAYER_WELL, WELL
from ..pictures import FLIGHT, PIVOT, SATELLITE, SMALL_TILES, TILES
from ..well_view import FusegrainWellView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.fusegrain.versus import Versus

    from ....core.console import Console

_LETTERS = 6  # Of a heading.
_SEGMENTS = 2 * HEIGHT  # Of a gauge, which has one for each blocker on its way.
_PLAYER_ENDINGS = (b"YOU", b"WIN!", b"YOU", b"LOSE")
_OPPONENT_ENDINGS = (b"", b"WINS", b"", b"")
_MOST_IN_FLIGHT = 3


class MatchSidebar(Sidebar):
    """All but the wells, of which it has the `views`. A message takes the places of the names."""

    _PARTS = 2

    def __init__(self, console: Console, game: Versus, name: bytes) -> None:
        super().__init__(console.panel)
        self._layout = layout = LAYOUT[console.panel.size]
        small = layout[PLAYER_WELL][2] < layout[WELL][2]
        self._sheet = sheet = console.panel.load_sheet(SMALL_TILES if small else TILES)
        self._games = (game, game.opponent)
        self._names = (b"YOU", name)
        self._segments = [0, 0]  # As the panel has them.
        self._threats = [game.threat(), game.opponent.threat()]
        for tiles, place in ((self.letters, layout[HEADINGS]), (sheet, layout[NEXT_PAIRS])):
            for side in range(2):
                self.add_row(tiles, place[side], place[2])
        opponent_well = FusegrainWellView(console, game.opponent, sheet, OPPONENT_WELL)
        opponent_well.audible = False
        self.views = (
            View(FusegrainWellView(console, game, sheet, PLAYER_WELL), self, _PLAYER_ENDINGS),
            View(opponent_well, None, _OPPONENT_ENDINGS),
        )

    def open(self) -> None:
        self._segments[0] = self._segments[1] = 0
        super().open()

    def draw(self) -> bool:
        """A gauge moves by one segment a frame, once the rest has been drawn."""
        self.pending = Sidebar.draw(self) or self._step_gauge(0) or self._step_gauge(1)
        return self.pending

    def fill(self, side: int) -> None:
        game, text = self._games[side], self.message[side] or self._names[side]
        margin = side * (_LETTERS - len(text))  # The opponent's name ends at the right.
        self.write(side, 0, b"", margin)
        self.write(side, margin, text, _LETTERS - margin)
        self.put(2 + side, 0, PIVOT + (game.next_pair & FAMILY))
        self.put(2 + side, 1, SATELLITE + (game.next_pair >> 2))
        more, self._threats[side] = game.threat() - self._threats[side], game.threat()
        for i in range(min((more + 1) // 2, _MOST_IN_FLIGHT)):
            self._fly(side, i)

    def _fly(self, side: int, number: int) -> None:
        """Send a blocker up from the other side's well, and over the top of this side's."""
        sender, receiver = self.views[1 - side].well.effects, self.views[side].well.effects
        for step in range(9):
            x = (3 + step if side else 2 - step) % WIDTH
            y = min(step + 3 + step // 3, HEIGHT - 2) - number
            (sender if step < 3 else receiver).start(x, y, FLIGHT, 2 * step + 3 * number)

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
