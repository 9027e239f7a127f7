"""Milliseconds that survive the wrap, the calendar date, and entropy."""

from __future__ import annotations

import os
import time

from supervisor import ticks_ms

# The counter rolls over at 2**29, first about a minute after boot: compare ticks with `between`.
TICK_MASK = 0x1FFFFFFF
_HALF = 0x10000000


def between(earlier: int, later: int) -> int:
    """Milliseconds from one tick to another; negative if they are the other way round."""
    return ((later - earlier + _HALF) & TICK_MASK) - _HALF


class Clock:
    """The tick counter, the calendar and the source of entropy."""

    def __init__(self, flash_date: str) -> None:
        self._flash_date = flash_date
        self.now = ticks_ms
        self.between = between
        self.rest = time.sleep

    def today(self) -> tuple[int, int, int] | None:
        """The date, if something has set the calendar. It restarts in 2000 at every reset."""
        now = time.localtime()
        return (now[0], now[1], now[2]) if now[0] > 2020 else None

    def flash_date(self) -> str:
        """The date that `pocketwell flash` left on the drive, as it is written there."""
        return self._flash_date

    def entropy(self) -> bytes:
        return os.urandom(16)
