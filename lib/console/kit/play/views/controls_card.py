"""The card of controls that a new player sees in the empty well."""

from __future__ import annotations

from engine.game import DROP, HOLD, LEFT, RIGHT, TURN

from ..controls import key_actions
from .key_caps import key_cap
from .sidebar import DIMMED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....core.console import Console
    from .sidebar import Sidebar
    from .well_view import WellView

_COLUMNS = 9  # The letters that fit across a well.
_TOP, _PITCH = 28, 10  # In 128ths of the panel.
_MOST_PIECES = 8  # The card goes after so many at the latest.


class ControlsCard:
    """Lines of small letters, with an action's keys on the left and its name on the right."""

    def __init__(self, console: Console, well: WellView, sidebar: Sidebar) -> None:
        self._well, self._sidebar = well, sidebar
        actions = key_actions(console.saves.settings)
        caps = [key_cap(console.buttons.labels[actions.index(action)]) for action in range(8)]
        lines = [(caps[LEFT] + caps[RIGHT], b"MOVE"), (caps[TURN], b"TURN"), (caps[DROP], b"DROP")]
        self._text = b""
        for cap, word in lines + [(caps[HOLD], b"HOLD")] * well.game.HAS_HOLD:
            self._text += cap + bytes(-(len(cap) + len(word)) % _COLUMNS)
            self._text += bytes([code + DIMMED for code in word])

    def draw(self, at: int) -> bool:
        """Draw a letter, unless the piece is in its rows. False if there is no such letter.

        The card goes as the stack nears it.
        """
        if at >= len(self._text):
            return False
        well, sidebar = self._well, self._sidebar
        letters = sidebar.letters
        height, top, pitch = well.sheet.height, sidebar.scale(_TOP), sidebar.scale(_PITCH)
        floor = well.y + well.rows * height
        lowest = (floor - top - len(self._text) // _COLUMNS * pitch) // height
        if not at and (well.game.pieces >= _MOST_PIECES or well.stack_height() + 3 > lowest):
            self._text = b""
            well.wipe(lowest)
            return True
        y = top + at // _COLUMNS * pitch
        rows = (2 << (floor - y) // height) - (1 << (floor - y - letters.height) // height)
        if self._text[at] and not rows & well.piece_rows():
            x = well.x + well.game.WIDTH * well.sheet.width // 2
            x += (2 * (at % _COLUMNS) - _COLUMNS) * letters.width // 2
            sidebar.panel.tile(letters, letters.tile_ids[self._text[at]], x, y)
        return True
