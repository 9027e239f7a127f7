"""A whole handheld under MicroPython, which takes contacts and milliseconds as the shim's does."""

from __future__ import annotations

import json
import sys

from hw.profile import KEYS

from ...models.controllers import colour
from ...models.controllers.sh1107 import SH1107
from . import circuitpython
from .clock import Clock
from .display import Bus
from .keypad import Scanner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any, Protocol

    class Host(Protocol):
        """What the page's JavaScript provides."""

        def randomHex(self, count: int) -> str: ...

        def today(self) -> Iterable[int]: ...


_MODELS_PATH = "/browser/models.json"
_CONTROLLERS = {"st7789": colour.st7789, "gc9107": colour.gc9107}


class Handheld:
    """A device in the browser.

    Making one switches it on, with `nvm` as its save memory. Only one can be on at a time.
    """

    def __init__(self, model: str, nvm: bytes, host: Host) -> None:
        with open(_MODELS_PATH) as file:
            facts = json.load(file)[model]
        for name, text in facts["files"].items():
            with open("/" + name, "w") as file:
                file.write(text)
        self.panel = _CONTROLLERS[facts["controller"]]() if facts["controller"] else SH1107()
        self.bus = Bus(self.panel)
        self.clock = Clock()
        self.scanner = Scanner()
        self.speaker = circuitpython.Speaker(self.clock)
        self.nvm = bytearray(nvm)
        self.held: set[str] = set()
        self._before_boot = set(sys.modules)
        circuitpython.install(self, facts, host)

        # These are the steps of code.py. They can be imported only now that there is a board.
        from console.core.loop import Loop
        from hw.handheld import Handheld as Parts

        loop = Loop(Parts())
        self.console: Any = loop.console
        self._frame = loop.frame
        self._frame()

    def close(self) -> None:
        """Cut the power, so that the next handheld imports the firmware afresh."""
        for name in set(sys.modules) - self._before_boot:
            del sys.modules[name]

    @property
    def screen(self) -> str:
        return str(self.console.screen.name)

    def wait(self, ms: int) -> None:
        """Let time pass, with a frame in every millisecond."""
        clock = self.clock
        clock.now += max(0, ms)
        while clock.frame_at < clock.now:
            self._frame()
            clock.frame_at += 1

    def skip(self, ms: int) -> None:
        """Let time pass with one frame, at its end, as if the frame before had been slow."""
        clock = self.clock
        clock.frame_at = max(clock.frame_at, clock.now + ms - 1)
        self.wait(ms)

    def press(self, key: str) -> None:
        self.held.add(key)
        self.scanner.record(KEYS.index(key), True, self.clock.stamp())

    def release(self, key: str) -> None:
        self.held.discard(key)
        self.scanner.record(KEYS.index(key), False, self.clock.stamp())
