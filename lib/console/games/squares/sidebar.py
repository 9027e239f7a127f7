"""The sidebar of Squares: the queue, the hold, the figures and the mix of a new square."""

from __future__ import annotations

from engine.squares.game import NOTHING
from engine.squares.pieces import BLOCK_X, BLOCK_Y, ENTRY_POSE, LETTERS

from ...kit.play.views.score_sidebar import SCORE_PARTS, ScoreSidebar
from ...kit.play.views.sidebar import COLUMNS
from . import layout
from .pictures import FALLING, LANDING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.console import Console
    from .well_view import SquaresWellView

_LETTERS = LETTERS.encode()
_ZERO, _DASH, _SPACE = 48, 45, 32


class SquaresSidebar(ScoreSidebar):
    """The figures and previews beside the well."""

    _PARTS = SCORE_PARTS + 6
    _NEW_LEVEL = b"LEVEL UP!"

    def __init__(self, console: Console, well: SquaresWellView, status: bytes) -> None:
        super().__init__(console, well, status)
        self.game = game = well.game
        self._seen_pieces = game.pieces
        self._mix = bytearray(COLUMNS)
        self.headings = self.add_text(layout.HEADINGS_Y, b"NEXT  HOLD")
        for slot in range(4):  # Two rows each for the queue's three and the hold.
            x = self.scale(layout.QUEUE_X if slot < 3 else layout.HOLD_X)
            y = self.scale(layout.PREVIEWS_Y + slot % 3 * layout.PREVIEW_PITCH)
            self.add_row(well.sheet, x, y)
            self.add_row(well.sheet, x, y + well.sheet.height)
        self.add_text(layout.LEVEL_Y, b"     LEVEL")
        self._level = self.add_text(layout.LEVEL_Y + 8)
        self.add_text(layout.LEFT_Y, b"      LEFT" if game.limit else b"")
        self._left = self.add_text(layout.LEFT_Y + 8)
        self._due = self.add_text(layout.DUE_Y, b"DUE")
        self._rows = self.add_text(layout.ROWS_Y, b"ROWS")

    def fill(self, part: int) -> None:
        game = self.game
        slot = part - SCORE_PARTS
        if slot < 0:
            ScoreSidebar.fill(self, part)
        elif slot < 3:
            # An empty hold lets a run reach one piece further into the queue.
            to_come = game.limit - game.pieces - (not game.wait) + (game.held == NOTHING)
            comes = not game.limit or (slot < to_come and game.pieces < game.limit)
            self._show_piece(slot, game.queue[slot] if comes else NOTHING, 0 if slot else FALLING)
        elif slot == 3:
            self._show_piece(slot, game.held, 0 if game.can_hold else LANDING)
        elif slot == 4:
            self.number(self._due, COLUMNS, game.well.ledger.pending, 6)
            self.number(self._rows, COLUMNS, game.rows, 5)
        else:
            self.number(self._level, COLUMNS, game.level, 4)
            if game.limit:
                self.number(self._left, COLUMNS, game.limit - game.pieces, 4)
            if game.square.size and game.pieces != self._seen_pieces:
                self._show_mix()
            self._seen_pieces = game.pieces

    def _show_piece(self, slot: int, kind: int, style: int) -> None:
        """An entry pose lies in rows 1 and 2 of its frame, and its blocks are in that order."""
        block = end = 0
        if kind != NOTHING:
            block = 4 * ENTRY_POSE[kind]
            end = block + 4
        for y in range(1, 3):
            row = self.headings + 2 * slot + 3 - y
            for x in range(4):
                if block < end and BLOCK_X[block] == x and BLOCK_Y[block] == y:
                    self.put(row, x, style + block)
                    block += 1
                else:
                    self.put(row, x, 0)

    def _show_mix(self) -> None:
        """Name the new square's mix as the catalog does, if the name fits on one line."""
        mix, at = self._mix, 0
        for kind in range(7):
            count = self.game.square.counts[kind]
            if count:
                if at + 2 + (count > 9) > COLUMNS:
                    return
                mix[at] = _LETTERS[kind]
                if at:
                    mix[at - 1] = _DASH
                mix[at + 1] = _ZERO + 1
                at += 3 + (count > 9)
                mix[at - 2] = _ZERO + count % 10
        for i in range(at - 1, COLUMNS):
            mix[i] = _SPACE
        self.show_news(b"MIX", mix)  # type: ignore[arg-type]
