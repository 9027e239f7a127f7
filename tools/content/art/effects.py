"""The animations and the caption letters that both games' wells share.

kit/play/views/effect_pictures.py says how they are numbered. Each game's generator adds them to its
sheet of tiles, with animations of its own.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from PIL import Image

from console.kit.play.views import effect_pictures as numbers

from .blocks import BLACK, IVORY, WELL, Colour, Mask, bevelled, block, drawing, middle, mix
from .blocks import painted as painted_in_colour
from .fonts import FIGURES
from .palette import ACCENT, WARNING, rgb, shades
from .typeface import pixel_fonts, strokes

Pictures = dict[int, Image.Image]

GOLD = rgb(ACCENT)
_TRAIL_HUE = (150, 170, 230)
_STONE_HUE = (70, 74, 100)
_GLYPHS = FIGURES | {
    "+": "5,6.6 5,13.4 | 2.6,10 7.4,10",
    "-": "3,10 7,10",
    "!": "5,4 5,10.6 | 5,15.8",
    "I": "5,4 5,16 | 3,4 7,4 | 3,16 7,16",
    "M": "1.8,16 1.8,4 2,4 5,11 8,4 8.2,4 8.2,16",
    "W": "1.8,4 1.8,16 2,16 5,9 8,16 8.2,16 8.2,4",
    "X": "2.8,8.4 7.2,16 | 7.2,8.4 2.8,16",
}
# Letters for cells of 8 and 10 pixels, where a drawn curve would blur. The smaller leave out the
# second and the sixth row, and the fourth column.
_BOLD = """
0        1        2        3        4        5        6        7        8        9        +
.######. ...##... .######. #######. ##....## ######## .######. ######## .######. .######. ........
######## .####... ######## ######## ##....## ######## #######. ######## ######## ######## ...##...
##....## .####... ......## ......## ##....## ##...... ##...... .....### ##....## ##....## ...##...
##....## ...##... ..###### ..#####. ######## #######. #######. ....###. .######. ######## .######.
##....## ...##... .######. ..#####. ######## ######## ######## ...###.. ######## .####### .######.
##....## ...##... ###..... ......## ......## ......## ##....## ...##... ##....## ......## ...##...
##....## ...##... ##...... ......## ......## ......## ##....## ...##... ##....## ......## ...##...
######## .######. ######## ######## ......## ######## ######## ...##... ######## .####### ........
.######. .######. ######## #######. ......## #######. .######. ...##... .######. .######. ........

A        D        E        G        I        L        M        N        R        S        U
.######. ######.. ######## .####### .######. ##...... ##....## ##....## #######. .####### ##....##
######## #######. ######## ######## .######. ##...... ###..### ###...## ######## ######## ##....##
##....## ##...### ##...... ##...... ...##... ##...... ######## ####..## ##....## ##...... ##....##
##....## ##....## ######.. ##..#### ...##... ##...... ##.##.## ##.##.## ##....## #######. ##....##
######## ##....## ######.. ##..#### ...##... ##...... ##....## ##..#### #######. .####### ##....##
######## ##....## ##...... ##....## ...##... ##...... ##....## ##...### ######.. ......## ##....##
##....## ##...### ##...... ##....## ...##... ##...... ##....## ##....## ##..###. ......## ##....##
##....## #######. ######## ######## .######. ######## ##....## ##....## ##...### ######## ########
##....## ######.. ######## .######. .######. ######## ##....## ##....## ##....## #######. .######.

V        W        X        Y        !
##....## ##....## ........ ##....## ...##...
##....## ##....## ........ ##....## ...##...
##....## ##....## ........ ###..### ...##...
##....## ##....## .##..##. .######. ...##...
##....## ##.##.## .######. ..####.. ...##...
###..### ##.##.## ..####.. ...##... ...##...
.##..##. ######## ..####.. ...##... ........
.######. ###..### .######. ...##... ...##...
..####.. ##....## .##..##. ...##... ...##...
"""


class Cells:
    """Draws the cells of one style and size. `x` and `y` are half pixels from a block's centre."""

    def __init__(self, style: str, size: int) -> None:
        self.style, self.size = style, size
        self.mono = style == "mono"
        self.gap = 2 if size > 10 else 1
        self.edge = size - self.gap - 1
        self.rows, self.columns = np.indices((size, size))
        self.y, self.x = abs(2 * self.rows - self.edge), abs(2 * self.columns - self.edge)
        self.all = np.ones((size, size), bool)

    def cell(self, *layers: tuple[Mask, Colour]) -> Image.Image:
        """The layers, the last on top. A one-bit panel lights all of them."""
        if self.mono:
            return Image.fromarray(np.any([mask for mask, _ in layers], axis=0))
        return painted_in_colour(self.size, *layers)

    def letter(self, letter: str) -> Image.Image:
        size = self.size
        if size == 6:
            mask = pixel_fonts.letters()[letter].crop((1, 1, 7, 7))
        elif size == 18 or self.style == "colour240":
            box, pen = ((1, 1, 17, 17), 3.7) if size == 18 else ((1, 1, 9, 9), 1.8)
            mask = shades(strokes.fit(_GLYPHS[letter], (size, size), box, pen), 3)
        else:
            lit = np.asarray(pixel_fonts.masks(_BOLD, (10, 10), 1, 0)[letter.replace("O", "0")])
            if size == 8:
                lit = np.delete(np.delete(lit, (1, 5), axis=0), (0, 3), axis=1)
            mask = Image.fromarray(lit)
        if self.mono:
            return mask.convert("1")
        ink = self.cell(*((self.rows == y, mix(IVORY, GOLD, 100 * y // size)) for y in range(size)))
        return Image.composite(ink, self.cell(), mask)

    def space(self) -> Image.Image:
        return self.cell((~self.all, WELL))

    def giant_parts(self) -> dict[str, Image.Image]:
        """The cells of a giant digit. On a one-bit panel they are striped, as no tile is."""
        size = self.size
        parts = {"#": self.all}
        outside = (size - 0.5 - self.rows) ** 2 + (size - 0.5 - self.columns) ** 2 > size**2
        for sign, turns in zip("([])", range(4), strict=True):
            parts[sign] = ~np.rot90(outside, turns)
        stripes = self.rows % (3 if size % 3 == 0 else 2) > 0
        return {
            sign: self.cell((mask & stripes, GOLD))
            if self.mono
            else self.cell((mask, mix(GOLD, (255, 110, 0), 45)), (mask & stripes, GOLD))
            for sign, mask in parts.items()
        }

    def trail(self) -> list[Image.Image]:
        inside = self.x <= self.edge
        if self.mono:
            streaks = self.x == (2 if self.size == 6 else 4)
            return [self.cell((streaks, IVORY)), self.cell((streaks & (self.rows % 2 == 0), IVORY))]
        return [
            self.cell((inside, mix(_TRAIL_HUE, WELL, fade)), (self.x <= 2, mix(IVORY, WELL, fade)))
            for fade in (66, 86)
        ]

    def flash(self) -> Image.Image:
        return self.cell((self.all, IVORY))

    def spark(self) -> list[Image.Image]:
        near, far = np.minimum(self.x, self.y), np.maximum(self.x, self.y)
        reach = self.edge
        core = self.x + self.y <= max(2, reach // 3)
        small = (near <= 1) & (far <= reach // 2) | core if self.size > 6 else far <= 0
        star = (near <= 1) & (far <= reach) | (self.x + self.y <= reach // 2)
        if self.size == 6:  # An upright star of this size would read as a plus.
            star = (self.x == self.y) & (far <= reach)
        return [self.cell((small, GOLD)), self.cell((star, GOLD), (core, IVORY))]

    def stone(self) -> Image.Image:
        body = block(self.size, self.gap, 0)
        if self.mono:
            return self.cell((middle(body) & ((self.rows + self.columns) % 2 == 0), IVORY))
        return self.cell(*bevelled(body, _STONE_HUE, self.gap))

    def warning_sign(self, background: Colour = WELL) -> Image.Image:
        """An exclamation mark in a triangle, where there is room for one."""
        if self.size == 6:
            mask = np.pad(drawing(".##. .##. .##. .... .##."), ((0, 1), (1, 1)))
        else:
            last = self.edge
            mark = (self.x <= last // 8) & (self.rows >= last // 3) & (self.rows < last)
            mark &= (self.rows < last * 3 // 4 - last // 16) | (self.rows > last * 3 // 4)
            mask = (self.x <= self.rows + 1) & (self.rows <= last) & ~mark
        if self.mono:
            return self.cell((mask, IVORY))
        return self.cell((self.all, background), (mask, mix(rgb(WARNING), BLACK, 5)))

    def shared(self, letters: str) -> Pictures:
        """The shared animations, the digits, and these letters."""
        strong, faint = self.trail()
        small, star = self.spark()
        flash, stone = self.flash(), self.stone()
        signs = {letter: self.letter(letter) for letter in "0123456789+" + letters}
        return (
            {
                ord(sign): picture
                for sign, picture in (signs | self.giant_parts() | {" ": self.space()}).items()
            }
            | {numbers.FAINT_TRAIL: faint}
            | animation(numbers.TRAIL, [], strong)
            | animation(numbers.IMPACT, [flash], flash)
            | animation(numbers.SPARK, [small] * 2 + [star] * 4 + [small] * 3)
            | animation(numbers.FILL, [flash] + [stone] * 13)
        )


def animation(
    number: int, frames: Sequence[Image.Image], waiting: Image.Image | None = None
) -> Pictures:
    """An animation's pictures by their numbers. Each frame shows for a tick."""
    return dict(enumerate(frames, number + 2)) | ({number + 1: waiting} if waiting else {})


def numbered_from(first: int, pictures: Pictures, blank: Image.Image) -> Pictures:
    """The pictures by their numbers in a sheet, which must cover the whole last animation."""
    pictures = {max(pictures) | numbers.ANIMATION_LENGTH - 1: blank} | pictures
    return {first + number: picture for number, picture in pictures.items()}
