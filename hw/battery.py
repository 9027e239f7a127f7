"""The battery of a device that can measure it."""

from __future__ import annotations

from analogio import AnalogIn
from digitalio import DigitalInOut, Pull

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin


class Battery:
    """A cell whose voltage reaches the pin `sense` divided by `divider`.

    It is empty and full at those millivolts. It is charging while the pin `status` is low and,
    where there is one, the pin `usb` is high.
    """

    def __init__(
        self, sense: Pin, divider: int, empty: int, full: int, status: Pin | None, usb: Pin | None
    ) -> None:
        self._sense = AnalogIn(sense)
        self._divider, self._empty, self._full = divider, empty, full
        self._status = DigitalInOut(status) if status else None
        if self._status:
            self._status.switch_to_input(Pull.UP)
        self._usb = DigitalInOut(usb) if usb else None

    def percent(self) -> int:
        """An estimate, on a straight line from empty to full."""
        millivolts = self._sense.value * self._divider * 3300 >> 16
        return max(0, min(100, (millivolts - self._empty) * 100 // (self._full - self._empty)))

    def is_charging(self) -> bool:
        if self._status is None or self._status.value:
            return False
        return self._usb is None or self._usb.value
