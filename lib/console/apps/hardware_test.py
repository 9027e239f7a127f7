"""The hardware test: a card that shows offset and rotation, the keys that are down, and a beep."""

from __future__ import annotations

from ..core.keys import KEY_BACK, KEY_NAMES, NO_KEY
from ..core.page import SIZE
from ..core.screen import Screen
from ..core.theme import ACCENT, BACKGROUND, DIM, ON_ACCENT, TEXT
from ..kit.ui.prompts import cap_width, draw_cap, draw_prompt
from ..kit.ui.text_page import TextPage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.console import Console

_COLUMNS = ((4, 44), (54, 68))  # The left and the width of the directions, and of the other keys.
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
        self.redraw()

    def redraw(self) -> None:
        self._shown = -1  # The bits of the keys that the panel shows as down.

    def press(self, key: int) -> None:
        self._console.sound.stop()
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
        down, is_new = self._console.buttons.down, self._shown < 0
        if is_new:
            self._draw_card()
        if down != self._shown:
            for key in range(8):
                if is_new or (down ^ self._shown) >> key & 1:
                    self._draw_key(key, down >> key & 1)
            self._shown = down
            self._console.page.flush()

    def leave(self) -> None:
        self.redraw()
        self._console.buzzer.tone(0)

    def _draw_card(self) -> None:
        page, size = TextPage(self._console.panel), self._console.panel.size
        page.clear()
        for edge in (0, size - 1):
            page.panel.box(0, edge, size, 1, TEXT)
            page.panel.box(edge, 0, 1, size, TEXT)
        for step in range(1, 5):
            page.box(SIZE // 2 - 2 * step, 2 + 2 * step, 4 * step, 2, ACCENT)
        page.box(SIZE // 2 - 3, 12, 6, 6, ACCENT)
        page.centred("This way up", 22)
        draw_prompt(self._console, "[back] twice: leave", 110)

    def _draw_key(self, key: int, is_down: int) -> None:
        console = self._console
        (x, width), y = _COLUMNS[key // 4], 42 + 16 * (key % 4)
        ink, behind = (ON_ACCENT, ACCENT) if is_down else (DIM, BACKGROUND)
        console.page.box(x - 1, y - 1, width + 2, 13, behind)
        draw_cap(console, key, x, y, ON_ACCENT if is_down else TEXT, behind)
        console.page.text(KEY_NAMES[key], x + cap_width(console, key) + 2, y, ink, behind)
