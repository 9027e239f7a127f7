"""Works the console's menus on the shim, and writes down the keys and the waits.

The result is a list of steps, which can be played again on the emulator or on MicroPython.
"""

from collections.abc import Callable, Iterable
from random import Random
from typing import Any, NamedTuple

from console.registry import PAUSE_MENU, START_RUN

from ...shim import Handheld
from ..budgets import ScenarioError
from ..setup import SEED

# What a step brings about. These are also the names of quantities in budgets.py.
APP, SCREEN, CURSOR = "app", "screen", "cursor"

_FRAME_MS = 10
_TAP_MS = 30
_LONGEST_WAIT_MS = 60_000
_LISTS = ("catalog", "catalog-mixes", "puzzle-picker")  # They have a cursor, but are no `Menu`.


class Step(NamedTuple):
    """A tap of `key` or, without one, a wait. The other fields say where it leads."""

    key: str
    wait_ms: int
    visit: str
    app: str
    screen: str
    change: str  #: APP, SCREEN, CURSOR, or nothing for a wait or a move in play.
    case: str  #: What to call the change in a report.
    moving: bool  #: Whether the screen goes on changing by itself.


class Tour:
    """A handheld on the shim, which writes down each key and each wait.

    `reading_ms` are the times for which it may stay on a page of a guide. `options` are those of
    the shim's `Handheld`.
    """

    def __init__(self, reading_ms: Iterable[int] = (0,), seed: int = 0, **options: Any) -> None:  # noqa: ANN401
        self.steps: list[Step] = []
        self.visit = ""
        self.is_new_place: Callable[[], bool] = bool
        self.most_steps = 100_000
        self.random = Random(seed)
        self.reading_ms = tuple(reading_ms)
        self.lost: set[str] = set()  # The apps in which a well has been filled.
        self.catalog_size = 0  # The one that was last opened.
        self.handheld = Handheld(seed=SEED, frame_ms=_FRAME_MS, **options)
        self.console = self.handheld.console
        self._clears = 0
        clear = self.console.panel.clear

        def counted_clear(colour: int) -> None:
            self._clears += 1
            clear(colour)

        self.console.panel.clear = counted_clear

    @property
    def screen(self) -> str:
        return self.handheld.screen

    @property
    def is_moving(self) -> bool:
        return self.screen == "guide" or hasattr(self.console.screen, "seats")

    @property
    def lines(self) -> list[str]:
        """The lines of the menu in front."""
        return [item.label for item in getattr(self.console.screen, "items", ())]

    def tap(self, *keys: str) -> None:
        for key in keys:
            self._tap(key)

    def point_at(self, index: int) -> None:
        """Move the cursor to a line, by the shorter way round."""
        down = (index - self.console.screen.cursor) % len(self.lines)
        up = len(self.lines) - down
        self.tap(*(["down"] * down if down <= up else ["up"] * up))

    def choose(self, *labels: str) -> None:
        """Choose a line on each of several menus in turn."""
        for label in labels:
            if label not in self.lines:
                raise ScenarioError(f"the screen `{self.screen}` has no line {label!r}")
            self.point_at(self.lines.index(label))
            self.tap("drop")

    def leave_to(self, screen: str) -> None:
        """Press `back` until this screen is in front."""
        for _ in range(8):
            if self.screen == screen:
                return
            self.tap("back")
        raise ScenarioError(f"`back` does not lead from `{self.screen}` to `{screen}`")

    def wait(self, ms: int) -> None:
        if ms:
            self.handheld.wait(ms)
            self._note("", ms, "", "")

    def wait_until(self, done: Callable[[], object]) -> None:
        ms = 0
        while not done():
            if ms > _LONGEST_WAIT_MS:
                raise ScenarioError(f"the screen `{self.screen}` did not go on by itself")
            self.handheld.wait(_FRAME_MS)
            ms += _FRAME_MS
        if ms:
            self._note("", ms, "", "")

    def _tap(self, key: str) -> None:
        handheld, console = self.handheld, self.console
        app, screen, clears = console.route[0], console.screen, self._clears
        contract, before = console.game_module, handheld.image()
        handheld.press(key)
        handheld.wait(_TAP_MS)
        handheld.release(key)
        handheld.wait(_TAP_MS)
        self._await_compaction()
        change, case = "", self.screen
        if console.route[0] != app:
            continued = app == START_RUN or console.game_module != contract
            if console.route[0] == PAUSE_MENU and not continued:
                change, case = SCREEN, f"pause menu, from {_short(app)}"
            else:
                change, case = APP, _short(console.route[0])
                if console.game_module and _short(console.game_module).split(".")[0] not in case:
                    case += f", with {_short(console.game_module)}"
        elif self._clears > clears:
            change, case = SCREEN, f"{_short(app)}: {self.screen}"
        elif not self.is_moving and handheld.image() != before:
            moves_cursor = key in ("up", "down") and (self.lines or screen.name in _LISTS)
            change, case = CURSOR if moves_cursor else SCREEN, f"{_short(app)}: {self.screen}"
        self._note(key, 0, change, case)

    def _await_compaction(self) -> None:
        while self.screen in ("compact-saves", "") or self.console.switching:
            self.handheld.wait(_FRAME_MS)

    def _note(self, key: str, wait_ms: int, change: str, case: str) -> None:
        self._await_compaction()
        if self.screen == "crash":
            raise ScenarioError(f"the firmware broke on the shim:\n{self.handheld.serial}")
        if len(self.steps) > self.most_steps:
            raise ScenarioError(f"the visit `{self.visit}` finds no way on from `{self.screen}`")
        place = self.visit, self.console.route[0], self.screen
        self.steps.append(Step(key, wait_ms, *place, change, case, self.is_moving))


def _short(module: str) -> str:
    return module.removeprefix("console.apps.").removeprefix("console.games.")
