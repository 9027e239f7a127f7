"""Which of the panel's pixels belong to the piece and its landing."""

from typing import cast

from console.games.fusegrain import layout as fusegrain
from console.games.squares import layout as squares
from engine.fusegrain import Fusegrain
from engine.fusegrain.versus import Versus
from engine.game import Game
from engine.squares import Squares

from ...models.controllers.pictures import Controller
from ...models.controllers.sh1107 import SH1107, SIZE
from ...referee.timed import piece_cells

Point = tuple[int, int]


def _well(game: Game, panel_size: int) -> tuple[int, ...]:
    """The left and top of the player's well, the size of its cells, and the rows that show."""
    if isinstance(game, Squares):
        return squares.LAYOUT[panel_size][squares.WELL]
    place = fusegrain.PLAYER_WELL if isinstance(game, Versus) else fusegrain.WELL
    return fusegrain.LAYOUT[panel_size][place]


def overlay_pixels(game: Game, panel_size: int) -> set[Point]:
    """The pixels of the piece and of its landing, on the upright panel.

    A piece that sticks out of the well is drawn as high as it fits. A very tall stack of Squares
    scrolls down, to leave four rows above it.
    """
    left, top, tile, rows = _well(game, panel_size)
    piece = piece_cells(cast(Fusegrain | Squares, game))
    if not piece:
        return set()
    heights = [y for _, y in piece]
    fall = game.y - game.landing
    scroll = 0
    if isinstance(game, Squares):
        scroll = max(0, min(game.well.height + 4 - rows, min(heights) - fall))
    drops = max(scroll, max(heights) + 1 - rows), fall + scroll
    return {
        (left + x * tile + i, top + (rows - 1 - y + drop) * tile + j)
        for x, y in piece
        for drop in drops
        for i in range(tile)
        for j in range(tile)
    }


def may_scroll(game: Game, panel_size: int) -> bool:
    """Whether the stack is so tall that the picture of the well scrolls."""
    return isinstance(game, Squares) and game.well.height + 4 > _well(game, panel_size)[3]


def mask(pixels: set[Point], panel: Controller, rotation: int) -> dict[int, int]:
    """For each index in the controller's RAM, the bits of these pixels."""
    glass = (SIZE, SIZE) if isinstance(panel, SH1107) else panel.glass
    size = min(glass)
    bits: dict[int, int] = {}
    for x, y in pixels:
        for _ in range(rotation // 90):
            x, y = size - 1 - y, x
        if isinstance(panel, SH1107):
            at = y // 8 * SIZE + x
            bits[at] = bits.get(at, 0) | 1 << y % 8
        else:
            at = panel.index_of(x + (glass[0] - size) // 2, y + (glass[1] - size) // 2)
            bits[at] = bits[at + 1] = 0xFF
    return bits
