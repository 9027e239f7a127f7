"""CircuitPython for one boot: every module that the firmware can import without a file."""

import __future__

import io
import time
import traceback
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial
from importlib import import_module
from types import ModuleType, SimpleNamespace

from . import blinka, bus, font, gpio, keypad
from .circuit import Circuit, Pin
from .drive import Drive
from .flash import ByteArray, Flash
from .importer import Importer, module
from .storage import Storage

# These are close enough on the computer. Anything else, such as `typing`, is missing here too.
_PORTABLE = (
    "__future__",
    "array",
    "binascii",
    "collections",
    "errno",
    "io",
    "math",
    "struct",
    "zlib",
)
_VERSION = (10, 2, 1)


class Runtime:
    """CircuitPython's built-in modules, for one boot."""

    def __init__(
        self,
        circuit: Circuit,
        drive: Drive,
        flash: Flash | None,
        *,
        chip: str,
        alarm: bool,
        urandom: Callable[[int], bytes],
        calendar: datetime,
        serial: io.StringIO,
    ) -> None:
        self.serial = serial
        self.calendar = calendar
        self.cpu = SimpleNamespace(frequency=150_000_000 if chip == "rp2350" else 125_000_000)
        self._clock = circuit.clock
        self._urandom = urandom
        self._built_in: dict[str, ModuleType] = {}
        self.importer = Importer(self._find, drive.locate)
        # The board ignores annotations. Adafruit's libraries count on that, as it has no `typing`.
        self.importer.compiler_flags = __future__.annotations.compiler_flag
        self.importer.builtins.update(open=drive.open, print=partial(print, file=self.serial))
        self._add_system(drive, chip)
        self._add_board(circuit, flash, chip)
        self._add_display(circuit)
        if flash:
            self._add_storage(flash)
        if alarm:
            pin = self._add("alarm.pin", PinAlarm=gpio.PinAlarm)
            self._add("alarm", pin=pin, light_sleep_until_alarms=gpio.light_sleep_until_alarms)

    def _add_storage(self, flash: Flash) -> None:
        storage = Storage(flash, self._clock, self.importer.builtins["open"])
        self.importer.builtins["open"] = storage.open
        vars(self._built_in["os"])["sync"] = storage.sync
        self._add("memorymap", AddressRange=storage.address_range)

    def _find(self, name: str) -> ModuleType | None:
        return import_module(name) if name in _PORTABLE else self._built_in.get(name)

    def _add(self, name: str, **contents: object) -> ModuleType:
        self._built_in[name] = module(name, **contents)
        return self._built_in[name]

    def _add_system(self, drive: Drive, chip: str) -> None:
        clock = self._clock
        release = ".".join(map(str, _VERSION))
        uname = SimpleNamespace(
            sysname=chip,
            nodename=chip,
            release=release,
            version=release,
            machine=f"Shim with {chip}",
        )
        self._add(
            "os", urandom=self._urandom, uname=lambda: uname, stat=drive.stat, listdir=drive.listdir
        )
        self._add(
            "sys",
            implementation=SimpleNamespace(name="circuitpython", version=(*_VERSION, "")),
            modules=self.importer.modules,
            path=self.importer.path,
            platform=chip.upper(),
            stdout=self.serial,
            stderr=self.serial,
        )
        self._add(
            "time", sleep=clock.sleep, monotonic=lambda: clock.now / 1000, localtime=self._localtime
        )
        self._add(
            "traceback",
            print_exception=partial(traceback.print_exception, file=self.serial),
            format_exception=traceback.format_exception,
        )
        # The computer's heap says nothing about the board's, so there is no mem_free.
        self._add("gc", collect=_nothing, enable=_nothing, disable=_nothing)
        self._add("micropython", const=lambda value: value)
        usb = SimpleNamespace(autoreload=True, usb_connected=False, serial_connected=False)
        self._add("supervisor", ticks_ms=clock.ticks_ms, runtime=usb)

    def _add_board(self, circuit: Circuit, flash: Flash | None, chip: str) -> None:
        nvm = flash and ByteArray(flash, self._clock, always_erase=not chip.startswith("rp2"))
        self._add(
            "microcontroller",
            nvm=nvm,
            Pin=Pin,
            pin=SimpleNamespace(**{f"GPIO{pin.number}": pin for pin in circuit.gpio}),
            cpu=self.cpu,
            disable_interrupts=partial(circuit.mask_interrupts, 1),
            enable_interrupts=partial(circuit.mask_interrupts, -1),
        )
        self._add("board", board_id=circuit.device.board_ids[0], **circuit.pins)
        self._add("analogio", AnalogIn=gpio.AnalogIn)
        self._add("busio", SPI=bus.SPI, I2C=bus.I2C)
        self._add("digitalio", DigitalInOut=gpio.DigitalInOut, Pull=gpio.Pull)
        self._add("keypad", KeyMatrix=keypad.KeyMatrix, Keys=keypad.Keys, Event=keypad.Event)
        self._add("pwmio", PWMOut=gpio.PWMOut)

    def _add_display(self, circuit: Circuit) -> None:
        self._add("fourwire", FourWire=bus.FourWire)
        self._add("i2cdisplaybus", I2CDisplayBus=bus.I2CDisplayBus)
        if circuit.device.init_sequence:
            circuit.built_in_display = circuit.built_in_display or _built_in_display(circuit)
            vars(self._built_in["board"])["DISPLAY"] = circuit.built_in_display
        self._add("busdisplay", BusDisplay=blinka.BusDisplay)
        self._add(
            "displayio",
            Bitmap=blinka.Bitmap,
            Group=blinka.Group,
            Palette=blinka.Palette,
            TileGrid=blinka.TileGrid,
            release_displays=circuit.release_displays,
        )
        self._add("fontio", BuiltinFont=font.BuiltinFont, Glyph=font.Glyph)
        self._add("terminalio", FONT=font.FONT)

    def _localtime(self) -> time.struct_time:
        return (self.calendar + timedelta(milliseconds=self._clock.now)).timetuple()


def _built_in_display(circuit: Circuit) -> blinka.BusDisplay:
    """The display that a ready-made device's CircuitPython brings up before code.py runs."""
    device = circuit.device
    pins = {role: circuit.gpio[number] for role, number in device.display_pins.items()}
    spi = bus.SPI(pins["sck"], pins["mosi"])
    return blinka.BusDisplay(
        bus.FourWire(spi, command=pins["dc"], chip_select=pins["cs"], reset=pins["reset"]),
        device.init_sequence,
        width=device.size,
        height=device.size,
        backlight_pin=pins["backlight"],
        auto_refresh=False,
    )


def _nothing() -> None:
    """The computer collects its garbage as it sees fit."""
