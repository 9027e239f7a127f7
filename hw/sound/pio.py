"""A speaker whose pin cannot have PWM, as the backlight has its slice. PIO makes the wave."""

from __future__ import annotations

from array import array

from digitalio import DigitalInOut
from rp2pio import StateMachine

from .buzzer import Buzzer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

# It repeats the last word that it was given: a count to stay high, and above that one to stay low.
_PROGRAM = (
    0x8080,  # 0: pull noblock, which takes x if there is no new word
    0xA027,  # 1: mov x, osr
    0x6050,  # 2: out y, 16
    0x0066,  # 3: jmp !y 6
    0xE001,  # 4: set pins, 1
    0x0085,  # 5: jmp y-- 5
    0xE000,  # 6: set pins, 0
    0x6050,  # 7: out y, 16
    0x0088,  # 8: jmp y-- 8
)
_OVERHEAD = 9  # The cycles of a period that the two counts leave out.
_CLOCK_HZ = 1_000_000  # From 62 Hz up a word then stays below 2**30, and is not allocated.


class PioSpeaker(Buzzer):
    """A speaker behind an amplifier, which is on while the pin `enable` is high."""

    def __init__(self, pin: Pin, enable: Pin) -> None:
        self._enable = DigitalInOut(enable)
        self._enable.switch_to_output(False)
        self._word = array("I", (0,))
        self._machine = StateMachine(
            array("H", _PROGRAM), _CLOCK_HZ, first_set_pin=pin, wait_for_txstall=False
        )
        self.tone(0)

    def tone(self, hertz: int, duty: int = 0x8000) -> None:
        self._word[0] = 0
        if hertz and duty:
            period = (_CLOCK_HZ + (hertz >> 1)) // hertz
            high = max(1, (period * duty >> 16) - 2)
            self._word[0] = high | period - _OVERHEAD - high << 16
            # It stays on between notes, as an amplifier takes longer to start than a click lasts.
            self._enable.value = True
        self._machine.write(self._word)

    def sleep(self) -> None:
        self.tone(0)
        self._enable.value = False
