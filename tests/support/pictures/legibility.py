"""Finds the text on a panel that is at its edge, crowded, drawn over, or lacks a glyph."""

from typing import NamedTuple

from console.core.theme import BACKGROUND, CARD
from console.kit.ui.prompts import ARROWS

from . import pixels

_GLYPHS = ARROWS + bytes(range(32, 127)).decode()
_EDGE = 2  # Letters keep this far from the panel's edges.
_GAP = 3  # Two texts that are closer than this on a line read as one.
_MARGIN = 2  # The blank rows at the top and the bottom of a line. All are in 128ths of the panel.


def has_plain_edges(h):
    """Whether the outermost pixels of the page are those of its background or its heading."""
    dots, size = pixels.dots(h), h.console.panel.size
    top, left = ((side - size) // 2 for side in dots.shape)
    page = dots[top : top + size, left : left + size]
    plain = {BACKGROUND, CARD} if h.console.panel.has_colour else {0}
    return {*page[[0, -1]].flat, *page[:, [0, -1]].flat} <= plain


class Text(NamedTuple):
    """A line without its outer spaces, and the rectangle of its letters."""

    text: str
    left: int
    top: int
    right: int
    bottom: int

    def meets(self, left, top, right, bottom):
        return left < self.right and self.left < right and top < self.bottom and self.top < bottom


class Proofreader:
    """Watches what is drawn on a panel from now on. `texts` are the lines that it shows."""

    def __init__(self, panel):
        self.texts = []
        self._panel = panel
        self._found = set()
        self._damaged = set()
        for name in ("text", "box", "tile"):
            self._watch(name)

    def faults(self):
        """What has been wrong since the last call. Call it when the screen is complete."""
        found = self._found | {f"{line.text!r} is drawn over" for line in self._damaged}
        self._found, self._damaged = set(), set()
        return found

    def _watch(self, name):
        draw, check = getattr(self._panel, name), getattr(self, "_" + name)

        def watched(*values, **named):
            check(*values, **named)
            draw(*values, **named)

        setattr(self._panel, name, watched)

    def _text(self, text, x, y, colour, background):
        panel, words = self._panel, text.strip(" ")
        if not words:
            return
        margin, gap = (units * panel.size // 128 for units in (_MARGIN, _GAP))
        left = x + text.index(words) * panel.letter_width
        right, bottom = left + len(words) * panel.letter_width, y + panel.line_height
        line = Text(words, left, y + margin, right, bottom - margin)
        self._found |= {f"{words!r} has no glyph for {s!r}" for s in words if s not in _GLYPHS}
        edge = _EDGE * panel.size // 128
        if min(left, y) < edge or max(right, bottom) > panel.size - edge + panel.size // 240:
            self._found.add(f"{words!r} touches the edge")
        if line in self.texts:
            return
        for other in self.texts:
            if other.meets(left - gap, line.top, right + gap, line.bottom):
                self._found.add(f"{words!r} runs into {other.text!r}")
        self.texts.append(line)

    def _box(self, x, y, width, height, colour):
        right, bottom = x + width, y + height
        for line in [line for line in self.texts if line.meets(x, y, right, bottom)]:
            if x <= line.left and line.right <= right + 1 and y <= line.top < line.bottom <= bottom:
                self.texts.remove(line)
                self._damaged.discard(line)
            else:
                self._damaged.add(line)

    def _tile(self, sheet, tile, x, y):
        if min(x, y) < 0 or max(x + sheet.width, y + sheet.height) > self._panel.size:
            self._found.add(f"a tile at {x}, {y} is clipped")
        self._box(x, y, sheet.width, sheet.height, 0)
