"""Puts stand-ins for CircuitPython's built-in modules where `import` finds them."""

from __future__ import annotations

import io
import os
import sys

from . import displayio
from .display import BusDisplay
from .keypad import Event

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .clock import Clock
    from .handheld import Handheld, Host


class Namespace:
    """A module, or a part that takes its settings and does nothing with them."""

    def __init__(self, *arguments: object, **members: object) -> None:
        for name, value in members.items():
            setattr(self, name, value)


class Speaker:
    """The `PWMOut` of the speaker. It notes each change of tone as its time and its hertz."""

    def __init__(self, clock: Clock) -> None:
        self.frequency = 0
        self.tones: list[tuple[int, int]] = []
        self._clock = clock
        self._hertz = 0

    @property
    def duty_cycle(self) -> int:
        return 0x8000 if self._hertz else 0

    @duty_cycle.setter
    def duty_cycle(self, duty_cycle: int) -> None:
        hertz = self.frequency if duty_cycle else 0
        if hertz != self._hertz:
            self._hertz = hertz
            self.tones.append((self._clock.frame_at, hertz))


def install(handheld: Handheld, facts: dict[str, Any], host: Host) -> None:
    """There is no `alarm`, as a page cannot wait for a key. So the firmware sleeps by polling."""
    clock = handheld.clock
    pins = {name: Namespace() for name in facts["pins"]}
    modules: dict[str, dict[str, object]] = {
        "__future__": {"annotations": None},
        "board": dict(pins, board_id=facts["board_id"]),
        "busdisplay": {"BusDisplay": BusDisplay},
        "busio": {"SPI": Namespace},
        "digitalio": {"DigitalInOut": Namespace},
        "displayio": {
            "Bitmap": displayio.Bitmap,
            "Group": displayio.Group,
            "Palette": displayio.Palette,
            "TileGrid": displayio.TileGrid,
            "release_displays": _nothing,
        },
        "fourwire": {"FourWire": _giving(handheld.bus)},
        "keypad": {
            "Event": Event,
            "KeyMatrix": _giving(handheld.scanner),
            "Keys": _giving(handheld.scanner),
        },
        "microcontroller": {
            "nvm": handheld.nvm,
            "Pin": Namespace,
            "pin": Namespace(**{f"GPIO{n}": pins[name] for name, n in facts["pins"].items()}),
            "disable_interrupts": _nothing,
            "enable_interrupts": _nothing,
        },
        "os": {
            "listdir": os.listdir,
            "uname": _giving(Namespace(sysname=facts["chip"])),
            "urandom": lambda count: bytes.fromhex(host.randomHex(count)),
        },
        "pwmio": {"PWMOut": _giving(handheld.speaker)},
        "supervisor": {"ticks_ms": clock.ticks_ms},
        "terminalio": {"FONT": displayio.Font()},
        "time": {"sleep": clock.sleep, "localtime": lambda: list(host.today())},
        "traceback": {
            "print_exception": sys.print_exception,  # type: ignore[attr-defined]
            "format_exception": _format_exception,
        },
    }
    for name, members in modules.items():
        sys.modules[name] = Namespace(**members)  # type: ignore[assignment]


def _format_exception(error: Exception) -> list[str]:
    text = io.StringIO()
    sys.print_exception(error, text)  # type: ignore[attr-defined]
    return [text.getvalue()]


def _nothing() -> None:
    pass


def _giving(part: object) -> object:
    """A constructor that gives the one part there is, whatever pins it is asked for."""
    return lambda *pins, **options: part
