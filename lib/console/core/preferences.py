"""What the bytes of the saved settings mean."""

from __future__ import annotations


class Preference:
    """One byte of the saved settings. It holds the value itself, and 0 stands for the default."""

    def __init__(self, byte: int, default: int, choices: tuple[int, ...]) -> None:
        self.byte = byte
        self.default = default
        self.choices = choices

    def value(self, settings: bytearray) -> int:
        stored = settings[self.byte]
        return stored if stored in self.choices else self.default


OFF, ON = 1, 2
INSTANT = 1  # As a number of milliseconds between two steps.

REPEAT_DELAY = Preference(0, 150, (75, 100, 125, 150, 200, 250))  # Milliseconds.
REPEAT_RATE = Preference(1, 45, (INSTANT, 15, 30, 45, 60, 80, 100))
UP_DROPS = Preference(2, OFF, (OFF, ON))  # It counts only until the buttons are first assigned.
BRIGHTNESS = Preference(3, 40, (10, 20, 40, 60, 80, 100))  # Per cent.
VOLUME = Preference(4, 100, (OFF, 25, 50, 75, 100))  # Per cent. ON, in older saves, reads as 100.
HINTS = Preference(5, OFF, (OFF, ON))
SOFT_PACE = Preference(6, 35, (INSTANT, 10, 20, 35, 60, 100))
COACH = Preference(7, OFF, (OFF, ON))
FIRST_BUTTON = 8  # From this byte on, each of the eight keys has its action plus 1.
EFFECTS = Preference(16, ON, (OFF, ON))  # OFF turns them down, and keeps flashes to three a second.
MUSIC = Preference(17, OFF, (OFF, ON))
START_LEVEL = Preference(18, 1, (1, 5, 10, 15, 20))  # Of Endless Squares.
