"""The picture of a well, kept up to date by one short piece of work in each frame."""

from __future__ import annotations

from engine.game import CLEARED, ENTERED, FELL, FINISHED, LOCKED, MOVED, VANISHED, Game

from ....core import sounds
from ....core.objects import grow_tables
from ....core.preferences import EFFECTS, ON
from ....core.theme import ACCENT, BACKGROUND, LINE, WARNING
from .effect_pictures import FAINT_TRAIL, FILL, IMPACT, TRAIL
from .effects import FOR_EVER, Effects

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hw.panels.contract import Grid, Sheet

    from ....core.console import Console

_COUNT_TICKS = 25
_FILL_TICKS = 18  # The time that the fill takes to reach the top.
_WINNING_SPARKS = 60
_SPARKS_THAT_LIGHT_THE_WALLS = 12


class WellView:
    """The base of a game's well: walls, settled tiles, effects, and the piece with its landing.

    `place` is a well of the game's layout, and the walls lie outside it. Settled tiles are
    updated in *lines*, which are rows or columns, whichever suits the game. A view that shows only
    the lowest rows has no captions.
    """

    _LINES = 0
    _LINES_IN_A_WAIT = 1  # How many are updated in a frame while there is no piece to move.
    _DANGER_LINES = 0  # A bit for each that shows the danger sign.
    _EMPTY = 0  # The picture of an empty cell.
    _FIRST_EFFECT = 0  # The first of the effects' pictures.
    _DANGER_HEIGHT = 0
    _TRAIL_LENGTH = 0

    effects: Effects
    _grid: Grid

    def __init__(self, console: Console, game: Game, sheet: Sheet, place: tuple[int, ...]) -> None:
        self.game = game
        self.sheet = sheet
        self.audible = True
        self.hint_stale = True  # The piece has moved since a hint was last begun.
        self.x, self.y, _, self.rows = place
        self._console = console
        self._has_captions = self.rows >= game.HEIGHT
        self._moved = self._move_is_drawn = self._in_danger = self._celebrating = False
        self._stale_piece = self._locked_piece_shows = self._animating = False
        self._stale_lines = 0  # A bit for each line.
        self._unshown_events = 0  # Those whose effects have yet to be started.
        self._pose = self._piece_y = self._dropped = 0  # `_dropped` is the rows of the last drop.
        self._scroll = 0  # The lowest row that shows.
        self._rows_to_fill = self._blocks_to_flash = 0
        self._wall_colour = LINE

    def open(self) -> None:
        """Draw everything, on a panel that has just been cleared."""
        console, columns = self._console, self.game.WIDTH
        self._grid = grid = console.panel.grid(self.sheet, self.x, self.y, columns, self.rows)
        calm = EFFECTS.value(console.saves.settings) != ON
        self.effects = Effects(
            grid, self.sheet.tile_ids, self._FIRST_EFFECT, columns, self.rows, calm
        )
        grow_tables(self, grid, self.game, type(self), Game)
        if console.panel.has_colour:  # There a key also waits for the sheet to read tiles.
            grow_tables(self.sheet)
        self._scroll = 0
        self._draw_walls()
        self.invalidate()
        while self.draw():
            pass

    def invalidate(self) -> None:
        """Compare every cell with the game again. Call this after changing the game by hand."""
        self._stale_lines = (1 << self._LINES) - 1
        self._stale_piece = self._animating = self.hint_stale = True
        self._unshown_events = -1
        self._rows_to_fill = self._blocks_to_flash = 0
        self._pose, self._piece_y = self.game.pose, self.game.y

    def on_events(self, events: int) -> None:
        game = self.game
        if self._move_is_drawn:
            self._move_is_drawn = False
        else:
            self._stale_piece = True
            self._moved |= events & MOVED > 0 or events == FELL
        if events == MOVED:
            self.play_sound(sounds.MOVE if game.pose == self._pose else sounds.TURN)
        if events & LOCKED:
            self._locked_piece_shows = True
            self._dropped = self._piece_y - game.locked_y if game.since_timed_lock > 20 else 0
            self.play_sound(sounds.DROP if self._dropped > 0 else sounds.LOCK)
        self._pose, self._piece_y = game.pose, game.y
        if events != FELL:
            self.hint_stale = True
            self._unshown_events |= events & ~(MOVED | FELL)
            if events & (LOCKED | CLEARED | VANISHED):
                self._note_lock(events)

    def draw_move(self) -> None:
        """Draw a move at once. Its event follows."""
        self._move_is_drawn = self.hint_stale = True
        if self._locked_piece_shows:
            self._hide_locked_piece()
        self._grid.draw_overlay_now(self._fill_overlay())

    def draw(self, with_effects: bool = True) -> bool:
        """Do the most urgent piece of work. False if there was none."""
        grid, effects = self._grid, self.effects
        if self._moved:
            self._moved = False
            self._stale_piece = self._stale_lines > 0  # What lies under a landing may show in it.
            self._hide_locked_piece()
            grid.draw_overlay_now(self._fill_overlay())
        elif self._unshown_events:
            self._hide_locked_piece()
            self._show_events()
        elif self._blocks_to_flash:
            self._blocks_to_flash -= 1
            self._flash_block(self._blocks_to_flash)
        elif self._stale_lines:
            # Painting waits for all the lines, so that nothing is sent twice.
            line = 0
            for _ in range(self._LINES_IN_A_WAIT if self.game.wait else 1):
                if self._stale_lines:
                    while not self._stale_lines >> line & 1:
                        line += 1
                    self._stale_lines ^= 1 << line
                    self._update_line(line)
        elif self._stale_piece:
            self._stale_piece = False
            grid.set_overlay(self._fill_overlay())
        elif grid.pending and not effects.rows_to_step:
            grid.paint()
        elif not (with_effects or effects.rows_to_step):
            return False
        elif self._rows_to_fill:
            self._fill_row()
        elif not (
            (self._animating and not effects.rows_to_step and self._animate())
            or effects.step(self.sheet.tile_ids[self._EMPTY], 2 if self.game.wait else 1)
        ):
            self._celebrating &= effects.active_rows > 0
            colour = ACCENT if self._celebrating else WARNING if self._in_danger else LINE
            if colour == self._wall_colour or not self._console.panel.has_colour:
                return False
            self._wall_colour = colour
            self._draw_walls()
        return True

    def play_sound(self, effect: int, size: int = 1) -> None:
        if self.audible:
            self._console.sound.play(effect, size)

    def celebrate(self, sparks: int) -> None:
        if not self.effects.calm:
            self.effects.sparks = sparks * (self.game.WIDTH // 5)
            self._celebrating |= sparks >= _SPARKS_THAT_LIGHT_THE_WALLS

    def show_count(self, number: int) -> None:
        """Show a number of the count-in over the stack, as large as there is room for. 0 is GO."""
        effects, top = self.effects, self.game.HEIGHT * 5 // 6
        effects.end_captions()
        if not number:
            effects.write(b"GO", top - 1, _COUNT_TICKS * 2 // 3)
        elif self.stack_height() < top - 4:
            effects.write_giant(number, top, _COUNT_TICKS)
        else:
            effects.write_number(b"", number, self.game.WIDTH // 2, top, _COUNT_TICKS)

    def show_ending(self, first: bytes, second: bytes) -> None:
        """Fill the well, or celebrate if the game was finished, round two words."""
        effects, y = self.effects, self.game.HEIGHT // 2
        effects.end_captions()
        if self.game.over == FINISHED:
            self.celebrate(_WINNING_SPARKS)
        else:
            self._rows_to_fill = self.game.HEIGHT
        if second:
            for row in range(y - 2, y + 2):
                effects.write(b"          ", row, FOR_EVER)
            effects.write(first, y, FOR_EVER)
            effects.write(second, y - 1, FOR_EVER)

    def wipe(self, lowest_row: int) -> None:
        """Have the cells from a row up painted again, after something else was drawn on them."""
        self._rows_to_fill = self.game.HEIGHT - max(0, lowest_row)

    def _hide_locked_piece(self) -> None:
        """Leave the rubbing out of the last piece for later, so that a key's pixels come first."""
        if self._locked_piece_shows:
            self._locked_piece_shows = False
            self._grid.set_overlay(0)

    def _fill_row(self) -> None:
        y = self.game.HEIGHT - self._rows_to_fill
        self._rows_to_fill -= 1
        for x in range(self.game.WIDTH):
            if self.game.over:
                self.effects.start(x, y, FILL, y * _FILL_TICKS // self.rows)
            else:
                self.effects.start(
                    x, y, 0, 0, self.sheet.tile_ids[self._FIRST_EFFECT + FAINT_TRAIL]
                )

    def _show_events(self) -> None:
        events, self._unshown_events = self._unshown_events, 0
        if events < 0:
            self.effects.clear()
            self._start()
        else:
            self._start_effects(events)
        in_danger = self._has_captions and self._danger_height() >= self._DANGER_HEIGHT
        if in_danger != self._in_danger:
            self._in_danger = in_danger
            self._stale_lines |= self._DANGER_LINES
        sound = self._console.sound
        if self.audible and events & ENTERED and in_danger != sound.hurried:
            sound.hurried = in_danger
            if in_danger:
                sound.play(sounds.DANGER)

    def _show_impact(self, x: int, y: int, is_top: bool) -> None:
        """Flash a block that has locked. The top one of its column has a trail if it dropped."""
        effects, length = self.effects, min(self._dropped, self._TRAIL_LENGTH)
        effects.start(x, y, IMPACT, 2 if length > 0 else 0)
        if is_top:
            faint = self.sheet.tile_ids[self._FIRST_EFFECT + FAINT_TRAIL]
            for i in range(1, length + 1):
                effects.start(x, y + i, TRAIL, length + 2 - i, faint if i == length else 0)

    def _draw_walls(self) -> None:
        panel, sheet = self._console.panel, self.sheet
        wall = panel.size // 120  # One pixel, with a dark line between it and the tiles, or two.
        height = min(self.rows, self.game.HEIGHT) * sheet.height
        top = self.y + self.rows * sheet.height - height
        panel.box(self.x - 2, top, wall, height + wall, self._wall_colour)
        panel.box(
            self.x + self.game.WIDTH * sheet.width, top, wall, height + wall, self._wall_colour
        )
        self._draw_floor()

    def _draw_floor(self) -> None:
        panel, sheet = self._console.panel, self.sheet
        wall, colour = panel.size // 120, BACKGROUND if self._scroll else self._wall_colour
        width = self.game.WIDTH * sheet.width + 2 - wall
        panel.box(self.x - 2 + wall, self.y + self.rows * sheet.height, width, wall, colour)

    # Each game supplies the rest.

    def stack_height(self) -> int:
        raise NotImplementedError

    def piece_rows(self) -> int:
        """A bit for each row of the well that the piece is in."""
        raise NotImplementedError

    def _danger_height(self) -> int:
        """The height of the stack where it can end the run."""
        return self.stack_height()

    def _start(self) -> None:
        """Get ready to draw a game that may have changed in any way."""
        raise NotImplementedError

    def _note_lock(self, events: int) -> None:
        """Mark the lines that a lock, or a step of its resolution, has changed."""
        raise NotImplementedError

    def _start_effects(self, events: int) -> None:
        """Start the animations, captions and sounds of some events, in a frame after them."""
        raise NotImplementedError

    def _flash_block(self, number: int) -> None:
        """Call `_show_impact` for one block of the piece that has locked."""
        raise NotImplementedError

    def _animate(self) -> bool:
        """Mark the lines that time has changed, if any. Clear `_animating` when no more will."""
        raise NotImplementedError

    def _update_line(self, line: int) -> None:
        raise NotImplementedError

    def _fill_overlay(self) -> int:
        """Fill in the grid's overlay for the landing and the piece, and return its length."""
        raise NotImplementedError
