"""Writing a run of Squares, and a move, as docs/save-format.md has them.

A pose is saved as its kind and its clockwise turns, and a place as the cell of the first block.
"""

from __future__ import annotations

from engine.squares import Squares
from engine.squares.ledger import JOINED, strip_size, strip_x
from engine.squares.pieces import (
    BLOCK_X,
    BLOCK_Y,
    ENTRY_POSE,
    KIND,
)
from engine.squares.well import GOLD, LOOSE, SILVER, WIDTH

from ...core.run import SHORT_MOVE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.squares.well import Well

    from ...core.saves.bits import Writer


def _code_of(pose: int) -> int:
    return KIND[pose] | (pose - ENTRY_POSE[KIND[pose]]) << 3


def pack(game: Squares, out: Writer, step: int) -> bool:
    """Do one short step of a snapshot, without allocating. True after the last."""
    if step == 0:  # All that a hold would change.
        for half in game.deal.opened_with:
            out.put(half, 16)
        out.put(game.deal.left, 6)
        out.put(KIND[game.pose], 3)
        for kind in game.queue:
            out.put(kind, 3)
        out.put(game.held + 1, 3)
        out.put(not game.can_hold, 1)
        out.put(game.wait > 0, 2)
    elif step == 1:
        out.number(game.limit)
        out.number(game.score)
        out.number(game.pieces)
        out.number(game.rows)
        out.number(game.spins)
        out.number(game.square_points)
        for count in game.made:
            out.number(count)
    else:
        _pack_row(game.well, out, step - 2)
    return step > game.well.height


def _pack_row(well: Well, out: Writer, y: int) -> None:
    cells = well.cells
    for at in range(y * WIDTH, y * WIDTH + WIDTH):
        block = cells[at] % SILVER
        if block <= LOOSE:
            out.put(block, 1 + block)
        elif not block & 3:  # A piece's first block stands for its other three.
            out.put(3 | _code_of(block // 4) << 2, 7)
    for at in range(2 * y, 2 * y + 2):
        strip = well.ledger.strips[at]
        out.put(strip > 0, 1)
        if strip:
            out.put(strip_x(strip) | (strip_size(strip) // 2 - 2) << 3, 5)
            out.put(strip & JOINED > 0, 1)
            out.put(cells[y * WIDTH + strip_x(strip)] >= GOLD, 1)
            out.put(well.ledger.shares[at], 14)


def last_move(game: Squares) -> int:
    """A move is short if the piece could have been dropped straight there.

    Short:   the frame's x plus 2 (4 bits)   turns (2)   after a hold (1)
    Long:    x (4 bits)   y (5)   pose (5)   after a hold (1)
    """
    pose = game.locked_pose
    if game.locked_by_drop:
        turns = pose - ENTRY_POSE[KIND[pose]]
        return SHORT_MOVE + (game.locked_x + 2 | turns << 4 | game.locked_after_hold << 6)
    x, y = game.locked_x + BLOCK_X[4 * pose], game.locked_y + BLOCK_Y[4 * pose]
    return x | y << 4 | _code_of(pose) << 9 | game.locked_after_hold << 14
