"""Turns the speaker's tones into samples, for a file and for the window."""

import wave
from collections import deque
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..common.errors import UserError

RATE = 48_000
_SAMPLES_A_MS = RATE // 1000
_PEAK = 12_000
# Three harmonics sound like a piezo. A true square is shrill on a loudspeaker.
_HARMONICS = (1, 3, 5)


class Synthesizer:
    """Renders tones in order. Each is its time in milliseconds, its hertz and its loudness to 1."""

    def __init__(self, start_ms: int) -> None:
        self.ms = start_ms  # How far it has rendered. Setting it later leaves that time out.
        self._tones: deque[tuple[int, int, float]] = deque()
        self._hertz = 0
        self._phase = self._loudness = self._last_loudness = 0.0

    def add(self, tones: Iterable[tuple[int, int, float]]) -> None:
        self._tones.extend(tones)

    def render(self, ms: int) -> bytes:
        """The next `ms` milliseconds, as 16-bit samples in this computer's byte order."""
        end, parts = self.ms + ms, []
        while self.ms < end:
            while self._tones and self._tones[0][0] <= self.ms:
                _, hertz, self._loudness = self._tones.popleft()
                self._hertz = hertz or self._hertz  # The last pitch fades out.
            until = min(end, self._tones[0][0]) if self._tones else end
            parts.append(self._steady((until - self.ms) * _SAMPLES_A_MS).tobytes())
            self.ms = until
        return b"".join(parts)

    def _steady(self, count: int) -> NDArray[np.int16]:
        """The present tone. A change of loudness takes a millisecond, which avoids a click."""
        if not (self._loudness or self._last_loudness):
            return np.zeros(count, np.int16)
        gain = np.full(count, self._loudness, float)
        gain[:_SAMPLES_A_MS] = np.linspace(self._last_loudness, self._loudness, _SAMPLES_A_MS)
        phase = self._phase + np.arange(1, count + 1) * (2 * np.pi * self._hertz / RATE)
        self._phase, self._last_loudness = phase[-1] % (2 * np.pi), self._loudness
        wave = sum(np.sin(n * phase) / n for n in _HARMONICS if n * self._hertz < RATE / 2)
        samples: NDArray[np.int16] = (wave * gain * _PEAK).astype(np.int16)
        return samples


def write_wav(path: Path, tones: Iterable[tuple[int, int, float]], start: int, end: int) -> None:
    """Write the sound between two times, in milliseconds, as 16-bit mono."""
    synthesizer = Synthesizer(start)
    synthesizer.add(tones)
    try:
        with path.open("wb") as file, wave.open(file, "wb") as output:
            output.setparams((1, 2, RATE, (end - start) * _SAMPLES_A_MS, "NONE", ""))
            for ms in range(start, end, 1000):
                output.writeframesraw(synthesizer.render(min(1000, end - ms)))
    except OSError as error:
        raise UserError(f"{path}: cannot be written: {error.strerror}") from None
