"""Reads a play screen as a player would, on any device: figures, wells and pieces, from pixels.

The panel is matched against the pictures that the art generators draw.
"""

import re
from functools import cache
from importlib import import_module

import numpy as np
from pocketwell.content.art.files import draw_all

from console.games.fusegrain import layout as fusegrain_layout
from console.games.fusegrain import pictures as fusegrain
from console.games.squares import layout as squares_layout
from console.games.squares import pictures as squares
from console.kit.play.views import effect_pictures
from console.kit.play.views.sidebar import RIGHT_HALF_X
from engine.squares import pieces
from engine.squares.well import GOLD, LOOSE, SILVER

_BLOCKS = range(4, 4 * pieces.POSES + 4)


def as_array(image):
    """A picture as RGB565 numbers, indexed [y, x]. Dark is 0."""
    red, green, blue = np.asarray(image.convert("RGB"), np.uint16).transpose(2, 0, 1)
    return red >> 3 << 11 | green >> 2 << 5 | blue >> 3


def dots(h):
    return as_array(h.image())


def style(h):
    panel = h.console.panel
    return f"colour{panel.size}" if panel.has_colour else "mono"


@cache
def _drawn(name):
    return {art.style: art.drawing for art in draw_all(name) if art.name.endswith(name)}


@cache
def sheet(name, style):
    """The pictures of a sheet by their numbers, as arrays."""
    return {number: as_array(image) for number, image in _drawn(name)[style].items()}


def _part(picture, x, y, like):
    return picture[y : y + like.shape[0], x : x + like.shape[1]]


def _scale(picture, units):
    return units * len(picture) // 128


# The sidebar.


@cache
def _signs(name, style, wanted):
    return {
        glyph.tobytes(): chr(code % 128)
        for code, glyph in sheet(name, style).items()
        if re.fullmatch(wanted, chr(code % 128))
    }


def _lines(h, name, columns, wanted):
    """The lines of a sheet's signs that end at the sidebar's right edge, from the top."""
    picture, signs = dots(h), _signs(name, style(h), wanted)
    blank, letter = sheet(name, style(h))[0], sheet("data/letters", style(h))[0]
    right, width = _scale(picture, RIGHT_HALF_X) + 10 * letter.shape[1], blank.shape[1]
    places = range(right - columns * width, right, width)
    lines = [
        "".join(signs.get(_part(picture, x, y, blank).tobytes(), " ") for x in places)
        for y in range(len(picture))
    ]
    return [" ".join(line.split()) for line in lines if re.search(r"\w", line)]


def side(h):
    """All the sidebar's small print, in reading order. A key cap reads as small letters."""
    return " ".join(_lines(h, "data/letters", 10, r"[A-Za-z0-9+!-]"))


def figure(h, name):
    """The small number after a name, or None."""
    found = re.search(name + r" ?(\d+)", side(h))
    return found and int(found[1])


def large(h):
    """The large numbers from the top. The first is the score."""
    return [int(line.replace("K", "000")) for line in _lines(h, "data/digits", 7, r"[\dK]")]


def next_pair(h):
    picture, tiles = dots(h), sheet("fusegrain/data/tiles", style(h))
    x, y = _scale(picture, fusegrain_layout.NEXT_X), _scale(picture, fusegrain_layout.NEXT_Y)
    return "".join(
        str(family)
        for i, first in enumerate((fusegrain.PIVOT, fusegrain.SATELLITE))
        for family in (1, 2, 3)
        if (_part(picture, x + i * len(tiles[0]), y, tiles[0]) == tiles[first + family]).all()
    )


@cache
def _previews(style):
    tiles, named = sheet("squares/data/tiles", style), {}
    for letter, pose in zip(pieces.LETTERS, pieces.ENTRY_POSE, strict=True):
        for use in (0, squares.FALLING, squares.LANDING):
            rows = [[tiles[0]] * 4 for _ in range(2)]
            for block in range(4 * pose, 4 * pose + 4):
                rows[2 - pieces.BLOCK_Y[block]][pieces.BLOCK_X[block]] = tiles[use + block]
            whole = np.block(rows)
            named[whole.tobytes()] = letter.lower() if use == squares.LANDING else letter
    return named, whole


def queue_and_hold(h):
    """The letters of the pieces on show. The held one is a small letter while it is faint."""
    picture, (named, like) = dots(h), _previews(style(h))
    top, pitch = squares_layout.PREVIEWS_Y, squares_layout.PREVIEW_PITCH
    places = [(squares_layout.QUEUE_X, top + i * pitch) for i in range(3)]
    places.append((squares_layout.HOLD_X, top))
    parts = [_part(picture, _scale(picture, x), _scale(picture, y), like) for x, y in places]
    *queue, held = (named.get(part.tobytes(), "") for part in parts)
    return "".join(queue), held


# Wells.


@cache
def legend_of(game, style):
    if game == "fusegrain":
        signs = {fusegrain.ENTRANCE: "v", fusegrain.BLOCKER_TILE: "#", fusegrain.EMPTY: "."}
        signs |= {fusegrain.HIGHLIGHT + i: sign for i, sign in enumerate("=ABC")}
        signs[fusegrain.WARNING_SIGN] = "!"
        for family in (1, 2, 3):
            signs[fusegrain.LANDING + family] = ":"
            signs |= {fusegrain.PIVOT + 4 * pose + family: " abc"[family] for pose in range(4)}
            signs |= {fusegrain.SATELLITE + 4 * pose + family: str(family) for pose in range(4)}
            signs |= {fusegrain.JOIN_LEFT * joins + family: str(family) for joins in range(16)}
    else:
        uses = {0: "w", SILVER: "s", GOLD: "g", squares.FALLING: "@"}
        uses |= {squares.LANDING: ":", squares.OUTLINE: "o"}
        signs = {squares.TOP_LINE: "_", squares.EMPTY: "."}
        signs |= {use + block: sign for use, sign in uses.items() for block in _BLOCKS}
        signs |= {LOOSE: "#", SILVER + LOOSE: "s", GOLD + LOOSE: "g", squares.FLASH: "="}
        signs |= {squares.RUBBLE: "%", squares.WARNING_SIGN: "!"}
    tiles = sheet(game + "/data/tiles", style)
    first = (fusegrain if game == "fusegrain" else squares).FIRST_EFFECT
    animations = {number: "*" for number in tiles if number >= first + effect_pictures.FAINT_TRAIL}
    return {
        tiles[number].tobytes(): sign for number, sign in (animations | {0: "."} | signs).items()
    }


def captions(h, place=0):
    """The lines that are written on a well of the layout, from the top. Giant digits read as #."""
    game, picture = h.console.run.game if h.console.run else h.console.screen.seats[0].game, dots(h)
    left, top, size, rows = import_module(f"console.games.{game.NAME}.layout").LAYOUT[len(picture)][
        place
    ]
    tiles = sheet(game.NAME + ("/data/small_tiles" if size == 8 else "/data/tiles"), style(h))
    first = (fusegrain if game.NAME == "fusegrain" else squares).FIRST_EFFECT
    codes = [code for code in range(94, 32, -1) if first + code in tiles]
    signs = {tiles[first + code].tobytes(): re.sub(r"[][()]", "#", chr(code)) for code in codes}
    lines = [
        [_part(picture, left + x * size, top + y * size, tiles[0]) for x in range(game.WIDTH)]
        for y in range(rows)
    ]
    texts = ["".join(signs.get(part.tobytes(), " ") for part in line).strip() for line in lines]
    texts = [re.sub(r"0(?=[A-Z])|(?<=[A-WYZ])0", "O", text) for text in texts]  # One tile is both.
    return [text for text in texts if text]


def count(h):
    """The giant digit of the count-in, of which the piece may cover a part, or None."""
    game = h.console.run.game
    left, top = (game.WIDTH - 4) // 2, game.HEIGHT * 5 // 6
    parts = where(h, "?")
    if len(parts) < 3:
        return None
    return 2 if (left, top - 3) in parts else 3 if (left, top - 4) in parts else 1


def cell_pixels(h):
    """The pixels of each (x, y) of the well's picture, where y counts up from its lowest row."""
    game, picture = h.console.run.game.NAME, dots(h)
    layout = import_module(f"console.games.{game}.layout")
    left, top, _, rows = layout.LAYOUT[len(picture)][layout.WELL]
    like = sheet(game + "/data/tiles", style(h))[0]
    return {
        (x, rows - 1 - y): _part(picture, left + x * len(like), top + y * len(like), like)
        for y in range(rows)
        for x in range(h.console.run.game.WIDTH)
    }


def cells(h):
    """A sign for each (x, y) of the well that is not blank, and `?` for what is no tile.

    Fusegrain:  `123` tiles, `abc` pivots, `ABC` highlighted, `v` the entrance
    Squares:    `w` whole, `s` silver, `g` gold, `@` falling, `o` outlined, `=` flashing,
                `%` rubble
    Both:       `:` the landing, `#` a loose block or a blocking tile, `*` an animation, `!` danger

    In Squares, rows are counted from the top line, so that a scrolled well reads the same.
    """
    legend = legend_of(h.console.run.game.NAME, style(h))
    signs = {at: legend.get(part.tobytes(), "?") for at, part in cell_pixels(h).items()}
    for (x, y), sign in signs.items():
        # On a one-bit panel one block of a falling O is as full as a flash, but no other is.
        if sign == "=" and signs.get((x, y - 1)) == signs.get((x + 1, y)) == "@":
            signs[x, y] = "@"
    scroll = next((20 - y for (_, y), sign in signs.items() if sign == "_"), 0)
    return {(x, y + scroll): sign for (x, y), sign in signs.items() if sign not in "._!"}


def where(h, signs):
    """The cells that show any of these signs."""
    return {at for at, sign in cells(h).items() if sign in signs}


def well(h, without="v"):
    """The well as rows of signs from its highest tile down to the floor."""
    signs = {at: sign for at, sign in cells(h).items() if sign not in without}
    top = max((y for _, y in signs), default=-1)
    columns = range(h.console.run.game.WIDTH)
    return ["".join(signs.get((x, y), ".") for x in columns) for y in range(top, -1, -1)]
