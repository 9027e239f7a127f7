import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from pocketwell.models.controllers.colour import gc9107, st7789
from pocketwell.models.controllers.pictures import picture
from pocketwell.scripting.recording import Recorder
from pocketwell.scripting.script import enlarged

from support.handheld import Handheld


def send(chip, command, data=b""):
    chip.command(bytes([command]))
    chip.data(data)


@pytest.mark.parametrize(
    ("command", "data", "place", "colour"),
    [
        (0x00, b"", (5, 9), (255, 0, 0)),
        (0x20, b"", (5, 9), (0, 255, 255)),
        (0x36, b"\x08", (5, 9), (0, 0, 255)),
        (0x36, b"\x40", (234, 9), (255, 0, 0)),
        (0x36, b"\x70", (230, 5), (255, 0, 0)),
        (0x10, b"", (5, 9), (0, 0, 0)),
    ],
)
def test_a_red_pixel_shows_where_and_how_the_registers_say(command, data, place, colour):
    chip = st7789()
    chip.backlight = 1
    chip.command(b"\x11\x21\x29")
    send(chip, 0x3A, b"\x55")
    send(chip, command, data)
    send(chip, 0x2A, b"\0\5\0\5")
    send(chip, 0x2B, b"\0\x09\0\x09")
    send(chip, 0x2C, b"\x07\xe0\xf8\x00")  # The second pixel goes round the window.
    assert picture(chip, 0).getpixel(place) == colour


def test_a_film_keeps_the_panel_s_size_and_colours(tmp_path):
    handheld = Handheld(device="picosystem")
    recorder = Recorder(handheld)
    for key in ("down", "drop", "drop"):
        handheld.tap(key)
        recorder.wait(100)
    recorder.save(tmp_path / "film.gif", 2)
    with Image.open(tmp_path / "film.gif") as film:
        film.seek(film.n_frames - 1)
        assert film.convert("RGB").tobytes() == enlarged(handheld.image(), 2).tobytes()


@given(
    columns=st.tuples(st.integers(120, 132), st.integers(0, 6)),
    rows=st.tuples(st.integers(152, 164), st.integers(0, 6)),
    writes=st.lists(st.binary(max_size=120), max_size=4),
)
def test_pixels_land_alike_however_the_writes_divide_them(columns, rows, writes):
    """The windows lie across the corner of RAM, and the pixels may go round them."""
    chips = gc9107(), gc9107()
    singly = [bytes([byte]) for byte in b"".join(writes)]
    for chip, parts in zip(chips, (writes, singly), strict=True):
        send(chip, 0x3A, b"\x55")
        for command, (first, more) in ((0x2A, columns), (0x2B, rows)):
            send(chip, command, bytes([0, first, 0, first + more]))
        chip.command(b"\x2c")
        for part in parts:
            chip.data(part)
    assert chips[0].ram == chips[1].ram
