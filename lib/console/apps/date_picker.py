"""The calendar of a dated mode: a month of medals, in which the player chooses a date."""

from __future__ import annotations

import struct

from ..core.keys import KEY_DOWN, KEY_DROP, KEY_HOLD
from ..core.page import LAST_LINE, LINE_HEIGHT, MARGIN, SIZE
from ..core.theme import ACCENT, BACKGROUND, DIM, ON_ACCENT, TEXT
from ..kit.dates import (
    FIRST_YEAR,
    LAST_DAY,
    LAST_YEAR,
    date_of,
    day_of,
    month_length,
    parse_day,
)
from ..kit.launch import ASK, start_run
from ..kit.saves.calendar import NOT_PLAYED
from ..kit.saves.records import Records
from ..kit.ui.medals import MEDAL_NAMES, Medals
from ..kit.ui.menu import TextScreen
from ..kit.ui.numbers import fitted
from ..kit.ui.prompts import draw_footer, prompt_width
from ..registry import SAVED_DAILY_DATE, game_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.console import Console
    from ..core.screen import Screen
    from ..registry import Mode

_MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec"
_WEEKDAYS = "MonTueWedThuFriSatSun"
_FIRST_WEEKDAY = 5  # 2000-01-01 was a Saturday.
_FALLBACK = (2026, 1, 1)  # For a board that has no date from anywhere.
_SAVED = "<HH"  # The day last played, and the day of the flash that the drive had then, or 0.
# How far left, right, up and down step.
_DAY_STEPS = (-1, 1, -7, 7)
_MONTH_STEPS = (-1, 1, -12, 12)

_GRID_X, _GRID_Y = 4, 28  # Of the first date's text.
_CELL_WIDTH = 18
_DETAIL_Y = 100


def start(console: Console, mode: Mode, day: int | None = None) -> Screen:
    return DatePicker(console, mode, day)


def _name(names: str, index: int) -> str:
    return names[3 * index : 3 * index + 3]


def _weekday(day: int) -> int:
    return (day + _FIRST_WEEKDAY) % 7


class DatePicker(TextScreen):
    """The directions step by days and weeks or, after `hold`, by months and years."""

    name = "date"

    def __init__(self, console: Console, mode: Mode, day: int | None) -> None:
        super().__init__(console)
        self._mode = mode
        self._records = Records(console.saves).of(mode)
        self._flashed = parse_day(console.clock.flash_date())
        self._medals = Medals(self.page)
        self._steps_months = False
        self.day = self._marked_day = min(self._offered_day() if day is None else day, LAST_DAY)
        self._wanted_date = date_of(self.day)[2]  # It outlasts a step through a shorter month.
        self._first_day = 0  # Of the month that is drawn.

    def compose(self) -> None:
        console = self.console
        year, month, _ = date_of(self.day)
        first = self._first_day = day_of(year, month, 1)
        for column in range(7):
            self.page.text(_WEEKDAYS[3 * column], _GRID_X + 4 + column * _CELL_WIDTH, 16, DIM)
        for day in range(first, first + month_length(year, month)):
            self._draw_date(day)
        self._marked_day = self.day
        prompts = ["[drop] Play", "[hold] Day" if self._steps_months else "[hold] Month"]
        if sum([prompt_width(console, prompt) for prompt in prompts]) > SIZE - 3 * MARGIN:
            del prompts[0]
        draw_footer(console, *prompts)

    def update(self) -> None:
        page, day = self.page, self.day
        if day != self._marked_day:
            self._draw_date(self._marked_day, True)
            self._draw_date(day, True)
            self._marked_day = day
        year, month, date = date_of(day)
        title = f"{_name(_MONTHS, month - 1)} {year}"
        streak = self._records.calendar.streak(day)
        page.box(0, 0, SIZE, 2 + LINE_HEIGHT)
        page.heading(
            f"\1{title}\2" if self._steps_months else title,
            f"Streak {streak}" if streak and not self._steps_months else "",
        )
        page.box(0, _DETAIL_Y, SIZE, LAST_LINE - _DETAIL_Y)
        page.text(f"{_name(_WEEKDAYS, _weekday(day))} {date}", MARGIN, _DETAIL_Y)
        medal, best = self._records.calendar.medal(day), self._records.best_on(day)
        if medal == NOT_PLAYED and best is None:  # The game has its own word for its pieces.
            pieces = game_of(self._mode).totals[1].lower()
            page.right(f"{self._mode.limit:,} {pieces}", SIZE - MARGIN, _DETAIL_Y, DIM)
            return
        if medal > 0:
            self._medals.draw(medal, 42, _DETAIL_Y)
        text = MEDAL_NAMES[medal] if best is None else "Best " + fitted(best, 6)
        page.right(text, SIZE - MARGIN, _DETAIL_Y, ACCENT)

    def act(self, key: int) -> None:
        if key <= KEY_DOWN:
            self._step(key)
        elif key == KEY_HOLD:
            self._steps_months = not self._steps_months
            self.redraw()
        elif key == KEY_DROP:
            console = self.console
            console.saves.put(SAVED_DAILY_DATE, struct.pack(_SAVED, self.day, self._flashed or 0))
            console.remember(self._mode, self.day)
            start_run(console, self._mode, self.day, ASK)
        else:
            super().act(key)

    def _draw_date(self, day: int, erase: bool = False) -> None:
        """A date that was played shows its medal, unless it is the chosen one."""
        page, date = self.page, day - self._first_day
        row, column = divmod(date + _weekday(self._first_day), 7)
        x, y = _GRID_X + column * _CELL_WIDTH, _GRID_Y + row * LINE_HEIGHT
        is_chosen = day == self.day
        behind = ACCENT if is_chosen else BACKGROUND
        if is_chosen or erase:
            page.box(x - 2, y, 15, LINE_HEIGHT, behind)
        medal = self._records.calendar.medal(day)
        if is_chosen or medal == NOT_PLAYED:
            x += 4 * (date < 9)
            page.text(str(date + 1), x, y, ON_ACCENT if is_chosen else TEXT, behind)
        else:
            self._medals.draw(medal, x, y)

    def _offered_day(self) -> int:
        """Today if that is known, or else the day last played, unless the flash is newer."""
        today = self.console.clock.today()
        if today:
            return day_of(*today)
        saved = self.console.saves.get(SAVED_DAILY_DATE)
        if saved:
            played, flashed_then = struct.unpack(_SAVED, (saved + bytes(4))[:4])
            return self._flashed if self._flashed and self._flashed > flashed_then else int(played)
        known = [day for day, _ in self._records.days[-1:]]
        if self._flashed is not None:
            known.append(self._flashed)
        return max(known) if known else day_of(*_FALLBACK)

    def _step(self, key: int) -> None:
        year, month, _ = date_of(self.day)
        if self._steps_months:
            months = 12 * year + month - 1 + _MONTH_STEPS[key]
            if FIRST_YEAR <= months // 12 <= LAST_YEAR:
                self.day = day_of(months // 12, months % 12 + 1, self._wanted_date)
        elif 0 <= self.day + _DAY_STEPS[key] <= LAST_DAY:
            self.day += _DAY_STEPS[key]
            self._wanted_date = date_of(self.day)[2]
        self.changed = True
        if date_of(self.day)[:2] != (year, month):
            self.redraw()
