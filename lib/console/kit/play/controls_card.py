"""Shows a new player the controls in the empty well, while the game goes on."""

from __future__ import annotations

from engine.game import DROP, HOLD, LEFT, RIGHT, TURN

from .sidebar import DIMMED, key_cap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.console import Console
    from .well_view import WellView

_PIECES = 8  # The card goes after so many, or sooner if the stack comes near it.
_LINE_HEIGHT = 10  # In 128ths of the panel.


class ControlsCard:
    """Letters over the upper part of a well. They are drawn again after whatever rubs them out."""

    def __init__(self, console: Console, well: WellView, actions: list[int]) -> None:
        panel, sheet, game = console.panel, well.sheet, well.game
        self._panel, self._well = panel, well
        self._letters = letters = panel.load_sheet("/lib/console/data/letters")
        self._marks = bytearray()  # For each letter its tile, its x and its y.
        self._next = 0  # The next of those to draw.
        caps = [key_cap(console.buttons.labels[actions.index(action)]) for action in range(8)]
        lines = [(caps[LEFT] + caps[RIGHT], b"MOVE"), (caps[TURN], b"TURN"), (caps[DROP], b"DROP")]
        if game.HAS_HOLD:
            lines.append((caps[HOLD], b"HOLD"))
        columns = game.WIDTH * sheet.width // letters.width
        self._floor = well.y + well.rows * sheet.height
        y, pitch = console.page.scale(28), console.page.scale(_LINE_HEIGHT)
        left = well.x + (game.WIDTH * sheet.width - columns * letters.width) // 2
        for cap, word in lines:
            cap = cap[:columns]
            for i, code in enumerate(cap):
                self._marks += bytes((letters.tile_ids[code], left + i * letters.width, y))
            y += pitch * (len(cap) + len(word) > columns)
            for i, code in enumerate(word):
                x = left + (columns - len(word) + i) * letters.width
                self._marks += bytes((letters.tile_ids[code + DIMMED], x, y))
            y += pitch
        self._lowest_row = (self._floor - y) // sheet.height

    def is_outgrown(self) -> bool:
        return self._well.game.pieces >= _PIECES or self._well.stack_height() + 3 > self._lowest_row

    def invalidate(self) -> None:
        self._next = 0

    def draw(self) -> bool:
        """Draw a letter, unless the piece is in its rows. False if there was none to draw."""
        well, marks, at = self._well, self._marks, self._next
        if well.effects.active_rows:
            self._next = 0
        if well.effects.active_rows or at == len(marks):
            return False
        self._next = at + 3
        height, above_floor = well.sheet.height, self._floor - marks[at + 2] - 1
        rows = (2 << above_floor // height) - (1 << (above_floor - self._letters.height) // height)
        if not rows & well.piece_rows():
            self._panel.tile(self._letters, marks[at], marks[at + 1], marks[at + 2])
        return True

    def remove(self) -> None:
        self._well.wipe(self._lowest_row)
