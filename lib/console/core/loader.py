"""Loads one game and one app, and frees them again."""

from __future__ import annotations

import sys

from ..registry import import_by_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    from .console import Console
    from .screen import Screen

    class App(Protocol):
        """A module that the registry names. Its `start` may take any values after the console."""

        def start(self, console: Console, *values: Any, **_: Any) -> Screen: ...  # noqa: ANN401


class Loader:
    """The importer of one game and one app.

    It notes `sys.modules` before it loads something, and later removes all that is newer.
    The app lies on top of the game, so whatever both of them import belongs to the game.
    """

    def __init__(self, boot_modules: list[str]) -> None:
        """The boot's modules are freed at once."""
        self._game_module = ""
        self._before_game = self._before_app = [n for n in sys.modules if n not in boot_modules]
        unload_all_but(self._before_game)

    def unload(self, console: Console) -> None:
        """Remove the last app, and its game unless the console still asks for that."""
        if console.game_module != self._game_module:
            self._game_module = ""
            self._before_app = self._before_game
            if hasattr(console, "contract"):
                del console.contract
        unload_all_but(self._before_app)

    def load(self, console: Console) -> App:
        """Import the game and the app that the console asks for."""
        if console.game_module != self._game_module:
            console.contract = import_by_name(console.game_module)
            self._game_module = console.game_module
            self._before_app = list(sys.modules)
        app: App = import_by_name(console.route[0])
        return app


def unload_all_but(kept: list[str]) -> None:
    for name in list(sys.modules):
        if name not in kept:
            # The collector takes any stale word on the stack for a pointer. Emptying the module
            # lets such a word keep one function alive, and not the whole app.
            sys.modules.pop(name).__dict__.clear()
            package, _, child = name.rpartition(".")
            if package in kept and hasattr(sys.modules[package], child):
                delattr(sys.modules[package], child)
