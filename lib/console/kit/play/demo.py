"""A bot plays until a key is pressed. Nothing is saved."""

from __future__ import annotations

from .bot_player import BotPlayer
from .screen import Play, Seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.bots.bot import Bot

    from ...core.console import Console
    from .views.view import View

#: The panel neither dims nor sleeps during play, so a demo that nobody stops ends by itself.
LONGEST_MS = 10 * 60_000
_LAST_WELL_MS = 2000
_SLICES_A_FRAME = 3


class Demo(Play):
    """The screen on which a bot plays, until a key is pressed."""

    name = "demo"

    def __init__(self, console: Console, bot: Bot, view: View) -> None:
        super().__init__(console, [Seat(bot.game, BotPlayer(bot, _SLICES_A_FRAME), view)])
        self._left_ms = LONGEST_MS
        view.show_message(b"ANY KEY", b"ENDS IT")

    def press(self, key: int) -> None:
        self.console.back()

    def advance(self, ms: int) -> None:
        self._left_ms -= ms
        if self._left_ms <= 0:
            self.console.back()
        else:
            Play.advance(self, ms)

    def on_seat_events(self, seat: Seat, events: int) -> None:
        if seat.game.over:
            self._left_ms = min(self._left_ms, _LAST_WELL_MS)
