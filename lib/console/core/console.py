"""What every app is handed: the hardware, the saves, the run, and the way to other apps."""

from __future__ import annotations

from ..registry import HOME
from .page import Page
from .preferences import BRIGHTNESS
from .run import Run
from .saves import Saves
from .screen import Screen
from .sound import Sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from hw.handheld import Handheld

    from .contracts import GameContract

    Route = tuple[str, tuple[object, ...]]

_LOW_BATTERY_PERCENT = 10


class Console:
    """The state that outlasts an app.

    A route is an app's name and the values for its `start`. Those must be plain values or objects
    of the core, as anything else would keep a closed app on the heap. Changing `route` only asks
    for a switch, which the loop makes once the screen's method has returned.
    """

    #: The module that `game_module` names, from the next app switch on.
    contract: GameContract[Any]
    #: A run outlasts the app that made it, and the build keeps only what the core uses loaded.
    _KEPT_LOADED = Run

    def __init__(self, handheld: Handheld) -> None:
        self.panel = handheld.panel
        self.buttons = handheld.buttons
        self.buzzer = handheld.buzzer
        self.clock = handheld.clock
        self.battery = handheld.battery
        self.saves = Saves(handheld.memory)
        self.sound = Sound(handheld, self.saves)
        self.page = Page(self.panel)
        self.screen = Screen()
        self.run: Run | None = None
        self.game_module = ""  # The game to keep loaded, as the name of its contract's module.
        self.route: Route = (HOME, ())
        self.switching = True
        self.screen_is_new = False  # The player has yet to see the screen that is in front.
        self.frame_start = 0  # The tick at which the present frame began.
        self.move_waits = False  # Play has left a move for the next frame to draw.
        self._history: list[Route] = []

    def show(self, screen: Screen) -> None:
        """Bring another screen of this app to the front. It is drawn after the queued keys."""
        self.screen.leave()
        self.screen = screen
        self.screen_is_new = True

    def open(self, app: str, *values: object) -> None:
        """Close this app and open another, from which `back` returns."""
        self._history.append(self.route)
        self.replace(app, *values)

    def replace(self, app: str, *values: object) -> None:
        """Close this app and open another in its place."""
        self.route = (app, values)
        self.switching = True

    def remember(self, *values: object) -> None:
        """Give the values with which this app is to start when it is reopened.

        That may be at once, as this is a good moment to compact saves that are nearly full.
        """
        self.route = (self.route[0], values)
        self.switching |= self.saves.needs_compaction()

    def back(self) -> None:
        self.route = self._history.pop()
        self.switching = True

    def home(self) -> None:
        """Leave the run, if there is one, suspended, and open the home menu."""
        self.run = None
        self.game_module = ""
        self._history = []
        self.replace(HOME)

    def battery_is_low(self) -> bool:
        battery = self.battery
        if battery is None or battery.is_charging():
            return False
        return battery.percent() <= _LOW_BATTERY_PERCENT

    def set_brightness(self) -> None:
        self.panel.set_brightness(BRIGHTNESS.value(self.saves.settings))
