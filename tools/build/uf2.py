"""Checks a UF2 file before it goes to a bootloader, which ignores a wrong one without a word."""

import struct
from pathlib import Path
from typing import NamedTuple

from ..common import limited
from ..common.errors import UserError
from ..flash import boards, drives

LIMIT = 16 * 1024 * 1024

_BLOCK = struct.Struct("<8sIIIIII476s4s")
_START, _END = b"UF2\nWQ]\x9e", b"0o\xb1\n"
_NOT_FOR_FLASH, _HAS_FAMILY = 0x1, 0x2000
_PAGE = 256
_FLASH = range(0x1000_0000, 0x1100_0000, _PAGE)
_CHIPS = {0xE48BFF56: "RP2040", 0xE48BFF59: "RP2350", 0xE48BFF5A: "RP2350"}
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

    def error(cause: str) -> UserError:
        return UserError(f"{name} {cause}; get your board's UF2 from circuitpython.org/downloads")

    if not data.startswith(_START):
        raise error("is not a UF2 file")
    if len(data) % _BLOCK.size:
        raise error("is cut short")
    blocks = []
    for place, block in enumerate(map(_Block._make, _BLOCK.iter_unpack(data))):
        if (block.start, block.end) != (_START, _END):
            raise error(f"is damaged at block {place}")
        if block.flags & _NOT_FOR_FLASH or (block.family, chip) == (_ABSOLUTE, "RP2350"):
            continue
        target = _CHIPS.get(block.family) if block.flags & _HAS_FAMILY else None
        if target != chip:
            raise error(f"is for {'an ' + target if target else 'another chip'}, not an {chip}")
        if block.size != _PAGE or block.address not in _FLASH:
            raise error(f"is damaged at block {place}")
        blocks.append(block)
    total = len(blocks)
    if sorted((block.number, block.total) for block in blocks) != [
        (n, total) for n in range(total)
    ]:
        raise error("is cut short or has blocks missing")
    pages = {block.address: block.payload[:_PAGE] for block in blocks}
    if len(pages) != total:
        raise error("is damaged: two blocks have one address")
    version = drives.version_in(b"".join(map(pages.__getitem__, sorted(pages))).decode("latin-1"))
    if not version:
        raise error("is not CircuitPython")
    if not boards.is_supported(version):
        raise error(f"is CircuitPython {version}, and Pocketwell needs {boards.NEEDED}")
    return version
