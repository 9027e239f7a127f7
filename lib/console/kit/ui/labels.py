"""A page of running text that displayio draws, with Adafruit's labels and the built-in font.

It needs none of our art files, so it can still report an error in one of those.
"""

from __future__ import annotations

import displayio
import terminalio
from adafruit_display_text.label import Label

from ...core.page import LETTER_WIDTH, LINE_HEIGHT
from ...core.theme import BACKGROUND, TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hw.panels.contract import Panel

_SMALLEST = 120  # The page is this many pixels wide, or more. A larger panel doubles them.
COLUMNS = _SMALLEST // LETTER_WIDTH


class LabelPage:
    """A page of labels and boxes. `size` is its width. What is added later is in front."""

    def __init__(self, panel: Panel) -> None:
        self._panel = panel
        scale = panel.size // _SMALLEST
        self.size = panel.size // scale
        self._group = displayio.Group(scale=scale)
        if panel.has_colour:
            self.box(0, 0, self.size, self.size, BACKGROUND)

    def show(self) -> None:
        self._panel.show(self._group)

    def empty(self) -> None:
        """Free what is on the page. displayio keeps hold of a group after it has been shown."""
        while len(self._group):
            self._group.pop()

    def text(self, text: str, x: int, y: int, colour: int = TEXT) -> None:
        label = Label(terminalio.FONT, text=text, color=self._rgb(colour), line_spacing=1)
        label.x = x
        label.y = y + LINE_HEIGHT // 2  # A label hangs by the middle of its first line.
        self._group.append(label)

    def centred(self, text: str, y: int, colour: int = TEXT) -> None:
        self.text(text, (self.size + 1 - len(text) * LETTER_WIDTH) // 2, y, colour)

    def box(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        palette = displayio.Palette(1)
        palette[0] = self._rgb(colour)
        bitmap = displayio.Bitmap(width, height, 2)
        self._group.append(displayio.TileGrid(bitmap, pixel_shader=palette, x=x, y=y))

    def _rgb(self, colour: int) -> int:
        if self._panel.has_colour:
            return (colour & 0xF800) << 8 | (colour & 0x7E0) << 5 | (colour & 0x1F) << 3
        return 0xFFFFFF * (colour & 1)
