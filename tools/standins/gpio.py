"""What uses single pins: `analogio`, `digitalio` and `pwmio`."""

from __future__ import annotations

from .circuit import Pin, claim


class Pull:
    UP = "up"
    DOWN = "down"


class AnalogIn:
    def __init__(self, pin: Pin) -> None:
        if pin.number < 26:
            raise ValueError("Invalid pin")
        (self._pin,) = claim([("analog", pin)])

    @property
    def value(self) -> int:
        return min(0xFFFF, round(self._pin.circuit.volts(self._pin) / 3.3 * 0x10000))


class DigitalInOut:
    def __init__(self, pin: Pin) -> None:
        (self._pin,) = claim([("digital", pin)])
        self._pulled_up = False

    def switch_to_output(self, value: bool = False) -> None:
        self._pin.driven = bool(value)
        self._pin.circuit.update_speaker()

    def switch_to_input(self, pull: str | None = None) -> None:
        self._pin.driven = None
        self._pulled_up = pull == Pull.UP

    @property
    def value(self) -> bool:
        pin = self._pin
        return pin.circuit.level(pin, self._pulled_up) if pin.driven is None else pin.driven

    @value.setter
    def value(self, value: bool) -> None:
        if self._pin.driven is None:
            raise AttributeError("Cannot set value when direction is input.")
        self.switch_to_output(value)

    def deinit(self) -> None:
        self._pin.release()


def claim_pwm(role: str, pin: Pin, hertz: int) -> None:
    """Take a pin with its PWM channel, at a fixed frequency or, with 0, at a variable one.

    The pins take the 16 channels in turn, and the two channels of a slice share a frequency.
    """
    claim([(role, pin)])
    for other in pin.circuit.gpio:
        if other.pwm_hertz is None or other.number // 2 % 8 != pin.number // 2 % 8:
            continue
        same_channel = other.number % 2 == pin.number % 2
        if same_channel or not hertz or hertz != other.pwm_hertz:
            pin.release()
            if same_channel or (hertz and not other.pwm_hertz):
                raise RuntimeError("Internal resource(s) in use")
            raise ValueError("Invalid frequency" if hertz else "Invalid variable_frequency")
    pin.pwm_hertz = hertz


class PWMOut:
    """Its pin carries the piezo."""

    def __init__(self, pin: Pin, *, frequency: int = 500, variable_frequency: bool = False) -> None:
        claim_pwm("piezo", pin, 0 if variable_frequency else frequency)
        self._pin = pin
        self._frequency = frequency
        self._duty_cycle = 0

    @property
    def duty_cycle(self) -> int:
        return self._duty_cycle

    @duty_cycle.setter
    def duty_cycle(self, value: int) -> None:
        if not 0 <= value <= 0xFFFF:
            raise ValueError("duty_cycle must be 0-65535")
        self._duty_cycle = value
        self._pin.circuit.sound(self._pin, self._frequency, value)

    @property
    def frequency(self) -> int:
        return self._frequency

    @frequency.setter
    def frequency(self, value: int) -> None:
        if self._pin.pwm_hertz:
            raise AttributeError("frequency is writable only with variable_frequency=True")
        if not isinstance(value, int) or value <= 0:
            raise ValueError("Invalid frequency")
        self._frequency = value
        self._pin.circuit.sound(self._pin, value, self._duty_cycle)
