"""The two images that the user supplies: CircuitPython, and the RP2040's boot ROM."""

import re
import struct
from dataclasses import dataclass
from pathlib import Path

from ..build import downloads, uf2
from ..common import limited
from ..common.errors import UserError
from ..models.devices import DEFAULT, DEVICES
from .symbols import FLASH_BASE, find_function, find_heap_start, replace_word

#: CircuitPython ends here in the flash, and the save memory begins.
NVM_OFFSET = 0xFF000
#: With more, too little would be left for CircuitPython to start.
MAX_BALLAST = 128 * 1024

_BOOTROM_SIZE = 16 * 1024
_BOOTROM_MAGIC = slice(0x10, 0x13), b"Mu\x01"
_UF2_PAGE = struct.Struct("<12xI16x256s224x")
_PROBED = ("get_into", "urandom", "collect", "eval")


@dataclass(frozen=True, repr=False)
class Images:
    firmware: bytes
    bootrom: bytes  #: Empty for the one in the emulator's package.
    #: The addresses of the built-in functions that the emulator watches.
    functions: dict[str, int]
    heap_start: int

    def with_ballast(self, ballast: int) -> bytes:
        """The firmware, as if its static variables took this many more bytes of RAM."""
        if not 0 <= ballast <= MAX_BALLAST:
            raise UserError(f"the ballast must be from 0 to {MAX_BALLAST:,} bytes, not {ballast:,}")
        return replace_word(self.firmware, self.heap_start, self.heap_start + (ballast + 7 & ~7))


def check_device(device: str) -> None:
    """Refuse a device whose chip cannot be emulated."""
    chip = DEVICES[device].chip
    if chip != "rp2040":
        raise UserError(
            f"{device} has an {chip.upper()}, and only the RP2040 can be emulated; "
            f"use `pocketwell run --device {device}`"
        )


def load(
    device: str = DEFAULT,
    firmware: Path | None = None,
    bootrom: Path | None = None,
    offline: bool = False,
) -> Images:
    check_device(device)
    board_id = DEVICES[device].board_ids[0]
    data = uf2.read(firmware) if firmware else downloads.circuitpython(board_id, "RP2040", offline)
    uf2.check(data, "RP2040", str(firmware))
    wrong_board = UserError(
        f"{firmware} is not CircuitPython for {device}; give --firmware {board_id}'s UF2"
    )
    flash = bytearray(b"\xff" * NVM_OFFSET)
    for address, page in _UF2_PAGE.iter_unpack(data):
        offset = address - FLASH_BASE
        if not 0 <= offset < NVM_OFFSET:
            raise wrong_board
        flash[offset : offset + len(page)] = page
    image = bytes(flash)
    heap_start = find_heap_start(image)
    if heap_start is None or not re.search(rb"%b(?!\w)" % board_id.encode(), image):
        raise wrong_board
    functions = {}
    for name in _PROBED:
        if (found := find_function(image, name)) is None:
            raise wrong_board
        functions[name] = found

    if not bootrom:
        return Images(image, b"", functions, heap_start)
    rom = limited.read(bootrom, _BOOTROM_SIZE, "give --bootrom the RP2040's 16 KB boot ROM")
    place, magic = _BOOTROM_MAGIC
    if len(rom) != _BOOTROM_SIZE or rom[place] != magic:
        raise UserError(f"{bootrom} is not the RP2040's boot ROM; give --bootrom its 16 KB binary")
    return Images(image, rom, functions, heap_start)
