"""CircuitPython's built-in modules, as thin as the firmware allows. This runs under MicroPython.

Like the real ones, they allocate nothing for a key, a tick, a tone or a write to the panel.
"""

import os
import sys

entropies = []  # What `os.urandom` is to give, in order.


class Stub:
    def __init__(self, *arguments, **options):
        for name, value in options.items():
            setattr(self, name, value)


def nothing(*arguments, **options):
    pass


def no_op():
    """Unlike `nothing`, it allocates no dictionary of options."""


class Clock:
    ticks = (1 << 29) - 5000

    def read(self):
        return self.ticks

    def elapse(self, ms):
        self.ticks = (self.ticks + ms) & 0x1FFFFFFF


class Events:
    """A queue with room for one."""

    overflowed = False
    key = -1
    pressed = False
    stamp = 0

    def __len__(self):
        return int(self.key >= 0)

    def put(self, key, pressed):
        """The next scan finds it."""
        self.key, self.pressed, self.stamp = key, pressed, (clock.ticks + 1) & 0x1FFFFFFF

    def clear(self):
        self.key = -1

    def get_into(self, event):
        if self.key < 0:
            return False
        event.key_number = self.key
        event.pressed = self.pressed
        event.timestamp = self.stamp
        self.key = -1
        return True


class Nvm:
    def __init__(self):
        self.data = bytearray(b"\xff" * 4096)
        self.erases = 0

    def __len__(self):
        return len(self.data)

    def __getitem__(self, span):
        return self.data[span]

    def __setitem__(self, span, data):
        if self.data[span.start] != 0xFF:
            self.erases += 1
        self.data[span] = data


class Bus:
    sent = 0

    def send(self, command, data):
        self.sent += 1 + len(data)


class Piezo:
    frequency = duty_cycle = 0


class Group(Stub):
    def __init__(self, x=0, y=0, scale=1):
        self.x, self.y, self._scale, self._layers = x, y, scale, []

    def __len__(self):
        return len(self._layers)

    def __setitem__(self, index, layer):
        self._layers[index] = layer

    def append(self, layer):
        self._layers.append(layer)

    def pop(self, index=-1):
        return self._layers.pop(index)

    @property
    def scale(self):
        return self._scale


class Bitmap:
    def __init__(self, width, height, values):
        self.width, self.height = width, height
        self._words = bytearray((width + 31) // 32 * 4 * height)

    fill = __setitem__ = nothing


class Palette(Stub):
    __setitem__ = make_transparent = make_opaque = nothing


class TileGrid(Stub):
    def __getitem__(self, index):
        return 0

    __setitem__ = nothing


class Display:
    def __init__(self, bus, sequence, width, **options):
        self.bus = bus
        self.width = width
        self.root_group = None

    refresh = nothing


class Pin:
    pass


clock, events, nvm, bus, piezo = Clock(), Events(), Nvm(), Bus(), Piezo()
# An attribute's first assignment allocates.
bus.sent = events.stamp = piezo.frequency = piezo.duty_cycle = 0
events.key, events.pressed = -1, False
traceback = Stub(print_exception=sys.print_exception)
_GLYPH = Stub(bitmap=None, tile_index=0, width=6, height=12, dx=0, dy=0, shift_x=6, shift_y=0)

sys.modules.update(
    board=Stub(board_id="raspberry_pi_pico", **{f"GP{number}": Pin() for number in range(29)}),
    busio=Stub(SPI=Stub),
    busdisplay=Stub(BusDisplay=Display),
    fourwire=Stub(FourWire=lambda *_, **__: bus),
    displayio=Stub(
        Bitmap=Bitmap, Group=Group, Palette=Palette, TileGrid=TileGrid, release_displays=nothing
    ),
    bitmaptools=Stub(arrayblit=nothing, blit=nothing, fill_region=nothing, readinto=nothing),
    fontio=Stub(Glyph=lambda *_: _GLYPH),
    terminalio=Stub(
        FONT=Stub(bitmap=None, get_glyph=lambda _: _GLYPH, get_bounding_box=lambda: (6, 12))
    ),
    keypad=Stub(
        KeyMatrix=lambda *_, **__: Stub(events=events, reset=no_op),
        Keys=lambda *_, **__: Stub(events=events, reset=no_op),
        Event=lambda: Stub(key_number=0, pressed=False, timestamp=0),
    ),
    supervisor=Stub(ticks_ms=clock.read, runtime=Stub()),
    microcontroller=Stub(
        nvm=nvm, Pin=Pin, pin=Stub(), disable_interrupts=no_op, enable_interrupts=no_op
    ),
    pwmio=Stub(PWMOut=lambda *_, **__: piezo),
    os=Stub(
        listdir=os.listdir, urandom=lambda _: entropies.pop(0), uname=lambda: Stub(sysname="rp2040")
    ),
    time=Stub(sleep=nothing, localtime=lambda: (2000, 1, 1)),
    traceback=traceback,
    alarm=Stub(),
    analogio=Stub(AnalogIn=Stub),
    digitalio=Stub(DigitalInOut=Stub, Pull=Stub),
)
