"""The shim's clock, drive, keypad and save memory, under small programs."""

import sys
import textwrap
from contextlib import nullcontext

import pytest
from pocketwell.shim import BLANK, Flash, PowerCut

from support.handheld import Handheld

LOOP = """
import board, keypad, supervisor
matrix = keypad.KeyMatrix(
    [board.GP2, board.GP3], [board.GP4, board.GP5, board.GP6, board.GP7],
    interval=0.001, max_events=3,
)
console = []
event = keypad.Event()
def on_key(event):
    console.append((event.key_number, event.pressed))
{}
while True:
    now = supervisor.ticks_ms()
    while matrix.events.get_into(event):
        on_key(event)
"""
SAVE_ON_KEY = """
    from microcontroller import nvm
    def on_key(event):
        try:
            nvm[2:6] = b"\\0\\1\\2\\3"
        except BaseException:
            nvm[100] = 0
            raise
"""


@pytest.fixture
def boot(tmp_path):
    def switch_on(program="", **options):
        (tmp_path / "code.py").write_text(LOOP.format(textwrap.dedent(program)))
        return Handheld(root=tmp_path, **options)

    return switch_on


def test_ticks_first_wrap_65_seconds_after_power_on(boot):
    handheld = boot()
    handheld.wait(65_536)
    assert handheld.modules["__main__"].now == 2**29 - 1
    handheld.wait(1)
    assert handheld.modules["__main__"].now == 0


def test_a_wait_can_end_inside_a_sleep(boot):
    handheld = boot("import time\ndef on_key(event): time.sleep(0.1); console.append('up')")
    handheld.press("left")
    handheld.wait(99)
    assert handheld.console == []
    handheld.wait(2)
    assert handheld.console == ["up"]


def test_a_loop_that_only_watches_the_clock_sees_it_move(boot):
    handheld = boot("while supervisor.ticks_ms() < 30: pass", ticks=0)
    assert handheld.clock.now == 30


def test_firmware_that_never_reads_a_key_is_reported(boot):
    with pytest.raises(TimeoutError):
        boot("import time\nwhile True: time.sleep(1)")


def test_a_full_queue_loses_the_newest_event(boot):
    handheld = boot()
    for key in ("left", "right", "up", "down"):
        handheld.press(key)
    handheld.wait(1)
    assert handheld.console == [(0, True), (1, True), (2, True)]
    assert handheld.modules["__main__"].matrix.events.overflowed


@pytest.mark.parametrize(("program", "first"), [("", []), ("matrix.reset()", [(4, True)])])
def test_a_key_held_at_construction_gives_no_press_until_reset(boot, program, first):
    handheld = boot(program, held=["drop"])
    handheld.release("drop")
    handheld.wait(1)
    assert handheld.console == [*first, (4, False)]


@pytest.mark.parametrize("name", ["typing", "random", "engine", "adafruit_display_text"])
def test_only_the_drive_and_the_built_ins_can_be_imported(boot, name):
    with pytest.raises(ImportError, match=name):
        boot(f"import {name}")


def test_each_boot_has_modules_of_its_own(boot, tmp_path):
    (tmp_path / "lib").mkdir()
    (tmp_path / "lib" / "tally.py").write_text("boots = []")
    for _ in range(2):
        assert boot("import tally; tally.boots.append(1)").modules["tally"].boots == [1]
    assert not {"tally", "displayio", "board"} & set(sys.modules)


def test_the_drive_is_read_from_its_root_and_never_written(boot, tmp_path):
    (tmp_path / "data.bin").write_bytes(b"abc")
    assert boot("console = open('/../data.bin', 'rb').read()").console == b"abc"
    with pytest.raises(OSError, match="Read-only"):
        boot("open('/data.bin', 'ab')")
    with pytest.raises(OSError, match="No such file"):
        boot(f"open({__file__!r})")


def test_an_error_that_the_firmware_only_prints_fails_a_test(boot):
    program = "import traceback\ntry: 1 / 0\nexcept Exception as e: traceback.print_exception(e)"
    with pytest.raises(AssertionError, match="ZeroDivisionError"):
        boot(program)
    assert "ZeroDivisionError" in boot(program, expect_errors=True).serial


@pytest.mark.parametrize(
    ("second", "error"),
    [
        ("GP28, frequency=500", ValueError),  # The other channel of the slice.
        ("GP28, variable_frequency=True", ValueError),
        ("GP12, frequency=1000", None),
        ("GP14, variable_frequency=True", None),
    ],
)
def test_the_two_channels_of_a_pwm_slice_share_a_frequency(boot, second, error):
    program = "from pwmio import PWMOut\nPWMOut(board.GP13, frequency=1000)\n"
    with pytest.raises(error) if error else nullcontext():
        assert len(boot(f"{program}PWMOut(board.{second})").pins) == 8


def test_the_thumby_s_speaker_cannot_have_its_backlight_s_pwm_channel(tmp_path):
    (tmp_path / "code.py").write_text("import board, pwmio\npwmio.PWMOut(board.SPEAKER)")
    with pytest.raises(RuntimeError, match="in use"):
        Handheld(root=tmp_path, device="thumby-color")


def test_a_restart_runs_finally_frees_the_pins_and_leaves_the_display_alone(tmp_path):
    program = """
        import board, keypad, supervisor
        keys = keypad.Keys([board.SW_A], value_when_pressed=False, interval=0.001)
        try:
            while True:
                keys.events.get_into(keypad.Event()), supervisor.ticks_ms()
        finally:
            board.DISPLAY.bus.send(0x10, b"")"""
    (tmp_path / "code.py").write_text(textwrap.dedent(program))
    handheld = Handheld(root=tmp_path, device="picosystem")
    assert handheld.panel.awake
    handheld.restart()
    assert not handheld.panel.awake


def test_only_a_write_onto_blank_bytes_spares_the_erase():
    flash = Flash()
    flash.write(0, b"ab")
    flash.write(2, b"c")
    assert flash.erases == 0
    flash.write(2, b"c")
    assert (flash.erases, flash.data[:4]) == (1, b"abc\xff")


@pytest.mark.parametrize(
    ("count", "torn_bits", "left"),
    [(0, 0, b"\xff\xff\xff\xff"), (2, 0, b"\0\1\xff\xff"), (3, 0x0F, b"\0\1\2\xf3")],
)
def test_a_cut_leaves_part_of_a_write_and_cannot_be_caught(boot, count, torn_bits, left):
    handheld = boot(SAVE_ON_KEY)
    handheld.nvm.cut_after(count, torn_bits)
    with pytest.raises(PowerCut):
        handheld.tap("drop")
    assert handheld.nvm.data == b"\xff\xff" + left + BLANK[6:]
    with pytest.raises(PowerCut):
        handheld.wait(1)


def test_a_cut_in_an_erase_leaves_some_bits_of_the_whole_sector(boot):
    handheld = boot(SAVE_ON_KEY, nvm=bytes(4096))
    handheld.nvm.cut_in_erase(0.25)
    with pytest.raises(PowerCut):
        handheld.tap("drop")
    assert int.from_bytes(handheld.nvm.data).bit_count() / 32768 == pytest.approx(0.25, abs=0.02)


def test_a_cut_after_an_erase_loses_what_was_not_yet_rewritten(boot):
    handheld = boot(SAVE_ON_KEY, nvm=b"x" * 4096)
    handheld.nvm.cut_after(8)
    with pytest.raises(PowerCut):
        handheld.tap("drop")
    assert handheld.nvm.data == b"xx\0\1\2\3xx" + BLANK[8:]


@pytest.mark.parametrize(
    ("statement", "error"),
    [("memoryview(nvm)", TypeError), ("nvm[0:2] = b'a'", ValueError), ("nvm[4096]", IndexError)],
)
def test_nvm_refuses_what_the_board_refuses(boot, statement, error):
    with pytest.raises(error):
        boot(f"from microcontroller import nvm\n{statement}")
