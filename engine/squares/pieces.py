"""The seven kinds of piece and their nineteen poses, as tables.

A kind is an index into LETTERS. Poses are numbered from 1, and a pose's four blocks, lowest first
and then leftmost, are numbered from 4 * pose.
"""

from __future__ import annotations

LETTERS = "IJLOSTZ"

# A kind's poses run clockwise from its first. Turning swaps the picture and leaves its frame.
# A kind's poses run clockwise from its first. Turning swaps the picture and leaves its frame.
# The tables are written out, as working them out would slow every start. A test draws them.
POSES = 19

# The bits of LINKS: on which sides a block has another block of its piece.
LINK_LEFT, LINK_RIGHT, LINK_DOWN, LINK_UP = 1, 2, 4, 8

ENTRY_POSE = bytes((1, 3, 7, 11, 12, 14, 18))  # By kind.
KIND = bytes((0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 4, 4, 5, 5, 5, 5, 6, 6))  # By pose.
# By pose. Bit 4y + x: the frame has a block at (x, y).
MASK = (
    0x0000, 0x00F0, 0x2222, 0x0740, 0x0446, 0x0170, 0x0622, 0x0710, 0x0322, 0x0470,
    0x0113, 0x0660, 0x0630, 0x0264, 0x0270, 0x0262, 0x0072, 0x0232, 0x0360, 0x0231,
)  # fmt: skip
# By pose. Bit x: the frame has a block in column x. Bit y: it has one in row y.
COLUMNS = bytes((0, 15, 2, 7, 6, 7, 6, 7, 3, 7, 3, 6, 7, 6, 7, 6, 7, 3, 7, 3))
ROWS = bytes((0, 2, 15, 6, 7, 6, 7, 6, 7, 6, 7, 6, 6, 7, 6, 7, 3, 7, 6, 7))
# By block.
BLOCK_X = bytes((
    0, 0, 0, 0,  0, 1, 2, 3,  1, 1, 1, 1,  2, 0, 1, 2,  1, 2, 2, 2,
    0, 1, 2, 0,  1, 1, 1, 2,  0, 0, 1, 2,  1, 1, 0, 1,  0, 1, 2, 2,
    0, 1, 0, 0,  1, 2, 1, 2,  0, 1, 1, 2,  2, 1, 2, 1,  0, 1, 2, 1,
    1, 1, 2, 1,  1, 0, 1, 2,  1, 0, 1, 1,  1, 2, 0, 1,  0, 0, 1, 1,
))  # fmt: skip
BLOCK_Y = bytes((
    0, 0, 0, 0,  1, 1, 1, 1,  0, 1, 2, 3,  1, 2, 2, 2,  0, 0, 1, 2,
    1, 1, 1, 2,  0, 1, 2, 2,  1, 2, 2, 2,  0, 1, 2, 2,  1, 1, 1, 2,
    0, 0, 1, 2,  1, 1, 2, 2,  1, 1, 2, 2,  0, 1, 1, 2,  1, 1, 1, 2,
    0, 1, 1, 2,  0, 1, 1, 1,  0, 1, 1, 2,  1, 1, 2, 2,  0, 1, 1, 2,
))  # fmt: skip
LINKS = bytes((
    0, 0, 0, 0,  2, 3, 3, 1,  8, 12, 12, 4,  8, 2, 3, 5,  2, 9, 12, 4,
    10, 3, 1, 4,  8, 12, 6, 1,  8, 6, 3, 1,  8, 12, 2, 5,  2, 3, 9, 4,
    10, 1, 12, 4,  10, 9, 6, 5,  2, 9, 6, 1,  8, 10, 5, 4,  2, 11, 1, 4,
    8, 14, 1, 4,  8, 2, 7, 1,  8, 2, 13, 4,  10, 1, 2, 5,  8, 6, 9, 4,
))  # fmt: skip


def turned(pose: int, way: int) -> int:
    """The next pose clockwise for 1, or anticlockwise for -1."""
    kind = KIND[pose]
    entry = ENTRY_POSE[kind]
    following = ENTRY_POSE[kind + 1] if kind < 6 else POSES + 1
    return entry + (pose - entry + way) % (following - entry)
