"""A whole handheld under MicroPython, which takes contacts and milliseconds as the shim's does."""

from __future__ import annotations

import json
import sys

import framebuf  # type: ignore[import-not-found]

from ...models.controllers.colour import ColourController
from ...standins.micropython import SteppedClock, install

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any, Protocol

    class Host(Protocol):
        """What the page's JavaScript provides."""

        def randomHex(self, count: int) -> str: ...

        def today(self) -> Iterable[int]: ...


_MODELS_PATH = "/browser/models.json"


def _copy_lines_in_c(panel: Any) -> None:  # noqa: ANN401
    """A loop over a tile's lines is slow in WebAssembly, and a key draws up to 16 tiles."""
    ram, frame, rgb565 = panel.ram, framebuf.FrameBuffer, framebuf.RGB565

    def copy_lines(data: bytes, x: int, y: int, width: int, height: int) -> None:
        frame(ram, panel.width, panel.height, rgb565).blit((data, width, height, rgb565), x, y)

    panel.copy_lines = copy_lines


class Handheld:
    """A device in the browser.

    Making one switches it on, with `nvm` as its save memory. Only one can be on at a time.
    """

    def __init__(self, model: str, nvm: bytes, host: Host) -> None:
        with open(_MODELS_PATH) as file:
            device, settings = json.load(file)[model]
        for path, text in (("/pocketwell-device.txt", device), ("/settings.toml", settings)):
            with open(path, "w") as file:
                file.write(text)
        self.clock = SteppedClock()
        self.nvm = bytearray(nvm)
        self._before_boot = set(sys.modules)
        self._circuit = install(
            device,
            self.clock,
            self.nvm,
            lambda count: bytes.fromhex(host.randomHex(count)),
            lambda: list(host.today()),
        )
        self.panel, self.tones = self._circuit.panel, self._circuit.tones
        if isinstance(self.panel, ColourController):
            _copy_lines_in_c(self.panel)

        # These are the steps of code.py. They can be imported only now that there is a board.
        from console.core.loop import Loop
        from console.core.saves import Saves
        from hw.handheld import Handheld as Parts

        # The boot frees this constructor, and the page needs it again to check an upload.
        constructor = Saves.__init__
        loop = Loop(Parts())
        Saves.__init__ = constructor  # type: ignore[method-assign]
        self.console: Any = loop.console
        self._frame = loop.frame
        self._frame()
        # The boot may have waited for the panel, and no key comes before its end.
        self.clock.now = self.clock.firmware_ms

    def close(self) -> None:
        """Cut the power, so that the next handheld imports the firmware afresh."""
        for name in set(sys.modules) - self._before_boot:
            del sys.modules[name]

    @property
    def screen(self) -> str:
        return str(self.console.screen.name)

    @property
    def held(self) -> set[str]:
        return self._circuit.held

    def wait(self, ms: int) -> None:
        """Let time pass, with a frame in every millisecond."""
        clock = self.clock
        end = clock.now + max(0, ms)
        while clock.firmware_ms < end:
            clock.now = clock.firmware_ms
            self._frame()
            clock.firmware_ms += 1
        clock.now = end

    def skip(self, ms: int) -> None:
        """Let time pass with one frame, at its end, as if the frame before had been slow."""
        clock = self.clock
        clock.firmware_ms = max(clock.firmware_ms, clock.now + ms - 1)
        self.wait(ms)

    def jump(self, ms: int) -> None:
        """Let time pass with no frame. The next frame takes each key at its own time."""
        clock = self.clock
        clock.now += max(0, ms)
        clock.firmware_ms = max(clock.firmware_ms, clock.now)

    def press(self, key: str) -> None:
        self._circuit.set_contact(key, True)

    def release(self, key: str) -> None:
        self._circuit.set_contact(key, False)
