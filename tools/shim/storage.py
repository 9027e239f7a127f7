"""`memorymap` and `os.sync`, and the one file on the drive that the firmware writes."""

import errno
from collections.abc import Callable
from typing import Self

from hw.memory.layout import BLOCK, NAME, SECTOR_BLOCKS

from .clock import Clock
from .flash import ERASE_MS, Flash
from .sectors import DIRECTORY, SECTOR

_READ, _WRITE, _MODIFIED = 1, 2, 0x40  # FatFs's flags.


class Storage:
    """The drive for one boot. As on the RP2040, one sector at a time is cached for writing."""

    def __init__(self, flash: Flash, clock: Clock, open_other: Callable[..., object]) -> None:
        self.sectors = flash.sectors
        self._flash = flash
        self._clock = clock
        self._open_other = open_other
        self._files: dict[int, File] = {}
        self._cache: tuple[int, bytearray] | None = None

    def open(self, path: str, mode: str = "r", encoding: str | None = None) -> object:
        if path.lstrip("/") != NAME:
            return self._open_other(path, mode, encoding)
        if mode != "rb":
            raise OSError(errno.EROFS, "Read-only filesystem")
        if not self.sectors.blocks:
            raise OSError(errno.ENOENT, "No such file/directory", path)
        file = File(self)
        self._files[id(file)] = file
        return file

    def address_range(self, *, start: int, length: int) -> "Record":
        """`memorymap.AddressRange`, for the record of an open file."""
        if start not in self._files or length != len(self._files[start].record):
            raise ValueError("Address range not allowed")
        return Record(self._files[start].record)

    def write_block(self, block: int, data: bytes) -> None:
        sector, index = divmod(block, SECTOR_BLOCKS)
        if self._cache is None or self._cache[0] != sector:
            self.sync()
            self._cache = sector, self.sectors.data[sector * SECTOR : (sector + 1) * SECTOR]
        self._cache[1][index * BLOCK : index * BLOCK + len(data)] = data

    def sync(self) -> None:
        if self._cache is None or not self._clock.powered:
            return
        (sector, data), self._cache = self._cache, None
        self.sectors.erased.append(sector)
        for result in (b"\xff" * SECTOR, bytes(data)):
            if self._flash.tear(self.sectors.data, sector * SECTOR, result):
                self._clock.cut_power()
            self.sectors.data[sector * SECTOR : (sector + 1) * SECTOR] = result
        self._clock.elapse(ERASE_MS)


class Record:
    """A file's record through `memorymap`. As on the RP2350, it takes only aligned words."""

    def __init__(self, data: bytearray) -> None:
        self._data = data

    def __len__(self) -> int:
        return len(self._data)

    def __getitem__(self, index: int | slice) -> bytearray:
        return self._data[self._aligned(index)]

    def __setitem__(self, index: int | slice, value: bytes) -> None:
        self._data[self._aligned(index)] = value

    def _aligned(self, index: int | slice) -> slice:
        if not isinstance(index, slice) or index.start % 4 or index.stop % 4:
            raise RuntimeError("Unable to access unaligned IO register")
        return index


class File:
    """The open file. `record` has FatFs's fields where CircuitPython 10.2 has them."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._blocks = storage.sectors.blocks
        self._position = 0
        self.record = bytearray(80)
        self._set(24, len(self._blocks) * BLOCK)
        self.record[56] = _READ

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        if self.record[56] & _MODIFIED:
            self._storage.write_block(DIRECTORY * SECTOR_BLOCKS, b"a new date")
            self._storage.sync()

    def seek(self, position: int, whence: int = 0) -> int:
        self._position = position + (0, self._position, len(self._blocks) * BLOCK)[whence]
        self._set(64, self._position)
        return self._position

    def read(self, count: int) -> bytes:
        self._storage.sync()
        data = self._storage.sectors.file()[self._position : self._position + count]
        self.seek(self._position + len(data))
        if data and self._position % BLOCK:
            self._set(76, self._blocks[self._position // BLOCK] + 1)
        return data

    def write(self, data: bytes) -> None:
        if not self.record[56] & _WRITE:
            raise OSError(errno.EACCES, "Permission denied")
        if self._position % BLOCK or self._position + len(data) > len(self._blocks) * BLOCK:
            raise NotImplementedError("the shim overwrites only from the start of a block")
        self.record[56] |= _MODIFIED
        for at in range(0, len(data), BLOCK):
            block = self._blocks[(self._position + at) // BLOCK]
            self._storage.write_block(block, bytes(data[at : at + BLOCK]))
        self.seek(self._position + len(data))

    def _set(self, at: int, value: int) -> None:
        self.record[at : at + 4] = value.to_bytes(4, "little")
