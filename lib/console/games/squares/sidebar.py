"""The sidebar of Squares: the queue, the hold, the figures and what a lock has earned."""

from __future__ import annotations

from engine.squares.game import NOTHING
from engine.squares.pieces import BLOCK_X, BLOCK_Y, ENTRY_POSE, LETTERS

from ...kit.play.sidebar import COLUMNS, DIMMED, MESSAGE, RIGHT_HALF_X, Sidebar
from .pictures import FALLING, LANDING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.squares import Squares
    from hw.panels.contract import Panel, Sheet

_LETTERS = LETTERS.encode()


class SquaresSidebar(Sidebar):
    """The figures and previews beside the well."""

    PARTS = 7

    def __init__(self, panel: Panel, game: Squares, sheet: Sheet, best: int = 0) -> None:
        super().__init__(panel)
        self.game = game
        self._best = best
        self.headings = self.add_text(0, b"NEXT  HOLD")
        self._previews = len(self._rows)  # Two rows each for the queue's three and the hold.
        for x, y in ((RIGHT_HALF_X, 10), (RIGHT_HALF_X, 26), (RIGHT_HALF_X, 42), (104, 10)):
            for row in range(2):
                self.add_row(sheet, self.scale(x), self.scale(y) + row * sheet.height)
        self.add_text(24, b"     LEVEL")
        self._level = self.add_text(32)
        self.add_text(40, b"      LEFT" if game.limit else b"")
        self._left = self.add_text(48)
        self._score = self.add_digits(56)
        self._best_row = self.add_text(70)
        self._due = self.add_text(78, b"DUE")
        self._cleared = self.add_text(86, b"ROWS")

    def open(self) -> None:
        self.draw_rule(95)
        super().open()

    def fill(self, part: int) -> None:
        game = self.game
        if part < 3:
            self._show_piece(part, game.queue[part], 0 if part else FALLING)
        elif part == 3:
            self._show_piece(part, game.held, 0 if game.can_hold else LANDING)
        elif part == 4:
            self.number(self._score, 8, game.score, 8)
            self.write_best(self._best_row, self._best, game.score)
        elif part == 5:
            self.number(self._due, COLUMNS, game.well.ledger.pending, 6)
            self.number(self._cleared, COLUMNS, game.rows, 5)
        else:
            self.number(self._level, COLUMNS, game.level, 4)
            if game.limit:
                self.number(self._left, COLUMNS, game.limit - game.pieces, 4)

    def _show_piece(self, slot: int, kind: int, style: int) -> None:
        """An entry pose lies in rows 1 and 2 of its frame, and its blocks are in that order."""
        block = end = 0
        if kind != NOTHING:
            block = 4 * ENTRY_POSE[kind]
            end = block + 4
        for y in range(1, 3):
            row = self._previews + 2 * slot + 2 - y
            for x in range(4):
                if block < end and BLOCK_X[block] == x and BLOCK_Y[block] == y:
                    self.put(row, x, style + block)
                    block += 1
                else:
                    self.put(row, x, 0)

    def announce(self) -> None:
        game = self.game
        if game.square.size:
            self._announce_square()
        else:
            self.start_message(3000)
            self.write(MESSAGE + 1, 0, b"SPIN MOVE!" if game.spin else b"CLEAR")
            self.write_points(MESSAGE + 2, game.points)

    def _announce_square(self) -> None:
        square = self.game.square
        self.start_message(5000)
        kinds = 0
        for count in square.counts:
            kinds += count > 0
        row = MESSAGE + (kinds <= 3)  # A short mix leaves a line free above the message.
        self.write(row, 0, b"GOLD" if square.gold else b"SILVER")
        self.number(row, 8, square.size, 1)
        self.write(row, 8, b"x")
        self.number(row, COLUMNS, square.size, 1)
        self.write(row + 1, 0, b"PAYS", 0, DIMMED)
        self.number(row + 1, COLUMNS, square.value, 6)
        row, x = row + 2, 0
        for kind in range(7):
            count = square.counts[kind]
            if count:
                width = 3 if count > 9 else 2
                if x + width >= COLUMNS:
                    row, x = row + 1, 0
                elif x and kinds < 7:  # All seven kinds fit on two lines only without dashes.
                    self.write(row, x, b"-", 0, DIMMED)
                    x += 1
                self.put(row, x, _LETTERS[kind])
                x += width
                self.number(row, x, count, width - 1)
