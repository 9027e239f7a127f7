"""`alarm`: light sleep until a pin is pulled low."""

from dataclasses import dataclass

from ..standins.circuit import Pin, claim
from .clock import Clock


@dataclass
class PinAlarm:
    pin: Pin
    value: bool
    edge: bool = False
    pull: bool = False


def light_sleep_until_alarms(clock: Clock, *alarms: PinAlarm) -> PinAlarm:
    """A key wakes the chip only if its cathode is held low and its anode has an alarm."""
    pins = claim(("alarm", alarm.pin) for alarm in alarms)
    circuit = pins[0].circuit
    rung: list[PinAlarm] = []

    def listen() -> None:
        rung.extend(a for a in alarms if a.pull and not a.value and circuit.pulled_low(a.pin))

    listen()
    circuit.watchers.append(listen)
    clock.sleep_until(lambda: bool(rung))
    circuit.watchers.remove(listen)
    for pin in pins:
        pin.release()
    return rung[0]
