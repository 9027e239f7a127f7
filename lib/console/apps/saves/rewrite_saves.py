"""Writes the log that compact_saves.py has made, and returns to the app that needed the room.

It is an app of its own so that the code of that one is freed first: the erase and its second copy
need 4 KB of heap in one piece.
"""

from __future__ import annotations

from ...core.screen import Screen
from ...registry import NOTICE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.console import Console

_QUIET_MS = 700  # Keys that were meant for the game must not dismiss a notice.


def start(console: Console, image: bytes, notices: list[str]) -> Screen:
    if notices:
        console.replace(NOTICE, "Saves", notices, _QUIET_MS)
    else:
        console.back()
    console.saves.log.replace(image)
    return Screen()
