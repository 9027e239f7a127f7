"""What the glass of a controller's model shows, as a Pillow image."""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops

from .colour import BGR, EXCHANGE, MIRROR_X, MIRROR_Y, ColourController
from .sh1107 import SH1107, SIZE

Controller = SH1107 | ColourController


def picture(controller: Controller, rotation: int) -> Image.Image:
    """The glass in mode "1" or "RGB", turned anticlockwise by `rotation` degrees."""
    image = _mono(controller) if isinstance(controller, SH1107) else _colour(controller)
    return image.rotate(rotation, expand=True) if rotation else image


def _mono(chip: SH1107) -> Image.Image:
    if not chip.awake or chip.all_lit:
        return Image.new("1", (SIZE, SIZE), 255 * chip.awake)
    # Column by column, RAM is the picture transposed, with its low bits first.
    columns = b"".join(chip.ram[column::SIZE] for column in range(SIZE))
    image = Image.frombytes("1", (SIZE, SIZE), columns, "raw", "1;IR" if chip.inverted else "1;R")
    image = image.transpose(Image.Transpose.TRANSPOSE)
    if shift := (chip.glass_offset - chip.offset - chip.start_line) % SIZE:
        image = ImageChops.offset(image, shift, 0)
    if chip.multiplex < SIZE - 1:
        image.paste(0, (chip.multiplex + 1, 0, SIZE, SIZE))
    if chip.scan_reversed:
        image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    if chip.segments_remapped:
        image = image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
    return image


def _colour(chip: ColourController) -> Image.Image:
    if not (chip.awake and chip.backlight):
        return Image.new("RGB", chip.glass)
    words = np.frombuffer(bytes(chip.ram), ">u2").reshape(chip.height, chip.width)
    if chip.madctl & EXCHANGE:
        words = words.T
    words = words[:: -1 if chip.madctl & MIRROR_Y else 1, :: -1 if chip.madctl & MIRROR_X else 1]
    words = words[: chip.glass[1], : chip.glass[0]]
    pixels = _colours().take(words if chip.inverted == chip.glass_inverts else ~words, axis=0)
    return Image.fromarray(pixels[:, :, ::-1] if chip.madctl & BGR else pixels)


@cache
def _colours() -> NDArray[np.uint8]:
    words = np.arange(0x10000)
    red, green, blue = words >> 11, words >> 5 & 63, words & 31
    channels = (red << 3 | red >> 2, green << 2 | green >> 4, blue << 3 | blue >> 2)
    return np.stack(channels, axis=1).astype(np.uint8)
