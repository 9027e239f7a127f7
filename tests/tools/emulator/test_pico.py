"""The emulated Pico, driven by a small program on the real hw/ package."""

import ast

import pytest
from PIL import ImageChops
from pocketwell.common.errors import UserError
from pocketwell.emulator.images import MAX_BALLAST
from pocketwell.emulator.pico import free_heap
from pocketwell.scripting.script import entropy

from hw.profile import KEYS
from support.runtimes.emulator import emulated, loaded_images

# It echoes key events, marks each on the panel, and runs each line that comes over serial.
PROGRAM = """
    import gc, os, sys, microcontroller, supervisor
    from hw.handheld import Handheld

    handheld = Handheld()
    nvm = microcontroller.nvm
    buttons = handheld.buttons
    kept = []

    WHITE = 0xFFFF

    def mark(x, colour):
        handheld.panel.box(x, 16, 2, 2, colour)
        while handheld.panel.flush():
            pass

    def loop():
        mark(0, 0)
        while True:
            while buttons.poll(supervisor.ticks_ms()):
                mark(8 * buttons.key, WHITE if buttons.pressed else 0)
                print("key", buttons.key, buttons.pressed)
            if supervisor.runtime.serial_bytes_available:
                print("=", repr(eval(sys.stdin.readline())), "done")

    def put(start, data):
        nvm[start : start + len(data)] = data

    loop()
"""
FILES = {
    "deep/in/A long name, with Ünicode.bin": bytes(range(256)) * 9,
    "deep/empty": b"",
    **{f"many/exactly-13.{n:02}": b"%d" % n for n in range(40)},
}


@pytest.fixture(scope="module")
def pico():
    with emulated(PROGRAM, files=FILES, seed=7, nvm=b"kept") as pico:
        yield pico


def evaluate(pico, expression):
    pico.send(expression.encode() + b"\r")
    return ast.literal_eval(pico.wait_for(" done\n").rpartition("= ")[2].rpartition(" done")[0])


def events_in(pico, ms):
    before = len(pico.serial)
    pico.wait(ms)
    lines = [line.split() for line in pico.serial[before:].splitlines()]
    return [(KEYS[int(number)], state == "True") for _, number, state in lines]


def test_it_is_circuitpython_on_a_pico(pico):
    assert evaluate(pico, "sys.implementation.name, os.uname().sysname") == (
        "circuitpython",
        "rp2040",
    )


def test_the_board_reads_the_drive(pico):
    for path in list(FILES)[:2]:
        assert evaluate(pico, f"open({path!a}, 'rb').read()") == FILES[path]
    many = evaluate(pico, "{n: open('many/../many/' + n).read() for n in os.listdir('many')}")
    assert many == {f"exactly-13.{n:02}": str(n) for n in range(40)}


def test_seeded_entropy_is_the_shims(pico):
    drawn = evaluate(pico, "[os.urandom(n) for n in (16, 3, 40)]")
    assert drawn == [entropy(7, 0, 16), entropy(7, 1, 3), entropy(7, 2, 40)]


@pytest.mark.parametrize("key", KEYS)
def test_each_contact_is_its_key(pico, key):
    pico.press(key)
    assert events_in(pico, 20) == [(key, True)]
    pico.release(key)
    assert events_in(pico, 20) == [(key, False)]


def test_the_diodes_stop_a_ghost_key(pico):
    corners = ("left", "right", "drop")
    for key in corners:
        pico.press(key)
    assert sorted(events_in(pico, 20)) == sorted((key, True) for key in corners)
    for key in corners:
        pico.release(key)
    assert len(events_in(pico, 20)) == 3


def test_a_bouncing_contact_ends_where_it_should(pico):
    pico.press("up", after_us=300, bounce_us=5000)
    pico.release("up", after_us=20_000, bounce_us=5000)
    assert events_in(pico, 40) == [("up", True), ("up", False)]


def test_the_trace_tells_which_bytes_changed_the_picture(pico):
    before, ram = pico.image(), bytearray(pico.panel.ram)
    with pico.record() as trace:
        pico.press("hold", after_us=5000)
        pico.wait(20)
    assert ImageChops.logical_xor(pico.image(), before).getbbox() == (48, 16, 50, 18)
    flips = [flip for change in trace.changes for flip in enumerate(change.flips, change.at)]
    assert sum(bits.bit_count() for _, bits in flips) == 4
    for at, bits in flips:
        ram[at] ^= bits
    assert ram == pico.panel.ram
    *_, commands, data = trace.transfers
    assert (commands.kind, data.kind) == ("command", "data")
    assert trace.presses[0] < commands.us < trace.last_change_us <= data.us
    pico.release("hold")
    pico.wait(20)
    assert pico.image() == before

    with pico.record() as trace:
        evaluate(pico, "mark(3, 0)")
    assert trace.transfers
    assert trace.last_change_us is None


def test_an_expression_is_evaluated_without_the_board_s_knowing(pico):
    assert pico.evaluate("len(kept), 'é'") == (0, "é")
    used, start_us = pico.heap().used, pico.now_us
    assert pico.evaluate("kept.append(bytearray(999)) or sum(range(20000))") == 199_990_000
    assert pico.now_us - start_us < 1000
    assert pico.heap().used == used
    assert evaluate(pico, "len(kept)") == 0
    with pytest.raises(UserError, match="ZeroDivisionError"):
        pico.evaluate("1 // 0")


def test_the_heap_is_read_as_the_board_reads_it(pico):
    with pico.record() as trace:
        pico.wait(5)
    assert {each.allocated for each in trace.frames} == {0}

    before = pico.live_heap()
    evaluate(pico, "kept.append(bytearray(20000)) or len(bytearray(30000))")
    assert pico.heap().peak >= before + 50_000
    after = pico.live_heap()
    assert after - before == pytest.approx(20_000, abs=1000)
    assert evaluate(pico, "gc.collect() or gc.mem_alloc()") == pytest.approx(after, abs=1000)


def test_blank_bytes_are_programmed_and_others_erased_first(pico):
    erases = pico.erases
    assert evaluate(pico, "put(4, b'more') or bytes(nvm[:9])") == b"keptmore\xff"
    assert pico.erases == erases
    evaluate(pico, "put(0, b'gone')")
    assert pico.erases == erases + 1
    assert pico.nvm == b"gonemore".ljust(4096, b"\xff")


def test_a_key_ends_light_sleep(pico):
    pico.send(b"buttons.doze()\r")
    pico.wait(2000)
    with pico.record() as trace:
        pico.wait(100)
    assert not trace.polls
    assert pico.evaluate("buttons.down") == 0
    pico.press("pause")
    pico.wait_for(" done", 200)
    pico.release("pause")
    assert events_in(pico, 20) == [("pause", False)]


def test_ctrl_c_reaches_the_repl_and_ctrl_d_restarts(pico):
    pico.send(b"\x03")
    pico.wait_for("Press any key")
    with pytest.raises(UserError, match="KeyboardInterrupt"):
        pico.check_running()
    pico.send(b"\r")
    pico.wait_for(">>> ")
    pico.send(b"6 * 7\r")
    assert "\n42\n" in pico.wait_for(">>> ")
    pico.send(b"\x04")
    pico.wait_for("soft reboot")
    pico.boot()
    assert evaluate(pico, "len(kept)") == 0


def test_ballast_takes_its_size_from_what_can_be_allocated():
    code = """
        blocks = [None] * 300
        count = 0
        try:
            while True:
                blocks[count] = bytes(1000)
                count += 1
        except MemoryError:
            blocks = None
        print("fitted", count, "blocks")
    """
    counts = []
    for ballast in (0, 40 * 1024):
        with emulated(code, ballast=ballast, boot=False) as pico:
            counts.append(int(pico.wait_for(" blocks").partition("fitted")[2].split()[0]))
    assert counts[0] - counts[1] == pytest.approx(39, abs=2)


def test_code_runs_faster_at_200_mhz():
    code = """
        import time
        from hw.handheld import Handheld

        Handheld()
        start = time.monotonic_ns()
        for n in range(30_000):
            pass
        print("took", time.monotonic_ns() - start, "ns")
    """
    nanos = {}
    for settings in ("", "POCKETWELL_CPU_MHZ = 200"):
        with emulated(code, mpy=True, settings=settings, boot=False) as pico:
            printed = pico.wait_for(" ns")
            nanos[round(pico.cpu_mhz)] = int(printed.partition("took")[2].split()[0])
    assert nanos[125] / nanos[200] == pytest.approx(1.6, rel=0.05)


def test_the_picosystem_reads_its_battery():
    reading = "handheld.battery.percent(), handheld.battery.is_charging()"
    with emulated(PROGRAM, device="picosystem") as pico:
        pico.set_battery(3.45)
        assert evaluate(pico, reading) == (pytest.approx(50, abs=1), False)
        pico.set_battery(4.2, charging=True)
        assert evaluate(pico, reading) == (100, True)


def test_circuitpython_starts_with_the_most_ballast():
    assert 8_000 < free_heap(loaded_images(), ballast=MAX_BALLAST) < 64_000
    with pytest.raises(UserError, match="ballast must be from 0 to 131,072"):
        free_heap(loaded_images(), ballast=MAX_BALLAST + 1)


def test_the_heap_that_is_needed_leaves_out_garbage():
    code = """
        import gc
        from hw.handheld import Handheld
        buttons = Handheld().buttons

        def scrub():  # Overwrite the pointers that the imports have left on the call stack.
            scrub()

        try:
            scrub()
        except RuntimeError:
            gc.disable()
        while True:
            if buttons.poll(0):
                kept = bytearray(5000)
                for _ in range(100):
                    bytearray(200)
    """
    with emulated(code, mpy=True) as pico:
        live = pico.live_heap()
        pico.needed_heap()
        pico.press("drop")
        pico.wait(100)
        assert pico.heap().used - live >= 25_000
        assert pico.needed_heap() - live == pytest.approx(5000, abs=1500)
