"""A second copy of the save memory, in a sector of the drive that one file of ours wholly owns.

Nothing here may cause a write to the FAT, a directory or another file: they have no second copy.
Each write to the drive erases a whole sector, so only eight blocks in a row that fill one sector
are ever overwritten. Their place is read from FatFs's record of the open file. That record is
private to CircuitPython, so it is checked at each use.

CircuitPython checks write protection only when a file is opened. So the file is opened for reading,
and the record's flags allow the one write. This works beside a computer too, and putting the flags
back keeps `close` from updating the directory.
"""

from __future__ import annotations

import os
import struct
from binascii import crc32

from memorymap import AddressRange

from .layout import BLOCK, BLOCKS, HEADER, MARK, NAME, SECTOR_BLOCKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

# The record's size, flags, position and block. The block counts from 1, after a made-up partition
# table. The RP2350 reads and writes the record only in aligned words.
_RECORD = "<24xI28xH6xI8xI"
_FLAGS_AT = 56
_READ, _READ_AND_WRITE = 1, 3
_DATA = BLOCK - HEADER
_SECTOR = SECTOR_BLOCKS * BLOCK

_RISK = ", so a power cut can lose saves. "
_MISSING = NAME + " is missing or damaged" + _RISK + "Install Pocketwell again."
_FRAGMENTED = NAME + " is fragmented" + _RISK + "Install Pocketwell from its UF2 file."
_UNKNOWN_RECORD = "This CircuitPython is too new" + _RISK + "Install Pocketwell from its UF2 file."


class Unusable(Exception):
    """The second copy cannot be kept. The message gives the owner the cause and the cure."""


def read_copy() -> bytes | None:
    """The image in the file. It is empty if the copy is torn, and None if the file is idle."""
    try:
        with open("/" + NAME, "rb") as file:
            position, idle = _find_sector(file)
            if idle:
                return None
            data = bytearray()
            for at in range(position, position + _SECTOR, BLOCK):
                file.seek(at + HEADER)
                data += file.read(_DATA)
    except OSError:
        raise Unusable(_MISSING) from None
    check, length = struct.unpack_from("<IH", data)
    image = bytes(memoryview(data)[6 : 6 + length])
    return image if crc32(image) == check else b""


def write_copy(image: bytes) -> None:
    """Put `image` in the file, or with an empty one make the file idle."""
    sector = _sector(image)
    try:
        with open("/" + NAME, "rb") as file:
            record = _record(file)
            # A computer could reuse the file's blocks, so the write follows their check at once.
            position = _find_sector(file)[0]
            file.seek(position)
            record[_FLAGS_AT : _FLAGS_AT + 4] = struct.pack("<I", _READ_AND_WRITE)
            try:
                file.write(sector)
            finally:
                record[_FLAGS_AT : _FLAGS_AT + 4] = struct.pack("<I", _READ)
            os.sync()
            file.seek(position)
            for at in range(0, _SECTOR, BLOCK):
                if file.read(BLOCK) != sector[at : at + BLOCK]:
                    raise Unusable(_MISSING)
    except OSError:
        raise Unusable(_MISSING) from None


def _record(file: BinaryIO) -> AddressRange:
    return AddressRange(start=id(file), length=struct.calcsize(_RECORD))


def _find_sector(file: BinaryIO) -> tuple[int, bool]:
    """The position of the first sector that is wholly ours, and whether it is idle.

    A cut in an earlier write leaves ones where the mark has zeros. Such a sector still counts as
    ours, provided that the mark is intact at one end of the file.
    """
    if file.seek(0, 2) != BLOCKS * BLOCK or not (_marked(file, 0) or _marked(file, BLOCKS - 1)):
        raise Unusable(_MISSING)
    record = _record(file)
    idle = False
    count = previous = 0
    for position in range(0, BLOCKS * BLOCK, BLOCK):
        file.seek(position)
        header = file.read(HEADER)  # FatFs notes the block only when a part of it is read.
        size, flags, now_at, block = struct.unpack(_RECORD, record[0 : len(record)])
        if size != BLOCKS * BLOCK or flags != _READ or now_at != position + HEADER:
            raise Unusable(_UNKNOWN_RECORD)
        if block % SECTOR_BLOCKS == 1:
            count, idle = 0, True
        elif block != previous + 1:
            count = -BLOCKS
        previous = block
        count += 1
        if not header.startswith(MARK + b"\0"):
            idle = False
            if any(MARK[i] & ~header[i] for i in range(len(MARK))):
                raise Unusable(_MISSING)
        if count == SECTOR_BLOCKS:
            return position + BLOCK - _SECTOR, idle
    raise Unusable(_FRAGMENTED)


def _marked(file: BinaryIO, block: int) -> bool:
    file.seek(block * BLOCK)
    return file.read(len(MARK)) == MARK


def _sector(image: bytes) -> bytearray:
    data = struct.pack("<IH", crc32(image), len(image)) + image
    sector = bytearray(_SECTOR)
    for i in range(SECTOR_BLOCKS):
        block = MARK + bytes((i + 1 if image else 0, 0)) + data[i * _DATA : (i + 1) * _DATA]
        sector[i * BLOCK : i * BLOCK + len(block)] = block
    return sector
