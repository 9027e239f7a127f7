"""The numbers of the effects' pictures, counted from the first of them in a game's sheet.

A letter's picture is at its ASCII code, from 32 to 95. An *animation* is up to 16 pictures that are
numbered in a row. Picture 1 of an animation shows while a cell waits for it, if there is one. The
rest show for a tick each, and an animation that has a picture 15 stays on it.
"""

TICK_MS = 20
ANIMATION_LENGTH = 16

FAINT_TRAIL = 95  # A single picture, in the place of a letter.
TRAIL = 96
IMPACT = 112
SPARK = 128
FILL = 144
GAME_ANIMATIONS = 160  # A game has six animations of its own, from here on.
