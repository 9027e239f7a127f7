"""A run of Fusegrain, and a move, as docs/save-format.md has them."""

from __future__ import annotations

from engine.fusegrain import Fusegrain, Pairs
from engine.fusegrain.game import UP
from engine.fusegrain.well import FAMILY, GROUPED, HEIGHT, STRIDE, WIDTH
from engine.generator import Generator

from ...core.run import SHORT_MOVE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.saves.bits import Writer
    from ...core.saves.reader import Reader
    from ...registry import Mode


def pack(game: Fusegrain, out: Writer, step: int) -> bool:
    """Do one short step of a snapshot, without allocating. True after the last."""
    if not step:
        for half in game.deal.generator.state:
            out.put(half, 16)
        out.put(game.pair, 4)
        out.put(game.next_pair, 4)
        out.number(game.passes if game.wait else 0)
        out.number(game.score)
        out.number(game.pieces)
        out.number(game.tiles)
        out.number(game.best_chain)
        return False
    cells = game.well.cells
    for y in range(HEIGHT):
        cell = cells[y * STRIDE + step - 1]
        if cell and not cell & GROUPED:  # A highlighted tile has been paid for.
            out.put(cell & FAMILY, 2)
    out.put(0, 2)
    return step == WIDTH


def last_move(game: Fusegrain) -> int:
    """Tiles settle as they lock, so every move is short:   the satellite's side (2 bits)   x (3)"""
    return SHORT_MOVE + (game.locked_pose | game.locked_x << 2)


def unpack(mode: Mode, source: Reader) -> Fusegrain:
    game = Fusegrain(Pairs(Generator(b"")), mode.limit)
    for i in range(8):
        game.deal.generator.state[i] = source.take(16)
    game.pair, game.next_pair = source.take(4), source.take(4)
    for pair in (game.pair, game.next_pair):
        source.require(pair & FAMILY and pair >> 2)
    game.passes = source.number()
    game.score = source.number()
    game.pieces = source.number()
    game.tiles = source.number()
    game.best_chain = source.number()
    for x in range(WIDTH):
        for y in range(HEIGHT + 1):
            family = source.take(2)
            if not family:
                break
            source.require(y < HEIGHT)
            game.well.put(x, y, family)
    if game.passes:
        game.wait = 1
        game.finish_resolution()
    else:
        game.restart_piece()
    return game


def placement(game: Fusegrain, move: int) -> tuple[bool, int, int, int] | None:
    """Up to version 2 of the saves, a move was:   x (4 bits)   y (5)   side (2)"""
    if move < SHORT_MOVE:
        x, y, pose = move & 15, move >> 4 & 31, move >> 9
    else:
        x, pose = move - SHORT_MOVE >> 2, move & 3
        y = HEIGHT - 1 - (pose == UP)
    if pose > 3 or not game.fits(pose, x, y):
        return None
    while game.fits(pose, x, y - 1):
        y -= 1
    return False, pose, x, y


def apply_move(game: Fusegrain, move: int) -> bool:
    found = placement(game, move)
    if found:
        game.place(found[1], found[2], found[3])
    return bool(found)
