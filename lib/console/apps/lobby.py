"""A game's ready screen: its cover, its modes with their best scores, and its other apps."""

from __future__ import annotations

from ..core.keys import KEY_HOLD
from ..core.menu import Item, Menu
from ..core.preferences import COACH, OFF, ON
from ..core.theme import ACCENT, DIM
from ..kit.launch import ASK, start_run
from ..kit.saves.records import CachedRecords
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
    lobby = Lobby(console, game, cursor)
    return lobby if opponent == _NO_OPPONENT else Opponents(lobby, opponent)


class Lobby(Menu):
    """A game's menu of modes and apps."""

    name = "ready"

    def __init__(self, console: Console, game: GameEntry, cursor: int) -> None:
        self.game = game
        self._modes = [mode for mode in game.modes if not mode.opponent_strength]
        items = [self._mode_item(mode) for mode in self._modes]
        if len(self._modes) < len(game.modes):
            items.append(Item("Versus", lambda: console.show(Opponents(self, 0))))
        self._coach = Item("Coach", self._toggle_coach)
        if game.coach:
            items.append(self._coach)
        items += [self._app_item(*line) for line in game.extras]
        self._references = [self._app_item(*line) for line in game.references]
        super().__init__(console, items + self._references, None, cursor)
        self.records = CachedRecords(console.saves)
        self.background = self._find_best_scores()

    def compose(self) -> None:
        if self.game.cover:
            self.page.image(self.game.cover, 0)
        else:
            self.page.heading(self.game.title)
        self.place(_MENU_TOP)

    def update(self) -> None:
        self._coach.value = "on" if COACH.value(self.console.saves.settings) == ON else "off"
        super().update()

    def act(self, key: int) -> None:
        if key == KEY_HOLD and self._references:
            self._references[0].action()
        else:
            super().act(key)

    def close(self) -> None:
        self.console.game_module = ""
        super().close()

    def _find_best_scores(self) -> Iterator[None]:
        for item, mode in zip(self.items, self._modes):
            yield
            best = self.records.of(mode).best
            if best:
                item.value = "best " + fitted(best[0][0], 14 - len(item.label))
                self.changed = True
        yield from self.records.read_ahead(self.game.modes)

    def _mode_item(self, mode: Mode) -> Item:
        def choose() -> None:
            self.console.remember(self.game, self.cursor)
            if mode.dated:
                self.console.open(DATE_PICKER, mode)
            else:
                start_run(self.console, mode, 0, ASK)

        return Item(mode.label, choose)

    def _app_item(self, label: str, app: str) -> Item:
        def open_app() -> None:
            self.console.game_module = self.game.contract
            self.console.remember(self.game, self.cursor)
            self.console.open(app)

        return Item(label, open_app)

    def _toggle_coach(self) -> None:
        console = self.console
        settings = console.saves.settings
        settings[COACH.byte] = OFF if COACH.value(settings) == ON else ON
        console.saves.save_settings()
        console.remember(self.game, self.cursor)
        console.make_room()
        self.changed = True


class Opponents(Menu):
    """The modes that have an opponent, each with the player's wins and losses."""

    name = "opponents"

    def __init__(self, lobby: Lobby, cursor: int) -> None:
        self._lobby = lobby
        items = [self._mode_item(mode) for mode in lobby.game.modes if mode.opponent_strength]
        super().__init__(lobby.console, items, lobby, cursor)

    def compose(self) -> None:
        self.page.image(self._lobby.game.cover, 0)
        self.page.text("Versus", 4, _MENU_TOP + 4, ACCENT)
        self.page.right("won-lost", 124, _MENU_TOP + 4, DIM)
        self.page.rule(_MENU_TOP + 18)
        self.place(_MENU_TOP + 20)

    def _mode_item(self, mode: Mode) -> Item:
        def choose() -> None:
            self.console.remember(self._lobby.game, self._lobby.cursor, self.cursor)
            start_run(self.console, mode, 0, ASK)

        wins, losses = self._lobby.records.of(mode).wins_and_losses()
        return Item(mode.label, choose, fitted(wins, 6) + "-" + fitted(losses, 6))
