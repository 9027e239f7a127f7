"""The piece tables, against pictures of the nineteen poses."""

import pytest

from engine.squares import pieces

PICTURES = """
.... .I.. .... .... .... .... .... .... .... .... .... .... .... .... .... .... .... .... ....
.... .I.. JJJ. ..J. J... .JJ. LLL. LL.. ..L. L... .OO. .SS. .S.. .T.. .T.. .... .T.. ZZ.. .Z..
IIII .I.. ..J. ..J. JJJ. .J.. L... .L.. LLL. L... .OO. SS.. .SS. TTT. .TT. TTT. TT.. .ZZ. ZZ..
.... .I.. .... .JJ. .... .J.. .... .L.. .... LL.. .... .... ..S. .... .T.. .T.. .T.. .... Z...
"""
STEPS = {
    pieces.LINK_LEFT: (-1, 0),
    pieces.LINK_RIGHT: (1, 0),
    pieces.LINK_DOWN: (0, -1),
    pieces.LINK_UP: (0, 1),
}


@pytest.mark.parametrize("pose", range(1, pieces.POSES + 1))
def test_the_tables_say_what_the_picture_shows(pose):
    rows = PICTURES.split()[pose - 1 :: pieces.POSES][::-1]
    cells = [(x, y) for y in range(4) for x in range(4) if rows[y][x] != "."]
    blocks = range(4 * pose, 4 * pose + 4)
    assert [(pieces.BLOCK_X[block], pieces.BLOCK_Y[block]) for block in blocks] == cells
    assert pieces.MASK[pose] == sum(1 << 4 * y + x for x, y in cells)
    assert pieces.COLUMNS[pose] == sum({1 << x for x, _ in cells})
    assert pieces.ROWS[pose] == sum({1 << y for _, y in cells})
    assert [pieces.LINKS[block] for block in blocks] == [
        sum(link for link, (a, b) in STEPS.items() if (x + a, y + b) in cells) for x, y in cells
    ]
    kind = pieces.LETTERS.index("".join(rows).strip(".")[0])
    assert (pieces.KIND[pose], pieces.ENTRY_POSE[kind]) == (kind, pieces.KIND.index(kind, 1))
