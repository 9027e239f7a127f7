"""The medals, by their numbers. Each has a shape of its own, so that one bit tells them apart."""

import math

from PIL import Image, ImageDraw

from .palette import BACKGROUND, DIM, WARNING, rgb

Colour = tuple[int, int, int]

_NO_MEDAL = 5  # The picture of a date that was played without earning one.
_BRONZE, _SILVER, _GOLD, _PLATINUM = range(1, 5)
#: By medal: its shadow, its face and its highlight.
_METALS: dict[int, tuple[Colour, Colour, Colour]] = {
    _BRONZE: ((120, 62, 28), (200, 120, 60), (244, 180, 124)),
    _SILVER: ((108, 120, 144), (190, 200, 216), (255, 255, 255)),
    _GOLD: ((176, 116, 8), (255, 200, 40), (255, 244, 176)),
    _PLATINUM: ((48, 132, 184), (140, 228, 255), (255, 255, 255)),
}
_ZOOM = 8


def _disc(size: int, x: float, y: float, radius: float) -> Image.Image:
    mask = Image.new("L", (size * _ZOOM, size * _ZOOM))
    box = [_ZOOM * each for each in (x - radius, y - radius, x + radius, y + radius)]
    ImageDraw.Draw(mask).ellipse([box[0], box[1], box[2] - 1, box[3] - 1], fill=255)
    return _sharp(mask, size)


def _polygon(size: int, points: list[tuple[float, float]]) -> Image.Image:
    mask = Image.new("L", (size * _ZOOM, size * _ZOOM))
    ImageDraw.Draw(mask).polygon([(_ZOOM * x - 0.5, _ZOOM * y - 0.5) for x, y in points], fill=255)
    return _sharp(mask, size)


def _star(size: int, x: float, y: float, radius: float) -> Image.Image:
    corners = [(radius * (0.5 if i % 2 else 1), math.pi * i / 5) for i in range(10)]
    return _polygon(size, [(x + r * math.sin(a), y - r * math.cos(a)) for r, a in corners])


def _sharp(mask: Image.Image, size: int) -> Image.Image:
    return mask.resize((size, size), Image.Resampling.BOX).point(lambda value: 255 * (value > 120))


def _draw_medal(picture: Image.Image, medal: int, y: float, radius: float, is_mono: bool) -> None:
    size = picture.width
    x, rim = size / 2, max(1, round(radius / 5))
    black, white = (0, 0, 0), (255, 255, 255)
    shadow, face, highlight = (white, white, white) if is_mono else _METALS[medal]
    if medal == _PLATINUM:
        y = min(y + radius / 8, size - 1.02 * radius)  # Its lower points must fit.
        picture.paste(shadow, mask=_star(size, x, y, 1.25 * radius))
        picture.paste(face, mask=_star(size, x, y, 1.25 * radius - 1.5 * rim))
        picture.paste(highlight, mask=_star(size, x, y, radius / 2))
        return
    picture.paste(shadow, mask=_disc(size, x, y, radius))
    if is_mono:
        if medal != _GOLD:
            picture.paste(black, mask=_disc(size, x, y, radius - rim))
        if medal == _SILVER:
            picture.paste(white, mask=_disc(size, x, y, radius * 0.45))
    else:
        picture.paste(highlight, mask=_disc(size, x - rim / 3, y - rim / 3, radius - rim / 2))
        picture.paste(face, mask=_disc(size, x, y, radius - rim))
        if medal == _SILVER:
            picture.paste(shadow, mask=_disc(size, x, y, radius * 0.45))
            picture.paste(highlight, mask=_disc(size, x, y, radius * 0.45 - rim))
    if medal == _GOLD and radius > 6:
        picture.paste(black if is_mono else shadow, mask=_star(size, x, y, radius * 0.6))


def _blank(style: str, units: int) -> Image.Image:
    size = units * (240 if style == "colour240" else 128) // 128
    return Image.new("RGB", (size, size), (0, 0, 0) if style == "mono" else rgb(BACKGROUND))


def small(style: str) -> dict[int, Image.Image]:
    """As high as a line of text."""
    pictures = {number: _blank(style, 12) for number in range(_NO_MEDAL + 1)}
    size = pictures[0].width
    for medal in _METALS:
        _draw_medal(pictures[medal], medal, size / 2, size * 5 / 12, style == "mono")
    dot = _disc(size, size / 2, size / 2, size / 6)
    pictures[_NO_MEDAL].paste((255, 255, 255) if style == "mono" else rgb(DIM), mask=dot)
    return pictures


def large(style: str) -> dict[int, Image.Image]:
    """On a ribbon, for a result."""
    pictures = {number: _blank(style, 24) for number in range(_NO_MEDAL)}
    size = pictures[0].width
    unit = size / 24
    for medal in _METALS:
        for side in (-1, 1):
            corners = [(9, 0), (4, 0), (0, 7), (4, 8)]
            band = _polygon(size, [((12 + side * x) * unit, y * unit) for x, y in corners])
            pictures[medal].paste((255, 255, 255) if style == "mono" else rgb(WARNING), mask=band)
        if style == "mono":
            pictures[medal].paste((0, 0, 0), mask=_disc(size, size / 2, 15 * unit, 10 * unit))
        _draw_medal(pictures[medal], medal, 15 * unit, 9 * unit, style == "mono")
    # A sheet whose pictures are not square is packed, which saves 12 KB of a small drive.
    taller = _blank(style, 26).crop((0, 0, size, int(26 * unit)))
    for number, picture in pictures.items():
        taller.paste(picture, (0, 0))
        pictures[number] = taller.copy()
    return pictures


SHEETS = {"data/medals": small, "data/large_medals": large}
