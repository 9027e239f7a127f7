"""The circuit round the emulated chip, by GPIO number."""

from dataclasses import dataclass

from hw.drive import decode
from hw.profile import Profile
from hw.settings import apply

from ..models.devices import Device

#: The other names that the Pico's `board` has for its pins.
_ALIASES = {
    "SMPS_MODE": 23,
    "GP23": 23,
    "VBUS_SENSE": 24,
    "GP24": 24,
    "LED": 25,
    "GP25": 25,
    **{f"A{channel}": 26 + channel for channel in range(4)},
    **{f"GP{26 + channel}_A{channel}": 26 + channel for channel in range(3)},
    "VOLTAGE_MONITOR": 29,
}


@dataclass(frozen=True)
class Wiring:
    """What is on which pin. The Node side is handed these fields."""

    #: The two ends of each key: the cathode's pin, or None for ground, and the anode's pin.
    keys: list[tuple[int | None, int]]
    #: The display's wires by name: sck, mosi, cs, dc, reset and backlight, or sda and scl.
    display: dict[str, int]
    i2c_address: int
    rotation: int  #: Of the glass, clockwise from upright.


def wiring_of(device: Device, settings: bytes) -> Wiring:
    """A ready-made device has its maker's circuit. A home-made one is wired as `settings` say."""
    profile = Profile()
    if device.display_pins:
        keys: list[tuple[int | None, int]] = [(None, pin) for pin in device.key_pins]
        return Wiring(keys, dict(device.display_pins), profile.address, device.rotation)

    numbers = {**_ALIASES, **device.pins}
    apply(decode(settings), profile, numbers.get)
    if profile.buttons:
        keys = [(None, numbers[name]) for name in profile.buttons]
    else:
        pairs = [(numbers[r], numbers[c]) for r in profile.rows for c in profile.columns]
        matrix = pairs if profile.columns_to_anodes else [(c, r) for r, c in pairs]
        keys = [matrix[place] for place in profile.keys if matrix]
    wires = {
        "sck": profile.sck,
        "mosi": profile.mosi,
        "cs": profile.cs,
        "dc": profile.dc,
        "reset": profile.reset,
        "sda": profile.sda,
        "scl": profile.scl,
    }
    display = {wire: numbers[name] for wire, name in wires.items() if name}
    return Wiring(keys, display, profile.address, profile.rotation)
