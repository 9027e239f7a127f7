"""Which action each button causes in play, as the player has set it."""

from __future__ import annotations

from engine.game import BACK, DROP, HOLD, LEFT, PAUSE, RIGHT, SOFT, TURN

from ...core.preferences import FIRST_BUTTON, ON, UP_DROPS


def key_actions(settings: bytearray) -> list[int]:
    """The action of each key. Every action is on exactly one."""
    actions = [stored - 1 for stored in settings[FIRST_BUTTON : FIRST_BUTTON + 8]]
    if sorted(actions) == list(range(8)):
        return actions
    up, drop = (DROP, TURN) if UP_DROPS.value(settings) == ON else (TURN, DROP)
    return [LEFT, RIGHT, up, SOFT, drop, BACK, HOLD, PAUSE]
