"""The picture of a game in play: a well and what stands beside it."""

from __future__ import annotations

from engine.game import ENDED, FELL, FINISHED, MOVED

from .sidebar import CARD_COLUMNS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .sidebar import Sidebar
    from .well_view import WellView

#: The two words on the well when its game is finished, and the two when it is lost.
RUN_ENDINGS = (b"WELL", b"DONE", b"GAME", b"OVER")

BLINK_MS = 256
_CARD_Y, _CARD_PITCH = 28, 10  # In 128ths of the panel.
_CARD_PIECES = 8  # The card of controls goes after so many at the latest.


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
        self._card = b""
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
        elif sidebar and self._card_at < len(self._card) and not well.effects.active_rows:
            self._draw_card(sidebar)
        else:
            return self.hints and self._step_hint()
        return True

    def show_message(self, first: bytes, second: bytes, ms: int = 0) -> None:
        if self.sidebar:
            self.sidebar.show_message(first, second, ms)

    def show_count(self, number: int) -> None:
        self._count_due = number

    def show_controls(self, card: bytes) -> None:
        """Show the letters of a `controls_card` in the well, unless a count-in needs the room."""
        self._card = b"" if self.well.game.paused else card

    def _draw_card(self, sidebar: Sidebar) -> None:
        """Draw a letter unless the piece is in its rows. The card goes as the stack nears it."""
        well, letters, at = self.well, sidebar.letters, self._card_at
        height, top, pitch = well.sheet.height, sidebar.scale(_CARD_Y), sidebar.scale(_CARD_PITCH)
        floor = well.y + well.rows * height
        lowest = (floor - top - len(self._card) // CARD_COLUMNS * pitch) // height
        if not at and (well.game.pieces >= _CARD_PIECES or well.stack_height() + 3 > lowest):
            self._card = b""
            well.wipe(lowest)
            return
        self._card_at += 1
        y = top + at // CARD_COLUMNS * pitch
        rows = (2 << (floor - y) // height) - (1 << (floor - y - letters.height) // height)
        if self._card[at] and not rows & well.piece_rows():
            x = well.x + well.game.WIDTH * well.sheet.width // 2
            x += (2 * (at % CARD_COLUMNS) - CARD_COLUMNS) * letters.width // 2
            sidebar.panel.tile(letters, letters.tile_ids[self._card[at]], x, y)

    def _step_hint(self) -> bool:
        """Do a short step toward the hint. False if there was none to do."""
        return False
