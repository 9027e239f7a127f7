"""CircuitPython for one boot: every module that the firmware can import without a file."""

import __future__

import io
import traceback
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial
from importlib import import_module
from types import SimpleNamespace

from ..standins.circuit import LiveCircuit
from ..standins.modules import modules
from . import alarm, font
from .clock import Clock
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
_VERSION = (10, 2, 1, "")


def new_importer(
    circuit: LiveCircuit,
    clock: Clock,
    drive: Drive,
    flash: Flash | None,
    *,
    chip: str,
    has_alarm: bool,
    urandom: Callable[[int], bytes],
    calendar: datetime,
    serial: io.StringIO,
) -> Importer:
    """An importer that finds the stand-ins, what they leave to the interpreter, and the drive."""
    importer = Importer(drive.locate)
    # The board ignores annotations. Adafruit's libraries count on that, as it has no `typing`.
    importer.compiler_flags = __future__.annotations.compiler_flag
    importer.builtins.update(open=drive.open, print=partial(print, file=serial))
    nvm = flash and ByteArray(flash, clock, always_erase=not chip.startswith("rp2"))
    table = modules(circuit, font.rows(), nvm, chip)
    table["os"].update(urandom=urandom, stat=drive.stat, listdir=drive.listdir)
    table["time"].update(
        localtime=lambda: (calendar + timedelta(milliseconds=clock.now)).timetuple()
    )
    table["sys"] = {
        "implementation": SimpleNamespace(name="circuitpython", version=_VERSION),
        "modules": importer.modules,
        "path": importer.path,
    }
    table["traceback"] = {
        "print_exception": partial(traceback.print_exception, file=serial),
        "format_exception": traceback.format_exception,
    }
    # The computer's heap says nothing about the board's, so there is no mem_free.
    table["gc"] = dict.fromkeys(("collect", "enable", "disable"), lambda: None)
    table["micropython"] = {"const": lambda value: value}
    if flash:
        storage = Storage(flash, clock, drive.open)
        importer.builtins["open"] = storage.open
        table["os"]["sync"] = storage.sync
        table["memorymap"] = {"AddressRange": storage.address_range}
    if has_alarm:
        table["alarm"] = {
            "pin": SimpleNamespace(PinAlarm=alarm.PinAlarm),
            "light_sleep_until_alarms": partial(alarm.light_sleep_until_alarms, clock),
        }
    importer.built_in = {name: module(name, **members) for name, members in table.items()}
    importer.built_in |= {name: import_module(name) for name in _PORTABLE}
    return importer
