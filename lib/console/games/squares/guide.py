"""The app that shows the guide of Squares, with this game's pictures and demos."""

from __future__ import annotations

from engine.setup import fixed_deal, load_well
from engine.squares.game import SPIN_POINTS, Squares
from engine.squares.pieces import BLOCK_X, BLOCK_Y, LETTERS, MASK, POSES
from engine.squares.well import GOLD, SILVER

from ...kit.ui.guide.scene import Scene, figure
from ...kit.ui.guide.screens import open_guide
from ...registry import SAVED_SQUARES_GUIDE
from .catalog.large_pieces import (
    FALLING_COLOURS,
    GOLD_COLOURS,
    SETTLED_COLOURS,
    SILVER_COLOURS,
    draw_large,
)
from .layout import GUIDE_WELL
from .pictures import COVER, FALLING, LANDING, OUTLINE, TILES
from .well_view import SquaresWellView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.console import Console
    from ...core.screen import Screen
    from .catalog.large_pieces import Piece

_FILE = "/lib/console/games/squares/data/guide.txt"
_STYLES = {"whole": 0, "silver": SILVER, "gold": GOLD, "falling": FALLING,
           "landing": LANDING, "outline": OUTLINE}  # fmt: skip
_COLOURS = {
    "whole": SETTLED_COLOURS,
    "silver": SILVER_COLOURS,
    "gold": GOLD_COLOURS,
    "falling": FALLING_COLOURS,
}
# Each pose by its mask, shifted down until the first block is at bit 0.
_POSES = {MASK[pose] // (MASK[pose] & -MASK[pose]): pose for pose in range(1, POSES + 1)}


def start(console: Console) -> Screen:
    return open_guide(console, "Scoring Guide", _FILE, SAVED_SQUARES_GUIDE, SquaresScene(console))


def pieces_of(rows: list[str]) -> list[Piece]:
    """The pieces in a picture, in the order of their marks. Any sign but `.` and `#` is a mark."""
    width = len(rows[0]) if rows else 0
    cells = "".join(reversed(rows))
    pieces = []
    for mark in sorted(set(cells)):
        if mark in ".#":
            continue
        at = cells.find(mark)
        x, y = at % width, at // width
        shape = 0
        while at >= 0:
            shape |= 1 << (4 * (at // width - y) + at % width - x)
            at = cells.find(mark, at + 1)
        if shape not in _POSES:
            raise ValueError(mark + " marks no piece")
        pose = _POSES[shape]
        pieces.append((pose, x - BLOCK_X[4 * pose], y - BLOCK_Y[4 * pose]))
    return pieces


class SquaresScene(Scene):
    """A scene with the pieces of Squares."""

    TILES = TILES
    COVER = COVER

    game: Squares

    def draw(self, command: str, rest: str) -> None:
        words = rest.split()
        if command == "picture":
            x, y, style, rows = int(words[0]), int(words[1]), _STYLES[words[2]], words[3:]
            for pose, left, bottom in pieces_of(rows):
                for block in range(4 * pose, 4 * pose + 4):
                    row = len(rows) - 1 - bottom - BLOCK_Y[block]
                    self.draw_tile(style + block, x, y, left + BLOCK_X[block], row)
        elif command == "large":
            x, y, cell, rows = int(words[0]), int(words[1]), int(words[2]), words[4:]
            draw_large(
                self.page, pieces_of(rows), x, y + cell * len(rows), cell, _COLOURS[words[3]]
            )
        else:
            super().draw(command, rest)

    def new_game(self, deal: list[str], rows: list[str]) -> None:
        kinds = [LETTERS.index(letter) for letter in deal]
        pieces = pieces_of(rows)
        # The picture's last piece is locked, so that it makes any square that it completes. That
        # uses up one piece of the deal.
        game = self.game = Squares(fixed_deal([0] * bool(pieces) + kinds, kinds[0]))
        load_well(game, ["".join([sign if sign == "#" else "." for sign in row]) for row in rows])
        for pose, x, y in pieces[:-1]:
            game.well.put(pose, x, y)
        if pieces:
            game.place(*pieces[-1])
            game.finish_resolution()
        game.restart_piece()
        self._lock, self._paid = game.pieces, 0
        self._due = game.well.ledger.pending
        self._notes_of_lock: list[str] = []

    def new_view(self) -> SquaresWellView:
        return SquaresWellView(self.console, self.game, self.sheet, GUIDE_WELL)

    def highest(self, rows: int) -> int:
        return rows - 3

    def report(self) -> list[str]:
        game = self.game
        due = game.well.ledger.pending
        if game.pieces > self._lock:
            notes = self._notes_of_lock = []
            square, paid = game.square, game.square_points - self._paid
            if square.size:
                metal = "Gold" if square.gold else "Silver"
                notes.append(figure(metal, f"{square.size}x{square.size}"))
            if game.spin:
                notes.append(figure("Spin", f"+{SPIN_POINTS}"))
                if self._due - paid > due:
                    notes.append(figure("Lost", f"{self._due - paid - due:,}"))
            if game.cleared:
                name = "Rows" if game.cleared & game.cleared - 1 else "Row"
                notes.append(figure(name, f"+{game.points - paid - SPIN_POINTS * game.spin}"))
            if paid:
                notes.append(figure("Paid", f"{paid:,}"))
            self._lock, self._paid, self._due = game.pieces, game.square_points, due
        return self._notes_of_lock + ([figure("Due", f"{due:,}")] if due else [])
