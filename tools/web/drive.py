"""The files that MicroPython finds in the browser: a board's drive, and the stand-ins beside it."""

import gzip
import json
from pathlib import Path

from ..build.drive import ENTRY, drive_files
from ..models.devices import DEVICE_FILE, DEVICES
from ..shim import font

#: The page's two handhelds, each a device and its settings.toml. The LCD hat has no speaker.
MODELS = {
    "colour": ("pico-lcd-1.3", 'POCKETWELL_PIEZO = "GP22"\n'),
    "oled": ("pico-oled", ""),
}

_TOOLS = Path(__file__).parents[1]
_STAND_INS = (
    "standins/*.py",
    "models/controllers/colour.py",
    "models/controllers/noise.py",
    "models/controllers/sh1107.py",
)
_PAGE = ("web/board/*.py", "models/controls.py", "flash/saves/checks.py", "referee/challenge.py")
_UNUSED_ART = (".mono0.bin", ".mono180.bin", ".mono270.bin")
# The firmware's own code.py never returns, and a page must.
_MAIN = b"from pocketwell.web.board.page import Page\n"


def packed() -> bytes:
    """Gzip of a line of JSON, which lists each file's path and size, and then of their bytes."""
    drive = files()
    index = json.dumps([[path, len(data)] for path, data in drive.items()])
    return gzip.compress(b"".join([index.encode(), b"\n", *drive.values()]), mtime=0)


def files() -> dict[str, bytes]:
    """Our Python goes through the board's build too, so its names match the firmware's."""
    ours = _sources(*_STAND_INS, *_PAGE)
    drive: dict[str, bytes] = {}
    for device, _ in MODELS.values():
        drive |= drive_files(device=device, replacing=ours | {ENTRY: _MAIN})
    del drive[DEVICE_FILE]
    drive["browser/models.json"] = json.dumps(MODELS).encode()
    drive |= _stand_ins_data()
    return {path: data for path, data in sorted(drive.items()) if not path.endswith(_UNUSED_ART)}


def stand_ins() -> dict[str, bytes]:
    """The files with which MicroPython can run a drive that is already built."""
    return _sources(*_STAND_INS) | _stand_ins_data()


def _sources(*patterns: str) -> dict[str, bytes]:
    """Files of the tools by their paths on the drive, in packages that are otherwise empty."""
    paths = [path.relative_to(_TOOLS) for pattern in patterns for path in _TOOLS.glob(pattern)]
    found = {package / "__init__.py": b"" for path in paths for package in path.parents}
    found |= {path: (_TOOLS / path).read_bytes() for path in paths}
    return {f"lib/pocketwell/{path.as_posix()}": data for path, data in found.items()}


def _stand_ins_data() -> dict[str, bytes]:
    """A device's controller goes by its name, and bytes go as a list."""
    fields = {name: vars(device) for name, device in DEVICES.items()}
    devices = json.dumps(fields, default=lambda it: it.__name__ if callable(it) else list(it))
    return {"standins/devices.json": devices.encode(), "standins/font.bin": font.rows()}
