"""Shapes and shading that the tiles and covers of both games are made from.

A mask is an array of booleans, indexed [y, x]. A block's mask also has the eight cells round it,
so that its edges can be found where it joins a neighbour.
"""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from engine.squares.pieces import LINK_DOWN, LINK_LEFT, LINK_RIGHT, LINK_UP

from .palette import BACKGROUND, rgb
from .typeface.lettering import lettering

Mask = NDArray[np.bool_]
Colour = tuple[int, int, int]

BLACK = (0, 0, 0)
WHITE = (255, 255, 255)
IVORY = (255, 248, 224)
WELL = (0, 4, 16)
WELL_DOT = (32, 40, 74)

_STEPS = {LINK_LEFT: (-1, 0), LINK_RIGHT: (1, 0), LINK_DOWN: (0, 1), LINK_UP: (0, -1)}


def mix(colour: Colour, other: Colour, percent: int) -> Colour:
    """A colour that is `percent` of the way to another."""
    red, green, blue = (a + (b - a) * percent // 100 for a, b in zip(colour, other, strict=True))
    return red, green, blue


def drawing(text: str) -> Mask:
    """A mask from rows of `#` and `.` with spaces between them."""
    return np.array([[sign == "#" for sign in row] for row in text.split()])


def shifted(mask: Mask, x: int, y: int) -> Mask:
    return np.roll(mask, (y, x), (0, 1))


def shrunk(mask: Mask, pixels: int = 1) -> Mask:
    """A mask without its outline."""
    for _ in range(pixels):
        mask = np.all([mask, *(shifted(mask, x, y) for x, y in _STEPS.values())], axis=0)
    return mask


def block(size: int, gap: int, links: int, corner: int = 0, solid_corner: bool = False) -> Mask:
    """A block in the middle of three by three cells, joined to the neighbours that `links` names.

    It leaves a `gap` to its right and below, except toward those neighbours. `corner` is how many
    pixels are cut from the sides of a free corner. With `solid_corner`, the diagonal between two
    linked neighbours is filled too.
    """
    steps = [step for link, step in _STEPS.items() if links & link]
    if solid_corner:
        steps = [(sum(x for x, _ in steps), sum(y for _, y in steps))]
    mask = np.zeros((3 * size, 3 * size), bool)
    for x, y in [(0, 0), *steps]:
        rows = slice(size * (1 + min(0, y)), size * (2 + max(0, y)) - gap)
        mask[rows, size * (1 + min(0, x)) : size * (2 + max(0, x)) - gap] = True
    ys, xs = np.indices(mask.shape) - size
    last = size - gap - 1
    for across, x_link in ((xs, LINK_LEFT), (last - xs, LINK_RIGHT)):
        for down, y_link in ((ys, LINK_UP), (last - ys, LINK_DOWN)):
            if not links & (x_link | y_link):
                cut = (across + 1) * (down + 1) <= corner
                mask &= ~(cut & (across >= 0) & (down >= 0))
    return mask


def middle(mask: Mask) -> Mask:
    """The middle cell of a block's mask."""
    size = len(mask) // 3
    return mask[size : 2 * size, size : 2 * size]


def placed(mask: Mask, size: int, gap: int) -> Mask:
    """A cell with a small mask at the centre of its block."""
    cell = np.zeros((size, size), bool)
    height, width = mask.shape
    top, left = (size - gap - height) // 2, (size - gap - width) // 2
    cell[top : top + height, left : left + width] = mask
    return cell


def checks(size: int) -> Mask:
    return np.asarray(np.indices((size, size)).sum(axis=0) % 2 == 0)


def painted(size: int, *layers: tuple[Mask, Colour], background: Colour = WELL) -> Image.Image:
    """A colour tile from masks of one cell, the last on top."""
    pixels = np.full((size, size, 3), background, np.uint8)
    for mask, colour in layers:
        pixels[mask] = colour
    return Image.fromarray(pixels)


def bevelled(body: Mask, colour: Colour, depth: int = 1) -> list[tuple[Mask, Colour]]:
    """The layers of a block that is lit from the top left."""
    return [
        (middle(body), colour),
        (middle(body & ~shifted(body, 1, 0)), mix(colour, WHITE, 25)),
        (middle(body & ~shifted(body, -1, 0)), mix(colour, BLACK, 25)),
        (middle(body & ~shifted(body, 0, -depth)), mix(colour, BLACK, 38)),
        (middle(body & ~shifted(body, 0, 1)), mix(colour, WHITE, 48)),
    ]


def blank(style: str, width: int, height: int) -> Image.Image:
    if style == "mono":
        return Image.new("1", (width, height))
    return Image.new("RGB", (width, height), rgb(BACKGROUND))


def empty_cell(style: str, size: int, gap: int) -> Image.Image:
    """A cell of the well. In colour it has a dot, by which the eye can follow a column."""
    if style == "mono":
        return blank(style, size, size)
    dot = 2 - (size - gap) % 2
    return painted(size, (placed(np.ones((dot, dot), bool), size, gap), WELL_DOT))


def paste_tile(cover: Image.Image, tile: Image.Image, x: int, y: int) -> None:
    """Put a tile on a cover, without the well's colour round it."""
    mask = tile if tile.mode == "1" else Image.fromarray((np.array(tile) != WELL).any(axis=2))
    cover.paste(tile, (x, y), mask)


def paste_title(cover: Image.Image, text: str, height: int, top: Colour, bottom: Colour) -> None:
    """Write a title across the top of a cover. In colour it has a gradient and a shadow."""
    mask = lettering(text, height)
    if mask.width > cover.width * 15 // 16:
        mask = lettering(text, height, width=cover.width * 15 / 16 / mask.width)
    x, margin = (cover.width - mask.width) // 2, cover.width // 40
    if cover.mode == "1":
        cover.paste(1, (x, margin), mask.point(lambda value: 255 * (value >= 128)))
        return
    for depth in range(height // 8, 0, -1):
        cover.paste(mix(bottom, rgb(BACKGROUND), 62), (x, margin + depth), mask)
    gradient = Image.new("RGB", mask.size)
    for y in range(mask.height):
        gradient.paste(mix(top, bottom, 100 * y // mask.height), (0, y, mask.width, y + 1))
    cover.paste(gradient, (x, margin), mask)
