"""The hardware test: a card that shows offset and rotation, the keys that are down, and a beep."""

from __future__ import annotations

from ..core.keys import KEY_BACK, KEY_NAMES, NO_KEY
from ..core.screen import Screen
from ..core.theme import ACCENT, BACKGROUND, DIM, TEXT
from ..kit.ui.labels import LabelPage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from ..core.console import Console

_COLUMNS = (-45, -12, 16, 43, -45, -16, 12, 43)  # The middle of each name, from the panel's.
_PITCHES = (1047, 1175, 1319, 1397, 1568, 1760, 1976, 2093)
_BEEP_MS = 80


def start(console: Console) -> Screen:
    return HardwareTest(console)


class HardwareTest(Screen):
    """The hardware test's screen. `back` is under test too, so it takes two in a row to leave."""

    name = "hardware"

    def __init__(self, console: Console) -> None:
        self._console = console
        self._last_key = NO_KEY
        self._beep_ms = 0
        self._shown = -1  # The bits of the keys that the panel shows as down.
        page = self._page = LabelPage(console.panel)
        size, middle = page.size, page.size // 2
        for edge in (0, size - 1):
            page.box(0, edge, size, 1, TEXT)
            page.box(edge, 0, 1, size, TEXT)
        for step in range(1, 5):
            page.box(middle - 2 * step, 2 + 2 * step, 4 * step, 2, ACCENT)
        page.box(middle - 3, 12, 6, 6, ACCENT)
        page.centred("This way up", 20)
        self._lamps = [self._add_lamp(key, middle) for key in range(8)]
        page.centred("back twice: leave", size - 16, DIM)

    def press(self, key: int) -> None:
        self._console.buzzer.tone(_PITCHES[key])
        self._beep_ms = _BEEP_MS
        if key == KEY_BACK == self._last_key:
            self._console.back()
        self._last_key = key

    def advance(self, ms: int) -> None:
        if 0 < self._beep_ms <= ms:
            self._console.buzzer.tone(0)
        self._beep_ms = max(0, self._beep_ms - ms)

    def draw(self) -> None:
        down = self._console.buttons.down
        if down != self._shown:
            self._shown = down
            for key in range(8):
                self._lamps[key].hidden = not down >> key & 1
            self._page.show()

    def leave(self) -> None:
        self._page.empty()
        self._console.buzzer.tone(0)

    def _add_lamp(self, key: int, middle: int) -> TileGrid:
        page = self._page
        x, y = middle + _COLUMNS[key], 42 + 30 * (key // 4)
        page.box(x - 5, y, 10, 10, DIM)
        page.box(x - 4, y + 1, 8, 8, BACKGROUND)
        page.text(KEY_NAMES[key], x - 3 * len(KEY_NAMES[key]), y + 11)
        return page.box(x - 4, y + 1, 8, 8, ACCENT)
