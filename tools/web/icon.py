"""Draws the page's icon, which a browser also gives to the installed app."""

import io

from PIL import Image, ImageDraw

SIDES = (192, 512)

# In 64ths of the side. A phone may crop the icon to a circle of 80%, so the tiles lie within that.
_SQUARES = (
    (8, 8, 48, 8, "#030507"),
    (33, 16, 15, 2, "#f2a51f"),
    (16, 33, 15, 2, "#f7f5ef"),
    (33, 33, 15, 2, "#23807f"),
)
_UNIT = 24


def png(side: int) -> bytes:
    image = Image.new("RGB", (64 * _UNIT, 64 * _UNIT), "#e9e3d5")
    for x, y, width, radius, colour in _SQUARES:
        box = [edge * _UNIT for edge in (x, y, x + width, y + width)]
        ImageDraw.Draw(image).rounded_rectangle(box, radius * _UNIT, colour)
    file = io.BytesIO()
    image.reduce(image.width // side).save(file, "PNG", optimize=True)
    return file.getvalue()
