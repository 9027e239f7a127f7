"""The home menu: suspended runs first, then the games, then the rest."""

from __future__ import annotations

from ..core.keys import KEY_BACK
from ..core.page import DATA
from ..kit.launch import CONTINUE, start_run
from ..kit.ui.battery import draw_battery
from ..kit.ui.menu import Item, Menu
from ..registry import GAMES, HARDWARE_TEST, MODES, READY, RECORDS, SETTINGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.console import Console
    from ..core.screen import Screen
    from ..registry import GameEntry, Mode

_MOST_CONTINUES = 3  # An older run is offered when its mode is chosen.


def start(console: Console, cursor: int = 0) -> Screen:
    return Home(console, cursor)


class Home(Menu):
    """The home menu."""

    name = "home"

    def __init__(self, console: Console, cursor: int) -> None:
        latest = console.saves.suspended()[:_MOST_CONTINUES]
        items = [self._continue_item(MODES[number], day) for number, day in latest]
        items += [self._game_item(game) for game in GAMES]
        items.append(self.app_item("Records", RECORDS))
        items.append(self.app_item("Settings", SETTINGS))
        items.append(self.app_item("Hardware Test", HARDWARE_TEST))
        super().__init__(console, items, None, cursor)

    def compose(self) -> None:
        try:
            self.page.image(DATA + "logo", 2)
        except (OSError, ValueError):  # Every error leads back here, so this one would never end.
            self.page.heading("Pocketwell")
        self.lay_out(30, 116 if self.console.battery else 128)
        draw_battery(self.console, 116)

    def act(self, key: int) -> None:
        if key != KEY_BACK:
            super().act(key)

    def _continue_item(self, mode: Mode, day: int) -> Item:
        return Item("Continue " + mode.title, lambda: start_run(self.console, mode, day, CONTINUE))

    def _game_item(self, game: GameEntry) -> Item:
        def choose() -> None:
            self.remember()
            self.console.game_module = game.contract
            self.console.open(READY, game)

        return Item(game.title, choose)
