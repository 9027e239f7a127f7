"""Squares in play: the well, the sidebar, and the hint that a drop would make a square."""

from __future__ import annotations

from engine.squares.pieces import BLOCK_Y
from engine.squares.search import SIZES, find_square
from engine.squares.well import HEIGHT

from ...core.preferences import HINTS, ON
from ...kit.play.views.view import BLINK_MS, RUN_ENDINGS, View
from .sidebar import SquaresSidebar
from .well_view import standard_well

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.squares import Squares

    from ...core.console import Console
    from .well_view import SquaresWellView


class SquaresView(View):
    """The view of a run, with its hint."""

    well: SquaresWellView
    sidebar: SquaresSidebar

    def __init__(self, console: Console, game: Squares, status: bytes = b"") -> None:
        """A view with a `status`, such as b"DEMO", is not that of the console's run."""
        well = standard_well(console, game)
        super().__init__(well, SquaresSidebar(console, well, status), RUN_ENDINGS)
        self.hints = not status and HINTS.value(console.saves.settings) == ON
        self._sizes_to_try = 0
        self._makes_square = False

    def _step_hint(self) -> bool:
        """Try the landing for one size of square at a time, and blink it if it would make one."""
        well = self.well
        game = well.game
        pose, x, y = game.pose, game.x, game.landing
        if well.hint_stale:
            well.hint_stale = well.gold_landing = self._makes_square = False
            in_well = not (game.wait or game.over) and y + BLOCK_Y[4 * pose + 3] < HEIGHT
            self._sizes_to_try = len(SIZES) if in_well else 0
            self.blink_ms = 0
        elif self._sizes_to_try:
            self._sizes_to_try -= 1
            game.well.put(pose, x, y)
            self._makes_square |= find_square(game.well, SIZES[self._sizes_to_try], pose, x, y) >= 0
            game.well.lift(pose, x, y)
        elif self._makes_square and well.gold_landing != (self.blink_ms < BLINK_MS):
            well.set_gold_landing(not well.gold_landing)
        else:
            return False
        return True
