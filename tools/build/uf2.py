"""Reads and writes UF2 files. A bootloader ignores a wrong one without a word, so we check."""

import struct
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from ..common import limited
from ..common.errors import UserError
from . import boards

LIMIT = 16 * 1024 * 1024

_BLOCK = struct.Struct("<8sIIIIII476s4s")
START, _END = b"UF2\nWQ]\x9e", b"0o\xb1\n"
_NOT_FOR_FLASH, _HAS_FAMILY = 0x1, 0x2000
_PAYLOAD_AT, _PAGE, _SECTOR = 32, 256, 4096
_FLASH = range(0x1000_0000, 0x1100_0000, _PAGE)
_FAMILIES = {"RP2040": 0xE48BFF56, "RP2350": 0xE48BFF59}
_CHIPS = {family: chip for chip, family in _FAMILIES.items()} | {0xE48BFF5A: "RP2350"}  # RISC-V.
_ABSOLUTE = 0xE48BFF57  # RP2350 files may carry one such block, to get round a fault in the chip.


class _Block(NamedTuple):
    start: bytes
    flags: int
    address: int
    size: int
    number: int
    total: int
    family: int
    payload: bytes
    end: bytes


def read(path: Path) -> bytes:
    return limited.read(path, LIMIT, "give CircuitPython's UF2 file")


def check(data: bytes, chip: str, name: str) -> str:
    """The version in `data`, which must be a whole CircuitPython that we support, for `chip`."""
    pages(data, chip, name)
    version = boards.version_in(payload(data).decode("latin-1"))
    if not version:
        raise refusal(name, "is not CircuitPython")
    if not boards.is_supported(version):
        raise refusal(name, f"is CircuitPython {version}, and Pocketwell needs {boards.NEEDED}")
    return version


def refusal(name: str, cause: str) -> UserError:
    return UserError(f"{name} {cause}; get your board's UF2 from circuitpython.org/downloads")


def payload(data: bytes) -> bytes:
    """What the blocks carry, in one piece, in which to look for text."""
    return b"".join(data[at : at + _PAGE] for at in range(_PAYLOAD_AT, len(data), _BLOCK.size))


def pages(data: bytes, chip: str, name: str) -> dict[int, bytes]:
    """What a whole UF2 for `chip` writes: 256 bytes for each offset in the flash."""
    if not data.startswith(START):
        raise refusal(name, "is not a UF2 file")
    if len(data) % _BLOCK.size:
        raise refusal(name, "is cut short")
    blocks = []
    for place, block in enumerate(map(_Block._make, _BLOCK.iter_unpack(data))):
        if (block.start, block.end) != (START, _END):
            raise refusal(name, f"is damaged at block {place}")
        if block.flags & _NOT_FOR_FLASH or (block.family, chip) == (_ABSOLUTE, "RP2350"):
            continue
        target = _CHIPS.get(block.family) if block.flags & _HAS_FAMILY else None
        if target != chip:
            raise refusal(
                name, f"is for {'an ' + target if target else 'another chip'}, not an {chip}"
            )
        if block.size != _PAGE or block.address not in _FLASH:
            raise refusal(name, f"is damaged at block {place}")
        blocks.append(block)
    total = len(blocks)
    numbers = sorted(block.number for block in blocks if block.total == total)
    if numbers != list(range(total)):
        raise refusal(name, "is cut short or has blocks missing")
    found = {block.address - _FLASH.start: block.payload[:_PAGE] for block in blocks}
    if len(found) != total:
        raise refusal(name, "is damaged: two blocks have one address")
    return found


def encode(parts: Mapping[int, bytes], chip: str) -> bytes:
    """A UF2 that writes each part at its offset, and leaves all other 4 KB sectors as they are.

    The RP2040's boot ROM notes which sectors it has erased by block number and not by address
    (erratum E14), so every sector that is touched gets all 16 of its blocks, in order. There is no
    absolute block for the RP2350, whose A2 stepping would write it into a 16 MB board's drive.
    """
    given = {
        start + at: data[at : at + _PAGE]
        for start, data in parts.items()
        for at in range(0, len(data), _PAGE)
    }
    sectors = sorted({offset - offset % _SECTOR for offset in given})
    offsets = [sector + at for sector in sectors for at in range(0, _SECTOR, _PAGE)]
    return b"".join(
        _BLOCK.pack(
            *(START, _HAS_FAMILY, _FLASH.start + offset, _PAGE, number, len(offsets)),
            *(_FAMILIES[chip], given.get(offset, b"").ljust(_PAGE, b"\xff"), _END),
        )
        for number, offset in enumerate(offsets)
    )
