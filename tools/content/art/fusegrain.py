"""Fusegrain's tiles and cover.

The families have one, two and three marks. In colour they are orange, cyan and lilac. On a one-bit
panel they are solid, chequered and hollow, as marks alone blur together at real size.
"""

from __future__ import annotations

from itertools import product

import numpy as np
from PIL import Image

from console.games.fusegrain import pictures
from console.kit.play.views.effect_pictures import ANIMATION_LENGTH
from engine.fusegrain.game import DOWN, LEFT, RIGHT, UP

from .blocks import (
    BLACK,
    IVORY,
    WELL,
    WHITE,
    Colour,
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
from .palette import WARNING, rgb

HUES = {0: (104, 112, 132), 1: (244, 122, 20), 2: (0, 168, 204), 3: (156, 108, 236)}

# By the size of a cell, and then by family. Family 0 is the blocking tile's cross.
_CROSS = "#...# .#.#. ..#.. .#.#. #...#"
_MARKS = {
    8: (_CROSS, "# # #", "#.# #.# #.#", ".#. ... #.#"),
    10: (_CROSS, "### ### ###", "##.## ##.## ##.##", "..##.. ..##.. ...... ##..## ##..##"),
    18: (
        "##....## ###..### .######. ..####.. ..####.. .######. ###..### ##....##",
        ".####. ###### ###### ###### ###### .####.",
        ".##....##." + " ####..####" * 6 + " .##....##.",
        "....##.... ...####... ...####... ....##.... .........."
        " .##....##. ####..#### ####..#### .##....##.",
    ),
}


class Tiles(Cells):
    """The pictures of one style and size."""

    def __init__(self, style: str, size: int) -> None:
        super().__init__(style, size)
        self.corner = {8: 1, 10: 1, 18: 3}[size]

    def marks(self, family: int) -> Mask:
        # Lit marks are kept thin, so that they leave the tone of their tile as it is.
        text = _MARKS[8 if self.mono and family > 1 else self.size][family]
        return placed(drawing(text), self.size, self.gap)

    def body(self, links: int = 0) -> Mask:
        return block(self.size, self.gap, links, self.corner)

    def lit(self, family: int, body: Mask) -> Mask:
        """A tile on a one-bit panel."""
        marks, outline = self.marks(family), middle(body & ~shrunk(body))
        if family == 1:
            return middle(body) & ~marks
        if family == 2:
            plate = (self.x <= self.edge - 4) & (self.y <= 2)
            return outline | middle(body) & checks(self.size) & ~plate | marks
        return outline | marks

    def layers(self, family: int, body: Mask) -> list[tuple[Mask, Colour]]:
        """A tile in colour."""
        hue, marks = HUES[family], self.marks(family)
        shadow = shifted(marks, 0, 1), mix(hue, BLACK, 45)
        return [*bevelled(body, hue, self.gap), shadow, (marks, IVORY)]

    def settled(self, family: int, links: int) -> Image.Image:
        if self.mono:
            return Image.fromarray(self.lit(family, self.body(links)))
        return painted(self.size, *self.layers(family, self.body(links)))

    def falling(self, family: int, toward: int, pivot: bool) -> Image.Image:
        """A tile of the pair. The link lies in the gap, so the left or upper tile draws it."""
        ys, xs = np.indices((self.size, self.size))
        link = np.zeros((self.size, self.size), bool)
        if toward in (RIGHT, DOWN):
            along, across = (xs, self.y) if toward == RIGHT else (ys, self.x)
            link = (along > self.edge - self.gap // 2 * 2) & (across <= self.size // 3)
        if self.mono:  # The pivot is square and the satellite is round.
            body = block(self.size, self.gap, 0, 0 if pivot else self.size // 4)
            corners = middle(body) & (self.x + self.y >= 2 * self.edge - 4) & pivot
            return Image.fromarray(self.lit(family, body) | corners | link)
        body = self.body()
        ring = middle(body & ~shrunk(body, self.gap)) & pivot
        return painted(self.size, *self.layers(family, body), (ring | link, IVORY))

    def landing(self, family: int) -> Image.Image:
        body, marks = self.body(), placed(drawing(_MARKS[self.size][family]), self.size, self.gap)
        outline = middle(body & ~shrunk(body))
        if self.mono:
            corners = middle(block(self.size, self.gap, 0)) & (self.x + self.y >= 2 * self.edge - 2)
            return Image.fromarray(corners | marks)
        hue = HUES[family]
        return painted(self.size, (middle(body), mix(hue, WELL, 84)), (outline | marks, hue))

    def highlight(self, family: int) -> Image.Image:
        """It fills its cell, so that a group fuses into one."""
        marks = self.marks(family)
        if self.mono:
            return Image.fromarray(~marks)
        return painted(self.size, (marks, HUES[family]), background=mix(HUES[family], WHITE, 80))

    def burst(self, family: int) -> list[Image.Image]:
        """A ring that opens, and then shards that fly to the corners."""
        x, y, edge = self.x, self.y, self.edge
        distance = x * x + y * y
        ring = (distance > edge**2 // 3) & (distance <= (edge + 1) ** 2)
        near = (abs(x - y) <= edge // 8) | (np.minimum(x, y) <= 1 + edge // 12)
        shards = near & (distance > edge**2 // 3) & (distance <= edge**2 * 3 // 2)
        dust = (np.minimum(x, y) >= edge - edge // 7 * 2) & (np.maximum(x, y) <= edge)
        hue = mix(HUES[family], WHITE, 25)
        frames = self.cell((ring, IVORY)), self.cell((shards, hue)), self.cell((dust, IVORY))
        return [frames[0]] * 2 + [frames[1]] * 3 + [frames[2]] * 2

    def falling_through(self, sheet: dict[int, Image.Image]) -> dict[int, Image.Image]:
        """Each pair of tiles at each part of the way through a cell."""
        size = self.size
        kinds = [np.asarray(sheet[n]) for n in (pictures.EMPTY, 1, 2, 3, pictures.BLOCKER_TILE)]
        falling = {}
        for third, upper, lower in product((1, 2), range(5), range(5)):
            # One-bit tiles are kept in the heap, so they have one step and no rare pairs.
            rise = size // 2 if self.mono else round(size * third / 3)
            cell = kinds[0].copy()
            if upper:
                cell[: size - rise] = kinds[upper][rise:]
            if lower:
                cell[size - rise :] = kinds[lower][:rise]
            if self.mono and size == 10 and 4 in (upper, lower):
                cell = kinds[upper]
            number = pictures.FALLING + (third - 1) * pictures.FALLING_KINDS + 5 * upper + lower
            falling[number] = Image.fromarray(cell)
        return falling

    def effects(self) -> dict[int, Image.Image]:
        """Only the size that a match uses has a match's letters, and only a run's has a run's."""
        run, match = "GAMEOVRWLDN", "GOYUWINLSE!"
        effects = self.shared("X" + {8: match, 10: run, 18: run + match}[self.size])
        for family in range(4):
            effects |= animation(pictures.BURST + family * ANIMATION_LENGTH, self.burst(family))
        hot = self.cell((middle(self.body()), rgb(WARNING)), (self.marks(0), IVORY))
        effects |= animation(pictures.FLIGHT, [self.blocker() if self.mono else hot] * 2)
        return numbered_from(
            pictures.FIRST_EFFECT, effects, blank(self.style, self.size, self.size)
        )

    def blocker(self) -> Image.Image:
        """A square crate with a cross from corner to corner."""
        body = block(self.size, self.gap, 0)
        if self.mono:
            return Image.fromarray(middle(body) & (middle(~shrunk(body)) | (self.x == self.y)))
        cross = self.marks(0), mix(HUES[0], BLACK, 60)
        return painted(self.size, *bevelled(body, HUES[0], self.gap), cross)

    def entrance(self) -> Image.Image:
        arrow = "##....## .##..##. ..####.. ...##..." if self.size > 10 else "#...# .#.#. ..#.."
        mask = placed(drawing(arrow), self.size, self.gap)
        if self.mono:
            return Image.fromarray(mask)
        return painted(self.size, (mask, mix(rgb(WARNING), WELL, 35)))

    def sheet(self) -> dict[int, Image.Image]:
        sheet = {
            0: blank(self.style, self.size, self.size),
            pictures.EMPTY: empty_cell(self.style, self.size, self.gap),
            pictures.BLOCKER_TILE: self.blocker(),
            pictures.ENTRANCE: self.entrance(),
            pictures.WARNING_SIGN: self.warning_sign(),
        }
        for family in range(4):
            sheet[pictures.HIGHLIGHT + family] = self.highlight(family)
        for family in (1, 2, 3):
            sheet[pictures.LANDING + family] = self.landing(family)
            for links in range(16):
                # One-bit tiles are kept in the heap. No tile at rest has three links, as its group
                # would vanish, so there such a tile shows only two.
                shown = links
                while self.mono and shown.bit_count() > 2:
                    shown &= shown - 1
                sheet[family + pictures.JOIN_LEFT * links] = self.settled(family, shown)
            for pose, opposite in ((RIGHT, LEFT), (DOWN, UP), (LEFT, RIGHT), (UP, DOWN)):
                sheet[pictures.PIVOT + 4 * pose + family] = self.falling(family, pose, True)
                sheet[pictures.SATELLITE + 4 * pose + family] = self.falling(
                    family, opposite, False
                )
        return sheet | self.falling_through(sheet) | self.effects()


def tiles(style: str) -> dict[int, Image.Image]:
    return Tiles(style, 18 if style == "colour240" else 10).sheet()


def small_tiles(style: str) -> dict[int, Image.Image] | None:
    return None if style == "colour240" else Tiles(style, 8).sheet()


_COVER = """
3....ab...22
311.....3321
22133.112311
"""


def cover(style: str) -> Image.Image:
    """The title over a stack into which a pair is falling."""
    sheet = tiles(style)
    size, large = sheet[0].width, style == "colour240"
    image = blank(style, *((240, 100) if large else (128, 54)))
    paste_title(image, "FUSEGRAIN", 30 if large else 16, IVORY, HUES[1])
    rows = _COVER.split()
    cells = {(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}
    joins = {
        (-1, 0): pictures.JOIN_LEFT,
        (1, 0): pictures.JOIN_RIGHT,
        (0, 1): pictures.JOIN_DOWN,
        (0, -1): pictures.JOIN_UP,
    }
    left, top = (image.width - size * len(rows[0])) // 2, image.height - size * len(rows)
    for (x, y), sign in cells.items():
        if sign.isdigit():
            alike = [join for (a, b), join in joins.items() if cells.get((x + a, y + b)) == sign]
            paste_tile(image, sheet[int(sign) + sum(alike)], left + x * size, top + y * size)
        elif sign != ".":
            picture = pictures.PIVOT + 3 if sign == "a" else pictures.SATELLITE + 1
            paste_tile(image, sheet[picture], left + x * size, top + y * size)
    return image


SHEETS = {"games/fusegrain/data/tiles": tiles, "games/fusegrain/data/small_tiles": small_tiles}
IMAGES = {"games/fusegrain/data/cover": cover}
