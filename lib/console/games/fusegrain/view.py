"""Fusegrain in play: the well, the sidebar, and the hint of what a drop would set off."""

from __future__ import annotations

from engine.fusegrain.game import put_pair
from engine.fusegrain.well import WIDTH, Well

from ...core.preferences import HINTS, ON
from ...kit.play.views.view import RUN_ENDINGS, View
from .sidebar import FusegrainSidebar
from .well_view import standard_well

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.fusegrain import Fusegrain

    from ...core.console import Console
    from .well_view import FusegrainWellView


class FusegrainView(View):
    """The view of a run, with its hint."""

    well: FusegrainWellView
    sidebar: FusegrainSidebar

    def __init__(self, console: Console, game: Fusegrain, status: bytes = b"") -> None:
        """A view with a `status`, such as b"DEMO", is not that of the console's run."""
        well = standard_well(console, game)
        super().__init__(well, FusegrainSidebar(console, well, status), RUN_ENDINGS)
        self.hints = not status and HINTS.value(console.saves.settings) == ON
        if self.hints:
            self._copy = Well()
        self._column = WIDTH  # The next to search. It is -1 before settling, and WIDTH when done.
        self._passes = self._tiles = 0

    def _step_hint(self) -> bool:
        """Play the drop out on a copy of the well, a column at a time, and count its passes."""
        game, copy = self.well.game, self._copy
        if self.well.hint_stale:
            self.well.hint_stale = False
            self.sidebar.show_hint(0)
            self._column = WIDTH
            if not (game.wait or game.over):
                copy.cells[:] = game.well.cells
                put_pair(copy, game.pair, game.pose, game.x, game.landing)
                self._column = -1
                self._passes = 0
        elif self._column < 0:
            copy.settle()
            self._column = self._tiles = 0
        elif self._column < WIDTH:
            self._tiles += copy.find_groups(self._column, self._column + 1)
            self._column += 1
            if self._column == WIDTH and self._tiles:
                self._passes += 1
                self._column = -1
            elif self._column == WIDTH:
                self.sidebar.show_hint(self._passes)
        else:
            return False
        return True
