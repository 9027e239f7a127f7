"""The sidebar of a puzzle: its number, its goal, the pairs that are left, messages and keys."""

from __future__ import annotations

from engine.fusegrain.game import UP
from engine.fusegrain.well import FAMILY

from ....kit.play.views.key_caps import key_cap
from ....kit.play.views.sidebar import COLUMNS, DIMMED, RIGHT_HALF_X, Sidebar
from ..pictures import PIVOT, SATELLITE
from .puzzle import EMPTY_WELL, MAX_PAIRS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.fusegrain import Fusegrain
    from hw.panels.contract import Panel, Sheet

    from .puzzle import Puzzle


class PuzzleSidebar(Sidebar):
    """The sidebar of a puzzle. Give it a puzzle and a game before it is drawn."""

    _PARTS = 1

    game: Fusegrain

    def __init__(self, panel: Panel, sheet: Sheet) -> None:
        super().__init__(panel)
        self._pairs = b""
        self._title = self.add_text(2, b"PUZZLE")
        self.add_text(16, b"GOAL")
        self._goal = self.add_text(26)
        self._chain = self.add_digits(panel.load_sheet("/lib/console/data/digits"), 22)
        self.add_text(40, b"PAIRS")
        self._lines = self.add_text(78)
        self.add_text(86)
        self.add_text(94)
        self._keys = self.add_text(108)
        self.add_text(118)
        # The pairs stand upright, so that all fit side by side in their order.
        self._first_pair = self._keys + 2
        for place in range(MAX_PAIRS):
            x, y = self.scale(RIGHT_HALF_X + 2 + 16 * place), self.scale(50)
            self.add_row(sheet, x, y)
            self.add_row(sheet, x, y + sheet.height)

    def show_puzzle(self, puzzle: Puzzle, number: int) -> None:
        self._pairs = puzzle.pairs
        self.number(self._title, COLUMNS, number + 1, 3)
        if puzzle.goal in (EMPTY_WELL, 1):
            self.write(self._goal, 0, b"CLEAR FOUR" if puzzle.goal else b"EMPTY WELL")
            self.write(self._chain, 0, b"", COLUMNS)
        else:
            self.write(self._goal, 0, b"CHAIN", COLUMNS)
            self.number(self._chain, 7, puzzle.goal, 2)

    def show_key(self, line: int, label: str, effect: bytes) -> None:
        """Say on one of the two lowest lines what the key with this label does."""
        start = COLUMNS - len(effect)
        self.write(self._keys + line, 0, key_cap(label)[:start], start)
        self.write(self._keys + line, start, effect, 0, DIMMED)

    def show_lines(self, *lines: str) -> None:
        """Show a message of up to three lines until the next one."""
        for i in range(3):
            self.write(self._lines + i, 0, lines[i].encode() if i < len(lines) else b"", COLUMNS)

    def open(self) -> None:
        for y in (12, 36, 74, 104):
            self.draw_rule(y)
        super().open()

    def fill(self, part: int) -> None:
        for place in range(MAX_PAIRS):
            index, row = self.game.pieces + place, self._first_pair + 2 * place
            pair = self._pairs[index] if index < len(self._pairs) else 0
            self.put(row, 0, pair and SATELLITE + 4 * UP + (pair >> 2))
            self.put(row + 1, 0, pair and PIVOT + 4 * UP + (pair & FAMILY))
