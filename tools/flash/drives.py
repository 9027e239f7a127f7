"""Finds a board's drive."""

import os
import re
from pathlib import Path

import psutil

from ..common.errors import UserError
from ..common.textfile import decode
from ..models.devices import DEVICES

BOOT_OUT = "boot_out.txt"
INFO_UF2 = "INFO_UF2.TXT"
_OTHER_BUTTONS = ", ".join(
    f"{device.boot_button} on a {name}"
    for name, device in DEVICES.items()
    if device.boot_button != "BOOTSEL"
)
#: How to put a board in bootloader mode, when it is not known which device it is.
HOLD_BOOT_BUTTON = f"hold BOOTSEL ({_OTHER_BUTTONS}) while you plug in or switch on"

_FAT = re.compile("fat|msdos|lifs", re.IGNORECASE)  # As Linux, Windows and macOS call it.
_LABELS = ("CIRCUITPY", "RPI-RP2", "RP2350")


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
            "no board's drive is mounted; plug the board in with a data cable, or name its drive "
            f"with --drive; if it has no CircuitPython yet, {HOLD_BOOT_BUTTON}"
        )
    if len(found) > 1:
        names = ", ".join(map(str, found))
        raise UserError(f"{len(found)} boards are plugged in ({names}); choose one with --drive")
    return found[0]


def runs_circuitpython(root: Path) -> bool:
    return os.path.isfile(root / BOOT_OUT)


def in_bootloader(root: Path) -> bool:
    return os.path.isfile(root / INFO_UF2) and not runs_circuitpython(root)


def read_start(path: Path) -> str:
    """The start of a file in which a board describes itself."""
    try:
        with open(path, "rb") as file:
            return decode(file.read(4096))
    except OSError as error:
        raise UserError(
            f"{path} cannot be read ({error.strerror}); plug the board in again"
        ) from None


def word_after(label: str, text: str) -> str:
    found = re.search(label + r"[ \t]*([\w.-]+)", text, re.IGNORECASE)
    return found[1].lower() if found else ""
