"""The type of the files in circuits/."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from .controllers.colour import ColourController

#: The Pico's header. GP23 to GP25 are wired on the board itself.
PICO_PINS = {f"GP{number}": number for number in (*range(23), 26, 27, 28)}


@dataclass(frozen=True, kw_only=True)
class Circuit:
    """A device's circuit by GPIO number, as its maker's sources give it.

    It is stated apart from the firmware's profile, so that the models show a wrong profile to be
    wrong. A soldered device states no pins, and is wired as its settings say.
    """

    tried_on: str = "shim, emulator"
    #: For a board of its own: where the save memory and the drive lie, and the drive's sectors.
    flash: tuple[int, int, int] | None = None
    has_radio: bool = False  # The emulator has none, so it cannot run this board's image.
    controller: Callable[[], ColourController] | None = None  # None is the SH1107.
    rotation: int = 0  # Of the glass, clockwise from upright.
    init_sequence: bytes = b""  # What its CircuitPython sends to `board.DISPLAY`, in essence.
    displayio_rotation: int = 0  # That of `board.DISPLAY`.
    pins: Mapping[str, int] = field(default_factory=lambda: PICO_PINS)  # The names in `board`.
    display_pins: Mapping[str, int] = field(default_factory=dict)
    key_pins: tuple[int, ...] = ()  # In the order of the key numbers.
    speaker: int | None = None
    speaker_enable: int | None = None
    i2s_pins: tuple[int, ...] = ()  # The bit clock, word select and data.
    battery: tuple[int, int] | None = None  # The pin, and what the voltage is divided by.
    battery_drop: float = 0  # The volts that a diode takes before that.
    charging: tuple[int, bool] | None = None  # The pin, and its level while charging.
    usb_power: int | None = None  # High with the cable in. Without it, `charging` reads low too.


def numbered(text: str) -> dict[str, int]:
    """The pins of a list such as "sck=10 mosi=11"."""
    return {name: int(number) for name, number in (pair.split("=") for pair in text.split())}
