"""A second copy of the save memory, in a sector of the drive that one file of ours wholly owns.

Nothing here may cause a write to the FAT, a directory or another file: they have no second copy.
Each write to the drive erases a whole sector, so only eight blocks in a row that fill one sector
are ever overwritten. Their place is read from FatFs's record of the open file, and the flag that
would make `close` update the directory is cleared there. That record is private to CircuitPython,
so it is used only in the releases where it is known, and is checked at each use.
"""

from __future__ import annotations

import os
import sys
from binascii import crc32

from .layout import BLOCK, BLOCKS, CHIP, HEADER, MARK, RELEASES, SECTOR_BLOCKS

try:
    import memorymap
    import storage
    import supervisor

    _AVAILABLE = True
except ImportError:
    _AVAILABLE = False

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

# Places in the record of an open file. The block counts from 1, after a made-up partition table.
_SIZE_AT, _FLAGS_AT, _POSITION_AT, _BLOCK_AT, _RECORD = 24, 56, 64, 76, 80
_READ_AND_WRITE = 3
_DATA = BLOCK - HEADER


def read_copy(path: str) -> bytes:
    """The image in the file, or nothing. This works on any firmware, even beside a computer."""
    data = b""
    try:
        with open(path, "rb") as file:
            for _ in range(BLOCKS):
                block = file.read(BLOCK)
                part = block[len(MARK)] if len(block) == BLOCK and block.startswith(MARK) else 0
                data = (data if part > 1 else b"") + block[HEADER:]
                if part == SECTOR_BLOCKS and len(data) == SECTOR_BLOCKS * _DATA:
                    image = data[6 : 6 + int.from_bytes(data[4:6], "little")]
                    if data.startswith(_framed(image)):
                        return image
    except OSError:
        pass  # A file that cannot be read holds no copy.
    return b""


def write_copy(path: str, image: bytes) -> bool:
    """Make `image`, which may be empty, the only copy in the file. False if that is not safe."""
    if not (
        _AVAILABLE
        and os.uname().sysname == CHIP
        and tuple(sys.implementation.version)[:2] in RELEASES
        and not supervisor.runtime.usb_connected
    ):
        return False
    try:
        readonly = storage.getmount("/").readonly
        storage.remount("/", readonly=False)  # This raises if a computer has the drive.
    except (OSError, RuntimeError):
        return False
    try:
        with open(path, "r+b") as file:
            written = _overwrite(file, image)
    except (OSError, ValueError):
        return False
    finally:
        os.sync()
        storage.remount("/", readonly=readonly)
    return written and read_copy(path) == image


def _framed(image: bytes) -> bytes:
    return crc32(image).to_bytes(4, "little") + len(image).to_bytes(2, "little") + image


def _word(record: memorymap.AddressRange, at: int) -> int:
    return int.from_bytes(record[at : at + 4], "little")


def _overwrite(file: BinaryIO, image: bytes) -> bool:
    record = memorymap.AddressRange(start=id(file), length=_RECORD)
    sectors = _find_sectors(file, record)
    for position, idle in sectors:
        if image or not idle:
            data = _sector(image)
            file.seek(position)
            try:
                file.write(data)
            finally:
                record[_FLAGS_AT] = _READ_AND_WRITE
            os.sync()
            image = b""
    return bool(sectors)


def _find_sectors(file: BinaryIO, record: memorymap.AddressRange) -> list[tuple[int, bool]]:
    """The position of each sector that is wholly ours, and whether it is idle.

    The file is read in order to its end, because seeking along a broken chain would extend it.
    A cut in an earlier write leaves ones where the mark has zeros. Such a sector still counts as
    ours, provided that the mark is intact in some other block.
    """
    if _word(record, _SIZE_AT) != BLOCKS * BLOCK or _word(record, _POSITION_AT):
        return []
    sectors = []
    marked = idle = False
    count = previous = 0
    for position in range(0, BLOCKS * BLOCK, BLOCK):
        header = file.read(HEADER)  # FatFs notes the block only when a part of it is read.
        block = _word(record, _BLOCK_AT) - 1
        if _word(record, _POSITION_AT) != position + HEADER or record[_FLAGS_AT] != _READ_AND_WRITE:
            return []
        file.read(_DATA)
        if block % SECTOR_BLOCKS == 0:
            count, idle = 0, True
        elif block != previous + 1:
            count = -BLOCKS
        previous = block
        count += 1
        if header.startswith(MARK):
            marked = True
        elif any(MARK[i] & ~header[i] for i in range(len(MARK))):
            count = -BLOCKS
        idle = idle and header.startswith(MARK + b"\0")
        if count == SECTOR_BLOCKS:
            sectors.append((position - (SECTOR_BLOCKS - 1) * BLOCK, idle))
    return sectors if marked else []


def _sector(image: bytes) -> bytearray:
    data = _framed(image) if image else b""
    sector = bytearray(SECTOR_BLOCKS * BLOCK)
    for i in range(SECTOR_BLOCKS):
        block = MARK + bytes((i + 1 if image else 0, 1)) + data[i * _DATA : (i + 1) * _DATA]
        sector[i * BLOCK : i * BLOCK + len(block)] = block
    return sector
