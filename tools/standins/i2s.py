"""`audiobusio` and `synthio`: one square note, on its way to an I2S amplifier."""

from __future__ import annotations

import math

from .circuit import Pin, claim


class Note:
    def __init__(self, frequency: int, *, amplitude: float = 1.0) -> None:
        self.output: I2SOut | None = None
        self._frequency, self._amplitude = frequency, amplitude

    @property
    def frequency(self) -> int:
        return self._frequency

    @frequency.setter
    def frequency(self, hertz: int) -> None:
        if not 0 <= hertz <= 32767:
            raise ValueError("frequency must be 0-32767")
        self._frequency = hertz
        self.amplitude = self._amplitude

    @property
    def amplitude(self) -> float:
        return self._amplitude

    @amplitude.setter
    def amplitude(self, amplitude: float) -> None:
        self._amplitude = amplitude
        if self.output:
            self.output.update()


class Synthesizer:
    def __init__(self, *, sample_rate: int) -> None:
        self.notes: list[Note] = []

    def press(self, note: Note) -> None:
        self.notes.append(note)


class I2SOut:
    def __init__(self, bit_clock: Pin, word_select: Pin, data: Pin) -> None:
        if abs(word_select.number - bit_clock.number) != 1:
            raise ValueError("Bit clock and word select must be sequential GPIO pins")
        pins = claim([("bit clock", bit_clock), ("word select", word_select), ("data", data)])
        self.paused = False
        self._data = data
        self._connected = [pin.number for pin in pins] == list(data.circuit.device.i2s_pins)

    def play(self, synthesizer: Synthesizer) -> None:
        (self._note,) = synthesizer.notes
        self._note.output = self
        self.resume()

    def pause(self) -> None:
        self.paused = True
        self.update()

    def resume(self) -> None:
        self.paused = False
        self.update()

    def update(self) -> None:
        """The speaker is given the pulses that are as loud as the note."""
        if self._connected:
            duty = round(math.asin(min(1, self._note.amplitude)) / math.pi * 0x10000)
            self._data.circuit.sound(self._data, 0 if self.paused else self._note.frequency, duty)
