"""Writes a release: the site, and in its downloads/ what the page offers for a handheld."""

import hashlib
import json
from collections.abc import Collection
from importlib import metadata
from pathlib import Path

from ..build import downloads, stock
from ..build.boards import LAYOUTS
from ..models.devices import DEVICES
from ..web import licences, site
from . import packages

DOWNLOADS = "downloads"
_INDEX, _CHECKSUMS, _LICENCES = "index.json", "SHA256SUMS.txt", "licences.txt"
_CIRCUITPYTHON_NOTICES = Path(__file__).with_name("circuitpython-notices.txt")


def write(
    folder: Path, boards: Collection[str], mpy_cross: Path, address: str | None, offline: bool
) -> list[str]:
    """Returns the names of the downloads. Nothing is written unless all of them can be made."""
    advice = "choose the other boards with --board"
    firmware = {board: stock.download(board, offline, advice) for board in boards}
    files = {_LICENCES: f"{licences.text()}\n\n".encode() + _CIRCUITPYTHON_NOTICES.read_bytes()}
    devices = {}
    for name, device in DEVICES.items():
        uf2s = {b: f"pocketwell-{name}-{b}.uf2" for b in device.board_ids if b in boards}
        for board, file in uf2s.items():
            drive = packages.drive(mpy_cross, name, board, address)
            files[file] = packages.as_uf2(drive, firmware[board])
        if uf2s:
            smallest = min(device.board_ids, key=lambda board: LAYOUTS[board].sectors)
            drive = packages.drive(mpy_cross, name, smallest, address)
            files[f"pocketwell-{name}.zip"] = packages.as_zip(drive)
            devices[name] = {"zip": f"pocketwell-{name}.zip", "uf2": uf2s}
    sums = (f"{hashlib.sha256(files[name]).hexdigest()}  {name}\n" for name in sorted(files))
    files[_CHECKSUMS] = "".join(sums).encode()
    # The page offers only what this lists, so it is written last.
    index = {
        "version": metadata.version("pocketwell"),
        "circuitpython": downloads.PINNED,
        "licences": _LICENCES,
        "checksums": _CHECKSUMS,
        "devices": devices,
    }
    files[_INDEX] = json.dumps(index, indent=2).encode()

    site.write(folder)
    (folder / DOWNLOADS).mkdir(exist_ok=True)
    for pattern in ("pocketwell-*.uf2", "pocketwell-*.zip"):  # Those of an earlier release.
        for path in (folder / DOWNLOADS).glob(pattern):
            path.unlink()
    for name, data in files.items():
        packages.write(folder / DOWNLOADS / name, data)
    return list(files)
