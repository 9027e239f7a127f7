"""The logo: a small well with a piece falling into it, beside the name."""

from PIL import Image

from . import pixel_fonts, strokes
from .lettering import lettering
from .palette import ACCENT, BACKGROUND, TEXT, rgb, shades

# The well's cells from the top, and the colours of the letters in them.
_CELLS = (".aa", "..a", "c..", "cl.")
_COLOURS = {"a": rgb(ACCENT), "c": (72, 208, 232), "l": (184, 144, 248)}


def logo(style: str) -> Image.Image:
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


IMAGES = {"data/logo": logo}
