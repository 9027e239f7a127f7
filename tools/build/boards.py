"""The releases of CircuitPython that we support, and how they divide each board's flash."""

import re
from collections.abc import Collection
from typing import NamedTuple

from ..common.errors import UserError
from ..models.devices import DEVICES

NEEDED = "9.2.5 or later, up to 10.x"
# Before 9.2.5, clocks stay off after a light sleep, and a Pico W's radio takes a part of the heap.
_OLDEST, _TOO_NEW = (9, 2, 5), (11, 0, 0)
_BANNER = re.compile(r"CircuitPython\s+((?:\d{1,3}\.){2}\d{1,3}(?:-(?:alpha|beta|rc)\.\d+)?)", re.I)


class Layout(NamedTuple):
    """Offsets in the flash. CircuitPython lies below the save memory, and the drive above it."""

    chip: str
    nvm: int
    drive: int
    sectors: int  # Of the drive, at 512 bytes each.


#: By board id. These are the same in every supported release.
LAYOUTS = {
    "raspberry_pi_pico": Layout("RP2040", 0xFF000, 0x100000, 2048),
    "raspberry_pi_pico_w": Layout("RP2040", 0x180000, 0x181000, 1016),
    "raspberry_pi_pico2": Layout("RP2350", 0xFF000, 0x100000, 6144),
    "raspberry_pi_pico2_w": Layout("RP2350", 0x180000, 0x181000, 5112),
    **{
        device.board_ids[0]: Layout(device.chip.upper(), *device.flash)
        for device in DEVICES.values()
        if device.flash
    },
}


def has_small_drive(board: str) -> bool:
    return board in LAYOUTS and LAYOUTS[board].sectors < 2048


def board_id(typed: str) -> str:
    """A board's name on circuitpython.org. The Picos' names may go without `raspberry_pi_`."""

    def bare(name: str) -> str:
        return re.sub("[ _-]", "", name).removeprefix("raspberrypi")

    name = typed.strip().lower()
    name = next((known for known in LAYOUTS if bare(known) == bare(name)), name)
    if not re.fullmatch("[a-z0-9][a-z0-9_.-]{0,79}", name):
        raise UserError(f"{typed[:80]!r} is not a board's name; give one such as pico_w")
    return name


def listed_board(typed: str, boards: Collection[str]) -> str:
    if (board := board_id(typed)) not in boards:
        listed = ", ".join(dict.fromkeys(boards))
        raise UserError(f"there is no such UF2 for the board {board}; give --board one of {listed}")
    return board


def version_in(text: str) -> str | None:
    """The release that CircuitPython's banner names, without a local build's suffix."""
    banner = _BANNER.search(text)
    return banner[1].lower() if banner else None


def is_supported(version: str) -> bool:
    return _OLDEST <= tuple(map(int, version.partition("-")[0].split("."))) < _TOO_NEW
