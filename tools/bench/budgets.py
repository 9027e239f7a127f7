"""What is measured, and what each figure must stay within."""

from collections.abc import Callable, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from ..common.errors import UserError

GAMES = ("fusegrain", "squares")
ROTATIONS = (90, 0)  # The default comes first.
STOCK_FREE_BYTES = 162_928  # What `gc.mem_free()` first says in CircuitPython 10.2.1 for the Pico.
BALLAST_KB = 40  # What a Pico W has less than a Pico.
FAST_MHZ = 200

# The kinds of handheld that have budgets of their own.
REFERENCE, COLOUR, I2C = "reference", "colour", "i2c"

# Words of the output that refresh.py looks for.
NARROWED = "Only the named scenarios are run, so a figure may be better than a whole run's."
BUDGET = "Budget"  # The second column of a summary. A table of cases does not have it.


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
    one number or one for each game. A line without a `unit` counts the tours that failed.
    """

    row: str
    title: str
    quantity: str
    unit: str
    budgets: Mapping[str, float | tuple[float, float]]
    summary: Callable[[Sequence[float]], float] = max

    def budget(self, kind: str, game: str) -> float | None:
        budget = self.budgets.get(kind)
        return budget[GAMES.index(game)] if isinstance(budget, tuple) else budget


_KEY_MEAN = {REFERENCE: 4.4, COLOUR: 6, I2C: 8}
_KEY_WORST = {REFERENCE: 10}
_LONGEST = {REFERENCE: 12, COLOUR: 16.7}
_NONE = {REFERENCE: 0, COLOUR: 0, I2C: 0}

#: The lines that have a figure for each game.
PLAY_LINES = (
    Line("key", "Key to pixel, mean", "key", "ms", _KEY_MEAN, fmean),
    Line("key", "Key to pixel, worst", "key", "ms", _KEY_WORST),
    Line("fast", f"Key to pixel at {FAST_MHZ} MHz, mean", "fast key", "ms", {REFERENCE: 3}, fmean),
    Line("pass", "Longest frame", "frame", "ms", _LONGEST),
    Line("frame", "Allocated in a frame without a lock", "frame bytes", "B", _NONE),
    Line("piece", "Allocated per piece", "piece bytes", "B", {REFERENCE: 64}),
    Line("heap", "Heap in play", "heap", "KB", {REFERENCE: (70, 85)}),
    Line("peak", "Peak heap as .py", "peak", "KB", {REFERENCE: 128}),
    Line("state", "One game's state", "state", "B", {REFERENCE: (1024, 2048)}),
    Line("bots", "Key to pixel in a match, mean", "match key", "ms", _KEY_MEAN, fmean),
    Line("bots", "Key to pixel in a match, worst", "match key", "ms", _KEY_WORST),
    Line("bots", "Longest frame in a match", "match frame", "ms", _LONGEST),
    Line("bots", "Key to pixel with the coach, mean", "coach key", "ms", _KEY_MEAN, fmean),
    Line("bots", "Key to pixel with the coach, worst", "coach key", "ms", _KEY_WORST),
    Line("bots", "Longest frame with the coach", "coach frame", "ms", _LONGEST),
    Line(
        "think", "The bot's thinking per piece, mean", "think", "ms", {REFERENCE: (500, 300)}, fmean
    ),
)
#: The lines of the console as a whole.
CONSOLE_LINES = (
    Line("boot", "Boot as .mpy", "boot .mpy", "ms", {REFERENCE: 525}),
    Line("boot", "Boot as .py", "boot .py", "ms", {REFERENCE: 1700}),
    Line("menu", "Opening an app", "app", "ms", {REFERENCE: 600}),
    Line("menu", "A new screen, or the pause menu", "screen", "ms", {REFERENCE: 120, COLOUR: 250}),
    Line("menu", "Menu cursor", "cursor", "ms", {REFERENCE: 17}),
    Line("fit", f"Every screen with {BALLAST_KB} KB less heap", "fit", "", {REFERENCE: 0}),
    Line("fit", "Every screen on the whole heap", "fit stock", "", {COLOUR: 0, I2C: 0}),
    Line("source", "Every screen as .py", "fit .py", "", {REFERENCE: 0}),
)
LINES = PLAY_LINES + CONSOLE_LINES
ROWS = tuple(dict.fromkeys(line.row for line in LINES))
