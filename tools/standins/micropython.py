"""Makes MicroPython look like CircuitPython on a device. Its caller runs the console's frames.

There is no `alarm`, as the caller cannot wait for a key. So the firmware sleeps by polling.
"""

from __future__ import annotations

import io
import json
import os
import sys

from ..models.controllers import colour
from .circuit import LiveCircuit
from .modules import Namespace, modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

#: The font, and each device's fields as JSON. tools/web/drive.py writes them.
FONT_PATH = "/standins/font.bin"
DEVICES_PATH = "/standins/devices.json"

_TICK_MASK = 0x1FFFFFFF


class SteppedClock:
    """Simulated time, which the caller moves. A sleep puts the firmware's time ahead of `now`."""

    def __init__(self) -> None:
        self.now = self.firmware_ms = 0

    def ticks_ms(self) -> int:
        return self.firmware_ms & _TICK_MASK

    @property
    def ticks(self) -> int:
        return self.now & _TICK_MASK

    def sleep(self, seconds: float) -> None:
        self.firmware_ms += round(seconds * 1000)

    def elapse(self, ms: int) -> None:
        """The hardware takes no time here."""

    def found_no_key(self) -> None:
        pass


def install(
    device_name: str,
    clock: SteppedClock,
    nvm: object,
    urandom: Callable[[int], bytes],
    localtime: Callable[[], object],
) -> LiveCircuit:
    """Put the stand-ins where `import` finds them, and return the circuit that they reach."""
    with open(DEVICES_PATH) as text:
        device: Any = Namespace(**json.load(text)[device_name])
    device.controller = device.controller and getattr(colour, device.controller)
    circuit = LiveCircuit(clock, device)
    with open(FONT_PATH, "rb") as font:
        table = modules(circuit, font.read(), nvm, device.chip)
    table["__future__"] = {"annotations": None}
    table["os"].update({"listdir": os.listdir, "urandom": urandom})
    table["time"]["localtime"] = localtime
    table["traceback"] = {"print_exception": _print_exception, "format_exception": _format}
    for name, members in table.items():
        sys.modules[name] = Namespace(**members)  # type: ignore[assignment]
    return circuit


def _print_exception(error: Exception) -> None:
    print(_format(error)[0], end="")


def _format(error: Exception) -> list[str]:
    text = io.StringIO()
    sys.print_exception(error, text)  # type: ignore[attr-defined]
    return [text.getvalue()]
