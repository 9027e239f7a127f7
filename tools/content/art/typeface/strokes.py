"""Our typeface, as the centre lines of a round pen, and the drawing of it at any size.

The units are the pixels of the 11x22 body font. Stems stand at x = 2 and x = 8. Capitals reach
from y = 4 to y = 16, small letters begin at y = 8, and descenders end at y = 20.

A glyph is strokes with `|` between them. A stroke is points, joined by straight lines. A point
after `~` is the control point of a quadratic curve. Between two of those the curve passes through
their middle. A stroke of one point is a dot.
"""

from collections.abc import Callable
from itertools import pairwise

import numpy as np
from PIL import Image

Point = tuple[float, float]

LEFT, RIGHT, TOP, BOTTOM = 2, 8, 4, 16

_OVAL = "2,8 ~2,4 5,4 ~8,4 8,8 8,12 ~8,16 5,16 ~2,16 2,12 2,8"
_BOWL_RIGHT = "2,10 ~3,8 5,8 ~8,8 8,11 8,13 ~8,16 5,16 ~3,16 2,14.5"
_BOWL_LEFT = "8,10 ~7,8 5,8 ~2,8 2,11 2,13 ~2,16 5,16 ~7,16 8,14.5"
_ARCH = "2,10.5 ~3,8 5.5,8 ~8,8 8,11 8,16"
_ESS = "7.8,5.4 ~7,4 5,4 ~2,4 2,6.8 ~2,9 5,9.9 ~8,10.8 8,13.1 ~8,16 5,16 ~2.8,16 2,14.4"

GLYPHS = {
    " ": "",
    "!": "5,4 5,12 | 5,15.8",
    '"': "3,4 3,7.5 | 7,4 7,7.5",
    "#": "4,5 3,15 | 8,5 7,15 | 1.5,8 9.5,8 | 1.2,12 9.2,12",
    "$": "7.8,6 ~7,5 5,5 ~2,5 2,7.3 ~2,9.2 5,10 ~8,10.8 8,12.7 ~8,15 5,15 ~2.8,15 2,14 | 5,2.5 5,5"
    " | 5,15 5,17.5",
    "%": "2.6,4.6 2.6,6.4 | 3.2,4.6 3.2,6.4 | 8.5,4.5 1.5,15.5 | 6.8,13.6 6.8,15.4"
    " | 7.4,13.6 7.4,15.4",
    "&": "9,16 3.6,8.6 ~2,6.4 ~3,4 4.8,4 ~7,4 7,6 ~7,7.8 4.2,9.8 ~1.6,11.4 1.6,13.2 ~1.6,16 4.4,16"
    " ~8.2,16 9,11",
    "'": "5,4 5,7.5",
    "(": "7,3 ~4,6 4,11 ~4,16 7,19",
    ")": "3,3 ~6,6 6,11 ~6,16 3,19",
    "*": "5,6 5,14 | 1.8,8 8.2,12 | 8.2,8 1.8,12",
    "+": "5,7.5 5,14.5 | 1.5,11 8.5,11",
    ",": "5,15.8 | 5.3,16 3.8,19",
    "-": "2.5,11 7.5,11",
    ".": "5,15.8",
    "/": "8,3.5 2,17.5",
    "0": _OVAL + " | 5,9.6 5,10.4",
    "1": "2.2,6.4 5,4 5,16 | 2,16 8,16",
    "2": "2,6.2 ~2.4,4 5,4 ~8,4 8,7 ~8,9 5.6,11.4 2,15.4 2,16 8,16",
    "3": "2,5.6 ~2.8,4 5,4 ~7.8,4 7.8,6.9 ~7.8,10 4.4,10 ~8,10 8,13 ~8,16 5,16 ~2.6,16 2,14.2",
    "4": "7,16 7,4 6.4,4 1.4,12.4 1.4,13 9,13",
    "5": "7.6,4 2.6,4 2.2,9.6 ~3.4,9 5,9 ~8,9 8,12.5 ~8,16 5,16 ~2.8,16 2,14.6",
    "6": "7,4 6,4 ~2,4 2,10 2,12.5 ~2,16 5,16 ~8,16 8,12.5 ~8,9 5.2,9 ~3,9 2,11",
    "7": "2,4 8,4 8,4.8 3.8,16",
    "8": "5,10 ~2.2,9.6 2.2,6.9 ~2.2,4 5,4 ~7.8,4 7.8,6.9 ~7.8,9.6 5,10 ~2,10.2 2,13 ~2,16 5,16"
    " ~8,16 8,13 ~8,10.2 5,10",
    "9": "3,16 4,16 ~8,16 8,10 8,7.5 ~8,4 5,4 ~2,4 2,7.5 ~2,11 4.8,11 ~7,11 8,9",
    ":": "5,9 | 5,15.8",
    ";": "5,9 | 5,15.8 | 5.3,16 3.8,19",
    "<": "8,7 2,11 8,15",
    "=": "2,9 8,9 | 2,13 8,13",
    ">": "2,7 8,11 2,15",
    "?": "2,6 ~2.5,4 5,4 ~8,4 8,6.6 ~8,8.2 6.4,9.3 ~5,10.2 5,12 | 5,15.8",
    "@": "9,13 9,8.5 ~9,4 5.2,4 ~1.2,4 1.2,9 1.2,13 ~1.2,18 5.4,18 7.5,18 | 9,8.5 7,8.5"
    " ~5,8.5 5,11.2 ~5,14 7,14 ~8.4,14 9,13",
    "A": "1.4,16 4.7,4 5.3,4 8.6,16 | 2.6,13 7.4,13",
    "B": "2,10 2,4 5,4 ~7.8,4 7.8,7 ~7.8,10 5,10 2,10 2,16 5,16 ~8.2,16 8.2,13 ~8.2,10 5,10",
    "C": "8.2,5.6 ~7.4,4 5.2,4 ~2,4 2,8 2,12 ~2,16 5.2,16 ~7.4,16 8.2,14.4",
    "D": "2,4 4.2,4 ~8,4 8,8.4 8,11.6 ~8,16 4.2,16 2,16 2,4",
    "E": "8,4 2,4 2,16 8,16 | 2,10 7,10",
    "F": "8,4 2,4 2,16 | 2,10 7,10",
    "G": "8,5.6 ~7.2,4 5.2,4 ~2,4 2,8 2,12 ~2,16 5.2,16 ~7,16 8,15 8,11 5.5,11",
    "H": "2,4 2,16 | 8,4 8,16 | 2,10 8,10",
    "I": "2.5,4 7.5,4 | 5,4 5,16 | 2.5,16 7.5,16",
    "J": "4,4 8,4 8,12.5 ~8,16 5,16 ~2.4,16 2,13.6",
    "K": "2,4 2,16 | 8,4 2,11.4 | 4.2,9.2 8.4,16",
    "L": "2,4 2,16 8,16",
    "M": "1,16 1,4 1.5,4 5,11.5 8.5,4 9,4 9,16",
    "N": "2,16 2,4 2.4,4 7.6,16 8,16 8,4",
    "O": _OVAL,
    "P": "2,16 2,4 5,4 ~8.2,4 8.2,7.5 ~8.2,11 5,11 2,11",
    "Q": _OVAL + " | 5.4,16 ~6,19 8.6,19",
    "R": "2,16 2,4 5,4 ~8,4 8,7.4 ~8,11 5,11 2,11 | 5.4,11 8.2,16",
    "S": _ESS,
    "T": "1.4,4 8.6,4 | 5,4 5,16",
    "U": "2,4 2,12.4 ~2,16 5,16 ~8,16 8,12.4 8,4",
    "V": "1.4,4 4.8,16 5.2,16 8.6,4",
    "W": "1,4 2.2,16 2.6,16 5,8.5 7.4,16 7.8,16 9,4",
    "X": "1.8,4 8.2,16 | 8.2,4 1.8,16",
    "Y": "1.4,4 5,11 8.6,4 | 5,11 5,16",
    "Z": "2,4 8,4 8,4.6 2,15.4 2,16 8,16",
    "[": "7,3 4,3 4,19 7,19",
    "\\": "2,3.5 8,17.5",
    "]": "3,3 6,3 6,19 3,19",
    "^": "2,9 5,4 8,9",
    "_": "1,19 10,19",
    "`": "4,3.5 6,5.8",
    "a": "2.6,8.8 ~3.6,8 5,8 ~8,8 8,10.8 8,16 | 8,12 4.6,12 ~2,12 2,14 ~2,16 4.3,16 ~6.6,16 8,14",
    "b": "2,3 2,16 | " + _BOWL_RIGHT,
    "c": "7.8,9 ~7,8 5.2,8 ~2,8 2,11 2,13 ~2,16 5.2,16 ~7,16 7.8,15",
    "d": "8,3 8,16 | " + _BOWL_LEFT,
    "e": "2,12 8,12 8,11 ~8,8 5,8 ~2,8 2,11 2,13 ~2,16 5.2,16 ~6.6,16 7.6,15.4",
    "f": "8.4,3.2 ~7.8,3 6.8,3 ~4,3 4,6 4,16 | 1.6,8 8,8",
    "g": "8,8 8,17 ~8,20 5,20 ~3.6,20 2.6,19.4 | 8,10 ~7,8 5,8 ~2,8 2,11 2,12.5 ~2,15.5 5,15.5"
    " ~7,15.5 8,14",
    "h": "2,3 2,16 | " + _ARCH,
    "i": "2.6,8 5,8 5,16 | 2,16 8,16 | 5,4",
    "j": "3.4,8 7,8 7,17 ~7,20 4.2,20 2.6,20 | 7,4",
    "k": "2,3 2,16 | 7.6,8 2,13 | 4.4,11.4 8,16",
    "l": "2,3 5,3 5,13.6 ~5,16 7.2,16 8.4,16",
    "m": "1,16 1,8 | 1,9.6 ~1.8,8 3.2,8 ~5,8 5,10.2 5,16 | 5,10.2 ~5.4,8 7.2,8 ~9,8 9,10.2 9,16",
    "n": "2,8 2,16 | " + _ARCH,
    "o": "2,11 ~2,8 5,8 ~8,8 8,11 8,13 ~8,16 5,16 ~2,16 2,13 2,11",
    "p": "2,8 2,20 | " + _BOWL_RIGHT,
    "q": "8,8 8,20 | " + _BOWL_LEFT,
    "r": "3,8 3,16 | 3,11.4 ~4.2,8 6.8,8 ~7.8,8 8.4,8.4",
    "s": "7.6,8.8 ~6.6,8 5,8 ~2.2,8 2.2,10 ~2.2,11.5 5,12 ~8,12.5 8,14 ~8,16 5,16 ~3,16 2,15.1",
    "t": "4,4.8 4,13.4 ~4,16 6.6,16 8,16 | 1.6,8 8,8",
    "u": "8,8 8,16 | 8,13.5 ~7,16 4.5,16 ~2,16 2,13 2,8",
    "v": "1.8,8 4.8,16 5.2,16 8.2,8",
    "w": "1,8 2.6,16 2.9,16 5,10.4 7.1,16 7.4,16 9,8",
    "x": "2,8 8,16 | 8,8 2,16",
    "y": "1.8,8 5.1,16 | 8.2,8 4.6,18 ~3.9,20 2.2,20",
    "z": "2,8 8,8 8,8.3 2,15.7 2,16 8,16",
    "{": "7.6,3 ~5,3 5,5.5 5,8.5 ~5,11 2.4,11 ~5,11 5,13.5 5,16.5 ~5,19 7.6,19",
    "|": "5,3 5,19",
    "}": "2.4,3 ~5,3 5,5.5 5,8.5 ~5,11 7.6,11 ~5,11 5,13.5 5,16.5 ~5,19 2.4,19",
    "~": "1.5,12 ~2.6,8.6 5,11 ~7.4,13.4 8.5,10",
}

_CURVE_STEPS = 8
_DOT = 1.4  # A dot's width, as a multiple of the pen's.
_SAMPLES = 4  # Each way in a pixel.


def lines(glyph: str, place: Callable[[float, float], Point]) -> list[list[Point]]:
    """A glyph's strokes as short straight lines, with each point moved by `place`."""
    strokes = []
    for stroke in filter(None, glyph.split("|")):
        words = stroke.split()
        points = [np.array([float(part) for part in word.lstrip("~").split(",")]) for word in words]
        path = [points[0]]
        for i in range(1, len(points)):
            if not words[i].startswith("~"):
                path.append(points[i])
                continue
            start, control, end = path[-1], points[i], points[i + 1]
            if words[i + 1].startswith("~"):
                end = (control + end) / 2
            for step in range(1, _CURVE_STEPS + 1):
                t = step / _CURVE_STEPS
                path.append(start * (1 - t) * (1 - t) + control * 2 * t * (1 - t) + end * t * t)
        strokes.append([place(float(x), float(y)) for x, y in path])
    return strokes


def draw(strokes: list[list[Point]], size: tuple[int, int], pen: float) -> Image.Image:
    """A mask of what the pen covers. It uses only exact arithmetic, so all machines agree."""
    width, height = size
    xs = (np.arange(width * _SAMPLES) + 0.5) / _SAMPLES
    ys = (np.arange(height * _SAMPLES)[:, None] + 0.5) / _SAMPLES
    covered = np.zeros((len(ys), len(xs)), bool)
    for stroke in strokes:
        radius = pen / 2 * (_DOT if len(stroke) == 1 else 1)
        for (x0, y0), (x1, y1) in pairwise([stroke[0], *stroke]):
            near = slice(*np.searchsorted(xs, [min(x0, x1) - radius, max(x0, x1) + radius + 1]))
            x, y, dx, dy = xs[near] - x0, ys - y0, x1 - x0, y1 - y0
            along = np.clip((x * dx + y * dy) / (dx * dx + dy * dy or 1), 0, 1)
            x, y = x - along * dx, y - along * dy
            covered[:, near] |= x * x + y * y <= radius * radius
    return Image.fromarray(covered.astype(np.uint8) * 255).reduce(_SAMPLES)


def fit(
    glyph: str, size: tuple[int, int], box: tuple[float, float, float, float], pen: float
) -> Image.Image:
    """A mask of `size`, in which an H's ink would fill the left, top, right and bottom of `box`."""
    left, top, right, bottom = box

    def place(x: float, y: float) -> Point:
        return (
            left + pen / 2 + (x - LEFT) * (right - left - pen) / (RIGHT - LEFT),
            top + pen / 2 + (y - TOP) * (bottom - top - pen) / (BOTTOM - TOP),
        )

    return draw(lines(glyph, place), size, pen)
