"""The board: pins, panel, buttons, clock, save memory, sound and battery. It knows no game."""
