import pytest
from pocketwell.models.controllers.pictures import picture
from pocketwell.models.controllers.sh1107 import SH1107

from support.handheld import lit


def cleared(*arguments, **options):
    panel = SH1107(*arguments, **options)
    panel.ram[:] = bytes(2048)
    return panel


def panel_with_a_dot():
    """Column 0x25, page 2, bit 1."""
    panel = cleared()
    panel.command(b"\xaf\xb2\x12\x05")
    panel.data(b"\x02")
    return panel


@pytest.mark.parametrize(
    ("commands", "dots"),
    [
        (b"", {(37, 17)}),
        (b"\xae", set()),
        (b"\xa1", {(37, 110)}),
        (b"\xc8", {(90, 17)}),
        (b"\xd3\x60", {(69, 17)}),
        (b"\xdc\x05", {(32, 17)}),
        (b"\xa8\x1f", set()),
    ],
)
def test_commands_change_what_is_seen(commands, dots):
    panel = panel_with_a_dot()
    panel.command(commands)
    assert lit(picture(panel, 0)) == dots


@pytest.mark.parametrize(("command", "count"), [(b"\xa7", 128 * 128 - 1), (b"\xa5", 128 * 128)])
def test_inverse_and_all_on(command, count):
    panel = panel_with_a_dot()
    panel.command(command)
    assert len(lit(picture(panel, 90))) == count


def test_an_argument_is_no_command_even_when_it_comes_by_itself():
    panel = panel_with_a_dot()
    panel.command(b"\x81")
    panel.command(b"\xae")
    assert (panel.awake, panel.contrast) == (True, 0xAE)
    assert (panel.command_bytes, panel.data_bytes) == (6, 1)


def test_the_column_wraps_and_the_page_stays():
    panel = cleared()
    panel.command(b"\xaf\xb1\x17\x0f")
    panel.data(b"\x01\x01")
    assert lit(picture(panel, 0)) == {(127, 8), (0, 8)}


def test_in_vertical_mode_the_page_advances():
    panel = cleared()
    panel.command(b"\xaf\x21\xbf\x10\x03")
    panel.data(b"\x01\x01")
    assert lit(picture(panel, 0)) == {(3, 120), (3, 0)}
