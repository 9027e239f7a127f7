"""The names that CircuitPython itself has, from Adafruit's circuitpython-stubs."""

import re
from functools import cache
from importlib import metadata
from pathlib import Path

from ..common.errors import UserError

#: Modules that the build for each RP2040 board has. An RP2350 has heap to spare.
_COMMON = """aesio analogio audiocore audiomixer audiomp3 bitbangio bitmaptools busdisplay busio
    countio digitalio displayio epaperdisplay fontio framebufferio gifio keypad math microcontroller
    os pulseio pwmio random rotaryio rtc sdcardio storage struct supervisor synthio terminalio time
    touchio ulab usb_cdc usb_hid usb_midi vectorio watchdog adafruit_pixelbuf analogbufio
    bitmapfilter fourwire hashlib i2cdisplaybus i2ctarget jpegio memorymap msgpack onewireio
    qrio rgbmatrix rp2pio traceback warnings audiobusio audiopwmio bitops floppyio imagecapture
    paralleldisplaybus usb_video _bleio alarm""".split()  # noqa: SIM905
_DOCSTRING = re.compile(r'""".*?"""', re.DOTALL)
_KEYWORD_ONLY = re.compile(r"\*,(.*?)\)\s*->", re.DOTALL)
_DEFINED = re.compile(r"^ *(?:def|class) (\w+)|^ *(\w+) *[:=].*(?<!,)$", re.MULTILINE)


def _folder() -> Path:
    try:
        return Path(str(metadata.distribution("circuitpython-stubs").locate_file("")))
    except metadata.PackageNotFoundError:
        raise UserError(
            "circuitpython-stubs is missing from this Python; install pocketwell again"
        ) from None


@cache
def board_module(board_id: str) -> str:
    """The stub of a board's `board` module, which is empty for a board that is not known."""
    folders = (_folder() / "board_definitions").iterdir()
    stub = next((each / "__init__.pyi" for each in folders if each.name.lower() == board_id), None)
    return stub.read_text(encoding="utf-8") if stub and stub.is_file() else ""


@cache
def held_names() -> list[str]:
    """Names that are in the board's flash and so cost no heap, the shortest first."""
    names = {name for module in _COMMON for name in _defined(module) if name[0] != "_" and name[1:]}
    names = {name for name in names if name.islower() or name.isupper()}  # Not the type aliases.
    names |= {
        *(name for name in _COMMON if name[0] != "_"),
        *(f"GPIO{number}" for number in range(30)),
    }
    return sorted(names, key=lambda name: (len(name), name))


def _defined(module: str) -> frozenset[str]:
    files = (_folder() / f"{module}-stubs").rglob("*.pyi")
    code = _DOCSTRING.sub("", "\n".join(file.read_text(encoding="utf-8") for file in files))
    keywords = re.findall(r"(\w+):", " ".join(_KEYWORD_ONLY.findall(code)))
    return frozenset((*keywords, *(first or second for first, second in _DEFINED.findall(code))))
