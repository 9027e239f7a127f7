"""A game's ready screen: its cover, its modes with their best scores, and its other apps."""

from __future__ import annotations

from ..core.keys import KEY_HOLD
from ..core.page import MARGIN, SIZE
from ..core.preferences import COACH, START_LEVEL
from ..core.theme import ACCENT, DIM
from ..kit.launch import ASK, start_run
from ..kit.saves.records import CachedRecords
from ..kit.ui.choice import Choice
from ..kit.ui.menu import Item, Menu
from ..kit.ui.numbers import fitted
from ..registry import DATE_PICKER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..core.console import Console
    from ..core.screen import Screen
    from ..registry import GameEntry, Mode

_MENU_TOP = 58
_NO_OPPONENT = -1


def start(
    console: Console, game: GameEntry, cursor: int = 0, opponent: int = _NO_OPPONENT
) -> Screen:
    console.game_module = game.contract  # A match that was not begun has left its own.
    ready = ReadyMenu(console, game, cursor)
    return ready if opponent == _NO_OPPONENT else Opponents(ready, opponent)


class ReadyMenu(Menu):
    """A game's menu of modes and apps."""

    name = "ready"

    def __init__(self, console: Console, game: GameEntry, cursor: int) -> None:
        super().__init__(console, [], None, cursor)
        self.game = game
        self._modes = [mode for mode in game.modes if not mode.is_match]
        items = self.items = [self._mode_item(mode) for mode in self._modes]
        if len(self._modes) < len(game.modes):
            items.append(Item("Versus", lambda: console.show(Opponents(self, 0))))
        references = [self.app_item(*line) for line in game.references]
        if references:
            references[0].shortcut = KEY_HOLD
        items += references
        if any(mode.has_levels for mode in game.modes):
            items.append(Choice(self, "Endless level", START_LEVEL, ("1", "")))
        if game.coach:
            items.append(Choice(self, "Coach", COACH))
        items += [self.app_item(*line) for line in game.extras]
        self.records = CachedRecords(console.saves)
        self.background = self._find_best_scores()

    def compose(self) -> None:
        if self.game.cover:
            self.page.image(self.game.cover, 0)
        else:
            self.page.heading(self.game.title)
        self.lay_out(_MENU_TOP)

    def remember(self) -> None:
        self.console.remember(self.game, self.cursor)

    def close(self) -> None:
        self.console.game_module = ""
        super().close()

    def _find_best_scores(self) -> Iterator[None]:
        for item, mode in zip(self.items, self._modes):
            yield
            best = self.records.of(mode).best
            if best:
                # In a daily, "best" is that of one date.
                word = "top " if mode.dated else "best "
                item.value = word + fitted(best[0][0], 13 - len(item.label))
                self.changed = True
        yield from self.records.read_ahead(self.game.modes)

    def _mode_item(self, mode: Mode) -> Item:
        def choose() -> None:
            self.remember()
            if mode.dated:
                self.console.open(DATE_PICKER, mode)
            else:
                level = START_LEVEL.value(self.console.saves.settings) if mode.has_levels else 1
                start_run(self.console, mode, 0, ASK, level)

        return Item(mode.label, choose)


class Opponents(Menu):
    """The modes that have an opponent, each with the player's wins and losses."""

    name = "opponents"

    def __init__(self, ready: ReadyMenu, cursor: int) -> None:
        self._ready = ready
        items = [self._mode_item(mode) for mode in ready.game.modes if mode.is_match]
        super().__init__(ready.console, items, ready, cursor)

    def compose(self) -> None:
        self.page.image(self._ready.game.cover, 0)
        self.page.text("Versus", MARGIN, _MENU_TOP + 6, ACCENT)
        self.page.right("won-lost", SIZE - MARGIN, _MENU_TOP + 6, DIM)
        self.page.rule(_MENU_TOP + 20)
        self.lay_out(_MENU_TOP + 26)

    def _mode_item(self, mode: Mode) -> Item:
        def choose() -> None:
            self.console.remember(self._ready.game, self._ready.cursor, self.cursor)
            start_run(self.console, mode, 0, ASK)

        wins, losses = self._ready.records.of(mode).wins_and_losses()
        return Item(mode.label, choose, fitted(wins, 6) + "-" + fitted(losses, 6))
