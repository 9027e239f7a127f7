"""The records: each game's best runs, replays, medal scores, matches and lifetime totals."""

from __future__ import annotations

from ..core.keys import KEY_DROP, KEY_LEFT, KEY_RIGHT
from ..core.page import COLUMNS, LINE_HEIGHT, MARGIN, SIZE
from ..core.theme import DIM
from ..kit.dates import date_text
from ..kit.saves.records import CachedRecords
from ..kit.saves.replay import Replay, kept_replays
from ..kit.ui.medals import MEDAL_NAMES, Medals
from ..kit.ui.menu import Item, Menu
from ..kit.ui.numbers import fitted
from ..kit.ui.prompts import draw_footer
from ..registry import GAMES, MODES, REPLAY, game_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..core.console import Console
    from ..core.screen import Screen
    from ..registry import GameEntry, Mode

_TOP = 18
_DETAILS_Y = 86
_TOTALS_A_PAGE = 6
_MEDAL_WIDTH = 12
_LAST_PLAYED = -1
_REPLAYS = "Replays"


def start(console: Console, number: int = _LAST_PLAYED) -> Screen:
    return RecordsScreen(console, number)


def _figure(name: str, number: int) -> tuple[str, str]:
    return name, fitted(number, COLUMNS - 1 - len(name))


class RecordsScreen(Menu):
    """The pages of records, one at a time. A page of best runs has a line of the menu for each."""

    name = "records"
    pitch = LINE_HEIGHT

    def __init__(self, console: Console, number: int) -> None:
        super().__init__(console, [])
        self._records = CachedRecords(console.saves)
        self.background = self._records.read_ahead(MODES.values())
        self._medals = Medals(self.page)
        self._indent = 0
        #: For each line of the menu, the names and values that show below while it is chosen.
        self._details: list[list[tuple[str, str]]] = []
        #: Each page's game and title, the method that draws it, and what that is given.
        self._pages: list[tuple[GameEntry, str, Callable[[Any], None], Any]] = []
        for game in GAMES:
            self._add_pages(game)
        self._number = self._page_of(self._records.last_played()) if number < 0 else number

    def compose(self) -> None:
        game, title, draw, subject = self._pages[self._number]
        self.page.heading(game.title, title[: COLUMNS - 1 - len(game.title)])
        self.items = []
        draw(subject)
        prompts = [f"[left][right] {self._number + 1}/{len(self._pages)}"]
        if self.items and title == _REPLAYS:
            prompts.append("[drop] Open")
        draw_footer(self.console, *prompts)

    def update(self) -> None:
        if self.items:
            super().update()
            self.page.box(0, _DETAILS_Y, SIZE, 2 * LINE_HEIGHT)
            for i, (name, value) in enumerate(self._details[self.cursor]):
                self.page.figure(name, value, _DETAILS_Y + i * LINE_HEIGHT)

    def row_place(self, row: int) -> tuple[int, int, int]:
        left, top, right = super().row_place(row)
        return left + self._indent, top, right

    def act(self, key: int) -> None:
        if key in (KEY_LEFT, KEY_RIGHT):
            self._turn(1 if key == KEY_RIGHT else -1)
        elif self.items or key > KEY_DROP:
            super().act(key)

    def remember(self) -> None:
        self.console.remember(self._number)

    def _turn(self, way: int) -> None:
        self._number = (self._number + way) % len(self._pages)
        self.items = []
        self.cursor = 0
        self.redraw()

    def _add_pages(self, game: GameEntry) -> None:
        pages = self._pages
        for mode in game.modes:
            if not mode.is_match:
                title = "Best runs" if mode.title == game.title else mode.label
                pages.append((game, title, self._draw_best, mode))
            if mode.move_bits:
                pages.append((game, _REPLAYS, self._draw_replays, mode))
            if mode.medal_scores:
                pages.append((game, "Medals", self._draw_medals, mode))
        if any(mode.is_match for mode in game.modes):
            pages.append((game, "Versus", self._draw_matches, game))
        # The first page is the short one, so that the six kinds of square stay together.
        for end in sorted(range(len(game.totals), 0, -_TOTALS_A_PAGE)):
            pages.append((game, "Totals", self._draw_totals, (game, end)))

    def _page_of(self, mode: Mode | None) -> int:
        subjects = [page[3] for page in self._pages]
        return subjects.index(game_of(mode) if mode.is_match else mode) if mode else 0

    def _draw_best(self, mode: Mode) -> None:
        best = self._records.of(mode).best
        if not best:
            self.page.centred("No scores yet", 56, DIM)
            return
        self._indent = _MEDAL_WIDTH if mode.medal_scores else 0
        self._details = []
        for row, (score, day, first, second) in enumerate(best):
            names = game_of(mode).figures
            self._details.append([_figure(names[0], first), _figure(names[1], second)])
            note = date_text(day) if mode.dated else ""
            if mode.has_levels and day:
                note = f"Level {day + 1}"
            width = COLUMNS - 1 - len(note) - 2 * bool(mode.medal_scores)
            self.items.append(Item(fitted(score, width), lambda: None, note))
            if mode.medal(score):
                self._medals.draw(mode.medal(score), 2, _TOP + row * LINE_HEIGHT)
        self.lay_out(_TOP, _TOP + (len(best) - 1) * LINE_HEIGHT)
        self.page.rule(_DETAILS_Y - 4)

    def _draw_replays(self, mode: Mode) -> None:
        records = self._records.of(mode)
        kept = kept_replays(self.console.saves.log, records)
        # A record from an earlier release has no replay.
        best = "Best kept" if records.best and records.best[0][0] > kept[0][0] else "Best"
        self._indent = 0
        self._details = []
        for title, (score, data) in zip((best, "Latest"), kept):
            if data:
                replay = Replay(data)
                self.items.append(self.app_item(title, REPLAY, title, score, data))
                self.items[-1].value = fitted(score, 10)
                deal = mode.label, date_text(replay.day) if mode.dated else ""
                self._details.append([deal, _figure(game_of(mode).totals[1], len(replay.moves))])
        if self.items:
            self.lay_out(_TOP, _TOP + (len(self.items) - 1) * LINE_HEIGHT)
            self.page.rule(_DETAILS_Y - 4)
        else:
            self.page.centred("Play " + mode.label + ", and", 50, DIM)
            self.page.centred("watch it again here", 62, DIM)

    def _draw_medals(self, mode: Mode) -> None:
        page = self.page
        page.text(mode.label, MARGIN, _TOP, DIM)
        page.right("Score", SIZE - MARGIN, _TOP, DIM)
        for medal, score in enumerate(mode.medal_scores, 1):
            y = _TOP + 18 * medal
            self._medals.draw(medal, MARGIN, y)
            page.text(MEDAL_NAMES[medal], 2 * MARGIN + _MEDAL_WIDTH, y)
            page.right(fitted(score, 8), SIZE - MARGIN, y)

    def _draw_matches(self, game: GameEntry) -> None:
        layout = "%-6s%7s%7s"
        self.page.text(layout % ("", "Won", "Lost"), MARGIN, _TOP, DIM)
        for row, mode in enumerate([mode for mode in game.modes if mode.is_match], 1):
            wins, losses = self._records.of(mode).wins_and_losses()
            line = layout % (mode.label, fitted(wins, 6), fitted(losses, 6))
            self.page.text(line, MARGIN, _TOP + 18 * row)

    def _draw_totals(self, subject: tuple[GameEntry, int]) -> None:
        game, end = subject
        first = max(end - _TOTALS_A_PAGE, 0)
        totals = [self._records.of(mode).totals for mode in game.modes if not mode.is_match]
        for i, name in enumerate(game.totals[first:end]):
            name, value = _figure(name, sum([each[first + i] for each in totals]))
            self.page.figure(name, value, _TOP + 2 + 14 * i)
