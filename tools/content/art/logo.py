"""The pictures of the home menu: the logo, a banner for each game, and the row of icons."""

from functools import partial

from PIL import Image, ImageDraw

from engine.squares.pieces import LINK_DOWN, LINK_LEFT, LINK_RIGHT, LINK_UP

from .blocks import IVORY, Colour, bevelled, blank, block, drawing, mix
from .palette import ACCENT, BACKGROUND, DIM, TEXT, rgb, shades
from .typeface import pixel_fonts, strokes
from .typeface.lettering import lettering

# The well's cells from the top, and the colours of the letters in them.
_CELLS = (".aa", "..a", "c..", "cl.")
_COLOURS = {"a": rgb(ACCENT), "c": (72, 208, 232), "l": (184, 144, 248)}


# Each icon pixel by pixel, and as strokes in a square of 24.
_ICONS = (
    (
        "..########.. ############ #.########.# #.########.# .##########. ...######..."
        " ....####.... .....##..... .....##..... ...######... ..########.. ............",
        "7,2 17,2 17,8 ~17,14 12,14 ~7,14 7,8 7,2 | 7,4 2,4 ~2,10 7.5,10.5"
        " | 17,4 22,4 ~22,10 16.5,10.5 | 12,14 12,20 | 7,21 17,21",
    ),
    (
        "..##........ ############ ..##........ ............ ........##.. ############"
        " ........##.. ............ ....##...... ############ ....##...... ............",
        "2,4 22,4 | 7,1.5 7,6.5 | 8,1.5 8,6.5 | 2,12 22,12 | 16,9.5 16,14.5 | 17,9.5 17,14.5"
        " | 2,20 22,20 | 10,17.5 10,22.5 | 11,17.5 11,22.5",
    ),
    (
        "...#.##.#... ............ ..########.. #.#......#.# ..#.####.#.. #.#.####.#.#"
        " ..#.####.#.. #.#......#.# ..########.. ............ ...#.##.#... ............",
        "5,5 19,5 19,19 5,19 5,5 | 11,11 13,11 13,13 11,13 11,11 | 9,1.5 9,5 | 15,1.5 15,5"
        " | 9,19 9,22.5 | 15,19 15,22.5 | 1.5,9 5,9 | 1.5,15 5,15 | 19,9 22.5,9 | 19,15 22.5,15",
    ),
)
_ICON_PITCH = 24  # In 128ths of the panel.
_LINKS = {(-1, 0): LINK_LEFT, (1, 0): LINK_RIGHT, (0, 1): LINK_DOWN, (0, -1): LINK_UP}
_ORANGE, _CYAN, _LILAC, _GOLD = (244, 122, 20), (0, 168, 204), (156, 108, 236), (244, 184, 24)


def logo(style: str) -> Image.Image:
    """A small well with a piece falling into it, beside the name."""
    big, mono = style == "colour240", style == "mono"
    size, cell, wall, capital = ((232, 44), 9, 3, 26) if big else ((126, 24), 5, 2, 12)
    picture = Image.new("RGB", size, "black" if mono else rgb(BACKGROUND))

    def paint(mask: Image.Image, colour: tuple[int, int, int], x: int = 0, y: int = 0) -> None:
        picture.paste("white" if mono else colour, (x, y), shades(mask, 1 if mono else 5))

    pocket, well = (
        lettering(word, capital, 0.15, 0.13, 0.82) if big else pixel_fonts.logo_word(word)
        for word in ("POCKET", "WELL")
    )
    gap = 2 if big else 1
    mark = 3 * cell + gap + 2 * wall
    left = (size[0] - mark - cell - pocket.width - 2 - well.width) // 2
    floor = size[1] - (2 if big else 1) - wall
    x0, x1, y0, y1 = left + wall / 2, left + mark - wall / 2, floor - 3 * cell, floor + wall / 2
    outline = f"{x0},{y0} {x0},{y1 - wall} ~{x0},{y1} {x0 + wall},{y1} {x1 - wall},{y1}"
    outline += f" ~{x1},{y1} {x1},{y1 - wall} {x1},{y0}"
    paint(strokes.draw(strokes.lines(outline, lambda x, y: (x, y)), size, wall), rgb(TEXT))
    for row, letters in enumerate(_CELLS):
        for column, letter in enumerate(letters):
            if letter != ".":
                x, y = left + wall + gap + column * cell, floor - (4 - row) * cell
                paint(Image.new("L", (cell - gap, cell - gap), 255), _COLOURS[letter], x, y)

    x, y = left + mark + cell, floor + wall - capital - 3
    paint(pocket, rgb(TEXT), x, y)
    paint(well, rgb(ACCENT), x + pocket.width + 2, y)
    return picture.convert("1") if mono else picture


def banner(
    title: str, emblem: str, hues: tuple[Colour, ...], tint: Colour, style: str
) -> Image.Image:
    """A card with a game's title, beside an emblem whose cells are indexes into `hues`."""
    big, mono = style == "colour240", style == "mono"
    picture = blank(style, *((226, 45) if big else (120, 24)))
    if mono:
        ImageDraw.Draw(picture).rounded_rectangle((0, 0, 119, 23), 2, outline=1)
    else:
        for y in range(picture.height):
            shade = mix(tint, rgb(BACKGROUND), 55 + 25 * y // picture.height)
            picture.paste(shade, (0, y, picture.width, y + 1))

    rows = emblem.split()
    cells = {
        (x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row) if sign != "."
    }
    size = (36 if big else 18 if mono else 20) // len(rows)
    corner = (picture.height - size * len(rows) + 1) // 2
    for (x, y), sign in cells.items():
        links = sum(link for (a, b), link in _LINKS.items() if cells.get((x + a, y + b)) == sign)
        body = block(size, 1, links, size // 8)
        for layer, colour in bevelled(body, hues[int(sign)]):
            place = (corner + 1 + x * size, corner + y * size)
            picture.paste(1 if mono else colour, place, Image.fromarray(layer))

    left = picture.height + (4 if big else 3)
    mask = lettering(title, 21 if big else 12, 0.18, width=0.9)
    x, y = left + (picture.width - 2 - left - mask.width) // 2, (picture.height - mask.height) // 2
    if mono:
        picture.paste(1, (x, y), shades(mask, 1))
    else:
        picture.paste(rgb(BACKGROUND), (x, y + 1 + big), shades(mask, 3))
        picture.paste(IVORY, (x, y), shades(mask, 5))
    return picture


def icons(style: str) -> Image.Image:
    """A cup for the records, sliders for the settings, and a chip for the hardware test."""
    big = style == "colour240"
    size, pitch = (22, _ICON_PITCH * 240 // 128) if big else (12, _ICON_PITCH)
    picture = blank(style, size + pitch * (len(_ICONS) - 1), size)
    for number, (pixels, glyph) in enumerate(_ICONS):
        if big:
            lines = strokes.lines(glyph, lambda x, y: (0.86 * x + 0.7, 0.86 * y))
            mask = shades(strokes.draw(lines, (size, size), 1.9), 4)
        else:
            mask = Image.fromarray(drawing(pixels))
        picture.paste(1 if style == "mono" else rgb(DIM), (number * pitch, 0), mask)
    return picture


IMAGES = {
    "data/logo": logo,
    "data/icons": icons,
    "games/fusegrain/data/cover_banner": partial(
        banner, "FUSEGRAIN", "0.1 021 002", (_ORANGE, _CYAN, _LILAC), (150, 60, 150)
    ),
    "games/squares/data/cover_banner": partial(
        banner, "SQUARES", "0001 2011 2231 2333", (_GOLD,) * 4, (20, 110, 190)
    ),
}
