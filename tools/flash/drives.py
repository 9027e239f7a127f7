"""Finds a board's drive and reads what it says about itself."""

import os
import re
from pathlib import Path

import psutil

from ..common.errors import UserError
from ..common.textfile import decode
from .boards import Board

BOOT_OUT = "boot_out.txt"
INFO_UF2 = "INFO_UF2.TXT"
BOOTSEL = "hold BOOTSEL while you plug the board in"

_FAT = re.compile("fat|msdos|lifs", re.IGNORECASE)  # As Linux, Windows and macOS call it.
_LABELS = ("CIRCUITPY", "RPI-RP2", "RP2350")
_BANNER = re.compile(
    r"CircuitPython\s+(\d{1,3}\.\d{1,3}\.\d{1,3}(?:-(?:alpha|beta|rc)\.\d+)?)", re.I
)


def mounted() -> list[Path]:
    """The drives of boards. Other mounts are not looked into, since a network one may hang."""
    found = set()
    for partition in psutil.disk_partitions(all=True):
        root = Path(partition.mountpoint)
        if root.name.startswith(_LABELS) or (
            _FAT.search(partition.fstype) and (runs_circuitpython(root) or in_bootloader(root))
        ):
            found.add(root)
    return sorted(found)


def choose(named: Path | None) -> Path:
    """The drive that the user named, or else the only one."""
    if named:
        if not os.path.isdir(named):
            raise UserError(f"{named} is not a folder; give --drive the board's drive")
        return named
    found = mounted()
    if not found:
        raise UserError(
            "no board's drive is mounted; plug the board in with a data cable (holding BOOTSEL "
            "if it has no CircuitPython yet), or name its drive with --drive"
        )
    if len(found) > 1:
        names = ", ".join(map(str, found))
        raise UserError(f"{len(found)} boards are plugged in ({names}); choose one with --drive")
    return found[0]


def runs_circuitpython(root: Path) -> bool:
    return os.path.isfile(root / BOOT_OUT)


def in_bootloader(root: Path) -> bool:
    return os.path.isfile(root / INFO_UF2) and not runs_circuitpython(root)


def board(root: Path) -> Board:
    if not runs_circuitpython(root):
        raise UserError(
            f"{root} is not a CircuitPython drive, as it has no {BOOT_OUT}; "
            "give --drive the CIRCUITPY drive, or if this is it, plug the board in again"
        )
    text = _head(root / BOOT_OUT)
    version = version_in(text)
    if not version:
        raise UserError(
            f"{root / BOOT_OUT} names no CircuitPython version; "
            "plug the board in again, which writes it afresh"
        )
    banner = re.split("Board ID|[\r\n]", text.lstrip())[0]  # What boot.py prints comes later.
    return Board(version, _field(r"Board ID\s*:", text), _field(r"(?s:.*)\swith\s", banner))


def bootloader_id(root: Path) -> str:
    return _field(r"Board-ID\s*:", _head(root / INFO_UF2)).upper()


def version_in(text: str) -> str | None:
    """The release that a banner names, without a local build's suffix."""
    banner = _BANNER.search(text)
    return banner[1].lower() if banner else None


def _head(path: Path) -> str:
    try:
        with open(path, "rb") as file:
            return decode(file.read(4096))
    except OSError as error:
        raise UserError(
            f"{path} cannot be read ({error.strerror}); plug the board in again"
        ) from None


def _field(label: str, text: str) -> str:
    found = re.search(label + r"[ \t]*([\w.-]+)", text, re.IGNORECASE)
    return found[1].lower() if found else ""
