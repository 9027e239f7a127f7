"""Fusegrain's art files, and the numbers of the pictures in its sheets.

A family's own number, 1 to 3, is the picture of a tile that stands alone.
"""

from ...kit.play.views.effect_pictures import ANIMATION_LENGTH, GAME_ANIMATIONS

TILES = "/lib/console/games/fusegrain/data/tiles"
SMALL_TILES = "/lib/console/games/fusegrain/data/small_tiles"  # For panels of 128 pixels only.
COVER = "/lib/console/games/fusegrain/data/cover"

# Add these to a family for the sides on which a tile joins its group.
JOIN_LEFT = 4
JOIN_RIGHT = 8
JOIN_DOWN = 16
JOIN_UP = 32

# Add a family and 4 times the pair's pose.
PIVOT = 64
SATELLITE = 80

# Add a family. For HIGHLIGHT, family 0 is a blocking tile.
LANDING = 96
HIGHLIGHT = 100

EMPTY = 108  # A cell of the well. Picture 0 is the plain background.
BLOCKER_TILE = 109  # A blocking tile.
ENTRANCE = 110  # An empty cell that must stay so for the next pair to enter.
WARNING_SIGN = 111  # An empty cell in a top corner, while the stack is near the entrance.

# Two tiles that are falling through a cell. Add 5 times the upper one's kind and the lower one's,
# where 0 is none and 4 a blocking tile. They are a third of a cell above their places, or two
# thirds if FALLING_KINDS is added too.
FALLING = 112
FALLING_KINDS = 25

FIRST_EFFECT = 130  # See effect_pictures.py. Its first 32 numbers are not used.
BURST = GAME_ANIMATIONS  # Add an animation's length for each family. Family 0 is a blocking tile.
FLIGHT = GAME_ANIMATIONS + 4 * ANIMATION_LENGTH  # A blocking tile on its way to the other well.
