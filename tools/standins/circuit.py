"""The state of a running device's pins, switches, panel, speaker and battery."""

from __future__ import annotations

import math
from collections import namedtuple

from hw.profile import KEYS

from ..models.controllers.sh1107 import SH1107

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Mapping, Sequence
    from typing import Protocol

    from ..models.controllers.pictures import Controller
    from ..models.devices import Device

    class Clock(Protocol):
        now: int  # Milliseconds since power-on.

        @property
        def ticks(self) -> int: ...

        def ticks_ms(self) -> int: ...

        def sleep(self, seconds: float) -> None: ...

        def elapse(self, ms: int) -> None:
            """The hardware has taken this long."""

        def found_no_key(self) -> None: ...


#: From `ms` after power-on the speaker sounds `hertz`, or with 0 nothing. `loudness` is at most 1.
Tone = namedtuple("Tone", ("ms", "hertz", "loudness"))


class Pin:
    """A pin has one user at a time. Through it, that user reaches the rest of the circuit."""

    def __init__(self, circuit: LiveCircuit, number: int) -> None:
        self.circuit = circuit
        self.number = number
        self.release()

    def __repr__(self) -> str:
        return f"board.GP{self.number}"

    def release(self) -> None:
        self.role: str | None = None
        self.driven: bool | None = None
        self.pwm_hertz: int | None = None  # While it has a PWM channel. Zero is a variable one.


def claim(roles: Iterable[tuple[str, Pin | None]]) -> list[Pin]:
    """Take all of the pins, or none of them."""
    wanted = [(role, pin) for role, pin in roles if pin is not None]
    pins = [pin for _, pin in wanted]
    for role, pin in wanted:
        if not isinstance(pin, Pin):
            raise TypeError(f"{role} must be of type Pin, not {type(pin).__name__}")
        if pin.role or pins.count(pin) > 1:
            raise ValueError(f"GP{pin.number} in use")
    for role, pin in wanted:
        pin.role = role
    return pins


class LiveCircuit:
    """A device's parts. A home-made one is wired to whichever pins the firmware opens it on.

    Such a device has its keys at `matrix_places`, and a panel on I2C at `i2c_address`. `names`
    replaces the device's own names in `board`.
    """

    def __init__(
        self,
        clock: Clock,
        device: Device,
        names: Mapping[str, int] | None = None,
        matrix_places: Sequence[int] = range(8),
        i2c_address: int = 0x3C,
        glass_offset: int = 0,
    ) -> None:
        self.clock = clock
        self.device = device
        self.matrix_places = matrix_places
        self.i2c_address = i2c_address
        self.gpio = [Pin(self, number) for number in range(30)]
        #: The pins that have a name in `board`.
        self.pins = {name: self.gpio[number] for name, number in (names or device.pins).items()}
        self.panel: Controller = device.controller() if device.controller else SH1107(glass_offset)
        self.rotation = device.rotation
        #: The pins of the display and its bus, which outlast a restart.
        self.display_pins: list[Pin] = []
        #: The display that CircuitPython has brought up by itself, at power-on.
        self.built_in_display: object = None
        self.battery_volts = 3.9
        self.charging = False
        self.plugged_in = False  # The cable is in, also with a full battery.
        self.tones: list[Tone] = []
        self.hertz = self._duty = self._output_hertz = self._output_duty = 0
        self.closed = 0  # Bit k: the contact of KEYS[k].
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

    @property
    def held(self) -> set[str]:
        return {key for number, key in enumerate(KEYS) if self.closed >> number & 1}

    def set_contact(self, key: str, closed: bool) -> None:
        if key not in KEYS:
            raise ValueError(f"'{key}' is not one of the keys " + ", ".join(KEYS))
        bit = 1 << KEYS.index(key)
        self.closed = self.closed | bit if closed else self.closed & ~bit
        for watcher in self.watchers:
            watcher()

    def disable_interrupts(self) -> None:
        self.masks += 1

    def enable_interrupts(self) -> None:
        self.masks -= 1

    def is_wired(self, role: str) -> bool:
        """Whether the firmware has opened one of the display's wires on the right pin."""
        wires = self.device.display_pins
        return not wires or self.gpio[wires[role]].role == role

    def pulled_low(self, pin: Pin) -> bool:
        return any(
            self.closed >> number & 1 and anode is pin and (not cathode or cathode.driven is False)
            for number, (cathode, anode) in enumerate(self.switches)
        )

    def level(self, pin: Pin, pulled_up: bool) -> bool:
        """What an input reads. A charger's pin that is low while charging is an open drain."""
        device, has_cable = self.device, self.charging or self.plugged_in
        if pin.number == device.usb_power:
            return has_cable
        if device.charging and pin.number == device.charging[0]:
            active = self.charging or (device.usb_power is not None and not has_cable)
            return active if device.charging[1] else pulled_up and not active
        return pulled_up and not self.pulled_low(pin)

    def volts(self, pin: Pin) -> float:
        sense, divider = self.device.battery or (None, 1)
        return (self.battery_volts - self.device.battery_drop) / divider * (pin.number == sense)

    def sound(self, pin: Pin, hertz: int, duty: int) -> None:
        """A pin gives pulses, and is high for `duty` of every 65,536 parts of the time."""
        if self.device.speaker is None or self.device.speaker == pin.number:
            self._output_hertz = hertz if 0 < duty < 0xFFFF else 0
            self._output_duty = duty
            self.update_speaker()

    def update_speaker(self) -> None:
        enable = self.device.speaker_enable
        hertz = self._output_hertz if enable is None or self.gpio[enable].driven else 0
        duty = self._output_duty if hertz else 0
        if hertz != self.hertz or duty != self._duty:
            self.hertz, self._duty = hertz, duty
            self.record_tone()

    def record_tone(self) -> None:
        """A tone that lasted no time was not heard. Loudness is that of the first harmonic."""
        if self.tones and self.tones[-1].ms == self.clock.now:
            self.tones.pop()
        loudness = round(math.sin(math.pi * self._duty / 0x10000), 3)
        self.tones.append(Tone(self.clock.now, self.hertz, loudness))

    def release_displays(self) -> None:
        while self.display_pins:
            self.display_pins.pop().release()

    def reset_pins(self) -> None:
        """Free what a program has left open. As on the board, a display keeps its pins."""
        self.watchers.clear()
        self.masks = self._output_hertz = 0
        for pin in self.gpio:
            if pin not in self.display_pins:
                pin.release()
        self.update_speaker()
