"""The well of Squares on the panel: the stack, the piece, and what a lock sets off.

The engine has finished with a lock before the next piece waits, so the view plays it again from
the engine's report, in stages.
"""

from __future__ import annotations

from engine.game import ENTERED, LOCKED, TOPPED_OUT
from engine.squares.game import FEAT_MS, ROWS_MS
from engine.squares.pieces import BLOCK_X, BLOCK_Y, LINK_UP, LINKS, MASK, ROWS
from engine.squares.well import GOLD, HEIGHT, LOOSE, SILVER, WIDTH

from ...core import sounds
from ...kit.play.views.effect_pictures import ANIMATION_LENGTH
from ...kit.play.views.well_view import WellView
from .falling_blocks import FallingBlocks
from .layout import LAYOUT, WELL
from .pictures import (
    EMPTY,
    FALLING,
    FIRST_EFFECT,
    FLASH,
    FUSE,
    GLINT,
    LANDING,
    OUTLINE,
    RUBBLE,
    SWEEP,
    TILES,
    TOP_LINE,
    WARNING_SIGN,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.squares import Squares
    from hw.panels.contract import Sheet

    from ...core.console import Console

_AT_REST, _FEAT, _CLEARING = range(3)  # The stages. A feat is a square or a Spin Move.
_SHATTERED_MS = 80  # Broken blocks hang this long before they fall.
_FALL_MS = 12  # They then take this long for each row.
_CLOSED_MS = 50  # The rows close up this early, so that the repaint is over when a piece enters.
_ALL_ROWS = (1 << HEIGHT) - 1
_SWEEP_TICKS = 6
_POINTS_TICKS = 32
_TITLE_TICKS = 60
_SQUARE_TITLES = (
    b"SILVER 4X4", b"GOLD 4X4", b"SILVER 6X6", b"GOLD 6X6", b"SILVER 8X8", b"GOLD 8X8"
)  # fmt: skip
_SQUARE_SPARKS = b"\x00\x10\x0b\x20\x3c\x50"


def standard_well(console: Console, game: Squares) -> SquaresWellView:
    """The well in the left half of the panel."""
    return SquaresWellView(console, game, console.panel.load_sheet(TILES), WELL)


class SquaresWellView(WellView):
    """A view of the well's lowest rows, which always show the whole piece and its whole landing.

    A piece that would stick out at the top is drawn as high as it fits. When the stack leaves
    no room for that, the picture scrolls down and its floor opens, but the landing stays in sight.
    """

    _LINES = HEIGHT + 4  # The highest that a block of the piece can be.
    _LINES_IN_A_WAIT = 2
    _DANGER_LINES = 1 << HEIGHT
    _EMPTY = EMPTY
    _FIRST_EFFECT = FIRST_EFFECT
    _DANGER_HEIGHT = 16
    _TRAIL_LENGTH = 3

    game: Squares

    def __init__(self, console: Console, game: Squares, sheet: Sheet, place: int) -> None:
        super().__init__(console, game, sheet, LAYOUT[console.panel.size][place])
        self.gold_landing = self._points_rise = False
        self._stage = _AT_REST
        self._avalanche = FallingBlocks()
        self._animation = self._animation_rows = (
            0  # An animation to start in some rows, as they are updated.
        )
        self._tile_key = 0  # What the overlay's tiles were last chosen for.
        self._outline_pose = self._outline_x = self._outline_y = 0

    def set_outline(self, pose: int, x: int, y: int) -> None:
        """Outline a pose in the empty cells, with its frame at (x, y). Pose 0 removes it."""
        self._invalidate_rows(self._outline_pose, self._outline_y)
        self._invalidate_rows(pose, y)
        self._outline_pose, self._outline_x, self._outline_y = pose, x, y
        self._stale_piece = True
        self._tile_key = 0

    def set_gold_landing(self, gold: bool) -> None:
        """Draw the landing as gold until the piece moves."""
        self.gold_landing = gold
        self._stale_piece = True

    def stack_height(self) -> int:
        return self.game.well.height

    def piece_rows(self) -> int:
        return ROWS[self.game.pose] << self.game.y + 3 >> 3

    def _invalidate_rows(self, pose: int, y: int) -> None:
        self._stale_lines |= ROWS[pose] << y + 3 >> 3  # A frame may reach below the floor.

    def _start(self) -> None:
        self._tile_key = self._stage = self._animation_rows = 0
        self._animate()

    def _note_lock(self, events: int) -> None:
        game = self.game
        self._invalidate_rows(game.locked_pose, game.locked_y)
        if self._stage or (not game.wait and (game.points or game.square.size)):
            self._stale_lines |= _ALL_ROWS  # A wait has been skipped.
        self._stage = self._animation_rows = self._blocks_to_flash = 0

    def _start_effects(self, events: int) -> None:
        game = self.game
        if events & LOCKED and game.wait:
            self._animate()
        elif events & LOCKED and game.well.height + 4 <= self.rows:  # The picture is not scrolled.
            self._blocks_to_flash = 4
        if events & ENTERED and not game.can_hold:
            self.play_sound(sounds.HOLD)

    def _flash_block(self, number: int) -> None:
        game = self.game
        block = 4 * game.locked_pose + number
        x, y = game.locked_x + BLOCK_X[block], game.locked_y + BLOCK_Y[block]
        self._show_impact(x, y, not LINKS[block] & LINK_UP)

    def _animate(self) -> bool:
        game, stale = self.game, self._stale_lines
        feat_left = game.wait - (ROWS_MS if game.cleared else 0)
        stage = _FEAT if feat_left > 0 else _CLEARING * (game.cleared and game.wait > _CLOSED_MS)
        self._animating = stage != _AT_REST
        if stage != self._stage:
            if stage == _CLEARING:
                self._show_rows()
            elif stage == _AT_REST and game.cleared:
                self._stale_lines |= (1 << game.well.height + 8) - 1 & _ALL_ROWS | game.cleared
                if self._points_rise:
                    y = game.well.height + 3
                    self.effects.write_number(b"+", game.points, WIDTH // 2, y, _POINTS_TICKS)
            elif game.square.size:
                self._show_square(stage)
            elif stage == _FEAT:
                self._show_spin()
            if game.spin:
                self._stale_lines |= _ALL_ROWS
                if self._stage == _AT_REST:
                    self._avalanche.start(game.avalanche)
            self._stage = stage
        if game.spin and stage and not (stage == _FEAT and self.effects.calm):
            fallen = (FEAT_MS - feat_left - _SHATTERED_MS) // _FALL_MS
            self._stale_lines |= self._avalanche.fall(game.avalanche, fallen)
        return self._stale_lines != stale

    def _show_square(self, stage: int) -> None:
        """A square fuses during its wait, and glints after it."""
        square = self.game.square
        gold = square.gold > 0
        self._animation = (FUSE if stage else GLINT) + gold * ANIMATION_LENGTH
        self._animation_rows = (1 << square.size) - 1 << square.y
        self._stale_lines |= self._animation_rows
        if stage:
            kind = square.size - 4 + gold
            self.play_sound(sounds.GOLD if gold else sounds.SILVER, square.size // 2 - 1)
            self.celebrate(_SQUARE_SPARKS[kind])
            y = self._show_title(_SQUARE_TITLES[kind])
            if y:
                self.effects.write_number(b"", square.value, WIDTH // 2, y - 1, _TITLE_TICKS)

    def _show_spin(self) -> None:
        game = self.game
        self.play_sound(sounds.VALUE_LOST if game.lost else sounds.SPIN, self._rows_cleared() + 1)
        self.celebrate(12)
        y = self._show_title(b"SPIN MOVE!")
        if y and game.lost:
            self.effects.write(b"LOST", y - 2, _TITLE_TICKS)
            self.effects.write_number(b"-", game.lost, WIDTH // 2, y - 3, _TITLE_TICKS)

    def _show_rows(self) -> None:
        game, count = self.game, self._rows_cleared()
        self._animation, self._animation_rows = SWEEP, game.cleared
        self._stale_lines |= game.cleared
        self.play_sound(sounds.ROWS, count)
        if count > 1:
            self.celebrate(2 * count * count)
        if count == 4 and not (game.spin or game.square.size):
            self._show_title(b"FOUR ROWS!")
        if self._has_captions:
            y = 0
            while not game.cleared >> y & 1:
                y += 1
            y += count > 2
            # The landing would soon cover points that lie on top of the stack, so those rise.
            self._points_rise = game.well.height <= min(y + 1, HEIGHT // 2)
            ticks = _SWEEP_TICKS if self._points_rise else _POINTS_TICKS
            self.effects.write_number(b"+", game.points, WIDTH // 2, y, ticks)

    def _show_title(self, title: bytes) -> int:
        """Write a title clear of the stack and the landing. Returns its row, or 0 if none shows."""
        if not self._has_captions:
            return 0
        y = min(self.game.well.height + self._rows_cleared() + 6, HEIGHT - 3)
        self.effects.end_captions()
        self.effects.write(title, y, _TITLE_TICKS)
        return y

    def _rows_cleared(self) -> int:
        count, rows = 0, self.game.cleared
        while rows:
            rows &= rows - 1
            count += 1
        return count

    def _update_line(self, y: int) -> None:
        if not 0 <= y - self._scroll < self.rows:
            return
        game, effects, tile_ids = self.game, self.effects, self.sheet.tile_ids
        cells: bytearray | None = game.well.cells
        empty = EMPTY
        special = columns = 0  # The special picture goes in these columns.
        if y >= HEIGHT:
            cells, empty = None, TOP_LINE if y == HEIGHT else 0
            if y == HEIGHT and self._in_danger:
                special, columns = WARNING_SIGN, 0x303
        elif self._stage:
            cells = game.before
            loose = self._avalanche.row(game.avalanche, y) if game.spin else -1
            if self._stage == _CLEARING and game.cleared >> y & 1 and not effects.calm:
                cells = None
            elif loose >= 0:
                cells, special, columns = None, RUBBLE if self._stage == _FEAT else LOOSE, loose
        if self._animation_rows >> y & 1:
            self._animation_rows ^= 1 << y
            self._start_animation(y)

        outline = block = 0  # A bit for each outlined column, and the block in the first.
        row = y - self._outline_y
        if self._outline_pose and 0 <= row < 4:
            outline = (MASK[self._outline_pose] >> 4 * row & 15) << self._outline_x + 3 >> 3
            block = 4 * self._outline_pose
            while outline and BLOCK_Y[block] < row:
                block += 1

        settled, right = effects.settled, self._grid.right
        at = effects.corner - (y - self._scroll) * self._grid.down
        for i in range(y * WIDTH, y * WIDTH + WIDTH):
            picture = special if columns & 1 else cells[i] if cells else 0
            if outline:
                if outline & 1:
                    picture = picture or OUTLINE + block
                    block += 1
                outline >>= 1
            tile = tile_ids[picture or empty]
            if settled[at] != tile:
                effects.put(at, tile)
            columns >>= 1
            at += right

    def _start_animation(self, y: int) -> None:
        """A sweep starts in the middle, a square fuses from its last piece, and a glint slants."""
        game, animation, tile_ids = self.game, self._animation, self.sheet.tile_ids
        square = game.square
        left = 0 if animation == SWEEP else square.x
        for x in range(left, WIDTH if animation == SWEEP else left + square.size):
            if animation == SWEEP:
                wait, picture = abs(2 * x - 9) // 2, FLASH
            elif animation < GLINT:
                wait = abs(x - game.locked_x - 1) + abs(y - game.locked_y - 1)
                wait, picture = wait * 5 // square.size, game.before[y * WIDTH + x] % SILVER
            else:
                wait, picture = 2 + x - left + square.y + square.size - y, 0
            self.effects.start(x, y, animation, wait, tile_ids[picture])

    def _fill_overlay(self) -> int:
        game, grid = self.game, self._grid
        y, landing, block = game.y, game.landing, 4 * game.pose
        count = 8
        if game.over == TOPPED_OUT:
            y = landing = game.locked_y
        elif game.wait or game.over:
            count = 0

        scroll = game.well.height + 4 - self.rows
        scroll = max(0, min(scroll, landing + BLOCK_Y[block])) if count and scroll > 0 else 0
        if scroll != self._scroll:
            self._scroll = scroll
            self._stale_lines = (1 << self._LINES) - 1
            self._draw_floor()

        right, down = grid.right, grid.down
        highest = self.rows - 1 - BLOCK_Y[block + 3] + scroll
        floor = self.effects.corner + game.x * right + scroll * down
        grid.landing_at = floor - landing * down
        grid.piece_at = floor - (y if y < highest else highest) * down

        style = GOLD if self.gold_landing and not self.hint_stale else LANDING
        if style + block != self._tile_key or self._outline_pose:
            # Otherwise the piece has only moved to the side, which changes none of the tiles.
            self._tile_key = style + block
            offsets, tiles, tile_ids = grid.overlay_offsets, grid.overlay_tiles, self.sheet.tile_ids
            for i in range(4):
                offsets[i] = offsets[i + 4] = BLOCK_X[block] * right - BLOCK_Y[block] * down
                tiles[i] = tile_ids[style + block]
                tiles[i + 4] = tile_ids[FALLING + block]
                if self._outline_pose and count:  # An outline shows over the landing.
                    under = self.effects.settled[grid.landing_at + offsets[i]]
                    if under >= tile_ids[OUTLINE + 4]:
                        tiles[i] = under
                block += 1
        return count
