"""Brings up an ST7789 on pins, as Waveshare's Pico-LCD-1.3 has."""

from __future__ import annotations

from busdisplay import BusDisplay

from .mipi import ADDRESS_MODE, DISPLAY_ON, INVERSION_ON, PIXEL_FORMAT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from fourwire import FourWire
    from microcontroller import Pin

_NO_OPERATION = 0x00
_RGB565 = 0x55
_WAIT = 0x80  # With a count of arguments, this says that a wait follows them.


def open_display(
    bus: FourWire, width: int, height: int, address_mode: int, backlight: Pin | None
) -> BusDisplay:
    """The display, still asleep and with its backlight off."""
    # Each step is a command, its count of arguments, those, and the milliseconds to wait.
    steps = (
        _NO_OPERATION, _WAIT, 5,  # The controller comes out of its reset.
        ADDRESS_MODE, _WAIT | 1, address_mode, 0,
        PIXEL_FORMAT, _WAIT | 1, _RGB565, 0,
        INVERSION_ON, _WAIT, 0,  # IPS glass needs it.
        DISPLAY_ON, _WAIT, 0,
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
