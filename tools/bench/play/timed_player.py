"""Plays on the emulator and times it. A copy of the game runs here, to tell what is going on."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from copy import deepcopy
from itertools import count, dropwhile
from typing import NamedTuple

from engine.game import ENTERED, FELL, LOCKED, Game
from engine.setup import picture

from ...emulator.pico import Pico
from ...emulator.trace import Frame, Trace
from ...models.devices import DEVICES
from .. import saved
from ..bot import ACTIONS
from ..budgets import Sample, ScenarioError
from ..positions import new_game
from ..setup import Setup
from . import cells

_HOLD_MS = 14  # It leaves a rest long enough for the next tap of the key to count as a new press.
_WINDOW_MS = 40  # For how long the panel is watched after a key.
_BOUNCES_US = (0, 1500, 3000, 500, 5000)
_PHASE_STEP_US = 382  # The golden section of the 1 ms scan, which spreads presses evenly over it.
# From a piece's entry to its first key. The board may be a scan behind the copy.
_GAPS_MS = (2, 2, 5, 10, 20)
_DOUBT_MS = 4  # How far the copy's clock may be from the board's.


class _Press(NamedTuple):
    case: str
    us: float
    until_us: float
    mask: dict[int, int]  #: The pixels that count.
    shared: bool  #: Whether an effect, a scrolling stack or the coach may change them later.


class TimedPlayer:
    """Presses keys both on the board and in `game`, the copy, and times the board's answers.

    `busy` says that an opponent or a coach changes the panel too.
    """

    def __init__(
        self, pico: Pico, trace: Trace, game: Game, setup: Setup, busy: bool = False
    ) -> None:
        self.game = game
        self._pico = pico
        self._trace = trace
        self._setup = setup
        self._busy = busy
        self._panel_size = DEVICES[setup.device].size
        self._serial = count()
        self._presses: list[_Press] = []
        self._drops: list[float] = []
        self._stages = [(pico.now_us, "steering")]

    def wait(self, ms: int) -> None:
        self._pico.wait(ms)
        self.game.advance(ms)

    def steer(self, key: str, case: str = "") -> None:
        """Time a move or a turn, up to the last change of a cell of the piece or its landing."""
        game = self.game
        window_ms = _WINDOW_MS * (3 if case else 1)
        while not case and self._falls_within(window_ms):
            self.wait(_WINDOW_MS // 2)
        before = self._overlay()
        place = game.pose, game.x, game.y
        serial = next(self._serial)
        us = self._press(
            key, serial * _PHASE_STEP_US % 1000, _BOUNCES_US[serial % len(_BOUNCES_US)]
        )
        if place != (game.pose, game.x, game.y):
            pixels = before | self._overlay()
            mask = cells.mask(pixels, self._pico.panel, self._setup.glass_rotation)
            kind = "move" if key in ("left", "right") else "turn"
            case = case or f"{kind} {'in play' if self._drops else self._height(place[2])}"
            shared = self._busy or bool(self._drops) or cells.may_scroll(game, self._panel_size)
            self._presses.append(_Press(case, us, us + window_ms * 1000, mask, shared))
        self._release(key)
        self.wait(window_ms - _HOLD_MS + 1)

    def lower(self, rows: int) -> None:
        """Soft drop. The key is held until halfway between two rows."""
        self._press("down")
        self.wait(35 * rows - 17)
        self._pico.release("down")
        self.game.release(ACTIONS["down"])
        self.wait(_WINDOW_MS)

    def drop(self, stage: str = "") -> str:
        """Drop, and wait just until there is a piece to steer. Returns what has happened."""
        game = self.game
        start_us = self._pico.now_us
        self._drops.append(self._press("drop"))
        self._pico.release("drop", after_us=_HOLD_MS * 1000)
        game.release(ACTIONS["drop"])
        what = "clear" if game.wait else "lock"
        self._stages.append((start_us, stage or what))
        while game.wait:
            self.wait(game.wait)
        self.wait(_GAPS_MS[(len(self._drops) - 1) % len(_GAPS_MS)])
        return "just after a " + what

    def samples(self) -> Iterator[Sample]:
        yield from self._keys()
        frames = self._trace.frames
        keyed = [each for each in frames if each.keyed]
        starts = [each.start_us for each in keyed]
        locks = {keyed[bisect_left(starts, us)] for us in self._drops}
        changes = [us for us, _ in self._stages]
        for each in frames:
            stage = self._stages[bisect_right(changes, each.start_us) - 1][1]
            yield Sample("frame", stage, each.length_us / 1000)
            if each not in locks:
                # Only an allocation sets off the collector, and it is one block at the least.
                yield Sample("frame bytes", stage, each.allocated if each.allocated >= 0 else 16)

    def allocated(self) -> int:
        """All the bytes so far, but for those of a frame in which the collector ran."""
        return sum(max(0, each.allocated) for each in self._trace.frames)

    def check_saved(self) -> None:
        """Make sure that the board played the same game, from what it has saved of it."""
        played = saved.resumed(self._pico.nvm)
        if not played or _outcome(played.game) != _outcome(self.game):
            raise ScenarioError(
                f"the board did not play the benchmark's game of {self.game.NAME}; "
                "check that its menus and count-in are as tools/bench/ expects"
            )

    def _keys(self) -> Iterator[Sample]:
        changes = self._trace.changes
        times = [byte.us for byte in changes]
        frames = self._trace.frames
        for case, us, until_us, mask, shared in self._presses:
            window = changes[bisect_left(times, us) : bisect_left(times, until_us)]
            own = [at for each in window if (at := each.last_within(mask))]
            if shared:
                own = _first_answer([each for each in frames if each.end_us > us], own)
            yield Sample("key", case, (max(own, default=until_us) - us) / 1000)

    def _overlay(self) -> set[cells.Point]:
        return cells.overlay_pixels(self.game, self._panel_size)

    def _press(self, key: str, after_us: int = 0, bounce_us: int = 0) -> float:
        self._pico.press(key, after_us, bounce_us)
        self.game.press(ACTIONS[key])
        return self._pico.now_us + after_us

    def _release(self, key: str) -> None:
        self.wait(_HOLD_MS)
        self._pico.release(key, bounce_us=2000)
        self.game.release(ACTIONS[key])

    def _falls_within(self, ms: int) -> bool:
        """A fall while we watch would be taken for the key's doing."""
        ahead = deepcopy(self.game)
        ahead.events = 0
        ahead.advance(ms + _DOUBT_MS)
        return bool(ahead.events & (FELL | LOCKED | ENTERED))

    def _height(self, y: int) -> str:
        entering = new_game(self.game.NAME).y
        return "in the entry rows" if y == entering else "lower down"


def _first_answer(frames: list[Frame], times: list[float]) -> list[float]:
    """Those of `times` in the first frame that has any, from the one that read a key onward."""
    for frame in dropwhile(lambda each: not each.keyed, frames):
        if within := [us for us in times if frame.start_us < us <= frame.end_us]:
            return within
    return times


def _outcome(game: Game) -> tuple[int, int, list[str]]:
    return game.pieces, game.score, picture(game)
