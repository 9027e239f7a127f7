"""The files that MicroPython finds in the browser: a board's drive, and the stand-ins beside it."""

import gzip
import json
from pathlib import Path

import numpy as np

from ..build.drive import ENTRY, drive_files
from ..models.devices import DEVICE_FILE, DEVICES
from ..shim.font import FONT

#: The page's two handhelds, each a device and its settings.toml. The LCD hat has no speaker.
MODELS = {
    "colour": ("pico-lcd-1.3", 'POCKETWELL_PIEZO = "GP22"\n'),
    "oled": ("pico-oled", ""),
}

_TOOLS = Path(__file__).parents[1]
_SHARED = (
    "models/controls.py",
    "models/controllers/colour.py",
    "models/controllers/noise.py",
    "models/controllers/sh1107.py",
    "flash/saves/checks.py",
)
_PACKAGES = ("", "models/", "models/controllers/", "flash/", "flash/saves/", "web/")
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
    board = sorted((_TOOLS / "web" / "board").glob("*.py"))
    ours = {f"lib/pocketwell/{package}__init__.py": b"" for package in _PACKAGES}
    for path in [*board, *(_TOOLS / name for name in _SHARED)]:
        ours[f"lib/pocketwell/{path.relative_to(_TOOLS).as_posix()}"] = path.read_bytes()
    drive: dict[str, bytes] = {}
    for device, _ in MODELS.values():
        drive |= drive_files(device=device, replacing=ours | {ENTRY: _MAIN})
    del drive[DEVICE_FILE]
    drive["browser/models.json"] = json.dumps({name: _facts(name) for name in MODELS}).encode()
    drive["browser/font.bin"] = FONT.bitmap.pixels.astype(np.uint8).tobytes()
    return {path: data for path, data in sorted(drive.items()) if not path.endswith(_UNUSED_ART)}


def _facts(model: str) -> dict[str, object]:
    name, settings = MODELS[model]
    device = DEVICES[name]
    return {
        "files": {DEVICE_FILE: name, "settings.toml": settings},
        "board_id": device.board_ids[0],
        "chip": device.chip,
        "pins": dict(device.pins),
        "controller": device.controller and device.controller.__name__,
    }
