"""A bot at the controls."""

from __future__ import annotations

from engine.game import DROP, ENTERED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.bots.bot import Bot

_MOST_TAPS = 8  # That any piece needs before its drop.


class BotPlayer:
    """A player whose bot thinks in idle frames, and presses its keys at its own pace.

    The keys come sooner when the piece would otherwise fall too far to be steered.
    """

    def __init__(self, bot: Bot, slices_a_frame: int = 1) -> None:
        self.bot = bot
        self._slices = slices_a_frame  # More than one would keep a player's key waiting.
        self._since_ms = 0  # Since the piece entered, or since the latest key.
        self._due_ms = -1  # When the next key is due, or -1 if that has yet to be worked out.
        bot.start()

    def press(self, key: int) -> None:
        pass

    def release(self, key: int) -> None:
        pass

    def undo_release(self, key: int) -> None:
        pass

    def resume(self) -> None:
        pass

    def on_events(self, events: int) -> None:
        if events & ENTERED:
            self.bot.start()
            self._since_ms = 0
        self._due_ms = -1
        if not self.bot.ready:
            self.bot.hurry = self.bot.clearance() <= 0

    def think(self) -> bool:
        bot = self.bot
        if bot.ready or bot.game.wait or bot.game.over:
            return False
        for _ in range(self._slices):
            bot.think()
        return True

    def advance(self, ms: int) -> int:
        bot = self.bot
        game = bot.game
        if game.paused or game.over:
            return ms
        if game.wait:
            return min(ms, game.wait)
        if not bot.ready:
            self._since_ms += ms
            return ms
        if self._due_ms < 0:
            self._due_ms = bot.drop_ms
            if bot.next_action() != DROP:
                self._due_ms = max(0, min(bot.tap_ms, bot.clearance() * game.pace // _MOST_TAPS))
        if self._since_ms >= self._due_ms:
            bot.tap()
            self._since_ms, self._due_ms = 0, -1
        ms = max(1, min(ms, self._due_ms - self._since_ms))
        self._since_ms += ms
        return ms
