"""The numbers of the sound effects and the tunes, which tools/content/music has the notes of.

An effect interrupts one with the same number or a lower one, and else it is not heard.
"""

JINGLE = 1
MOVE = 2
TURN = 3
CURSOR = 4
CHANGE = 5
TALLY = 6
HOLD = 7
LOCK = 8
DROP = 9
OPPONENT_CHAIN = 10  # Its size is the number of the pass.
BLOCKERS = 11  # Its size is how many have landed.
CLOSE = 12
SELECT = 13
REFUSE = 14
# These four come with other events, so each waits until no effect is sounding.
DANGER = 15
LEVEL = 16
NEW_BEST = 17
MEDAL = 18
COUNT = 19
GO = 20
ROWS = 21  # Its size is the number of rows.
CHAIN = 22  # Its size is the number of the pass.
SPIN = 23  # Its size is the number of rows plus 1.
VALUE_LOST = 24
SILVER = 25  # Its size is 1 for a 4x4 square, 2 for a 6x6 and 3 for an 8x8.
GOLD = 26  # Likewise.
SOLVED = 27
BANK = 28
LOSE = 29
WIN = 30

FUSEGRAIN_TUNE = 31
SQUARES_TUNE = 32
