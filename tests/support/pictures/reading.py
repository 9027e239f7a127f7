"""Reads body-font text off a picture of any panel, so that tests can see what the player sees."""

from functools import cache
from typing import NamedTuple

import numpy as np
from PIL import Image
from pocketwell.content.art import fonts
from pocketwell.content.art.palette import shades
from pocketwell.shim import font


class Line(NamedTuple):
    text: str  # Any gap is one space.
    x: int
    y: int
    background: tuple  # The red, green and blue behind its first letter.
    is_cap: bool  # That letter is on a key cap.

    @property
    def inverted(self):
        """Whether it is on a light bar, as the line under a menu's cursor is."""
        return max(self.background) > 160 and not self.is_cap


def read_text(image, labels=False):
    """The lines of text, from the top. With `labels` they are in CircuitPython's own font."""
    return [line.text for line in read_lines(image, labels)]


def read_lines(image, labels=False):
    """Each `Line`, from the top. Marks with no letter or digit on their line are not read."""
    if labels and image.height == 240:
        image = image.resize((image.width // 2, 120), Image.Resampling.NEAREST)
    weights, letters = _font("labels" if labels else "colour240" if image.height == 240 else "mono")
    height, width = weights.shape
    picture = np.asarray(image.convert("RGB"))
    pixels = picture.astype(np.int32) @ np.array([65536, 256, 1], np.int32)
    rows, columns = image.height - height + 1, image.width - width + 1
    # No letter has ink in the top right corner of its cell.
    behind = pixels[:rows, width - 1 :]
    keys = np.zeros((rows, columns), np.uint32)
    for (y, x), weight in np.ndenumerate(weights):
        keys += (pixels[y : y + rows, x : x + columns] != behind) * weight
    found = {}
    for y, x in np.argwhere(np.isin(keys, list(letters))).tolist():
        found.setdefault(y, []).append((x, letters[int(keys[y, x])]))

    # Part of one letter can look like another, so the fullest lines claim their places first.
    taken = np.zeros(pixels.shape, bool)
    lines = []
    for y in sorted(found, key=lambda y: -sum(letter.isalnum() for _, letter in found[y])):
        if not any(c.isalnum() and not taken[y + height // 2, x] for x, c in found[y]):
            continue
        cells = []
        for x, letter in sorted(found[y], key=lambda cell: not cell[1].isalnum()):
            if not taken[y + height // 2, x : x + width].any():
                taken[y : y + height, x : x + width] = True
                cells.append((x, letter))
        if cells:
            cells.sort()
            text, end = "", cells[0][0]
            for x, letter in cells:
                text += " " * (x - end >= width // 2) + letter
                end = x + width
            x = cells[0][0]
            right = x + width - 1
            is_cap = pixels[y, right] != pixels[y + height - 1, right]
            lines.append(Line(text, x, y, tuple(picture[y, right].tolist()), is_cap))
    return sorted(lines, key=lambda line: line.y)


@cache
def _font(style):
    """A random weight for each pixel of a cell, and each letter by the sum of its ink's weights."""
    masks = _label_masks() if style == "labels" else fonts.font(style)
    weights = np.random.default_rng(0).integers(1 << 32, size=masks[33].size[::-1], dtype=np.uint32)
    letters = {}
    for code in masks.keys() - {0, 32, 127}:
        ink = np.asarray(shades(masks[code], 4)) > 0
        letter = "<>^v"[code - 1] if code < 32 else chr(code)
        letters[int(weights[ink].sum(dtype=np.uint32))] = letter
        if not ink[-2:].any() and (code < 32 or letter.isupper()):
            ink[-2:] = True  # A key cap ends above these rows.
            letters[int(weights[ink].sum(dtype=np.uint32))] = letter
    return weights, letters


def _label_masks():
    sheet = Image.frombytes("1", (6, len(font.rows())), font.rows()).convert("L")
    return {code: sheet.crop((0, 12 * (code - 32), 6, 12 * (code - 31))) for code in range(33, 127)}
