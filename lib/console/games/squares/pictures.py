"""The art files of Squares, and the numbers of the pictures in its sheet.

A filled cell of the engine's well is the number of its own picture: a block of a whole piece or
LOOSE, plus SILVER or GOLD in a square.
"""

from ...kit.play.views.effect_pictures import ANIMATION_LENGTH, GAME_ANIMATIONS

TILES = "/lib/console/games/squares/data/tiles"
COVER = "/lib/console/games/squares/data/cover"

EMPTY = 2  # A cell of the well. Picture 0 is the plain background.
FLASH = 3
RUBBLE = 82  # A block that an avalanche has broken.
TOP_LINE = 240  # An empty cell just above the well.
FRAME_LEFT = 241  # An empty cell on the left of an area to fill.
FRAME_RIGHT = 242
WARNING_SIGN = 243  # At the ends of the top line, while the stack is near it.

# Add a block's number in the piece tables.
FALLING = 240
LANDING = 320
OUTLINE = 400

FIRST_EFFECT = 448  # See effect_pictures.py. Its first 32 numbers are not used.
SWEEP = GAME_ANIMATIONS
FUSE = (
    GAME_ANIMATIONS + ANIMATION_LENGTH
)  # Add an animation's length to this and the next for gold.
GLINT = GAME_ANIMATIONS + 3 * ANIMATION_LENGTH
