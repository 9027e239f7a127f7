"""The stand-in for displayio, against the same picture as Pillow draws it."""

import random

import pytest
from PIL import Image
from pocketwell.models.devices import DEVICES
from pocketwell.shim import font
from pocketwell.standins.displayio import Bitmap, Font, Group, Palette, TileGrid

from support.handheld import Handheld, rows

PANELS = [
    *({"settings": f"POCKETWELL_ROTATION = {rotation}"} for rotation in (0, 90, 180, 270)),
    *({"device": name} for name, device in DEVICES.items() if device.controller),
]


def box(colour, x, y, width, height):
    palette = Palette(1)
    palette[0] = colour
    return TileGrid(Bitmap(width, height, 2), pixel_shader=palette, x=x, y=y)


@pytest.mark.parametrize("options", PANELS, ids=str)
def test_each_refresh_leaves_the_whole_picture_right(options):
    handheld = Handheld(**options)
    display = handheld.console.panel._display
    for mode in handheld.device.profile().address_modes[1:]:
        display.bus.send(0x36, bytes([mode]))  # The one that displayio expects.
    chance = random.Random(1)
    sizes = [(chance.randint(1, 30), chance.randint(1, 30)) for _ in range(6)]
    boxes = [box(0xFFFFFF * (n % 3 > 0), n, n, *size) for n, size in enumerate(sizes)]
    display.root_group = root = Group(scale=2, x=3, y=-5)
    for each in boxes:
        root.append(each)
    for _ in range(20):
        moved = chance.choice(boxes)
        moved.x, moved.y = chance.randint(-20, 60), chance.randint(-20, 60)
        moved.hidden = chance.random() < 0.2
        display.refresh()
        expected = Image.new("1", handheld.image().size)
        for n, (each, (width, height)) in enumerate(zip(boxes, sizes, strict=True)):
            left, top = 3 + 2 * each.x, -5 + 2 * each.y
            if not each.hidden:
                expected.paste(255 * (n % 3 > 0), (left, top, left + 2 * width, top + 2 * height))
        assert rows(handheld.image()) == rows(expected)
    sent = handheld.panel.traffic
    display.refresh()
    assert handheld.panel.traffic == sent


def test_the_font_is_the_board_s_ascii():
    terminus = Font(font.rows())
    assert terminus.get_glyph(ord("é")) is None
    glyph = terminus.get_glyph(ord("T"))
    letter = glyph.bitmap.rows[12 * glyph.tile_index :][:12]
    assert list(letter) == [0] * 2 + [0b11111000] + [0b00100000] * 7 + [0] * 2
