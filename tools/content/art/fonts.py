"""The body font, and the sheets of letters and digits. A picture's number is its ASCII code."""

from PIL import Image, ImageChops

from .palette import ACCENT, DIM, TEXT, tint
from .typeface import pixel_fonts, strokes

DIMMED = 128  # Added to a letter's number, this gives its dim picture.

_ARROWS = {
    "\1": "7.2,6 2.4,10 7.2,14 7.2,6 | 6,8 6,12 4.4,10 6,8",
    "\2": "2.8,6 7.6,10 2.8,14 2.8,6 | 4,8 4,12 5.6,10 4,8",
    "\3": "1.8,12.6 5,7 8.2,12.6 1.8,12.6 | 3.6,11.2 5,9 6.4,11.2 3.6,11.2",
    "\4": "1.8,7.4 5,13 8.2,7.4 1.8,7.4 | 3.6,8.8 5,11 6.4,8.8 3.6,8.8",
}
_SMALL = strokes.GLYPHS | {
    "M": "1.7,16 1.7,4 2,4 5,12 8,4 8.3,4 8.3,16",
    "Q": strokes.GLYPHS["O"] + " | 5.6,13 8.4,17.4",
    "W": "1.4,4 2.6,16 5,8.5 7.4,16 8.6,4",
    "+": "5,6 5,14 | 2.2,10 7.8,10",
    "-": "2.5,10 7.5,10",
    "*": "2.8,8 7.2,14.4 | 7.2,8 2.8,14.4",
    "!": "5,4 5,11 | 5,15.8",
    "?": "2.4,6 ~2.8,4 5,4 ~7.6,4 7.6,6.6 ~7.6,8.2 6.2,9.1 ~5,9.8 5,11 | 5,15.8",
    ":": "5,7.5 | 5,14",
    "/": "7.4,4 2.6,16",
    "@": "5,5 ~1.8,5 1.8,10 ~1.8,15 5,15 ~8.2,15 8.2,10 ~8.2,5 5,5 | 5,10",
}
FIGURES = strokes.GLYPHS | {
    "0": strokes.GLYPHS["O"],
    "1": "2.4,6.4 5.4,4 5.4,16 | 2.4,16 8,16",
    "4": "6.8,16 6.8,4 6.2,4 1.9,12.4 1.9,13 8.2,13",
    ",": "5,15.4 | 5.4,15.6 3.8,17.6",
    "k": "2,4 2,16 | 7.6,8 2,13 | 4.4,11.4 8,16",
}
# These put their stems on whole pixels.
_LARGE = FIGURES | {
    "1": "2.4,6.4 5,4 5,16 | 2,16 8,16",
    "4": "7.25,16 7.25,4 6.8,4 2,12 2,12.57 8,12.57",
    "-": "2.75,10 7.25,10",
    "M": "2,16 2,4 5,10.5 8,4 8,16",
}


def _picture(mask: Image.Image, style: str, colour: int) -> Image.Image:
    if style == "mono":
        return mask.point(lambda value: 255 * (value >= 128)).convert("1")
    return tint(mask, colour)


def _numbered(pictures: dict[str, Image.Image]) -> dict[int, Image.Image]:
    return {0: pictures[" "]} | {ord(letter): picture for letter, picture in pictures.items()}


def font(style: str) -> dict[int, Image.Image]:
    """Four arrows and printable ASCII. The panels show any higher code as 127, a question mark."""
    masks = pixel_fonts.body()
    if style == "colour240":
        for letter, glyph in (strokes.GLYPHS | _ARROWS).items():
            masks[letter] = strokes.fit(glyph, (11, 22), (1.1, 3.1, 8.9, 16.9), 1.8)
    return _numbered(masks) | {127: masks["?"]}


def letters(style: str) -> dict[int, Image.Image]:
    """Small capitals, bright and dim. `*` is a times sign and `@` a medal.

    A key cap is made of the small letters and the four arrows, and ends with `|`.
    """
    masks = pixel_fonts.letters()
    arrows = dict(zip(_ARROWS, map(masks.pop, ("left", "right", "up", "down")), strict=True))
    face = (0, 0, 6, 7)
    if style == "colour240":
        face, box = (0, 0, 11, 14), (2.1, 2.1, 9.9, 11.9)
        masks = {c: strokes.fit(_SMALL[c], (11, 15), box, 1.7) for c in masks}
        arrows = {c: strokes.fit(_ARROWS[c], (11, 15), (2, -1, 10, 15), 3) for c in arrows}
    pictures = {}
    for letter, mask in masks.items():
        pictures[letter] = _picture(mask, style, ACCENT if letter == "@" else TEXT)
        if letter.isalpha() or letter in " @":
            pictures[chr(ord(letter) + DIMMED)] = _picture(mask, style, DIM)
    edge = Image.new("L", masks[" "].size, 255)
    edge.paste(0, (0, 0, 1, face[3]))
    caps = {letter.lower(): mask for letter, mask in masks.items() if letter.isalpha()}
    for letter, mask in (caps | arrows | {"|": edge}).items():
        cap = Image.new("L", mask.size)
        cap.paste(ImageChops.invert(mask).crop(face))
        pictures[letter] = _picture(cap, style, TEXT)
    return _numbered(pictures)


def digits(style: str) -> dict[int, Image.Image]:
    """A score's digits, and `K` for thousands."""
    masks = pixel_fonts.digits()
    if style == "colour240":
        masks = {c: strokes.fit(FIGURES[c], (15, 22), (2, 2, 14, 20), 3) for c in masks}
    return _numbered({c: _picture(mask, style, TEXT) for c, mask in masks.items()})


def large(style: str) -> dict[int, Image.Image]:
    """The digits of a result, with `k` and `M` for thousands and millions."""
    if style == "colour240":
        size, box, pen = (22, 38), (2, 2, 20, 33), 4
    else:
        size, box, pen = (12, 20), (1, 1, 11, 17), 2
    masks = {c: strokes.fit(_LARGE[c], size, box, pen) for c in " 0123456789,-kM"}
    return _numbered({c: _picture(mask, style, TEXT) for c, mask in masks.items()})


FONTS = {"data/font": font}
SHEETS = {"data/letters": letters, "data/digits": digits, "data/large": large}
