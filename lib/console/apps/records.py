"""The records: each game's best runs, its matches and its lifetime totals."""

from __future__ import annotations

from ..core.keys import KEY_DOWN, KEY_DROP, KEY_LEFT, KEY_RIGHT, KEY_UP
from ..core.theme import ACCENT, DIM, TEXT
from ..kit.dates import date_text
from ..kit.saves.records import CachedRecords
from ..kit.ui.menu import TextScreen
from ..kit.ui.numbers import fitted
from ..registry import GAMES, MODES, game_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..core.console import Console
    from ..core.screen import Screen
    from ..registry import GameEntry, Mode

_TOTALS_A_PAGE = 6


def start(console: Console) -> Screen:
    return RecordsScreen(console)


class RecordsScreen(TextScreen):
    """The pages of records, one at a time."""

    name = "records"

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self._records = CachedRecords(console.saves)
        self.background = self._records.read_ahead(MODES.values())
        self._number = 0
        #: Each page's title, the method that draws it, and that method's arguments.
        self._pages: list[tuple[str, Callable[..., None], tuple[Any, ...]]] = []
        for game in GAMES:
            self._add_pages(game)

    def compose(self) -> None:
        title, draw, arguments = self._pages[self._number]
        self.page.heading(title, f"{self._number + 1}/{len(self._pages)}")
        draw(*arguments)

    def act(self, key: int) -> None:
        if key in (KEY_LEFT, KEY_UP, KEY_RIGHT, KEY_DOWN, KEY_DROP):
            way = -1 if key in (KEY_LEFT, KEY_UP) else 1
            self._number = (self._number + way) % len(self._pages)
            self.redraw()
        else:
            super().act(key)

    def _add_pages(self, game: GameEntry) -> None:
        pages = self._pages
        solo = [mode for mode in game.modes if not mode.is_match]
        for mode in solo:
            if mode.dated:  # A line has no room for both a date and the game's figures.
                pages.append((mode.title, self._draw_best, (mode, True)))
            pages.append((mode.title, self._draw_best, (mode, False)))
        if len(solo) < len(game.modes):
            pages.append(("Versus", self._draw_matches, (game,)))
        for first in range(0, len(game.totals), _TOTALS_A_PAGE):
            pages.append((game.title + " total", self._draw_totals, (game, solo, first)))

    def _draw_best(self, mode: Mode, dates: bool) -> None:
        best = self._records.of(mode).best
        if not best:
            self.page.centred("No scores yet", 60, DIM)
            return
        names = game_of(mode).figures
        width = len(names[0])
        layout = "%8s %12s" if dates else f"%8s %{width}s %{11 - width}s"
        rows = [layout % (("Score", "Date") if dates else ("Score",) + names)]
        for score, day, first, second in best:
            figures = fitted(first, width, False), fitted(second, 11 - width, False)
            row = (fitted(score, 8, False),) + ((date_text(day),) if dates else figures)
            rows.append(layout % row)
        self._draw_table(rows, ACCENT)

    def _draw_matches(self, game: GameEntry) -> None:
        layout = " %-6s%6s%7s"
        rows = [layout % ("", "Won", "Lost")]
        for mode in game.modes:
            if mode.is_match:
                wins, losses = self._records.of(mode).wins_and_losses()
                rows.append(layout % (mode.label, fitted(wins, 5), fitted(losses, 6)))
        self._draw_table(rows, TEXT)

    def _draw_table(self, rows: list[str], first_colour: int) -> None:
        self.page.text(rows[0], 0, 18, DIM)
        self.page.rule(32)
        for i in range(1, len(rows)):
            self.page.text(rows[i], 0, 20 + 18 * i, TEXT if i > 1 else first_colour)

    def _draw_totals(self, game: GameEntry, modes: list[Mode], first: int) -> None:
        totals = [self._records.of(mode).totals for mode in modes]
        for i, name in enumerate(game.totals[first : first + _TOTALS_A_PAGE]):
            total = sum([each[first + i] for each in totals])
            self.page.figure(name, fitted(total, 20 - len(name)), 20 + 18 * i)
