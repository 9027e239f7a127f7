"""Each board's own CircuitPython: its flash, its arithmetic, its sound, play and a restart."""

import ast
import math
from itertools import pairwise
from statistics import median

import pytest
from pocketwell.build.boards import LAYOUTS
from pocketwell.emulator.images import boards_of
from pocketwell.emulator.pico import Pico
from pocketwell.models.devices import DEFAULT, DEVICES

from support import menus
from support.runtimes.emulator import emulated, loaded_images
from support.runtimes.side_by_side import both

EVERY_BOARD = [(device, board) for device in DEVICES for board in boards_of(device)]
SUMS = (
    "7.5 // 2", "2 ** 0.5", "-7.25 % 2", "float(-5000000)", "int(-2.75)", "round(2.5)", "1 / 3",
    "math.floor(-1.5)", "math.ceil(1.25)", "math.sqrt(2)", "math.sin(1)", "math.exp(2.5)",
    "math.log(10)", "math.atan2(1, -2)", "math.pow(1.5, -3)", "float('%.3f' % 2.71828)",
    "struct.unpack('d', struct.pack('d', 1.25))[0]", "array.array('d', [3])[0]", "10 ** 20 / 7",
)  # fmt: skip
SPEAKER = """
    import time
    from hw.handheld import Handheld
    buzzer = Handheld().buzzer
    buzzer.tone(440)
    print("sounding")
    while True:
        time.sleep(1)
"""


def printed_by(code, device=DEFAULT, board=None):
    files = {"code.py": f"{code}\nprint('the end')".encode()}
    with Pico(loaded_images(device, board), files, device=device, boot=False) as pico:
        return pico.wait_for("the end").partition("the end")[0].splitlines()[-1]


@pytest.mark.parametrize(("device", "board"), EVERY_BOARD)
def test_both_games_play_as_on_the_shim_and_restart(device, board):
    with both(device=device, board=board) as h:
        for mode in (("Fusegrain", "Start"), ("Squares", "Endless")):
            menus.start(h, *mode)
            h.tap("left", "up", "drop")
            h.wait(900)
            h.compare("play")
            h.shim.restart()
            h.board.restart()
            h.compare("home")


def test_floating_point_is_right_on_the_rp2350():
    code = f"import array, math, struct\nprint([{', '.join(SUMS)}])"
    printed = printed_by(code, board="pico2")
    names = {name: __import__(name) for name in ("array", "math", "struct")}
    for text, result in zip(SUMS, ast.literal_eval(printed), strict=True):
        assert math.isclose(result, eval(text, names), rel_tol=1e-5), text


@pytest.mark.parametrize(("device", "board"), [(DEFAULT, "pico2"), ("sprig", None)])
def test_circuitpython_formats_a_blank_flash_as_its_layout_says(device, board):
    images = loaded_images(device, board)
    with Pico.from_flash(images.firmware, device, boot=False) as pico:
        pico.wait_for("Hello World")
    assert int.from_bytes(pico.volume[19:21], "little") == LAYOUTS[images.board].sectors


@pytest.mark.parametrize("board", boards_of(DEFAULT))
@pytest.mark.parametrize("usb", [True, False])
def test_a_power_cut_tears_an_erase_and_the_flash_boots_again(board, usb):
    files = {"code.py": b"import microcontroller as m\nif not m.nvm[0]: m.nvm[0] = 1\nm.nvm[1] = 7"}
    with Pico(loaded_images(board=board), files, nvm=bytes(4096), usb=usb, boot=False) as pico:
        while pico.nvm[0] == 0:
            pico.wait(10)
    assert set(pico.nvm) == {0, 0xFF}
    with Pico.from_flash(bytes(pico.flash), usb=usb, boot=False) as again:
        again.wait(1600)
    assert again.nvm == b"\xff\x07" + pico.nvm[2:]


def hertz_of(rises_us):
    return 1e6 / median(later - earlier for earlier, later in pairwise(rises_us))


def rises(changes, pin):
    """The changes in which the pin went high."""
    return [now for before, now in pairwise(changes) if (now[1] & ~before[1]) >> pin & 1]


def test_the_thumby_s_speaker_gets_a_square_wave():
    with emulated(SPEAKER, mpy=True, device="thumby-color", boot=False) as pico:
        pico.wait_for("sounding")
        changes = pico.listen(30)
    assert hertz_of([us for us, _ in rises(changes, 23)]) == pytest.approx(440, abs=1)
    assert hertz_of([us for us, _ in changes]) == pytest.approx(880, rel=0.01)


def test_the_sprig_s_amplifier_gets_a_square_wave():
    data, bit_clock, word_select = 9, 10, 11
    with emulated(SPEAKER, mpy=True, device="sprig", boot=False) as pico:
        pico.wait_for("sounding")
        pico.wait(30)
        bits = rises(pico.listen(30), bit_clock)
    # A sample's sign is the bit after the one at which the word select rises.
    signs = [bits[bits.index(change) + 1] for change in rises(bits[:-1], word_select)]
    assert hertz_of([us for us, _ in signs]) == pytest.approx(32_000, rel=0.01)
    assert hertz_of([us for us, _ in rises(signs, data)]) == pytest.approx(440, rel=0.02)
