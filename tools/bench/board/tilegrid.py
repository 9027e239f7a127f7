"""The baseline: the suspended run in a plain displayio TileGrid, with no sidebar or saving."""

from __future__ import annotations

import displayio

from console.core.loader import import_by_name
from console.core.saves import Saves
from console.games.fusegrain import layout as fusegrain
from console.games.squares import layout as squares
from console.kit.saves.runs import resume
from console.registry import MODES
from engine.fusegrain import Fusegrain
from engine.fusegrain.game import SATELLITE_X, SATELLITE_Y
from engine.game import BACK, DROP, HOLD, LEFT, PAUSE, RIGHT, SOFT, TURN
from engine.squares import Squares
from engine.squares.pieces import BLOCK_X, BLOCK_Y
from hw.handheld import Handheld

ACTIONS = (LEFT, RIGHT, TURN, SOFT, DROP, BACK, HOLD, PAUSE)
SETTLED, LANDING, MOVING = 1, 2, 3


def make_grid(columns: int, left: int, top: int, size: int, rows: int) -> displayio.TileGrid:
    sheet = displayio.Bitmap(4 * size, size, 2)
    for y in range(size - 1):
        for x in range(size - 1):
            sheet[SETTLED * size + x, y] = (x + y) % 2
            sheet[LANDING * size + x, y] = x % 2 * y % 2
            sheet[MOVING * size + x, y] = 1
    ink = displayio.Palette(2)
    ink[1] = 0xFFFFFF
    grid = displayio.TileGrid(
        sheet, pixel_shader=ink, width=columns, height=rows, tile_width=size, tile_height=size
    )
    grid.x, grid.y = left, top
    return grid


def overlay(game: Fusegrain | Squares) -> dict[tuple[int, int], int]:
    """The tiles of the piece and its landing."""
    pose = game.pose
    if isinstance(game, Fusegrain):
        blocks = [(0, 0), (SATELLITE_X[pose], SATELLITE_Y[pose])]
    else:
        blocks = [(BLOCK_X[b], BLOCK_Y[b]) for b in range(4 * pose, 4 * pose + 4)]
    layers = () if game.wait else ((game.landing, LANDING), (game.y, MOVING))
    return {(game.x + x, base + y): tile for base, tile in layers for x, y in blocks}


def main() -> None:
    handheld = Handheld()
    buttons, clock = handheld.buttons, handheld.clock
    saves = Saves(handheld.memory)
    mode = MODES[saves.suspended()[0][0]]
    run = resume(saves, mode, import_by_name(mode.contract))
    assert run and isinstance(run.game, (Fusegrain, Squares))
    game = run.game
    columns, stride = (6, 7) if isinstance(game, Fusegrain) else (10, 10)
    layout = fusegrain if isinstance(game, Fusegrain) else squares
    left, top, size, rows = layout.LAYOUT[handheld.panel.size][layout.WELL]
    grid = make_grid(columns, left, top, size, rows)
    group = displayio.Group()
    group.append(grid)
    cells = game.well.cells
    everywhere = [(x, y) for y in range(rows) for x in range(columns)]
    shown: dict[tuple[int, int], int] = {}

    def draw(whole: bool) -> None:
        """Only tiles that differ are set, since displayio redraws any that is."""
        tiles = overlay(game)
        for x, y in everywhere if whole else list(shown) + list(tiles):
            if y < rows:
                at = y * stride + x
                tile = tiles.get((x, y), SETTLED if at < len(cells) and cells[at] else 0)
                if grid[x, rows - 1 - y] != tile:
                    grid[x, rows - 1 - y] = tile
        shown.clear()
        shown.update(tiles)
        handheld.panel.show(group)

    draw(True)
    tick = clock.now()
    drawn = game.pieces, game.score, 0
    while True:
        now = clock.now()
        while buttons.poll(now):
            (game.press if buttons.pressed else game.release)(ACTIONS[buttons.key])
        game.advance(clock.between(tick, now))
        tick = now
        if game.events:
            game.events = 0
            stack = game.pieces, game.score, game.wait
            draw(stack != drawn)
            drawn = stack


main()
