"""The shim's quick drawing against Blinka's own, and the faults that it mends."""

import random

import pytest
from pocketwell.models.devices import DEFAULT, DEVICES
from pocketwell.shim.blinka import Bitmap, BusDisplay, Group, Palette, TileGrid
from pocketwell.shim.bus import SPI, FourWire
from pocketwell.shim.circuit import Circuit
from pocketwell.shim.clock import Clock
from pocketwell.shim.font import FONT

from hw.profile import Profile

SIDE = 32


def display(rotation):
    circuit = Circuit(Clock(0, 1), DEVICES[DEFAULT], DEVICES[DEFAULT].pins, Profile(), 0)
    circuit.panel.ram[:] = bytes(2048)
    bus = FourWire(SPI(circuit.pins["GP18"]), command=circuit.pins["GP20"])
    return circuit.panel, BusDisplay(
        bus,
        b"\xaf\x00",
        width=SIDE,
        height=SIDE,
        rotation=rotation,
        color_depth=1,
        grayscale=True,
        pixels_in_byte_share_row=False,
        data_as_commands=True,
        brightness_command=0x81,
        SH1107_addressing=True,
        auto_refresh=False,
    )


def drawn_by_blinka(screen):
    pages, mask = bytearray(SIDE * SIDE // 8), bytearray(SIDE * SIDE // 8)
    screen._core.fill_area(screen._core.area, memoryview(mask).cast("I"), memoryview(pages))
    return pages


def on_panel(panel):
    return b"".join(panel.ram[page * 128 : page * 128 + SIDE] for page in range(SIDE // 8))


def random_grid(chance):
    sheet = Bitmap(6, 8, 4)
    sheet.pixels.flat = [byte & 3 for byte in chance.randbytes(48)]
    palette = Palette(4)
    palette[1], palette[2] = 0xFFFFFF, chance.choice((0x00FF00, 0xFF00FF))
    palette.make_transparent(3)
    across, down = chance.randint(1, 3), chance.randint(1, 3)
    grid = TileGrid(
        sheet, pixel_shader=palette, width=across, height=down, tile_width=3, tile_height=4
    )
    for index in range(across * down):
        grid[index] = chance.randrange(4)
    grid.flip_x, grid.flip_y, grid.transpose_xy = (chance.random() < 0.3 for _ in range(3))
    grid.x, grid.y = chance.randint(-8, 24), chance.randint(-8, 24)
    return grid


def disturb(group, chance):
    grid = chance.choice(group)
    match chance.randrange(8):
        case 0:
            grid.x, grid.y = chance.randint(-8, 24), chance.randint(-8, 24)
        case 1:
            grid.hidden = not grid.hidden
        case 2:
            grid[chance.randrange(grid.width), chance.randrange(grid.height)] = chance.randrange(4)
        case 3:
            grid.bitmap[chance.randrange(48)] = chance.randrange(4)
        case 4:
            grid.pixel_shader[0] = chance.choice((0, 0xFFFFFF))
        case 5:
            group[group.index(grid)] = random_grid(chance)
        case 6:
            group.x += chance.randint(-3, 3)
        case 7:
            group.hidden = not group.hidden


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_partial_updates_equal_blinka_s_full_drawing(rotation):
    chance = random.Random(rotation)
    panel, screen = display(rotation)
    for _ in range(8):
        root = Group()
        for scale in (2, 1):
            root.append(Group(scale=scale, x=chance.randint(-4, 4), y=chance.randint(-4, 4)))
            for _ in range(3):
                root[-1].append(random_grid(chance))
        screen.root_group = root
        for _ in range(15):
            screen.refresh()
            assert on_panel(panel) == drawn_by_blinka(screen)
            disturb(chance.choice(root), chance)


def test_a_second_refresh_sends_nothing():
    panel, screen = display(90)
    screen.root_group = Group()
    screen.root_group.append(random_grid(random.Random(0)))
    screen.refresh()
    sent = panel.traffic
    screen.refresh()
    assert panel.traffic == sent


@pytest.mark.parametrize("index", [-1, 6, (3, 0), (0, 2), (-1, 0)])
def test_indexes_that_raise_on_the_board_raise_here(index):
    grid = TileGrid(Bitmap(1, 1, 2), pixel_shader=Palette(2), width=3, height=2)
    for target in (Bitmap(3, 2, 2), grid):
        with pytest.raises(IndexError):
            target[index] = 0
        with pytest.raises(IndexError):
            target[index]


def test_values_that_raise_on_the_board_raise_here():
    bitmap = Bitmap(2, 2, 2)
    with pytest.raises(ValueError, match="0-1"):
        bitmap[0] = 2
    with pytest.raises(ValueError, match="0-0"):
        TileGrid(bitmap, pixel_shader=Palette(2))[0] = 1


def test_the_font_is_the_board_s_sheet_of_ascii():
    assert FONT.get_glyph(ord("T")) == (FONT.bitmap, ord("T") - 32, 6, 12, 0, 0, 6, 0)
    assert FONT.get_glyph(ord("é")) is None
    left = (ord("T") - 32) * 6
    rows = ["".join(".#"[FONT.bitmap[left + x, y]] for x in range(6)) for y in range(12)]
    assert rows == ["......"] * 2 + ["#####."] + ["..#..."] * 7 + ["......"] * 2
