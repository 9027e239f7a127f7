"""Reading what snapshot.py writes. Play does not load this."""

from __future__ import annotations

from array import array

from engine.generator import Generator
from engine.squares import Bags, Squares
from engine.squares.ledger import JOINED, SIZE_SHIFT, strip_size, strip_x
from engine.squares.pieces import (
    BLOCK_X,
    BLOCK_Y,
    ENTRY_POSE,
    KIND,
    LINK_DOWN,
    LINK_LEFT,
    LINK_RIGHT,
    LINK_UP,
    LINKS,
    POSES,
)
from engine.squares.well import GOLD, HEIGHT, LOOSE, SILVER, WIDTH

from ...core.run import SHORT_MOVE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.squares.well import Well

    from ...core.saves.reader import Reader
    from ...registry import Mode


def unpack(mode: Mode, source: Reader) -> Squares:
    game = Squares(Bags(Generator(b"")))
    game.deal.restore(array("H", [source.take(16) for _ in range(8)]), source.take(6))
    game.pose = ENTRY_POSE[source.below(7, 3)]
    for i in range(3):
        game.queue[i] = source.below(7, 3)
    game.held = source.take(3) - 1
    game.can_hold = not source.take(1)
    resolving = source.take(2)
    game.limit = source.number()
    game.score = source.number()
    game.pieces = source.number()
    game.rows = source.number()
    game.spins = source.number()
    game.square_points = source.number()
    for i in range(6):
        game.made[i] = source.number()
    source.require(not game.limit or game.pieces < game.limit + (resolving > 0))
    for y in range(HEIGHT):
        _unpack_row(game.well, source, y)
    source.require(not game.well.full_rows())
    _check_squares(game.well, source)
    if resolving:
        game.wait = 1
        game.finish_resolution()
    else:
        game.restart_piece()
    return game


def placement(game: Squares, move: int) -> tuple[bool, int, int, int] | None:
    is_short = move >= SHORT_MOVE
    holds = bool(move >> (6 if is_short else 14) & 1) and game.can_hold
    kind = (game.held if game.held >= 0 else game.queue[0]) if holds else KIND[game.pose]
    if is_short:
        pose, x = ENTRY_POSE[kind] + (move >> 4 & 3), (move & 15) - 2
        if move & 128 or pose > POSES or x >= WIDTH or not game.fits(pose, x, HEIGHT):
            return None
        y = game.well.landing(pose, x, HEIGHT)
    else:
        x, y = move & 15, move >> 4 & 31
        pose = _pose_at(game.well, move >> 9 & 31, x, y)
        x, y = x - BLOCK_X[4 * pose], y - BLOCK_Y[4 * pose]
    is_inside = pose and KIND[pose] == kind and y + BLOCK_Y[4 * pose + 3] < HEIGHT
    return (holds, pose, x, y) if is_inside else None


def _pose_at(well: Well, code: int, x: int, y: int) -> int:
    """The pose of a code, if it fits inside the well with its first block at (x, y), or else 0."""
    kind = code & 7
    pose = ENTRY_POSE[kind] + (code >> 3) if kind < 7 else 0
    if not (0 < pose <= POSES and KIND[pose] == kind and x < WIDTH):
        return 0
    x -= BLOCK_X[4 * pose]
    y -= BLOCK_Y[4 * pose]
    return pose if y + BLOCK_Y[4 * pose + 3] < HEIGHT and well.fits(pose, x, y) else 0


def _unpack_row(well: Well, source: Reader, y: int) -> None:
    cells, ledger = well.cells, well.ledger
    for x in range(WIDTH):
        if cells[y * WIDTH + x] or not source.take(1):
            continue
        if source.take(1):
            pose = _pose_at(well, source.take(5), x, y)
            source.require(pose)
            well.put(pose, x - BLOCK_X[4 * pose], y - BLOCK_Y[4 * pose])
        else:
            well.set(x, y, LOOSE)
    for side in range(2):
        if source.take(1):
            x, size = source.take(3), 4 + 2 * source.below(3, 2)
            source.require(x + size <= WIDTH and side == (x > 2))
            at = 2 * y + side
            ledger.strips[at] = x | size << SIZE_SHIFT | JOINED * source.take(1)
            if ledger.strips[at] & JOINED:
                source.require(y and ledger.strips[at - 2] | JOINED == ledger.strips[at])
            metal = GOLD if source.take(1) else SILVER
            ledger.shares[at] = source.take(14)
            ledger.pending += ledger.shares[at]
            for cell in range(y * WIDTH + x, y * WIDTH + x + size):
                source.require(0 < cells[cell] < SILVER)
                cells[cell] += metal


def _check_squares(well: Well, source: Reader) -> None:
    """The engine trusts that no piece reaches out of a square."""
    strips = well.ledger.strips
    for at in range(2 * HEIGHT):
        if strips[at]:
            first, size = at // 2 * WIDTH + strip_x(strips[at]), strip_size(strips[at])
            edges = (0 if strips[at] & JOINED else LINK_DOWN) | (
                0 if strips[at + 2] & JOINED else LINK_UP
            )
            for i in range(size):
                sides = LINK_LEFT if i == 0 else LINK_RIGHT if i == size - 1 else 0
                source.require(not LINKS[well.cells[first + i] % SILVER] & (edges | sides))
