"""Blinka's displayio, and the one place where its faults are mended.

Importing it in the usual way probes the computer for pins, prints warnings and starts a thread.
So it is loaded once with an importer of its own, among stand-ins.
"""

import struct
import threading
from importlib import import_module
from types import ModuleType, SimpleNamespace
from typing import Any

import numpy as np

from ..models.controllers.colour import ColourController
from . import compositor
from .bus import DisplayBus, FourWire, I2CDisplayBus
from .circuit import Pin, claim
from .compositor import Blinka, Pixels
from .drive import installed
from .importer import Importer, module

_BRING_UP_MS = 220
_COMMAND, _DATA = 0, 1
_FOLDER = installed("displayio").parent
_PACKAGES = ("displayio", "busdisplay", "vectorio")
_STAND_INS = {
    "threading": module(
        "threading",
        RLock=threading.RLock,
        Event=threading.Event,
        Thread=lambda **_: SimpleNamespace(is_alive=lambda: True),
    ),
    "time": module("time", sleep=lambda _: None, monotonic=lambda: 0.0),
    "circuitpython_typing": module("", ReadableBuffer=bytes, WriteableBuffer=bytearray),
    "digitalio": module("digitalio"),
    "microcontroller": module("microcontroller", Pin=object),
    "fourwire": module("fourwire", FourWire=FourWire),
    "i2cdisplaybus": module("i2cdisplaybus", I2CDisplayBus=I2CDisplayBus),
    "paralleldisplaybus": module("paralleldisplaybus", ParallelBus=FourWire),
}


def _outside(name: str) -> ModuleType | None:
    if name.partition(".")[0] in _PACKAGES:
        return None
    return _STAND_INS.get(name) or import_module(name)


_world = Importer(_outside, lambda path: f"{_FOLDER}{path}")
_displayio: Blinka = _world.load("displayio")
_busdisplay: Blinka = _world.load("busdisplay")

#: Terminus, which is also the font built into CircuitPython.
FONT_FILE = _FOLDER / "displayio" / "resources" / "ter-u12n.bdf"

Group = _displayio.Group
Palette = _displayio.Palette
Index = int | tuple[int, int]


def _place(index: Index, width: int, height: int) -> tuple[int, int]:
    """Blinka lets indexes pass that raise on the board."""
    x, y = divmod(index, width)[::-1] if isinstance(index, int) else index
    if not (0 <= x < width and 0 <= y < height):
        raise IndexError(f"index {index} is outside {width} by {height}")
    return x, y


class Bitmap(_displayio.Bitmap):  # type: ignore[misc]
    """Keeps its values in an array, where Blinka packs them into words."""

    def __init__(self, width: int, height: int, value_count: int) -> None:
        super().__init__(width, height, value_count)
        self.pixels = np.zeros((height, width), np.uint16)

    @property
    def bits_per_value(self) -> int:
        return int(self._bits_per_value)

    def checked(self, value: int) -> int:
        if not 0 <= value <= self._bitmask:
            raise ValueError(f"value must be 0-{self._bitmask}")
        return value

    def __getitem__(self, index: Index) -> int:
        return self._get_pixel(*_place(index, self.width, self.height))

    def __setitem__(self, index: Index, value: int) -> None:
        super().__setitem__(_place(index, self.width, self.height), self.checked(value))

    def fill(self, value: int) -> None:
        self.dirty()
        self.pixels.fill(self.checked(value))

    def _get_pixel(self, x: int, y: int) -> int:
        return int(self.pixels.item(y, x))

    def _write_pixel(self, x: int, y: int, value: int) -> None:
        self.pixels[y, x] = value


class TileGrid(_displayio.TileGrid):  # type: ignore[misc]
    def __setitem__(self, index: Index, value: int) -> None:
        if not 0 <= value < self._tiles_in_bitmap:
            raise ValueError(f"tile must be 0-{self._tiles_in_bitmap - 1}")
        super().__setitem__(index, value)

    def _extract_and_check_index(self, index: Index) -> tuple[int, int]:
        return _place(index, self.width, self.height)

    def _finish_refresh(self) -> None:
        # Blinka leaves a grid dirty after a full refresh, and so draws what the board would not.
        self._needs_refresh = False
        super()._finish_refresh()


class BusDisplay(_busdisplay.BusDisplay):  # type: ignore[misc]
    """Blinka finds the dirty areas, and they are drawn and addressed here.

    Its own column address drops the high nibble, which puts partial updates in the wrong place.
    """

    def __new__(cls, *args: object, **options: object) -> "BusDisplay":
        # Blinka allows one display in a process. Here each handheld has its own.
        return object.__new__(cls)

    def __init__(
        self,
        bus: DisplayBus,
        init_sequence: bytes,
        *,
        backlight_pin: Pin | None = None,
        brightness: float = 1.0,
        auto_refresh: bool = True,
        **options: Any,  # noqa: ANN401
    ) -> None:
        self._paged = bool(options.get("SH1107_addressing"))
        if auto_refresh or (options.get("rotation") and not self._paged):
            raise NotImplementedError("the shim has no auto_refresh, and turns only an SH1107")
        self._circuit = circuit = bus.circuit
        circuit.display_releases += [pin.release for pin in claim([("backlight", backlight_pin)])]
        super().__init__(bus, init_sequence, auto_refresh=False, brightness=brightness, **options)
        self.root_group = None
        self.brightness = brightness
        if self._paged:
            circuit.rotation = self.rotation
        circuit.clock.elapse(_BRING_UP_MS)

    def _set_brightness(self, brightness: float) -> None:
        if not 0 <= brightness <= 1:
            raise ValueError("brightness must be 0-1")
        self._brightness = brightness
        panel = self._circuit.panel
        if self._paged:
            # Blinka rounds where the board truncates.
            self.bus._send(_COMMAND, 0, bytes((self._brightness_command, int(0xFF * brightness))))
        elif isinstance(panel, ColourController) and self._circuit.is_wired("backlight"):
            panel.backlight = brightness

    brightness = property(_busdisplay.BusDisplay.brightness.fget, _set_brightness)

    def _refresh_display(self) -> bool:
        if areas := self._get_refresh_areas():
            if self._paged:
                pixels = compositor.pages(self.root_group, self.width, self.height, self.rotation)
            else:
                pixels = compositor.rgb565(self.root_group, self.width, self.height)
            clipped = type(self._core.area)()
            for area in areas:
                if self._core.clip_area(area, clipped):
                    (self._send_pages if self._paged else self._send_window)(clipped, pixels)
        self._core.finish_refresh()
        return True

    def _send_pages(self, area: Blinka, pages: Pixels) -> None:
        for page in range(area.y1 // 8, area.y2 // 8):
            self.bus._send(_COMMAND, 0, bytes((0x10 | area.x1 >> 4, area.x1 & 0x0F, 0xB0 | page)))
            self.bus._send(_DATA, 0, pages[page, area.x1 : area.x2].tobytes())

    def _send_window(self, area: Blinka, pixels: Pixels) -> None:
        left, top = area.x1 + self._core.colstart, area.y1 + self._core.rowstart
        self.bus.send(0x2A, struct.pack(">HH", left, left + area.x2 - area.x1 - 1))
        self.bus.send(0x2B, struct.pack(">HH", top, top + area.y2 - area.y1 - 1))
        self.bus.send(0x2C, pixels[area.y1 : area.y2, area.x1 : area.x2].tobytes())
