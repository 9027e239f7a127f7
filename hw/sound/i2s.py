"""A speaker behind an I2S amplifier. synthio holds one square note, which is retuned."""

from __future__ import annotations

from audiobusio import I2SOut
from synthio import Note, Synthesizer

from .buzzer import Buzzer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

# synthio takes up a change every 256 samples, so this rate lets a note of 8 ms be heard.
_SAMPLE_RATE = 32_000


class I2sSpeaker(Buzzer):
    """The amplifier goes on standby by itself while its clocks are paused."""

    def __init__(self, bit_clock: Pin, word_select: Pin, data: Pin) -> None:
        self._note = Note(frequency=440, amplitude=0)
        synthesizer = Synthesizer(sample_rate=_SAMPLE_RATE)
        synthesizer.press(self._note)
        self._output = I2SOut(bit_clock, word_select, data)
        self._output.play(synthesizer)  # type: ignore[arg-type]
        self.sleep()

    def tone(self, hertz: int, duty: int = 0x8000) -> None:
        if hertz:
            self._note.frequency = hertz
            if self._output.paused:
                self._output.resume()
        self._note.amplitude = duty / 0x8000 if hertz else 0

    def sleep(self) -> None:
        self.tone(0)
        self._output.pause()
