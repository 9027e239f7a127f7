"""Fusegrain's well on the panel: the groups, the pair, its landing, and each pass of a chain."""

from __future__ import annotations

from engine.fusegrain.game import ENTRANCE_X, HIGHLIGHT_MS, SATELLITE_X, SATELLITE_Y, SETTLE_MS, UP
from engine.fusegrain.well import FAMILY, FELL_SHIFT, GROUPED, HEIGHT, STRIDE, WIDTH
from engine.game import CLEARED, VANISHED

from ...kit.play.view import WellView
from .layout import LAYOUT, WELL
from .pictures import (
    BLOCKER_TILE,
    BURST,
    EMPTY,
    ENTRANCE,
    HIGHLIGHT,
    JOIN_DOWN,
    JOIN_LEFT,
    JOIN_RIGHT,
    JOIN_UP,
    LANDING,
    PIVOT,
    SATELLITE,
    TILES,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.fusegrain import Fusegrain
    from hw.panels.contract import Panel, Sheet

# The steps of a pass are HIGHLIGHT, BURST, and then 3, 2 and 1 as tiles settle. 0 is at rest.
_SETTLING_STEPS = 4
_BURST_MS = HIGHLIGHT_MS // 3
_FELL = 15 << FELL_SHIFT


def standard_well(panel: Panel, game: Fusegrain) -> FusegrainWellView:
    """The well in the left half of the panel."""
    return FusegrainWellView(panel, game, panel.load_sheet(TILES), WELL)


class FusegrainWellView(WellView):
    """The lowest `rows` of Fusegrain's well."""

    LINES = WIDTH
    LINES_A_FRAME = 2

    def __init__(self, panel: Panel, game: Fusegrain, sheet: Sheet, place: int) -> None:
        super().__init__(panel, sheet, LAYOUT[panel.size][place], WIDTH)
        self.game = game
        self._step = 0
        # The pictures of one column. A blocking tile may start to fall from above the well.
        self._column = bytearray(HEIGHT + 16)

    def _start(self) -> None:
        self._animate()

    def _note_lock(self, events: int) -> None:
        game = self.game
        if events & (CLEARED | VANISHED):
            self.invalidate()
        else:
            # The tiles on either side may join the new ones.
            columns = 7 << game.locked_x | 7 << game.locked_x + SATELLITE_X[game.locked_pose]
            self._stale_lines |= columns >> 1 & (1 << WIDTH) - 1
        self._animate()

    def _animate(self) -> None:
        game = self.game
        self._animating = game.wait > 0
        if game.highlighting:
            step = HIGHLIGHT if game.wait > _BURST_MS else BURST
        else:
            step = min(max(0, game.wait - 1), SETTLE_MS - 1) * _SETTLING_STEPS // SETTLE_MS
        if step != self._step:
            self._step = step
            self._stale_lines = (1 << WIDTH) - 1

    def _update_line(self, x: int) -> None:
        cells, column, step = self.game.well.cells, self._column, self._step
        settling = step if step < _SETTLING_STEPS else 0
        alike = FAMILY | _FELL if settling else FAMILY  # Tiles that fall together stay joined.
        at = HEIGHT * STRIDE + x
        for y in range(HEIGHT - 1, -1, -1):
            at -= STRIDE
            cell = cells[at]
            column[y] = EMPTY
            if not cell:
                continue
            picture = cell & FAMILY
            if cell & GROUPED:
                picture += BURST if step == BURST else HIGHLIGHT
            elif picture:
                kind = cell & alike
                if cells[at - 1] & alike == kind:
                    picture += JOIN_LEFT
                if cells[at + 1] & alike == kind:
                    picture += JOIN_RIGHT
                if cells[at - STRIDE] & alike == kind:
                    picture += JOIN_DOWN
                if cells[at + STRIDE] & alike == kind:
                    picture += JOIN_UP
            else:
                picture = BLOCKER_TILE
            # A tile that is settling is drawn part of the way back up to where it was.
            column[y + (cell >> FELL_SHIFT) * settling // (_SETTLING_STEPS - 1)] = picture
        if 0 <= x - ENTRANCE_X < 2 and column[HEIGHT - 1] == EMPTY:
            column[HEIGHT - 1] = ENTRANCE
        grid, tile_ids = self._grid, self.sheet.tile_ids
        background, down = grid.background, grid.down
        at = self._corner + x * grid.right
        for y in range(self.rows):
            tile = tile_ids[column[y]]
            if background[at] != tile:
                grid.put(at, tile)
            at -= down

    def _fill_overlay(self) -> int:
        game, grid = self.game, self._grid
        pose = game.pose
        highest = self.rows - 1 - (pose == UP)
        if game.wait or game.over or game.landing > highest:
            return 0
        right, down = grid.right, grid.down
        floor = self._corner + game.x * right
        grid.landing_at = floor - game.landing * down
        grid.piece_at = floor - (game.y if game.y < highest else highest) * down
        offsets, tiles, tile_ids = grid.overlay_offsets, grid.overlay_tiles, self.sheet.tile_ids
        offsets[0] = offsets[2] = 0
        offsets[1] = offsets[3] = SATELLITE_X[pose] * right - SATELLITE_Y[pose] * down
        pivot, satellite = game.pair & FAMILY, game.pair >> 2
        tiles[0] = tile_ids[LANDING + pivot]
        tiles[1] = tile_ids[LANDING + satellite]
        tiles[2] = tile_ids[PIVOT + 4 * pose + pivot]
        tiles[3] = tile_ids[SATELLITE + 4 * pose + satellite]
        return 4
