"""The player who holds the console."""

from __future__ import annotations

from engine.game import BACK, DROP, ENTERED, HOLD, LOCKED, SOFT, TURN

from ...core.preferences import REPEAT_DELAY, REPEAT_RATE, SOFT_PACE
from .controls import key_actions

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game

    from ...core.console import Console

_LATE_DROP_MS = 100  # A drop this soon after a timed lock was meant for the piece that locked.
_EARLY_ACTIONS = (HOLD, TURN, BACK)  # In the order that they act on an entering piece.


class ButtonPlayer:
    """The player at the buttons, which passes them on to a game.

    With `early_keys`, a key counts that went down before there was a piece and is still down:
    a turn or a hold during a resolution, and a direction during the count-in.
    """

    def __init__(self, console: Console, game: Game, early_keys: bool = False) -> None:
        settings = console.saves.settings
        game.repeat_delay = REPEAT_DELAY.value(settings)
        game.repeat_rate = REPEAT_RATE.value(settings)
        game.soft_pace = SOFT_PACE.value(settings)
        self.game = game
        self.actions = key_actions(settings)
        self._buttons = console.buttons
        self._early_keys = early_keys
        self._early = 0  # Bit a: action a waits for the next piece.
        self._was_held = 0  # Bit a: action a was in force when its key was last released.

    def press(self, key: int) -> None:
        game, action = self.game, self.actions[key]
        if game.wait and self._early_keys and action in _EARLY_ACTIONS:
            self._early |= 1 << action
        elif action != DROP or game.since_timed_lock >= _LATE_DROP_MS:
            game.press(action)

    def release(self, key: int) -> None:
        action = self.actions[key]
        bit = 1 << action
        self._was_held = self._was_held & ~bit | (self.game.live_keys | self._early) & bit
        self._early &= ~bit
        self.game.release(action)

    def undo_release(self, key: int) -> None:
        action = self.actions[key]
        if self._was_held >> action & 1:
            if action <= SOFT:
                self.game.keep_held(action)
            else:
                self.press(key)  # It was an early key, and has yet to act.

    def on_events(self, events: int) -> None:
        if events & LOCKED:
            self._was_held = 0
        if self._early and events & ENTERED:
            early, self._early = self._early, 0
            for action in _EARLY_ACTIONS:
                if early >> action & 1:
                    self.game.press(action)

    def advance(self, ms: int) -> int:
        # An early key acts in the very millisecond in which its piece enters.
        return self.game.wait if self._early and 0 < self.game.wait < ms else ms

    def think(self) -> bool:
        return False

    def resume(self) -> None:
        if self._early_keys:
            for key in range(8):
                if self._buttons.down >> key & 1 and self.actions[key] <= SOFT:
                    self.release(key)
                    self.press(key)
