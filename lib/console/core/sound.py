"""Plays the effects and the tunes with one voice, a note at a time, straight from their file.

The file's format is in tools/content/music/file.py. Nothing here waits or allocates.
"""

from __future__ import annotations

from .page import DATA
from .preferences import MUSIC, ON, VOLUME
from .sounds import DANGER, JINGLE, MEDAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

    from hw.handheld import Handheld

    from .saves import Saves

_TICK_MASK = 0x1FFFFFFF
_LONGEST_STEP_MS = 30  # After a longer frame the tune goes on from where it was, and does not rush.
_UNIT_MS = 2  # Of a note's length in the file.
_USUAL_PACE, _HURRIED_PACE = 3, 4
_VOLUME_SQUARED_A_GAIN = 78  # So full volume is a gain of 128, and OFF is none.


class Sound:
    """The console's sound. Apps only ask for it, and the loop calls `step` while it is `busy`.

    An effect covers the tune, which keeps time beneath it. Set `hurried` to quicken the tune.
    """

    def __init__(self, handheld: Handheld, saves: Saves) -> None:
        self.busy = self.hurried = False
        self._buzzer = handheld.buzzer
        self._saves = saves
        self._file: BinaryIO | None = None
        self._entry = bytearray(4)
        self._tick = self._gain = 0
        self._effect = 0
        self._size = 0  # Of an effect that has yet to start.
        self._waiting = 0  # Bit e: effect e is to follow.
        # For each of the two, its next entry in the file and the time until that is due.
        self._effect_at = self._effect_left = self._tune_at = self._tune_left = 0

    def open(self) -> None:
        """Open the file, and start the jingle. Until then all is silent."""
        self._file = open(DATA + "sounds.bin", "rb")  # noqa: SIM115
        self.play(JINGLE)

    def play(self, effect: int, size: int = 1) -> None:
        """Ask for an effect of sounds.py. It starts once the frame's pixels are drawn.

        Some effects grow with `size`, from 1. A size past an effect's largest plays its largest.
        """
        if DANGER <= effect <= MEDAL:
            self._waiting |= 1 << effect
        elif effect >= self._effect:
            self._effect = effect
            self._size = max(1, size)
        self.busy = True

    def play_tune(self, tune: int) -> None:
        """Repeat a tune from its start, if the player wants music. Zero stops the tune."""
        wanted = tune and MUSIC.value(self._saves.settings) == ON
        self._tune_at = self._find(tune, 1) if wanted else 0
        self._tune_left = 0
        self._tick = -1
        if not self._effect:
            self._buzzer.tone(0)
        self.busy = True

    def stop(self) -> None:
        """Fall silent before a long wait. An effect that has yet to start is heard after it."""
        if not self._size:
            self._effect = 0
        self._waiting = self._tune_at = 0
        self.hurried = False
        self._buzzer.tone(0)

    def step(self, now: int) -> None:
        """Go on to any note that is due at this tick."""
        ms = 0 if self._tick < 0 else (now - self._tick) & _TICK_MASK
        if ms > _LONGEST_STEP_MS:
            ms = _LONGEST_STEP_MS
        self._tick = now
        entry = self._entry
        if self._waiting and not self._effect:
            self._effect = DANGER
            while not self._waiting >> self._effect & 1:
                self._effect += 1
            self._waiting ^= 1 << self._effect
            self._size = 1
        if self._size:
            self._effect_at = self._find(self._effect, self._size)
            self._size = self._effect_left = 0
        if self._effect:
            self._effect_left -= ms
            if self._effect_left <= 0:
                hertz = self._read(self._effect_at)
                self._effect_at += 1
                self._effect_left = entry[2] * _UNIT_MS
                if not entry[2]:
                    self._effect = 0
                    if self._tune_at:  # The note that was covered is heard again.
                        hertz = self._read(self._tune_at - 1)
                self._buzzer.tone(hertz, entry[3] * self._gain)
        if self._tune_at:
            self._tune_left -= ms * (_HURRIED_PACE if self.hurried else _USUAL_PACE)
            if self._tune_left <= 0:
                hertz = self._read(self._tune_at)
                self._tune_at = self._tune_at + 1 if entry[2] else hertz
                self._tune_left += entry[2] * _UNIT_MS * _USUAL_PACE
                if entry[2] and not self._effect:
                    self._buzzer.tone(hertz, entry[3] * self._gain)
        elif not (self._effect or self._waiting):
            self.busy = False

    def _find(self, sound: int, size: int) -> int:
        """The entry of a sound's first note. This also takes up the volume."""
        volume = VOLUME.value(self._saves.settings)
        self._gain = volume * volume // _VOLUME_SQUARED_A_GAIN
        return self._read(sound) + self._entry[2] * (min(size, self._entry[3]) - 1)

    def _read(self, index: int) -> int:
        """Read an entry into `_entry`, and return its first field. At volume OFF all are zero."""
        entry = self._entry
        entry[0] = entry[1] = entry[2] = 0
        if self._file and self._gain:
            self._file.seek(4 * index)
            self._file.readinto(entry)  # type: ignore[attr-defined]
        return entry[0] | entry[1] << 8
