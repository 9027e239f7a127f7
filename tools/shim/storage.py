"""`storage`, `memorymap` and `os.sync`, and the one file that the firmware may open for writing."""

import errno
from collections.abc import Callable
from types import SimpleNamespace
from typing import Self

from hw.memory.layout import BLOCK, SECTOR_BLOCKS

from ..flash.saves import copy_file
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
        self._mount = SimpleNamespace(readonly=True)
        self._files: dict[int, File] = {}
        self._cache: tuple[int, bytearray] | None = None

    def getmount(self, path: str) -> SimpleNamespace:
        return self._mount

    def remount(self, path: str, readonly: bool = False) -> None:
        if self.sectors.mounted:
            raise RuntimeError("Cannot remount path when visible via USB.")
        self._mount.readonly = readonly

    def open(self, path: str, mode: str = "r", encoding: str | None = None) -> object:
        if path.lstrip("/") != copy_file.NAME:
            return self._open_other(path, mode, encoding)
        if mode != "rb" and (self._mount.readonly or mode != "r+b"):
            raise OSError(errno.EROFS, "Read-only filesystem")
        if not self.sectors.blocks:
            raise OSError(errno.ENOENT, "No such file/directory", path)
        file = File(self, _READ if mode == "rb" else _READ | _WRITE)
        self._files[id(file)] = file
        return file

    def address_range(self, *, start: int, length: int) -> bytearray:
        """`memorymap.AddressRange`, for the record of an open file."""
        if start not in self._files or length != len(self._files[start].record):
            raise ValueError("Address range not allowed")
        return self._files[start].record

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


class File:
    """The open file. `record` has FatFs's fields where CircuitPython 10.2 has them."""

    def __init__(self, storage: Storage, flags: int) -> None:
        self._storage = storage
        self._blocks = storage.sectors.blocks
        self._position = 0
        self.record = bytearray(80)
        self._set(24, len(self._blocks) * BLOCK)
        self.record[56] = flags

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        if self.record[56] & _MODIFIED:
            self._storage.write_block(DIRECTORY * SECTOR_BLOCKS, b"a new date")
            self._storage.sync()

    def seek(self, position: int) -> None:
        self._position = position
        self._set(64, position)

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
