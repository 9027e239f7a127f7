"""The generated art files, and the writers that make them."""

import zlib

import pytest
from click.testing import CliRunner
from PIL import Image
from pocketwell.content.art import __main__, files, fonts, formats
from pocketwell.content.art.typeface.lettering import lettering


def dot(size, *place):
    picture = Image.new("1", size)
    if place:
        picture.putpixel(place, 1)
    return picture


def test_the_committed_files_are_those_that_the_generators_make():
    arts = list(files.draw_all())
    stale = [path.name for art in arts for path in art.stale_files()]
    assert stale == [], "run `python -P -m pocketwell.content.art`"
    committed = {*files.ROOT.rglob("*.mono*.bin"), *files.ROOT.rglob("*.colour*.bin")}
    assert committed == {path for art in arts for path in art.files()}


def test_the_240_pixel_art_leaves_room_on_a_pico_w_s_drive():
    assert sum(path.stat().st_size for path in files.ROOT.rglob("*.colour240.bin")) < 135_000


@pytest.mark.parametrize("style", files.STYLES)
def test_every_letter_of_the_font_is_different(style):
    masks = fonts.font(style)
    assert len({masks[code].tobytes() for code in range(32, 127)}) == 95


def test_another_build_of_zlib_does_not_make_an_image_stale(monkeypatch):
    picture = Image.linear_gradient("L").resize((200, 40))
    ours = formats.colour_image(picture)
    compress = zlib.compress
    monkeypatch.setattr(zlib, "compress", lambda data, level: compress(data, 1))
    theirs = formats.colour_image(picture)
    assert theirs != ours
    assert formats.same_colour_image(theirs, ours)
    assert not formats.same_colour_image(formats.colour_image(picture.rotate(180)), ours)
    assert not formats.same_colour_image(ours[:50], ours)


def test_equal_pictures_are_stored_once_and_others_overlap():
    blank, marked = dot((6, 6)), dot((6, 6), 1, 1)
    data = formats.colour_sheet({0: blank, 2: marked, 3: blank, 4: marked.copy()})
    assert data[12:17] == bytes([0, 0, 1, 0, 1])
    # The header, the table, and two tiles of 36 pixels that share a run of 28 dark ones.
    assert len(data) == 18 + 2 * (2 + 72 - 28)


@pytest.mark.parametrize(
    ("pictures", "cause"),
    [
        ({1: dot((6, 6))}, "needs picture 0"),
        ({0: dot((6, 6), 0, 0)}, "must be dark"),
        ({0: dot((6, 6)), 9: dot((6, 8))}, "picture 9 is not of the same size"),
        ({0: dot((5, 6))}, "even width and height"),
        (
            {0: dot((16, 16))} | {n: dot((16, 16), *divmod(n, 16)) for n in range(1, 256)},
            "only 255",
        ),
    ],
)
def test_a_sheet_that_a_panel_could_not_show_is_refused(pictures, cause):
    with pytest.raises(ValueError, match=cause):
        formats.mono_sheet(pictures, 90)


@pytest.mark.parametrize("height", [10, 17, 30])
def test_a_title_s_capitals_are_as_tall_as_asked(height):
    assert lettering("THE WELL", height).height == height


def test_the_command_previews_art_and_refuses_a_name_that_it_does_not_know(tmp_path):
    result = CliRunner().invoke(__main__.main, ["logo", "--preview", str(tmp_path)])
    assert (result.exit_code, result.output) == (0, "")
    assert len(list(tmp_path.glob("data-logo.*.png"))) == 3
    assert "no art file has 'lgoo'" in CliRunner().invoke(__main__.main, ["lgoo"]).output
