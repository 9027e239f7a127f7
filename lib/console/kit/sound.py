"""The sound effects. Each is a few notes that the loop steps through, so none ever waits."""

from __future__ import annotations

from engine.game import CLEARED, ENDED, FINISHED, LOCKED, MOVED, SPUN, SQUARED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game
    from hw.sound.buzzer import Buzzer

# Hertz and milliseconds in turn. A piezo is loudest between 1 and 4 kHz.
_MOVE = (1760, 8)
_LOCK = (440, 14, 294, 18)
_CLEAR = (1047, 45, 1568, 80)
_SQUARE = (1047, 55, 1319, 55, 1568, 55, 2093, 130)
_SPIN = (2349, 30, 1760, 30, 2093, 30, 1397, 30, 1568, 30, 988, 90)
_GAME_OVER = (784, 160, 659, 160, 523, 160, 392, 380)
_FINISHED = (1047, 110, 1319, 110, 1568, 110, 2093, 200, 1568, 110, 2093, 300)

# Each pass of a chain plays the clear one step further up a major scale, in sixteenths.
_RISES = (16, 18, 20, 21, 24, 27, 30, 32, 36, 40, 43, 48, 54, 60, 64, 72, 80, 85)


class Sound:
    """The player of effects on the buzzer, one at a time."""

    def __init__(self, buzzer: Buzzer) -> None:
        self._buzzer = buzzer
        self._notes: tuple[int, ...] = ()
        self._next = 0
        self._rise = 16
        self.playing = False
        self._left = 0  # Milliseconds of the present note.

    def on_events(self, events: int, game: Game) -> None:
        """Start the effect of the most important event."""
        rise = 0
        if events & ENDED:
            notes: tuple[int, ...] = _FINISHED if game.over == FINISHED else _GAME_OVER
        elif events & SQUARED:
            notes = _SQUARE
        elif events & SPUN:
            notes = _SPIN
        elif events & CLEARED:
            notes = _CLEAR
            rise = max(0, min(game.passes, len(_RISES)) - 1)
        elif events & LOCKED:
            notes = _LOCK
        elif events & MOVED and not self.playing:
            notes = _MOVE
        else:
            return
        self._notes = notes
        self._rise = _RISES[rise]
        self._next = self._left = 0
        self.playing = True

    def advance(self, ms: int) -> None:
        self._left -= ms

    def play(self) -> None:
        """Go on to the next note if it is due."""
        if self._left > 0:
            return
        if self._next == len(self._notes):
            self.stop()
            return
        self._buzzer.tone(self._notes[self._next] * self._rise >> 4)
        self._left = self._notes[self._next + 1]
        self._next += 2

    def stop(self) -> None:
        self.playing = False
        self._buzzer.tone(0)
