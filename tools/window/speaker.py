"""Plays the piezo's tones. With no sound device it stays silent."""

from collections.abc import Iterable
from functools import cache

import numpy as np
import pygame

from ..standins.circuit import Tone
from .system import find_sound

RATE = 44_100
_LOUDNESS = 2_500
# Fading avoids a click, and lets a tone be heard that began and ended within one frame.
_FADE_MS = 15


class Speaker:
    """The piezo's sound on the computer."""

    def __init__(self) -> None:
        self._channel = pygame.mixer.Channel(0) if find_sound(RATE) else None

    def play(self, tones: Iterable[Tone]) -> None:
        if self._channel is None:
            return
        for tone in tones:
            if tone.hertz:
                self._channel.play(_square_wave(tone.hertz), loops=-1)
            else:
                self._channel.fadeout(_FADE_MS)


@cache
def _square_wave(hertz: int) -> pygame.mixer.Sound:
    """About a tenth of a second, in whole cycles so that it loops without a seam."""
    cycles = max(1, hertz // 10)
    phase = np.linspace(0, 2 * np.pi * cycles, round(cycles * RATE / hertz), endpoint=False)
    # Three harmonics sound like a piezo. A true square is shrill on a loudspeaker.
    wave = np.zeros_like(phase)
    for harmonic in (1, 3, 5):
        if harmonic * hertz < RATE / 2:
            wave += np.sin(harmonic * phase) / harmonic
    return pygame.mixer.Sound(buffer=(wave * _LOUDNESS).astype(np.int16).tobytes())
