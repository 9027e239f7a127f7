"""The date picker of a dated mode."""

from __future__ import annotations

import struct

from ..core.keys import KEY_DOWN, KEY_DROP, KEY_LEFT, KEY_RIGHT, KEY_UP
from ..core.page import SIZE
from ..core.theme import ACCENT, DIM
from ..kit.dates import FIRST_YEAR, LAST_DAY, LAST_YEAR, date_of, date_text, day_of, parse_day
from ..kit.launch import ASK, start_run
from ..kit.saves.records import Records
from ..kit.ui.menu import TextScreen
from ..kit.ui.numbers import LargeDigits, fitted
from ..registry import SAVED_DAILY_DATE, game_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.console import Console
    from ..core.screen import Screen
    from ..registry import Mode

_YEAR, _MONTH, _DAY = range(3)
_ARROW_X = (28, 76, 111)  # The middle of each of those.
_WEEKDAYS = ("Saturday", "Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday")
_FALLBACK = (2026, 1, 1)  # For a board that has no date from anywhere.
_SAVED = "<HH"  # The day last played, and the day of the flash that the drive had then, or 0.


def start(console: Console, mode: Mode, day: int | None = None) -> Screen:
    return DatePicker(console, mode, day)


class DatePicker(TextScreen):
    """The screen that asks for a daily's date.

    Up and down step the day, or the month or year that left and right have chosen.
    """

    name = "date"

    def __init__(self, console: Console, mode: Mode, day: int | None) -> None:
        super().__init__(console)
        self._mode = mode
        self._played = Records(console.saves).of(mode).days
        self._flashed = parse_day(console.clock.flash_date())
        self._digits = LargeDigits(self.page)
        self._field = _DAY
        self._day = min(self._offered_day() if day is None else day, LAST_DAY)

    def compose(self) -> None:
        pieces = game_of(self._mode).totals[1].lower()  # The game's own word for them.
        self.page.heading("Daily", f"{self._mode.limit:,} {pieces}")
        self.page.centred("drop: Start", 112, DIM)

    def update(self) -> None:
        page = self.page
        page.box(0, 24, SIZE, 5)
        page.box(0, 58, SIZE, 44)
        x = _ARROW_X[self._field]
        for i in range(5):
            page.box(x - i, 24 + i, 2 * i + 1, 1, ACCENT)
            page.box(x - i, 62 - i, 2 * i + 1, 1, ACCENT)
        self._digits.draw(date_text(self._day), 34)
        page.centred(_WEEKDAYS[self._day % 7], 72)
        best = dict(self._played).get(self._day)
        if best is not None:
            page.centred("Best " + fitted(best, 15), 88, ACCENT)

    def act(self, key: int) -> None:
        self.changed = True
        if key in (KEY_LEFT, KEY_RIGHT):
            self._field = (self._field + (1 if key == KEY_RIGHT else -1)) % 3
        elif key in (KEY_UP, KEY_DOWN):
            self._step(1 if key == KEY_UP else -1)
        elif key == KEY_DROP:
            self.console.saves.put(
                SAVED_DAILY_DATE, struct.pack(_SAVED, self._day, self._flashed or 0)
            )
            self.console.remember(self._mode, self._day)
            start_run(self.console, self._mode, self._day, ASK)
        else:
            super().act(key)

    def _offered_day(self) -> int:
        """Today if that is known, or else the day last played, unless the flash is newer."""
        today = self.console.clock.today()
        if today:
            return day_of(*today)
        saved = self.console.saves.get(SAVED_DAILY_DATE)
        if saved:
            played, flashed_then = struct.unpack(_SAVED, (saved + bytes(4))[:4])
            return self._flashed if self._flashed and self._flashed > flashed_then else int(played)
        known = [day for day, _ in self._played[-1:]]
        if self._flashed is not None:
            known.append(self._flashed)
        return max(known) if known else day_of(*_FALLBACK)

    def _step(self, way: int) -> None:
        if self._field == _DAY:
            self._day = max(0, min(self._day + way, LAST_DAY))
            return
        year, month, date = date_of(self._day)
        months = 12 * year + month - 1 + (way if self._field == _MONTH else 12 * way)
        if FIRST_YEAR <= months // 12 <= LAST_YEAR:
            self._day = day_of(months // 12, months % 12 + 1, date)
