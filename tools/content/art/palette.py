"""The console's colours, for drawing with Pillow."""

from PIL import Image

from console.core.theme import ACCENT, BACKGROUND, CARD, DIM, LINE, ON_ACCENT, TEXT, WARNING

__all__ = [
    "ACCENT", "BACKGROUND", "CARD", "DIM", "LINE", "ON_ACCENT", "TEXT", "WARNING",
    "rgb", "shades", "tint",
]  # fmt: skip


def rgb(colour: int) -> tuple[int, int, int]:
    """An RGB565 colour as eight bits each of red, green and blue."""
    red, green, blue = colour >> 11, colour >> 5 & 63, colour & 31
    return red << 3 | red >> 2, green << 2 | green >> 4, blue << 3 | blue >> 2


def shades(mask: Image.Image, count: int) -> Image.Image:
    """A mask rounded to `count` levels above zero. Art with few colours makes a small file."""
    return mask.convert("L").point(lambda value: (value * count + 127) // 255 * 255 // count)


def tint(mask: Image.Image, colour: int) -> Image.Image:
    """A mask as a picture in one colour on the background."""
    picture = Image.new("RGB", mask.size, rgb(BACKGROUND))
    picture.paste(rgb(colour), mask=shades(mask, 7))
    return picture
