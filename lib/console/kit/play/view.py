"""The picture of a game in play: a well and what stands beside it."""

from __future__ import annotations

from engine.game import ENDED, FELL, FINISHED, MOVED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .sidebar import Sidebar
    from .well_view import WellView

#: The two words on the well when its game is finished, and the two when it is lost.
RUN_ENDINGS = (b"WELL", b"DONE", b"GAME", b"OVER")


class View:
    """A well and its sidebar. The well is drawn first, then the sidebar, and last the hint.

    Without `endings`, the well stays as it is when the game is over.
    """

    def __init__(
        self, well: WellView, sidebar: Sidebar | None = None, endings: tuple[bytes, ...] = ()
    ) -> None:
        self.well = well
        self.sidebar = sidebar
        self.hints = False
        self._endings = endings
        self._ending_due = False
        self._count_due = -1

    def open(self) -> None:
        self.well.open()
        self._ending_due = self.well.game.over > 0
        if self.sidebar:
            self.sidebar.open()

    def on_events(self, events: int) -> None:
        self.well.on_events(events)
        if events & ~(MOVED | FELL):
            self._ending_due |= events & ENDED > 0
            if self.sidebar:
                self.sidebar.refresh()

    def advance(self, ms: int) -> None:
        self.well.advance(ms)
        sidebar = self.sidebar
        if sidebar and sidebar.message_ms:
            sidebar.advance(ms)

    def draw_move(self) -> None:
        self.well.draw_move()

    def draw(self) -> bool:
        well, sidebar = self.well, self.sidebar
        if well.draw():
            return True
        if self._count_due >= 0:
            well.show_count(self._count_due)
            self._count_due = -1
        elif self._ending_due and self._endings:
            self._ending_due = False
            first = 0 if well.game.over == FINISHED else 2
            well.show_ending(self._endings[first], self._endings[first + 1])
        elif sidebar and sidebar.pending:
            return sidebar.draw()
        else:
            return self.hints and self._step_hint()
        return True

    def show_message(self, first: bytes, second: bytes, ms: int = 0) -> None:
        if self.sidebar:
            self.sidebar.show_message(first, second, ms)

    def show_count(self, number: int) -> None:
        self._count_due = number

    def _step_hint(self) -> bool:
        """Do a short step toward the hint. False if there was none to do."""
        return False
