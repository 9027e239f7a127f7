"""The seven kinds of piece and their nineteen poses, as tables.

A kind is an index into LETTERS. Poses are numbered from 1, and a pose's four blocks, lowest first
and then leftmost, are numbered from 4 * pose.
"""

from __future__ import annotations

LETTERS = "IJLOSTZ"

# A kind's poses run clockwise from its first. Turning swaps the picture and leaves its frame.
# The tables are written out, as working them out would slow every start. A test draws them.
POSES = 19

# The bits of LINKS: on which sides a block has another block of its piece.
LINK_LEFT, LINK_RIGHT, LINK_DOWN, LINK_UP = 1, 2, 4, 8

ENTRY_POSE = b"\x01\x03\x07\x0b\x0c\x0e\x12"  # By kind.
KIND = b"\0\0\0\1\1\1\1\2\2\2\2\3\4\4\5\5\5\5\6\6"  # By pose.
# By pose. Bit 4y + x: the frame has a block at (x, y).
MASK = (
    0x0000, 0x00F0, 0x2222, 0x0740, 0x0446, 0x0170, 0x0622, 0x0710, 0x0322, 0x0470,
    0x0113, 0x0660, 0x0630, 0x0264, 0x0270, 0x0262, 0x0072, 0x0232, 0x0360, 0x0231,
)  # fmt: skip
# By pose. Bit x: the frame has a block in column x. Bit y: it has one in row y.
COLUMNS = b"\x00\x0f\x02\x07\x06\x07\x06\x07\x03\x07\x03\x06\x07\x06\x07\x06\x07\x03\x07\x03"
ROWS = b"\x00\x02\x0f\x06\x07\x06\x07\x06\x07\x06\x07\x06\x06\x07\x06\x07\x03\x07\x06\x07"
# By block, in fours for each pose.
BLOCK_X = (
    b"\0\0\0\0" b"\0\1\2\3" b"\1\1\1\1" b"\2\0\1\2" b"\1\2\2\2"
    b"\0\1\2\0" b"\1\1\1\2" b"\0\0\1\2" b"\1\1\0\1" b"\0\1\2\2"
    b"\0\1\0\0" b"\1\2\1\2" b"\0\1\1\2" b"\2\1\2\1" b"\0\1\2\1"
    b"\1\1\2\1" b"\1\0\1\2" b"\1\0\1\1" b"\1\2\0\1" b"\0\0\1\1"
)  # fmt: skip
BLOCK_Y = (
    b"\0\0\0\0" b"\1\1\1\1" b"\0\1\2\3" b"\1\2\2\2" b"\0\0\1\2"
    b"\1\1\1\2" b"\0\1\2\2" b"\1\2\2\2" b"\0\1\2\2" b"\1\1\1\2"
    b"\0\0\1\2" b"\1\1\2\2" b"\1\1\2\2" b"\0\1\1\2" b"\1\1\1\2"
    b"\0\1\1\2" b"\0\1\1\1" b"\0\1\1\2" b"\1\1\2\2" b"\0\1\1\2"
)  # fmt: skip
LINKS = (
    b"\x00\x00\x00\x00" b"\x02\x03\x03\x01" b"\x08\x0c\x0c\x04" b"\x08\x02\x03\x05"
    b"\x02\x09\x0c\x04" b"\x0a\x03\x01\x04" b"\x08\x0c\x06\x01" b"\x08\x06\x03\x01"
    b"\x08\x0c\x02\x05" b"\x02\x03\x09\x04" b"\x0a\x01\x0c\x04" b"\x0a\x09\x06\x05"
    b"\x02\x09\x06\x01" b"\x08\x0a\x05\x04" b"\x02\x0b\x01\x04" b"\x08\x0e\x01\x04"
    b"\x08\x02\x07\x01" b"\x08\x02\x0d\x04" b"\x0a\x01\x02\x05" b"\x08\x06\x09\x04"
)  # fmt: skip


def turned(pose: int, way: int) -> int:
    """The next pose clockwise for 1, or anticlockwise for -1."""
    kind = KIND[pose]
    entry = ENTRY_POSE[kind]
    following = ENTRY_POSE[kind + 1] if kind < 6 else POSES + 1
    return entry + (pose - entry + way) % (following - entry)
