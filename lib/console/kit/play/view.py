"""The picture of a game in play, kept up to date by one short piece of work in each frame."""

from __future__ import annotations

from engine.game import CLEARED, FELL, LOCKED, MOVED, VANISHED

from ...core.theme import LINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hw.panels.contract import Grid, Panel, Sheet

    from .sidebar import Sidebar


class WellView:
    """The base of a game's well: walls, settled tiles, and an overlay for the piece and landing.

    `place` is a well of the game's layout, and the walls lie outside it. Settled tiles are
    updated in *lines*, which are rows or columns, whichever suits the game.
    """

    LINES = 0
    LINES_A_FRAME = 0

    _grid: Grid
    _corner: int  # The grid's index of the lower left cell.

    def __init__(self, panel: Panel, sheet: Sheet, place: tuple[int, ...], columns: int) -> None:
        self.sheet = sheet
        self.hint_stale = True  # The piece has moved since a hint was last begun.
        self._panel = panel
        self._x, self._y, _, self.rows = place
        self._columns = columns
        self._wall = panel.size // 64
        self._moved = False
        self.invalidate()

    def open(self) -> None:
        """Draw everything, on a panel that has just been cleared."""
        panel, x, y = self._panel, self._x, self._y
        width, height = self._columns * self.sheet.width, self.rows * self.sheet.height
        wall = self._wall
        side = wall if panel.has_colour else 1  # A dark line parts a lit wall from lit tiles.
        panel.box(x - wall, y, side, height + wall, LINE)
        panel.box(x + width, y, side, height + wall, LINE)
        self._draw_floor(LINE)
        grid = self._grid = panel.grid(self.sheet, x, y, self._columns, self.rows)
        self._corner = grid.origin + (self.rows - 1) * grid.down
        self.invalidate()
        self._start()
        while self.draw():
            pass

    def invalidate(self) -> None:
        """Compare every cell with the game again. Call this after changing the game by hand."""
        self._stale_lines = (1 << self.LINES) - 1  # A bit for each line.
        self._stale_piece = self._animating = self.hint_stale = True

    def on_events(self, events: int) -> None:
        self._stale_piece = True
        if events & MOVED or events == FELL:
            self._moved = True
        if events != FELL:
            self.hint_stale = True
            if events & (LOCKED | CLEARED | VANISHED):
                self._note_lock(events)

    def draw(self) -> bool:
        """Do the most urgent piece of work. False if there was none."""
        grid = self._grid
        if self._moved:
            self._moved = self._stale_piece = False
            grid.draw_overlay_now(self._fill_overlay())
        elif self._stale_lines:
            # Painting waits for all the lines, so that nothing is sent twice.
            line = 0
            for _ in range(self.LINES_A_FRAME):
                if self._stale_lines:
                    while not self._stale_lines >> line & 1:
                        line += 1
                    self._stale_lines ^= 1 << line
                    self._update_line(line)
        elif self._stale_piece:
            self._stale_piece = False
            grid.set_overlay(self._fill_overlay())
        elif grid.pending:
            grid.paint()
        elif self._animating:
            self._animate()
            return self._stale_lines > 0
        else:
            return False
        return True

    def _draw_floor(self, colour: int) -> None:
        sheet, gap = self.sheet, not self._panel.has_colour
        y = self._y + self.rows * sheet.height
        self._panel.box(self._x - gap, y, self._columns * sheet.width + gap, self._wall, colour)

    # Each game supplies the rest.

    def _start(self) -> None:
        """Get ready to draw on a new grid."""
        raise NotImplementedError

    def _note_lock(self, events: int) -> None:
        """Mark the lines that a lock, or a step of its resolution, has changed."""
        raise NotImplementedError

    def _animate(self) -> None:
        """Mark the lines that time has changed, and clear `_animating` when it changes no more."""
        raise NotImplementedError

    def _update_line(self, line: int) -> None:
        raise NotImplementedError

    def _fill_overlay(self) -> int:
        """Fill in the grid's overlay for the landing and the piece, and return its length."""
        raise NotImplementedError


class View:
    """A well and its sidebar. The well is drawn first, then the sidebar, and last the hint."""

    def __init__(self, well: WellView, sidebar: Sidebar | None = None, hints: bool = False) -> None:
        self.well = well
        self.sidebar = sidebar
        self.hints = hints

    def open(self) -> None:
        self.well.open()
        if self.sidebar:
            self.sidebar.open()

    def on_events(self, events: int) -> None:
        self.well.on_events(events)
        if events & ~(MOVED | FELL) and self.sidebar:
            self.sidebar.on_events(events)

    def advance(self, ms: int) -> None:
        sidebar = self.sidebar
        if sidebar and sidebar.message_ms:
            sidebar.advance(ms)

    def draw(self) -> bool:
        if self.well.draw():
            return True
        sidebar = self.sidebar
        if sidebar and sidebar.pending:
            return sidebar.draw()
        return self.hints and self._step_hint()

    def show_message(self, first: bytes, second: bytes) -> None:
        if self.sidebar:
            self.sidebar.show_message(first, second)

    def show_count(self, number: int) -> None:
        if self.sidebar:
            self.sidebar.show_count(number)

    def _step_hint(self) -> bool:
        """Do a short step toward the hint. False if there was none to do."""
        return False
