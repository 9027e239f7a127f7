"""The handheld outside the chip: its pins, switches, panel, speaker and battery."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from hw.profile import KEYS, Profile

from ..models.controllers.pictures import Controller
from ..models.controllers.sh1107 import SH1107
from ..models.devices import Device
from .clock import Clock

_DISPLAY_ROLES = ("sck", "mosi", "cs", "dc", "reset", "backlight", "sda", "scl")


class Tone(NamedTuple):
    """From `ms` after power-on the piezo sounds this pitch. Zero is silence."""

    ms: int
    hertz: int


class Pin:
    """A pin has one user at a time. Through it, that user reaches the rest of the circuit."""

    def __init__(self, circuit: "Circuit", number: int) -> None:
        self.circuit = circuit
        self.number = number
        self.name = f"GP{number}"
        self.role: str | None = None
        self.driven: bool | None = None

    def __repr__(self) -> str:
        return f"board.{self.name}"

    def release(self) -> None:
        self.role = self.driven = None


def claim(roles: Iterable[tuple[str, Pin | None]]) -> list[Pin]:
    """Take all of the pins, or none of them."""
    wanted: dict[Pin, str] = {}
    for role, pin in roles:
        if pin is None:
            continue
        if not isinstance(pin, Pin):
            raise TypeError(f"{role} must be of type Pin, not {type(pin).__name__}")
        if pin.role or pin in wanted:
            raise ValueError(f"{pin.name} in use")
        wanted[pin] = role
    for pin, role in wanted.items():
        pin.role = role
    return list(wanted)


class Circuit:
    """A device's parts. A home-made one is wired to whichever pins the firmware opens it on.

    `settings` says where such a device has its keys in the matrix, and its I2C address.
    """

    def __init__(
        self,
        clock: Clock,
        device: Device,
        names: Mapping[str, int],
        settings: Profile,
        glass_offset: int,
    ) -> None:
        self.clock = clock
        self.device = device
        self.gpio = [Pin(self, number) for number in range(30)]
        #: The pins that have a name in `board`.
        self.pins = {name: self.gpio[number] for name, number in names.items()}
        self.panel: Controller = device.controller() if device.controller else SH1107(glass_offset)
        self.rotation = device.rotation
        self.i2c_address = settings.address
        self.matrix_places = settings.keys
        self.battery_volts = 3.9
        self.charging = False
        self._pwm_hertz = 0
        self.tones: list[Tone] = []
        self.hertz = 0
        self.closed = [False] * len(KEYS)
        #: The two ends of each key: the cathode's pin, or None for ground, and the anode's pin.
        self.switches: list[tuple[Pin | None, Pin]] = [
            (None, self.gpio[number]) for number in device.key_pins
        ]
        #: Each is called when a contact has changed.
        self.watchers: list[Callable[[], None]] = []
        #: How often interrupts have been disabled and not yet enabled again.
        self.masks = 0
        #: Uses of the key queue with interrupts on. On the board, a scan could spoil any of them.
        self.races = 0
        #: The display that CircuitPython has brought up by itself, at power-on.
        self.built_in_display: object = None
        #: Each frees a part of the display's bus.
        self.display_releases: list[Callable[[], None]] = []

    def set_contact(self, key: str, closed: bool) -> None:
        if key not in KEYS:
            raise ValueError(f"{key!r} is not one of the keys {', '.join(KEYS)}")
        self.closed[KEYS.index(key)] = closed
        for watcher in self.watchers:
            watcher()

    def mask_interrupts(self, change: int) -> None:
        self.masks += change

    def is_wired(self, role: str) -> bool:
        """Whether the firmware has opened one of the display's wires on the right pin."""
        wires = self.device.display_pins
        return not wires or self.gpio[wires[role]].role == role

    def key_between(self, cathode: Pin | None, anode: Pin) -> int | None:
        switch = (cathode, anode)
        return self.switches.index(switch) if switch in self.switches else None

    def pulled_low(self, pin: Pin) -> bool:
        return any(
            closed and anode is pin and (cathode is None or cathode.driven is False)
            for closed, (cathode, anode) in zip(self.closed, self.switches, strict=False)
        )

    def level(self, pin: Pin, pulled_up: bool) -> bool:
        """What an input reads. A charger's pin that is low while charging is an open drain."""
        if self.device.charging and pin.number == self.device.charging[0]:
            return self.charging if self.device.charging[1] else pulled_up and not self.charging
        return pulled_up and not self.pulled_low(pin)

    def volts(self, pin: Pin) -> float:
        sense, divider = self.device.battery or (None, 1)
        return self.battery_volts / divider if pin.number == sense else 0.0

    def sound(self, pin: Pin, hertz: int) -> None:
        if self.device.speaker in (None, pin.number):
            self._pwm_hertz = hertz
            self.update_speaker()

    def update_speaker(self) -> None:
        enable = self.device.speaker_enable
        hertz = self._pwm_hertz if enable is None or self.gpio[enable].driven else 0
        if hertz != self.hertz:
            self.hertz = hertz
            self.tones.append(Tone(self.clock.now, hertz))

    def reset_pins(self) -> None:
        """Free what a program has left open. As on the board, a display keeps its pins."""
        self.watchers.clear()
        self.masks = self._pwm_hertz = 0
        for pin in self.gpio:
            if pin.role not in _DISPLAY_ROLES:
                pin.release()
        self.update_speaker()

    def release_displays(self) -> None:
        while self.display_releases:
            self.display_releases.pop()()
