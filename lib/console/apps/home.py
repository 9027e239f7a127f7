"""The home menu: suspended runs first, then the games, then the rest."""

from __future__ import annotations

from ..core.keys import KEY_BACK
from ..core.menu import Item, Menu
from ..core.page import DATA
from ..kit.launch import CONTINUE, start_run
from ..kit.ui.battery import draw_battery
from ..registry import GAMES, HARDWARE_TEST, LOBBY, MODES, RECORDS, SETTINGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.console import Console
    from ..core.screen import Screen
    from ..registry import Mode

_MOST_CONTINUES = 3  # An older run is offered when its mode is chosen.


def start(console: Console, cursor: int = 0) -> Screen:
    return Home(console, cursor)


class Home(Menu):
    """The home menu."""

    name = "home"

    def __init__(self, console: Console, cursor: int) -> None:
        latest = console.saves.suspended()[:_MOST_CONTINUES]
        items = [self._continue_item(MODES[number], day) for number, day in latest]
        items += [self._app_item(game.title, game.contract, LOBBY, game) for game in GAMES]
        items.append(self._app_item("Records", "", RECORDS))
        items.append(self._app_item("Settings", "", SETTINGS))
        items.append(self._app_item("Hardware Test", "", HARDWARE_TEST))
        super().__init__(console, items, None, cursor)

    def compose(self) -> None:
        try:
            self.page.image(DATA + "logo", 2)
        except (OSError, ValueError):  # Every error leads back here, so this one would never end.
            self.page.heading("Pocketwell")
        self.place(30, 116 if self.console.battery else 128)
        draw_battery(self.console, 116)

    def act(self, key: int) -> None:
        if key != KEY_BACK:
            super().act(key)

    def _continue_item(self, mode: Mode, day: int) -> Item:
        return Item("Continue " + mode.title, lambda: start_run(self.console, mode, day, CONTINUE))

    def _app_item(self, label: str, game_module: str, app: str, *values: object) -> Item:
        def open_app() -> None:
            self.console.game_module = game_module
            self.console.remember(self.cursor)
            self.console.open(app, *values)

        return Item(label, open_app)
