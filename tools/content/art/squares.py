"""The tiles and cover of Squares.

The blocks of a piece join into one shape. Each use of a block has its own pattern, so colour is
never needed: the falling piece is plain, a whole piece has studs, a loose block is round, silver is
chequered (in colour, brushed) and gold has slanting stripes.
The landing is a dotted outline, and an outline to aim for is solid.
"""

from __future__ import annotations

import numpy as np
from PIL import Image

from console.games.squares import pictures
from console.kit.play.views.effect_pictures import ANIMATION_LENGTH
from engine.squares.pieces import BLOCK_X, BLOCK_Y, KIND, LETTERS, LINKS, POSES
from engine.squares.well import GOLD, LOOSE, SILVER

from .blocks import (
    BLACK,
    IVORY,
    WELL,
    WHITE,
    Mask,
    bevelled,
    blank,
    block,
    checks,
    drawing,
    empty_cell,
    middle,
    mix,
    painted,
    paste_tile,
    paste_title,
    placed,
    shifted,
    shrunk,
)
from .effects import Cells, animation, numbered_from
from .palette import BACKGROUND, WARNING, rgb

# No kind is yellow or grey, which are left to the metals.
HUES = {
    "I": (236, 72, 84),
    "J": (40, 190, 130),
    "L": (150, 104, 240),
    "O": (56, 132, 248),
    "S": (236, 96, 184),
    "T": (32, 190, 214),
    "Z": (132, 196, 48),
}
GOLD_HUE = (244, 184, 24)
SILVER_HUE = (184, 196, 214)
_LOOSE_HUE = (92, 94, 112)
_LANDING_HUE = (190, 200, 232)
_OUTLINE_HUE = (255, 196, 72)
# A swept block narrows to a line. Each step is its height in quarters, and its colour.
_BEAMS = ((3, (255, 236, 170)), (2, (255, 196, 72)), (0, (220, 120, 40)))


class Tiles(Cells):
    """The pictures of one style."""

    def __init__(self, style: str) -> None:
        super().__init__(style, 10 if style == "colour240" else 6)
        self.diagonal = self.rows + self.columns

    def body(self, number: int) -> Mask:
        """The mask of a block in the piece tables, or of a LOOSE one."""
        is_o = number > LOOSE and LETTERS[KIND[number // 4]] == "O"
        return block(self.size, 1, LINKS[number], int(self.size > 6), is_o)

    def whole(self, number: int) -> Image.Image:
        body, hue = self.body(number), HUES[LETTERS[KIND[number // 4]]]
        stud = placed(np.ones((3, 3) if self.size > 6 else (1, 1), bool), self.size, 1)
        if self.mono:
            return Image.fromarray(middle(body) & ~stud)
        hue = mix(hue, BLACK, 12)
        glint = shifted(stud, 1, 1) & (self.size > 6), mix(hue, WHITE, 25)
        return painted(self.size, *bevelled(body, hue), glint, (stud, mix(hue, BLACK, 45)))

    def falling(self, number: int) -> Image.Image:
        body, hue = self.body(number), HUES[LETTERS[KIND[number // 4]]]
        if self.mono:
            return Image.fromarray(middle(body))
        rim = middle(body & ~shrunk(body)), mix(hue, WHITE, 62)
        return painted(self.size, (middle(body), mix(hue, WHITE, 8)), rim)

    def loose(self) -> Image.Image:
        body = block(self.size, 1, 0, 2 if self.size > 6 else 1)
        if self.mono:
            glint = placed(drawing(".#. #.. ..."), self.size, 1)
            return Image.fromarray(middle(body) & ~glint)
        return painted(self.size, *bevelled(body, _LOOSE_HUE))

    def metal(self, number: int, gold: bool) -> Image.Image:
        body = self.body(number)
        inside = middle(shrunk(body))
        if self.mono:
            dark = self.diagonal % 3 == 0 if gold else checks(self.size)
            return Image.fromarray(middle(body) & ~(inside & dark))
        hue = GOLD_HUE if gold else SILVER_HUE
        if gold:
            band = self.diagonal % self.size
            light, dark = band < self.size // 3, band > self.size * 2 // 3
        else:
            light = np.indices((self.size, self.size))[0] % 2 == 0
            dark = ~light
        shine = (
            (inside & light, mix(hue, WHITE, 62 if gold else 55)),
            (inside & dark, mix(hue, (160, 72, 0) if gold else BLACK, 25 if gold else 8)),
        )
        # The seams are metal too, so that a square reads as one slab.
        return painted(self.size, *bevelled(body, hue), *shine, background=mix(hue, BLACK, 62))

    def landing(self, number: int) -> Image.Image:
        body = self.body(number)
        dots = middle(body & ~shrunk(body)) & checks(self.size)
        if self.mono:
            return Image.fromarray(dots)
        return painted(self.size, (middle(body), mix(_LANDING_HUE, WELL, 84)), (dots, _LANDING_HUE))

    def outline(self, number: int) -> Image.Image:
        body = self.body(number)
        line = middle(body & ~shrunk(body))
        return Image.fromarray(line) if self.mono else painted(self.size, (line, _OUTLINE_HUE))

    def frame(self, column: int) -> Image.Image:
        line = np.indices((self.size, self.size))[1] == column
        return Image.fromarray(line) if self.mono else painted(self.size, (line, _OUTLINE_HUE))

    def top_line(self) -> Image.Image:
        ys, xs = np.indices((self.size, self.size))
        dash = (ys == self.size - 1) & (abs(2 * xs - (self.size - 2)) <= self.size // 2)
        if self.mono:
            return Image.fromarray(dash)
        colour = mix(rgb(WARNING), WELL, 25)
        return painted(self.size, (dash, colour), background=rgb(BACKGROUND))

    def rubble(self) -> Image.Image:
        """A block in four shards."""
        last = self.edge
        cracks = (self.columns == last // 2 + (self.rows > last // 2)) | (
            self.rows == last // 2 + (self.columns <= last // 2)
        )
        shards = middle(block(self.size, 1, 0, 1)) & ~cracks
        lit = shards & (self.rows < last // 2)
        return self.cell((shards, (150, 120, 104)), (lit, (222, 186, 150)))

    def effects(self) -> dict[int, Image.Image]:
        effects = self.shared("-!ADEFGILMNOPRSTUVWX")
        beams = [self.cell((self.y <= self.edge * part // 4, hue)) for part, hue in _BEAMS]
        effects |= animation(pictures.SWEEP, beams)
        flash = self.flash()
        for gold, hue in enumerate((SILVER_HUE, GOLD_HUE)):
            streak = abs(self.diagonal - self.size + 1) < self.size // 2
            glint = self.cell((self.all, mix(hue, WHITE, 30)), (streak, WHITE))
            molten = self.cell((self.all, mix(hue, WHITE, 45)))
            cooling = self.cell((self.all, hue))
            if self.mono:
                glint, cooling = flash, self.cell((self.diagonal % self.size > 0, hue))
            effects |= animation(
                pictures.FUSE + gold * ANIMATION_LENGTH, [flash, flash, molten, cooling]
            )
            effects |= animation(pictures.GLINT + gold * ANIMATION_LENGTH, [glint] * (2 + gold))
        return numbered_from(
            pictures.FIRST_EFFECT, effects, blank(self.style, self.size, self.size)
        )


def tiles(style: str) -> dict[int, Image.Image]:
    art = Tiles(style)
    size = art.size
    sheet = {
        0: blank(style, size, size),
        LOOSE: art.loose(),
        SILVER + LOOSE: art.metal(LOOSE, False),
        GOLD + LOOSE: art.metal(LOOSE, True),
        pictures.EMPTY: empty_cell(style, size, 1),
        pictures.FLASH: art.flash(),
        pictures.RUBBLE: art.rubble(),
        pictures.WARNING_SIGN: art.warning_sign(rgb(BACKGROUND)),
        pictures.TOP_LINE: art.top_line(),
        pictures.FRAME_LEFT: art.frame(size - 2),
        pictures.FRAME_RIGHT: art.frame(0),
    }
    for number in range(4, 4 * POSES + 4):
        sheet[number] = art.whole(number)
        sheet[SILVER + number] = art.metal(number, False)
        sheet[GOLD + number] = art.metal(number, True)
        sheet[pictures.FALLING + number] = art.falling(number)
        sheet[pictures.LANDING + number] = art.landing(number)
        sheet[pictures.OUTLINE + number] = art.outline(number)
    return sheet | art.effects()


# Each letter is a piece. The first four are gold and the next four silver.
_COVER = """
........zzz.........
aaab.....z......eeee
cabb.i..........fggg
ccdb.ijj...kk.m.fffg
cddd.iijj.kkmmm.hhhh
"""


def cover(style: str) -> Image.Image:
    """The title over a gold square, a silver one and some pieces."""
    sheet = tiles(style)
    size, large = sheet[0].width, style == "colour240"
    image = blank(style, *((240, 100) if large else (128, 54)))
    paste_title(image, "SQUARES", 30 if large else 16, IVORY, GOLD_HUE)
    rows = _COVER.split()[::-1]
    left = (image.width - size * len(rows[0])) // 2
    for name in sorted(set(_COVER) - set(".\n")):
        cells = [(y, x) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign == name]
        first = _first_block(cells)
        use = GOLD if name <= "d" else SILVER if name <= "h" else pictures.FALLING * (name == "z")
        for i, (y, x) in enumerate(cells):
            paste_tile(
                image, sheet[use + first + i], left + x * size, image.height - (y + 1) * size
            )
    return image


def _first_block(cells: list[tuple[int, int]]) -> int:
    """The number of the first block of the pose that has these (y, x), in that order."""
    for first in range(4, 4 * POSES + 4, 4):
        blocks = enumerate(cells, first)
        if len({(y - BLOCK_Y[number], x - BLOCK_X[number]) for number, (y, x) in blocks}) == 1:
            return first
    raise ValueError(f"no piece covers {cells}")


SHEETS = {"games/squares/data/tiles": tiles}
IMAGES = {"games/squares/data/cover": cover}
