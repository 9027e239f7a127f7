"""Plays the speaker's tones, each at its own time. With no sound device it stays silent."""

import pygame

from ..models.speaker import RATE, Synthesizer
from ..standins.circuit import Tone
from .system import find_sound

_VOLUME = 0.25
# One chunk plays while the next waits, so the sound lags two chunks behind the picture.
_CHUNK_MS = 16
_LONGEST_LAG_MS = 5 * _CHUNK_MS


class Speaker:
    """The handheld's sound on the computer."""

    def __init__(self) -> None:
        self._channel = pygame.mixer.Channel(0) if find_sound(RATE) else None
        self._synthesizer = Synthesizer(0)

    def play(self, tones: list[Tone], now: int) -> None:
        """Go on playing. `tones` are the new ones, up to the handheld's time `now`."""
        channel, synthesizer = self._channel, self._synthesizer
        if channel is None:
            return
        synthesizer.add(tones)
        if not channel.get_busy() or now - synthesizer.ms > _LONGEST_LAG_MS:
            synthesizer.ms = now - 2 * _CHUNK_MS
        while channel.get_queue() is None and synthesizer.ms + _CHUNK_MS <= now:
            chunk = pygame.mixer.Sound(buffer=synthesizer.render(_CHUNK_MS))
            chunk.set_volume(_VOLUME)
            channel.queue(chunk)
