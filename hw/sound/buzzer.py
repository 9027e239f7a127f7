"""The piezo or speaker, if there is one. The PWM hardware holds a tone, so nothing here waits."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from digitalio import DigitalInOut
    from pwmio import PWMOut


class Buzzer:
    """A source of tones, which is silent until it is given a `pwm`."""

    def __init__(self) -> None:
        self.pwm: PWMOut | None = None
        self.enable: DigitalInOut | None = None  # Powers an amplifier, only while a tone sounds.

    def tone(self, hertz: int, duty: int = 0x8000) -> None:
        """Sound a pitch until the next call. Zero is silence, and a lower `duty` is softer."""
        pwm = self.pwm
        if pwm is not None:
            if hertz:
                pwm.frequency = hertz
            pwm.duty_cycle = duty if hertz else 0
            if self.enable is not None:
                self.enable.value = hertz > 0
