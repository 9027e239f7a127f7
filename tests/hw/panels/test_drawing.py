"""Boxes, text, tiles and images against Pillow's, on every bus, rotation and size."""

from random import Random

import pytest
from PIL import Image, ImageChops, ImageDraw
from pocketwell.content.art import fonts, logo
from pocketwell.content.art.files import ROOT
from pocketwell.content.art.palette import ACCENT, BACKGROUND, DIM, ON_ACCENT, TEXT, shades

from console.core.theme import INVERT
from support.pictures.panels import COLOUR, MONO, Rig
from support.pictures.reading import read_lines, read_text

PRINTABLE = "".join(map(chr, range(32, 127)))


@pytest.fixture(params=MONO + COLOUR)
def rig(request, tmp_path):
    return Rig(request.param, tmp_path)


def as_shown(picture):
    """A picture with only the bits that RGB565 keeps."""
    five, six = ([n >> k << k | n >> 8 - k for n in range(256)] for k in (3, 2))
    return picture.convert("RGB").point(five + six + five)


def test_boxes_fill_exactly_their_part_of_the_panel(rig):
    random = Random(1)
    for _ in range(120):
        x, y = (random.randrange(-10, rig.size + 5) for _ in "xy")
        width, height = (random.choice([-3, 0, 1, 2, 3, 8, 21, 70, 300]) for _ in "xy")
        colour = random.getrandbits(16)
        rig.panel.box(x, y, width, height, colour)
        if width > 0 and height > 0:
            box = x, y, x + width - 1, y + height - 1
            ImageDraw.Draw(rig.expected).rectangle(box, rig.colour(colour))
        if random.random() < 0.3:
            rig.check()
    rig.check()


def test_a_box_inverts_exactly_its_part_of_a_one_bit_panel(rig):
    if rig.panel.has_colour:
        pytest.skip("only a one-bit panel inverts")
    random = Random(2)
    for _ in range(40):
        x, y, width, height = (random.randrange(1, 64) for _ in range(4))
        rig.panel.box(x, y, width, height, INVERT)
        box = x, y, x + width, y + height
        rig.expected.paste(ImageChops.invert(rig.expected.crop(box)), box)
    rig.check()


@pytest.mark.parametrize(("colour", "behind"), [(TEXT, BACKGROUND), (ON_ACCENT, ACCENT)])
def test_text_is_the_font_s_letters_without_those_that_cross_the_edge(rig, colour, behind):
    random, masks, panel = Random(2), rig.font(), rig.panel
    width, height = panel.letter_width, panel.line_height
    for start in range(0, 95, 5):
        panel.clear(behind)
        rig.expected.paste(rig.colour(behind), (0, 0, rig.size, rig.size))
        text = PRINTABLE[start : start + 24]
        x, y = random.randrange(-20, 30), random.randrange(-4, rig.size - height + 5)
        panel.text(text, x, y, colour, behind)
        x, y = rig.place(x, y)
        for letter in text:
            if 0 <= x <= rig.size - width and 0 <= y <= rig.size - height:
                rig.expected.paste(rig.colour(colour), (x, y), shades(masks[ord(letter)], 4))
            x += width
        rig.check(tolerance=6 if rig.size == 240 else 0)  # Blends are rounded to five bits.


def test_text_can_be_read_back(rig):
    panel, lines = rig.panel, ["Il1| O0o, rn m.", "a-b_c 'x' (1/9)"]
    lines += ["A" + PRINTABLE[start : start + 19] for start in range(1, 95, 19)]
    panel.clear(BACKGROUND)
    panel.box(0, 0, rig.size, panel.line_height, ACCENT)
    for row, line in enumerate(lines):
        colours = (DIM, BACKGROUND) if row else (ON_ACCENT, ACCENT)
        panel.text(line, 2, row * panel.line_height, *colours)
    panel.text("Best", 2, 8 * panel.line_height, TEXT, BACKGROUND)
    panel.text("1,200", rig.size // 2 + 2, 8 * panel.line_height, TEXT, BACKGROUND)
    assert read_text(rig.image()) == [*lines, "Best 1,200"]
    assert [line.inverted for line in read_lines(rig.image())] == [True] + [False] * 7


def test_a_code_beyond_ascii_shows_as_question_marks(rig):
    rig.panel.text("caf\u00e9", 0, 0, TEXT, 0)
    assert read_text(rig.image()) == ["caf??"]


@pytest.mark.parametrize(
    ("size", "colours"), [((6, 6), 9), ((2, 4), 9), ((22, 38), 5), ((18, 20), 40)]
)
def test_a_tile_replaces_what_was_there(rig, size, colours):
    random = Random(3)
    pictures = {0: Image.new("RGB", size)}
    pictures |= {number: rig.noise(random, size, colours) for number in range(300, 320)}
    sheet = rig.panel.load_sheet(rig.write("SHEETS", pictures))
    assert (sheet.width, sheet.height) == size
    for _ in range(80):
        number = random.choice(list(pictures))
        x, y = random.randrange(-4, rig.size), random.randrange(-4, rig.size)
        rig.panel.tile(sheet, sheet.tile_ids[number], x, y)
        x, y = rig.place(x, y)
        if 0 <= x <= rig.size - size[0] and 0 <= y <= rig.size - size[1]:
            rig.expected.paste(pictures[number], (x, y))
    rig.check()


@pytest.mark.parametrize("name", fonts.SHEETS)
def test_the_shared_sheets_show_what_their_generators_drew(rig, name):
    sheet = rig.panel.load_sheet(str(ROOT / name))
    columns = rig.size // sheet.width
    for i, (number, picture) in enumerate(fonts.SHEETS[name](rig.style).items()):
        place = i % columns * sheet.width, i // columns * sheet.height
        rig.panel.tile(sheet, sheet.tile_ids[number], *place)
        rig.expected.paste(as_shown(picture), place)
    rig.check()


def test_images_are_centred(rig):
    picture = rig.noise(Random(4), (102, 58))
    rig.panel.image(rig.write("IMAGES", picture), 61)
    rig.expected.paste(picture, rig.place((rig.size - 102) // 2, 61))
    picture = as_shown(logo.logo(rig.style))
    rig.panel.image(str(ROOT / "data/logo"), 2)
    rig.expected.paste(picture, rig.place((rig.size - picture.width) // 2, 2))
    rig.check()


@pytest.mark.parametrize("kind", ["spi90", "colour240"])
@pytest.mark.parametrize(
    "damage",
    [lambda _: b"", lambda d: d[:7], lambda d: d[:-1], lambda d: d + b"\n", lambda d: d[::-1]],
    ids=["empty", "short header", "cut", "longer", "another file"],
)
def test_a_damaged_file_is_refused_by_name(kind, damage, tmp_path):
    rig = Rig(kind, tmp_path)
    name = rig.write("IMAGES", rig.noise(Random(5), (8, 8)))
    for path in tmp_path.iterdir():
        path.write_bytes(damage(path.read_bytes()))
    for load in (rig.panel.load_sheet, rig.panel.load_font, lambda name: rig.panel.image(name, 0)):
        with pytest.raises(ValueError, match=r"art\.\w+\.bin is damaged"):
            load(name)
