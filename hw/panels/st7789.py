"""Brings up an ST7789 on pins, as Waveshare's Pico-LCD-1.3 has."""

from __future__ import annotations

from busdisplay import BusDisplay

from .mipi import ADDRESS_MODE, DISPLAY_ON, INVERSION_ON, PIXEL_FORMAT, SLEEP_OUT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from fourwire import FourWire
    from microcontroller import Pin

_NO_OPERATION = 0x00
_RGB565 = 0x55
_WAIT = 0x80  # In place of a count of arguments, this says that milliseconds follow.


def open_display(
    bus: FourWire, width: int, height: int, address_mode: int, backlight: Pin | None
) -> BusDisplay:
    """The display, with its backlight off, since RAM holds noise after power-on."""
    # Each step is a command, its count of arguments, and those. displayio waits 10 ms by default.
    steps = (
        _NO_OPERATION, _WAIT, 10,  # The controller comes out of its reset.
        ADDRESS_MODE, 1, address_mode,
        PIXEL_FORMAT, 1, _RGB565,
        INVERSION_ON, _WAIT, 90,  # IPS glass needs it. Sleep may end 120 ms after the reset.
        SLEEP_OUT, 0,
        DISPLAY_ON, 0,
    )  # fmt: skip
    return BusDisplay(
        bus,
        bytes(steps),
        width=width,
        height=height,
        backlight_pin=backlight,
        brightness=0,
        auto_refresh=False,
    )
