"""Puts CircuitPython on a board that is in bootloader mode."""

import os
import re
import time
from pathlib import Path

from ..common.errors import UserError
from ..models.devices import DEVICES
from . import choice, drives

#: A bootloader names only its chip, which several boards share.
BOARDS = {
    "RP2040": ("raspberry_pi_pico", "raspberry_pi_pico_w"),
    "RP2350": ("raspberry_pi_pico2", "raspberry_pi_pico2_w"),
}
_CHIPS = {"RPI-RP2": "RP2040", "RP2350": "RP2350"}
_RESTART_SECONDS = 45.0


def chip(root: Path) -> str:
    name = drives.bootloader_id(root)
    if name not in _CHIPS:
        raise UserError(
            f"{root} is not the bootloader of an RP2040 or RP2350 (its Board-ID is '{name}'); "
            "put CircuitPython on the board as its maker says, then run pocketwell flash"
        )
    return _CHIPS[name]


def devices_with(chip: str) -> list[str]:
    """The devices that a board with this chip may be. There is a Pico with each chip."""
    return [n for n, each in DEVICES.items() if n in choice.HOME_MADE or each.chip == chip.lower()]


def board_id(typed: str, chip: str) -> str:
    """A board's name on circuitpython.org. The Picos' names may go without `raspberry_pi_`."""
    name = typed.strip().lower()
    for its_chip, boards in BOARDS.items():
        for board in boards:
            if _bare(name) == _bare(board):
                if its_chip != chip:
                    raise UserError(
                        f"a {board} has an {its_chip} and this board has an {chip}; {advice(chip)}"
                    )
                return board
    if not re.fullmatch("[a-z0-9][a-z0-9_.-]{0,79}", name):
        raise UserError(f"{typed[:80]!r} is not a board's name; {advice(chip)}")
    return name


def _bare(name: str) -> str:
    return re.sub("[ _-]", "", name).removeprefix("raspberrypi")


def advice(chip: str) -> str:
    bought = " or ".join(name for name in devices_with(chip) if name not in choice.HOME_MADE)
    return (
        f"give --board {' or '.join(BOARDS[chip])}, another board's id, --device {bought}, "
        "or --uf2 FILE"
    )


def install(root: Path, image: bytes) -> Path:
    """Copy a checked UF2, and return the CircuitPython drive that the board comes back with."""
    others = {drive for drive in drives.mounted() if drives.runs_circuitpython(drive)}
    try:
        with open(root / "firmware.uf2", "wb") as file:
            file.write(image)
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        # A whole image restarts the board at once, and some systems call that a failed write.
        time.sleep(min(1, _RESTART_SECONDS))
        if drives.in_bootloader(root):
            raise UserError(
                f"{root} did not take CircuitPython ({error.strerror}); "
                f"{drives.BOOTSEL} again, then run pocketwell flash"
            ) from None
    deadline = time.monotonic() + _RESTART_SECONDS
    while time.monotonic() < deadline:
        for drive in (root, *drives.mounted()):
            if drive not in others and drives.runs_circuitpython(drive):
                return drive
        time.sleep(0.1)
    raise UserError(
        f"CircuitPython was copied, but no CIRCUITPY drive came within {_RESTART_SECONDS:.0f} s; "
        "mount it or plug the board in again, then run pocketwell flash"
    )
