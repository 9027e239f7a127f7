"""The panel drivers on a bare bus, each beside a picture that Pillow draws in the plainest way."""

import importlib
import sys
from itertools import count
from types import SimpleNamespace
from unittest import mock

import numpy as np
from PIL import Image
from pocketwell.content.art import fonts
from pocketwell.content.art.files import ROOT, Art
from pocketwell.content.art.palette import rgb

MONO = [f"{bus}{rotation}" for bus in ("spi", "i2c") for rotation in (0, 90, 180, 270)]
COLOUR = ["colour128", "colour240"]


class _PageRam:
    """The addressing of an SH1107, which refuses a run that leaves its page."""

    def __init__(self):
        self.ram = np.full((16, 128), 0xA5, np.uint8)
        self.page = self.column = self.sent = 0
        self.log = bytearray()

    def send(self, command, data):
        self.log += bytes([command]) + bytes(data)
        self._take(command, data)

    def _take(self, command, data):
        if command >= 0xB0:
            self.page = command & 15
        elif command >= 0x10:
            self.column = self.column & 15 | (command & 7) << 4
        else:
            self.column = self.column & 0x70 | command
        data = np.frombuffer(bytes(data), np.uint8)
        self.ram[self.page, self.column : self.column + len(data)] = data
        self.column += len(data)
        self.sent += len(data)

    def writeto(self, address, buffer, start, end):
        data = bytes(buffer)[start:end]
        self.log += bytes([address]) + data
        while data[0] == 0x80:
            command, data = data[1], data[2:]
            self._take(command, data[1:] if data[0] == 0x40 else b"")
        assert (address, data[0]) == (0x3C, 0x40)

    try_lock = unlock = staticmethod(lambda: True)

    def pixels(self, rotation):
        lit = np.rot90(np.unpackbits(self.ram, axis=0, bitorder="little"), rotation // 90)
        return np.dstack([lit * 255] * 3)


class _WindowRam:
    """The addressing of a MIPI controller. Pixels past the end of the window wrap round."""

    def __init__(self, size):
        self.ram = np.full((size, size), 0xA5A5, np.uint16)
        self.window = {}
        self.sent = 0
        self.log = bytearray()

    def send(self, command, data):
        self.log += bytes([command]) + bytes(data)
        words = np.frombuffer(bytes(data), ">u2")
        if command == 0x2C:
            area = self.ram[self.window[0x2B], self.window[0x2A]]
            area.flat[np.arange(len(words)) % area.size] = words
            self.sent += len(words)
        elif command in (0x2A, 0x2B):
            assert words[0] <= words[1] < len(self.ram)
            self.window[command] = slice(words[0], words[1] + 1)

    def pixels(self, rotation):
        return np.dstack(rgb(self.ram)).astype(np.uint8)


def _driver(name):
    """A panel's module, without Adafruit's driver or a wait, which the shim's tests have."""
    driver = SimpleNamespace(SH1107=lambda bus, **options: SimpleNamespace())
    supervisor = SimpleNamespace(ticks_ms=count(0, 1000).__next__)
    with mock.patch.dict(sys.modules, adafruit_displayio_sh1107=driver, supervisor=supervisor):
        return importlib.import_module("hw.panels." + name)


class Rig:
    """`panel` is the driver, and `expected` is for the test to draw the same on."""

    def __init__(self, kind, folder):
        self.folder = folder
        self.mono = kind in MONO
        self.style = "mono" if self.mono else kind
        self.rotation = int(kind[3:]) if self.mono else 0
        if self.mono:
            self.bus = _PageRam()
            self.panel = _driver("sh1107").MonoPanel(
                self.bus, self.rotation, 0, "i2c" in kind and self.bus
            )
        else:
            self.bus = _WindowRam(int(kind[6:]))
            display = SimpleNamespace(bus=self.bus, width=int(kind[6:]), height=int(kind[6:]))
            self.panel = _driver("colour").ColourPanel(display)
            self.panel.clear(0)
        self.panel.load_font(str(ROOT / "data/font"))
        self.size = self.panel.size
        self.expected = Image.new("RGB", (self.size, self.size))

    def image(self):
        while self.panel.flush():
            pass
        return Image.fromarray(self.bus.pixels(self.rotation))

    def check(self, tolerance=0):
        difference = np.abs(np.asarray(self.image(), int) - np.asarray(self.expected, int))
        assert np.argwhere(difference.max(axis=2) > tolerance)[:5].tolist() == []

    def colour(self, rgb565):
        return (255 * (rgb565 & 1),) * 3 if self.mono else rgb(rgb565)

    def place(self, x, y):
        return (x & -2, y & -2) if self.mono else (x, y)

    def noise(self, random, size, colours=40):
        palette = np.array([self.colour(random.getrandbits(16)) for _ in range(colours)], np.uint8)
        picks = random.choices(range(colours), k=size[0] * size[1])
        return Image.fromarray(palette[picks].reshape(size[1], size[0], 3))

    def write(self, kind, drawing):
        """Generate an art file, and return its name."""
        for path, data in Art(kind, "art", self.style, drawing).files(self.folder).items():
            path.write_bytes(data)
        return str(self.folder / "art")

    def font(self):
        return fonts.font(self.style)
