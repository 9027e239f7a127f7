"""A piezo or a speaker on PWM. The hardware holds a tone, so nothing here waits or allocates."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pwmio import PWMOut


class Buzzer:
    """A source of tones, which is silent without a `pwm`. The other drivers are its subclasses."""

    def __init__(self, pwm: PWMOut | None = None) -> None:
        self._pwm = pwm

    def tone(self, hertz: int, duty: int = 0x8000) -> None:
        """Sound a pitch until the next call. Zero is silence, and a lower `duty` is softer."""
        pwm = self._pwm
        if pwm is not None:
            if hertz:
                pwm.frequency = hertz
            pwm.duty_cycle = duty if hertz else 0

    def sleep(self) -> None:
        """Fall silent, and switch any amplifier off until the next tone."""
        self.tone(0)
