"""The painters on real CircuitPython, whose slices and buffers are not quite CPython's."""

import subprocess
import textwrap
import zlib

import pytest
from pocketwell.content.art.files import ROOT
from pocketwell.emulator.pico import Pico
from pocketwell.layout import FIRMWARE

from support.pictures.panels import Rig
from support.runtimes.emulator import loaded_images, real_mpy_cross
from support.runtimes.micropython import firmware

# This runs on the board and here. `steer` is all that must not allocate.
DRAWING = """
    panel.load_font(root + "data/font")
    panel.clear(0x0864)
    panel.image(root + "data/logo", 2)
    panel.text("Quick jig (1/9)", 3, 50, 0xFFBD, 0x0864)
    letters = panel.load_sheet(root + "data/letters")
    grid = panel.grid(panel.load_sheet(root + "games/fusegrain/data/tiles"), 6, 74, 5, 4)

    def steer():
        for step in range(12):
            panel.box(101, 75 + step, 13, 17, step * 999)
            panel.tile(letters, 1 + step, 116, 100)
            grid.put(step, step + 1)
            for i in range(4):
                grid.overlay_offsets[i] = i + step
                grid.overlay_tiles[i] = 3 * step + i
            grid.draw_overlay_now(4)
            grid.set_overlay(2)
            while grid.pending:
                grid.paint()
            while panel.flush():
                pass
"""

BOARD = """
    import binascii, gc, sys

    class Bus:
        "Stands in for the bus, the display and Adafruit's driver, and sums what is sent."
        width, height, crc, summing = 240, 240, 0, True
        def send(self, command, data):
            if self.summing:
                self.crc = binascii.crc32(bytes([command]) + bytes(data), self.crc)
        def writeto(self, address, buffer, start, end):
            if self.summing:
                self.send(address, bytes(buffer)[start:end])
        def try_lock(self): pass
        def unlock(self): pass
        def SH1107(self, bus, **options): return self

    bus = sys.modules["adafruit_displayio_sh1107"] = Bus()
    bus.bus, root = bus, "/lib/console/"
    if KIND == "colour240":
        from hw.panels.colour import ColourPanel
        panel = ColourPanel(bus)
    else:
        from hw.panels.sh1107 import MonoPanel
        panel = MonoPanel(bus, int(KIND[3:]), 0, "i2c" in KIND and bus)
    bus.crc = 0
"""

MEASURE = """
    def measure():
        gc.collect()
        gc.disable()
        before = gc.mem_alloc()
        steer()
        return gc.mem_alloc() - before

    steer()
    bus.summing = False
    print("sum", bus.crc, "allocated", measure(), "end")
    while True:
        pass
"""


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    """hw/panels as .mpy. The board's own compiler builds a tuple for `a, b = c, d`."""
    output = tmp_path_factory.mktemp("compiled") / "module.mpy"
    files = {"hw/__init__.py": b""}
    for source in (FIRMWARE / "hw/panels").glob("*.py"):
        subprocess.run([real_mpy_cross(), "-o", output, source], check=True)
        files[f"hw/panels/{source.stem}.mpy"] = output.read_bytes()
    return files


def sum_on_cpython(kind, folder):
    rig, sent = Rig(kind, folder), bytearray()
    rig.bus.log = sent
    names = {"panel": rig.panel, "root": f"{ROOT}/"}
    exec(textwrap.dedent(DRAWING) + "steer()", names)
    return zlib.crc32(sent)


@pytest.mark.parametrize("kind", ["spi90", "i2c180", "colour240"])
def test_the_board_sends_the_same_bytes_and_steers_without_allocating(kind, compiled, tmp_path):
    style = kind if kind == "colour240" else f"mono{kind[3:]}"
    art = firmware("lib/console/data", "lib/console/games/fusegrain/data")
    files = compiled | {path[1:]: art[path] for path in art if f".{style}." in path}
    program = textwrap.dedent(BOARD + DRAWING + MEASURE).replace("KIND", repr(kind))
    with Pico(loaded_images(), files | {"code.py": program.encode()}, boot=False) as pico:
        printed = pico.wait_for(" end")
    assert f"sum {sum_on_cpython(kind, tmp_path)} allocated 0 end" in printed
