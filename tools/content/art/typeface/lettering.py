"""Titles in our typeface, with each letter as wide as it needs."""

import math

from PIL import Image

from . import strokes

# These differ from the body font, whose letters must all fill the same width.
_GLYPHS = strokes.GLYPHS | {
    "I": "5,4 5,16",
    "M": "1,16 1,4 1.3,4 5.3,13 9.3,4 9.6,4 9.6,16",
    "Q": strokes.GLYPHS["O"] + " | 5.6,12.6 8.6,16.4",
    "W": "0,4 2.4,16 2.6,16 5.5,6.5 8.4,16 8.6,16 11,4",
    "i": "5,8 5,16 | 5,4",
    "l": "5,3 5,16",
}
_ASPECT = 1.15  # Titles are wider than the body font.


def lettering(
    text: str, height: int, weight: float = 0.2, spacing: float = 0.14, width: float = 1.0
) -> Image.Image:
    """A tight mask of a title whose capitals are `height` pixels tall.

    `weight` is the pen's width and `spacing` the gap between letters, as parts of the height.
    `width` stretches the letters. The pen and each letter's width are rounded to whole pixels,
    which keeps stems sharp.
    """
    pen = max(1, round(weight * height))
    scale = (height - pen) / (strokes.BOTTOM - strokes.TOP)
    placed: list[list[strokes.Point]] = []
    left = 1
    for letter in text:
        glyph = strokes.lines(_GLYPHS[letter], lambda x, y: (x, (y - strokes.TOP) * scale))
        xs = [x for stroke in glyph for x, _ in stroke] or [0, 1]
        first, extent = min(xs), max(xs) - min(xs)
        span = round(extent * scale * _ASPECT * width)
        for stroke in glyph:
            placed.append(
                [
                    (left + pen / 2 + (x - first) * span / (extent or 1), height + pen / 2 + y)
                    for x, y in stroke
                ]
            )
        left += span + pen + max(1, round(spacing * height))
    mask = strokes.draw(placed, (left + pen, math.ceil(2.5 * height)), pen)
    return mask.crop(mask.getbbox())
