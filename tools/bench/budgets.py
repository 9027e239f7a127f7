"""What is measured, and what each figure must stay within."""

from collections.abc import Callable, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from ..common.errors import UserError

GAMES = ("fusegrain", "squares")
ROTATIONS = (90, 0)  # The default comes first.
STOCK_FREE_BYTES = 162_928  # What `gc.mem_free()` first says in CircuitPython 10.2.1 for the Pico.
BALLAST_KB = 24  # It covers the boards that have less heap than a Pico.
FAST_MHZ = 200
SMALL_DRIVE_KB = 508

# The kinds of handheld that have budgets of their own.
OLED, COLOUR, I2C = "OLED", "colour", "I2C"


class ScenarioError(UserError):
    """The firmware did not get through a scenario."""


class Sample(NamedTuple):
    """One measurement of a quantity. `case` says what was going on."""

    quantity: str
    case: str
    value: float


class Line(NamedTuple):
    """A line of the report: a summary of one quantity's samples.

    `row` is its name for `--only`. `budgets` has, for each kind of handheld that has a budget,
    one number or one for each game. A line without a `unit` counts the tours that failed. The
    budget of a line whose summary is `min` is the least that is allowed.
    """

    row: str
    title: str
    quantity: str
    unit: str
    budgets: Mapping[str, float | tuple[float, float]]
    summary: Callable[[Sequence[float]], float] = max

    def allows(self, figure: float, kind: str, game: str) -> bool:
        budget = self.budgets.get(kind)
        budget = budget[GAMES.index(game)] if isinstance(budget, tuple) else budget
        return budget is None or (figure >= budget if self.summary is min else figure <= budget)


def _all(budget: float) -> dict[str, float]:
    return dict.fromkeys((OLED, COLOUR, I2C), budget)


_LONGEST = {OLED: 12, COLOUR: 14}
_BESIDE = "in a match / with the coach"

# fmt: off
LINES = (
    Line("key", "Key to pixel, mean", "key", "ms", {OLED: 4.4, COLOUR: 6, I2C: 8}, fmean),
    Line("key", "Key to pixel, worst", "key", "ms", {OLED: 8.5, COLOUR: 11}),
    Line("fast", f"Key to pixel at {FAST_MHZ} MHz, mean", "fast key", "ms", {OLED: 2.8}, fmean),
    Line("bots", f"Key to pixel {_BESIDE}, mean", "bot key", "ms",
         {OLED: 5.2, COLOUR: 7, I2C: 8}, fmean),
    Line("bots", f"Key to pixel {_BESIDE}, worst", "bot key", "ms", {OLED: 10}),
    Line("pass", "Longest frame", "frame", "ms", _LONGEST),
    Line("bots", f"Longest frame {_BESIDE}", "bot frame", "ms", _LONGEST),
    Line("frame", "Allocated in a frame without a lock", "frame bytes", "B", _all(0)),
    Line("piece", "Allocated per piece", "piece bytes", "B", {OLED: 64}),
    Line("heap", "Heap in play", "heap", "KB", {OLED: (90, 100), COLOUR: (90, 100)}),
    Line("peak", "Peak heap as .py", "peak", "KB", {OLED: 128}),
    Line("state", "One game's state", "state", "B", {OLED: (1024, 2048)}),
    Line("think", "The bot's thinking per piece", "think", "ms", {OLED: (500, 300)}, fmean),
    Line("boot", "Boot to the menu", "boot", "ms", {OLED: 525, COLOUR: 550}),
    Line("menu", "Opening an app, or continuing a run", "app", "ms", {OLED: 475, COLOUR: 550}),
    Line("menu", "A new screen, or the pause menu", "screen", "ms", {OLED: 90, COLOUR: 150}),
    Line("menu", "A menu's cursor", "cursor", "ms", {OLED: 45, COLOUR: 60}),
    Line("fit", f"Every screen with {BALLAST_KB} KB less heap", "fit", "", _all(0)),
    Line("source", "Every screen as .py", "fit .py", "", {OLED: 0}),
    Line("room", f"Room left on a {SMALL_DRIVE_KB} KB drive", "room", "KB", _all(24), min),
)
# fmt: on
ROWS = tuple(dict.fromkeys(line.row for line in LINES))
#: Rows that a whole run leaves out. This one alone takes as long as all the others.
ON_REQUEST = ("source",)
