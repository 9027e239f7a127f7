"""The picture of a game in play: a well and what stands beside it."""

from __future__ import annotations

from engine.game import ENDED, FELL, FINISHED, MOVED

from ....registry import import_by_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....core.console import Console
    from .controls_card import ControlsCard
    from .sidebar import Sidebar
    from .well_view import WellView

#: The two words on the well when its game is finished, and the two when it is lost.
RUN_ENDINGS = (b"WELL", b"DONE", b"GAME", b"OVER")

BLINK_MS = 256
_CARD = "console.kit.play.views.controls_card"  # Only a new player pays the heap for it.


class View:
    """A well and its sidebar. The well is drawn first, and the hint last.

    Without `endings`, the well stays as it is when the game is over.
    """

    def __init__(
        self, well: WellView, sidebar: Sidebar | None = None, endings: tuple[bytes, ...] = ()
    ) -> None:
        self.well = well
        self.draw_move = well.draw_move
        self.sidebar = sidebar
        self.hints = False
        self.blink_ms = 0  # A hint that blinks shows while this is below BLINK_MS.
        self._endings = endings
        self._ending_due = False
        self._count_due = -1
        self._card: ControlsCard | None = None
        self._card_at = 0  # Its next letter to draw.

    def open(self) -> None:
        self.well.open()
        self._ending_due = self.well.game.over > 0
        if self.sidebar:
            self.sidebar.open()

    def on_events(self, events: int) -> None:
        self.well.on_events(events)
        self._card_at = 0  # The piece may have rubbed some of it out.
        if events & ~(MOVED | FELL):
            self._ending_due |= events & ENDED > 0
            if self.sidebar:
                self.sidebar.refresh()

    def advance(self, ms: int) -> None:
        self.well.effects.advance(ms)
        self.blink_ms = (self.blink_ms + ms) % (2 * BLINK_MS)
        sidebar = self.sidebar
        if sidebar and sidebar.message_ms:
            sidebar.advance(ms)

    def draw(self) -> bool:
        well, sidebar = self.well, self.sidebar
        # While there is a piece to steer, the player needs what comes next sooner than effects.
        sidebar_is_urgent = sidebar is not None and sidebar.pending and not well.game.wait
        if well.draw(not (sidebar_is_urgent or self._ending_due)):
            self._card_at = 0  # That may have rubbed some of it out.
            return True
        if self._ending_due:
            self._ending_due = False
            self._count_due = -1  # A GO that is still to come would rub out some of the ending.
            if self._endings:
                first = 0 if well.game.over == FINISHED else 2
                well.show_ending(self._endings[first], self._endings[first + 1])
        elif sidebar and sidebar_is_urgent:
            sidebar.draw()
        elif self._count_due >= 0:
            well.show_count(self._count_due)
            self._count_due = -1
        elif sidebar and sidebar.pending:
            return sidebar.draw()
        elif self._card and not well.effects.active_rows and self._card.draw(self._card_at):
            self._card_at += 1
        else:
            return self.hints and self._step_hint()
        return True

    def show_message(self, first: bytes, second: bytes, ms: int = 0) -> None:
        if self.sidebar:
            self.sidebar.show_message(first, second, ms)

    def show_count(self, number: int) -> None:
        self._count_due = number

    def show_controls(self, console: Console) -> None:
        """Show a new player the controls in the well, unless a count-in needs the room."""
        if console.run and console.run.is_first and not self.well.game.paused:
            self._card = import_by_name(_CARD).ControlsCard(console, self.well, self.sidebar)

    def _step_hint(self) -> bool:
        """Do a short step toward the hint. False if there was none to do."""
        return False
