"""The panels on the shim, brought up as on the board, and shared with displayio."""

import random

import pytest
from pocketwell.models.controllers.pictures import picture

from support.handheld import Handheld, drive_with, lit

ROTATIONS = (0, 90, 180, 270)
DEVICES = ("pico-oled", "pico-lcd-1.3", "picosystem", "thumby-color")
WHITE = 0xFFFF

PROGRAM = """
    import displayio
    from hw.handheld import Handheld

    console = Handheld()
    console.displayio = displayio
    while True:
        console.buttons.poll(console.clock.now())
"""


@pytest.fixture(scope="module")
def bench(tmp_path_factory):
    """Switches on a handheld whose `console` is the hardware itself."""
    root = drive_with(tmp_path_factory.mktemp("bench"), PROGRAM)

    def switch_on(device=DEVICES[0], **options):
        handheld = Handheld(
            root=root, device=device, files={"pocketwell-device.txt": device}, **options
        )
        assert handheld.console.panel.has_colour == (device != DEVICES[0])
        return handheld

    return switch_on


def flush(panel):
    while panel.flush():
        pass


def dot(console, x, y):
    """A group that holds one lit pixel, and that pixel's grid."""
    displayio = console.displayio
    palette = displayio.Palette(1)
    palette[0] = 0xFFFFFF
    grid = displayio.TileGrid(displayio.Bitmap(1, 1, 1), pixel_shader=palette, x=x, y=y)
    group = displayio.Group()
    group.append(grid)
    return group, grid


@pytest.mark.parametrize(
    ("rotation", "column", "row"), [(0, 3, 20), (90, 107, 3), (180, 124, 107), (270, 20, 124)]
)
def test_a_rotation_turns_the_chip_s_picture_and_not_the_player_s(bench, rotation, column, row):
    handheld = bench(settings=f"POCKETWELL_ROTATION = {rotation}")
    handheld.console.panel.show(dot(handheld.console, 3, 20)[0])
    assert lit(picture(handheld.panel, 0)) == {(column, row)}
    assert lit(handheld.image()) == {(3, 20)}


@pytest.mark.parametrize("rotation", ROTATIONS)
def test_partial_updates_land_in_the_right_place(bench, rotation):
    handheld = bench(settings=f"POCKETWELL_ROTATION = {rotation}")
    group, grid = dot(handheld.console, 0, 0)
    handheld.console.panel.show(group)
    chance = random.Random(rotation)
    for _ in range(30):
        grid.x, grid.y = chance.randrange(128), chance.randrange(128)
        sent = handheld.panel.data_bytes
        handheld.console.panel.show(group)
        assert lit(handheld.image()) == {(grid.x, grid.y)}
        assert handheld.panel.data_bytes - sent <= 2


@pytest.mark.parametrize("device", DEVICES)
def test_displayio_and_the_painter_take_turns(bench, device):
    handheld = bench(device=device)
    panel = handheld.console.panel
    group, _ = dot(handheld.console, 5, 5)
    for _ in range(2):
        panel.box(0, 0, 9, 9, WHITE)  # On the OLED this is still waiting to be sent.
        panel.show(group)
        flush(panel)
        assert lit(handheld.image()) == {(5, 5)}
        panel.clear(0)
        panel.box(40, 7, 2, 1, WHITE)
        flush(panel)
        assert lit(handheld.image()) == {(40, 7), (41, 7)}


def test_glass_with_an_offset_needs_the_setting(bench):
    def seen(**options):
        handheld = bench(glass_offset=96, **options)
        handheld.console.panel.show(dot(handheld.console, 10, 10)[0])
        return lit(handheld.image())

    assert seen() == {(10, 42)}
    assert seen(settings="POCKETWELL_OFFSET = 96") == {(10, 10)}


@pytest.mark.parametrize("device", DEVICES)
def test_sleep_darkens_the_panel_and_keeps_its_picture(bench, device):
    handheld = bench(device=device)
    panel = handheld.console.panel
    panel.show(dot(handheld.console, 1, 2)[0])
    panel.sleep()
    assert lit(handheld.image()) == set()
    panel.wake()
    assert lit(handheld.image()) == {(1, 2)}


def test_brightness_sets_the_contrast_and_starts_low(bench):
    handheld = bench()
    assert handheld.panel.contrast < 128
    for percent, contrast in ((100, 255), (50, 127), (0, 0)):
        handheld.console.panel.set_brightness(percent)
        assert handheld.panel.contrast == contrast
    assert not any(handheld.panel.ram)


def test_the_oled_is_not_lit_until_its_ram_is_clear(bench, monkeypatch):
    model = type(bench().panel)
    command, data, events = model.command, model.data, []

    def note_command(panel, sent):
        command(panel, sent)
        events.append((panel.awake, 0))

    def note_data(panel, sent):
        data(panel, sent)
        events.append((panel.awake, bytes(sent).count(0)))

    monkeypatch.setattr(model, "command", note_command)
    monkeypatch.setattr(model, "data", note_data)
    assert bench().panel.awake
    first_lit = [awake for awake, _ in events].index(True)
    assert sum(zeros for _, zeros in events[:first_lit]) == 2048


@pytest.mark.parametrize("device", DEVICES[1:])
def test_a_colour_panel_is_dark_until_its_first_picture(bench, device):
    handheld = bench(device=device)
    panel = handheld.console.panel
    panel.set_brightness(100)
    panel.clear(WHITE)
    assert lit(handheld.image()) == set()
    for wake in (panel.flush, panel.wake):
        wake()
        assert len(lit(handheld.image())) == panel.size**2
        panel.sleep()
