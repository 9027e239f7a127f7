"""The player of an exercise, in which a piece neither falls nor locks by itself."""

from __future__ import annotations

from .button_player import ButtonPlayer

_NEVER_MS = 1 << 29


class UntimedPlayer(ButtonPlayer):
    """A player at the buttons, whose game has no gravity. Held keys still repeat."""

    def advance(self, ms: int) -> int:
        game = self.game
        game.pace = game.GROUND_LIMIT = _NEVER_MS
        # Each piece enters with a pace of its own, so no step may reach past its entry.
        return game.wait if 0 < game.wait < ms else ms
