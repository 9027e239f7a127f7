"""The well of Squares on the panel: the stack, the piece, its landing and an outline to aim for."""

from __future__ import annotations

from engine.game import TOPPED_OUT
from engine.squares.pieces import BLOCK_X, BLOCK_Y, MASK, ROWS
from engine.squares.well import GOLD, HEIGHT, LOOSE, WIDTH

from ...core.theme import BACKGROUND, LINE
from ...kit.play.view import WellView
from .layout import LAYOUT, WELL
from .lock_animation import LockAnimation
from .pictures import EMPTY, FALLING, FLASH, LANDING, OUTLINE, TILES, TOP_LINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.squares import Squares
    from hw.panels.contract import Panel, Sheet


def standard_well(panel: Panel, game: Squares) -> SquaresWellView:
    """The well in the left half of the panel."""
    return SquaresWellView(panel, game, panel.load_sheet(TILES), WELL)


class SquaresWellView(WellView):
    """A view of `rows` of the well, which always show the whole piece and its whole landing.

    A piece that would stick out at the top is drawn as high as it fits. When the stack leaves
    no room for that, the picture scrolls down and its floor opens, but the landing stays in sight.
    """

    LINES = HEIGHT + 4  # The highest that a block of the piece can be.
    LINES_A_FRAME = 3

    def __init__(self, panel: Panel, game: Squares, sheet: Sheet, place: int) -> None:
        super().__init__(panel, sheet, LAYOUT[panel.size][place], WIDTH)
        self.game = game
        self.gold_landing = False
        self._animation = LockAnimation()
        self._scroll = 0  # The lowest row that shows.
        self._tile_key = 0  # What the overlay's tiles were last chosen for.
        self._outline_pose = self._outline_x = self._outline_y = 0

    def set_outline(self, pose: int, x: int, y: int) -> None:
        """Outline a pose in the empty cells, with its frame at (x, y). Pose 0 removes it."""
        self._invalidate_rows(self._outline_pose, self._outline_y)
        self._invalidate_rows(pose, y)
        self._outline_pose, self._outline_x, self._outline_y = pose, x, y

    def set_gold_landing(self, gold: bool) -> None:
        """Draw the landing as gold until the piece moves."""
        self.gold_landing = gold
        self._stale_piece = True

    def _invalidate_rows(self, pose: int, y: int) -> None:
        self._stale_lines |= ROWS[pose] << y + 3 >> 3  # A frame may reach below the floor.

    def _start(self) -> None:
        self._tile_key = self._scroll = 0
        self._animation.start(self.game)
        self._animate()

    def _note_lock(self, events: int) -> None:
        game = self.game
        self._invalidate_rows(game.locked_pose, game.locked_y)
        if game.wait or self._animation.showing:
            if game.spin or game.square.size or self._animation.showing:
                self.invalidate()
            self._animation.start(game)
            self._animate()
        elif game.points or game.square.size:  # Its wait has been skipped.
            self.invalidate()

    def _animate(self) -> None:
        self._stale_lines |= self._animation.update(self.game)
        self._animating = self._animation.showing

    def _update_line(self, y: int) -> None:
        if not 0 <= y - self._scroll < self.rows:
            return
        grid, animation, tile_ids = self._grid, self._animation, self.sheet.tile_ids
        cells: bytearray | None = self.game.well.cells
        empty = EMPTY
        special = columns = 0  # The special picture goes in these columns.
        if y >= HEIGHT:
            cells, empty = None, TOP_LINE if y == HEIGHT else 0
        elif animation.showing:
            cells = self.game.before
            loose = animation.loose_blocks(self.game, y)
            if animation.lit_rows >> y & 1:
                special, columns = FLASH, animation.lit_columns
            elif animation.gone_rows >> y & 1:
                cells = None
            elif loose >= 0:
                cells, special, columns = None, LOOSE, loose

        outline = block = 0  # A bit for each outlined column, and the block in the first.
        row = y - self._outline_y
        if self._outline_pose and 0 <= row < 4:
            outline = (MASK[self._outline_pose] >> 4 * row & 15) << self._outline_x + 3 >> 3
            block = 4 * self._outline_pose
            while outline and BLOCK_Y[block] < row:
                block += 1

        background, right = grid.background, grid.right
        at = self._corner - (y - self._scroll) * grid.down
        for i in range(y * WIDTH, y * WIDTH + WIDTH):
            picture = special if columns & 1 else cells[i] if cells else 0
            if outline:
                if outline & 1:
                    picture = picture or OUTLINE + block
                    block += 1
                outline >>= 1
            tile = tile_ids[picture or empty]
            if background[at] != tile:
                grid.put(at, tile)
            columns >>= 1
            at += right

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
            self._stale_lines = (1 << self.LINES) - 1
            self._draw_floor(BACKGROUND if scroll else LINE)

        right, down = grid.right, grid.down
        highest = self.rows - 1 - BLOCK_Y[block + 3] + scroll
        floor = self._corner + game.x * right + scroll * down
        grid.landing_at = floor - landing * down
        grid.piece_at = floor - (y if y < highest else highest) * down

        style = GOLD if self.gold_landing and not self.hint_stale else LANDING
        if style + block != self._tile_key:  # A move to the side changes none of the tiles.
            self._tile_key = style + block
            offsets, tiles, tile_ids = grid.overlay_offsets, grid.overlay_tiles, self.sheet.tile_ids
            for i in range(4):
                offsets[i] = offsets[i + 4] = BLOCK_X[block] * right - BLOCK_Y[block] * down
                tiles[i] = tile_ids[style + block]
                tiles[i + 4] = tile_ids[FALLING + block]
                block += 1
        return count
