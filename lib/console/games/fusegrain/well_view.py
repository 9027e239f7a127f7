"""Fusegrain's well on the panel: the groups, the pair, its landing, and each pass of a chain."""

from __future__ import annotations

from engine.fusegrain.game import ENTRANCE_X, SATELLITE_X, SATELLITE_Y, SETTLE_MS, UP
from engine.fusegrain.well import END, FAMILY, FELL_SHIFT, GROUPED, HEIGHT, STRIDE, WIDTH
from engine.game import CLEARED, LOCKED, VANISHED

from ...core import sounds
from ...kit.play.views.effect_pictures import ANIMATION_LENGTH
from ...kit.play.views.well_view import WellView
from .layout import LAYOUT, WELL
from .pictures import (
    BLOCKER_TILE,
    BURST,
    EMPTY,
    ENTRANCE,
    FALLING,
    FALLING_KINDS,
    FIRST_EFFECT,
    HIGHLIGHT,
    JOIN_DOWN,
    JOIN_LEFT,
    JOIN_RIGHT,
    JOIN_UP,
    LANDING,
    PIVOT,
    SATELLITE,
    TILES,
    WARNING_SIGN,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.fusegrain import Fusegrain
    from hw.panels.contract import Sheet

    from ...core.console import Console

_ALL_COLUMNS = (1 << WIDTH) - 1
_FALL_STEPS = 7  # Tiles fall faster in each, and have landed a step before the wait is over.
_HIGHLIGHT_TICKS = 3
_CAPTION_TICKS = 36  # The next pass ends it sooner.
_GIANT_CHAIN = 3  # From this pass on, its number fills the top of the well if that is free.
_FELL = 15 << FELL_SHIFT


def standard_well(console: Console, game: Fusegrain) -> FusegrainWellView:
    """The well in the left half of the panel."""
    return FusegrainWellView(console, game, console.panel.load_sheet(TILES), WELL)


class FusegrainWellView(WellView):
    """A view of the well's lowest rows."""

    _LINES = WIDTH
    _DANGER_LINES = 1 | 1 << WIDTH - 1
    _EMPTY = EMPTY
    _FIRST_EFFECT = FIRST_EFFECT
    _DANGER_HEIGHT = 9
    _TRAIL_LENGTH = 3

    game: Fusegrain

    def __init__(self, console: Console, game: Fusegrain, sheet: Sheet, place: int) -> None:
        super().__init__(console, game, sheet, LAYOUT[console.panel.size][place])
        self._step = _FALL_STEPS  # How far tiles have fallen.
        self._falling = self._bursting = 0  # A bit for each column.
        self._column = bytearray(HEIGHT)  # The pictures of one.

    def stack_height(self, left: int = 0, right: int = WIDTH) -> int:
        cells, height = self.game.well.cells, 0
        for x in range(left, right):
            while cells[height * STRIDE + x]:
                height += 1
        return height

    def piece_rows(self) -> int:
        return 1 << self.game.y | 1 << self.game.y + SATELLITE_Y[self.game.pose]

    def _danger_height(self) -> int:
        return self.stack_height(ENTRANCE_X, ENTRANCE_X + 2)

    def _start(self) -> None:
        self._bursting = 0
        self._animate()

    def _note_lock(self, events: int) -> None:
        game = self.game
        if events & (CLEARED | VANISHED):
            self._stale_lines = _ALL_COLUMNS
            self._bursting = _ALL_COLUMNS if events & CLEARED else 0
        else:
            # The tiles on either side may join the new ones.
            columns = 7 << game.locked_x | 7 << game.locked_x + SATELLITE_X[game.locked_pose]
            self._stale_lines |= columns >> 1 & _ALL_COLUMNS
        self._animate()

    def _start_effects(self, events: int) -> None:
        game = self.game
        if events & LOCKED and not events & VANISHED:
            self._blocks_to_flash = 2
        if events & CLEARED and game.highlighting:
            self.play_sound(sounds.CHAIN, game.passes)
            if self._has_captions:
                self._show_pass()

    def _flash_block(self, number: int) -> None:
        """Each tile has settled on top of its column."""
        pose = self.game.locked_pose
        x = self.game.locked_x + number * SATELLITE_X[pose]
        is_lower = number > 0 and not SATELLITE_X[pose]
        self._show_impact(x, self.stack_height(x, x + 1) - 1 - is_lower, not is_lower)

    def _show_pass(self) -> None:
        """Write a pass's points and number over its group, and if near enough over the stack."""
        game, effects = self.game, self.effects
        at, passes = END, game.passes
        while not game.well.cells[at] & GROUPED:
            at -= 1
        height = self.stack_height()
        x, y = at % STRIDE, min(height, at // STRIDE + 4, HEIGHT - 2)
        effects.end_captions()
        self.celebrate(5 * (passes - 1))
        if effects.calm:  # Captions then keep to one place, where no tile changes under them.
            x, y = WIDTH // 2, HEIGHT - 3
        elif passes >= _GIANT_CHAIN and height < HEIGHT - 4:
            top = HEIGHT - 1 - (height < HEIGHT - 6)  # Below the entrance, if there is room.
            effects.write_giant(passes, top, _CAPTION_TICKS * 2 // 3)
            y, passes = min(y, top - 5), 0
        if passes > 1:
            effects.write_number(b"X", passes, x, y + 1, _CAPTION_TICKS)
        effects.write_number(b"+", game.pass_points, x, y, _CAPTION_TICKS)

    def _animate(self) -> bool:
        game, step = self.game, _FALL_STEPS
        self._animating = game.wait > 0
        if game.wait and not (game.highlighting or self.effects.calm):
            step = min(1 + (SETTLE_MS - game.wait) * _FALL_STEPS // SETTLE_MS, _FALL_STEPS)
        if step == self._step:
            return False
        self._step = step
        self._stale_lines |= _ALL_COLUMNS if step == _FALL_STEPS else self._falling
        return True

    def _update_line(self, x: int) -> None:
        cells, column, effects = self.game.well.cells, self._column, self.effects
        settling = self._step < _FALL_STEPS
        alike = FAMILY | _FELL if settling else FAMILY  # Tiles that fall together stay joined.
        fallen = -1  # In thirds of a cell. The top tile has the furthest to go.
        bursts = self._bursting >> x & 1
        self._bursting &= ~(1 << x)
        self._falling &= ~(1 << x)
        at = HEIGHT * STRIDE + x
        for y in range(HEIGHT - 1, -1, -1):
            at -= STRIDE
            cell = cells[at]
            column[y] = EMPTY
            if not cell:
                continue
            picture = cell & FAMILY
            if settling and cell >> FELL_SHIFT:
                thirds = 3 * (cell >> FELL_SHIFT)
                if fallen < 0:
                    fallen = thirds * self._step * self._step // (_FALL_STEPS * _FALL_STEPS)
                    self._falling |= 1 << x
                thirds = max(0, thirds - fallen)
                row, kind = y + thirds // 3, picture or 4
                if thirds % 3:
                    first = FALLING + (thirds % 3 - 1) * FALLING_KINDS
                    column[row + 1] = max(column[row + 1], first) + kind
                    column[row] = first + 5 * kind
                else:
                    column[row] = picture or BLOCKER_TILE
                continue
            if cell & GROUPED and not effects.calm:
                if bursts:
                    effects.start(x, y, BURST + picture * ANIMATION_LENGTH, _HIGHLIGHT_TICKS)
                picture += HIGHLIGHT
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
            column[y] = picture
        if column[HEIGHT - 1] == EMPTY:
            if 0 <= x - ENTRANCE_X < 2:
                column[HEIGHT - 1] = ENTRANCE
            elif self._in_danger and x % (WIDTH - 1) == 0:
                column[HEIGHT - 1] = WARNING_SIGN
        tile_ids, settled, down = self.sheet.tile_ids, effects.settled, self._grid.down
        at = effects.corner + x * self._grid.right
        for y in range(self.rows):
            tile = tile_ids[column[y]]
            if settled[at] != tile:
                effects.put(at, tile)
            at -= down

    def _fill_overlay(self) -> int:
        game, grid = self.game, self._grid
        pose = game.pose
        highest = self.rows - 1 - (pose == UP)
        if game.wait or game.over or game.landing > highest:
            return 0
        right, down = grid.right, grid.down
        floor = self.effects.corner + game.x * right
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
