"""Makes the CIRCUITPY drive of a Pico: a FAT12 volume, laid out as CircuitPython formats it."""

import os
import struct
from collections.abc import Mapping
from pathlib import Path

from ..common.errors import UserError

SIZE = 1024 * 1024

_SECTOR = 512  # A cluster is one sector.
_FAT_SECTORS = 7
_ROOT_ENTRIES = 512
_ENTRY = struct.Struct("<11sB12xHHI")
_ROOT_AT = (1 + _FAT_SECTORS) * _SECTOR
_DATA_AT = _ROOT_AT + _ROOT_ENTRIES * _ENTRY.size
_FIRST_CLUSTER = 2
_LAST = 0xFFF
_VOLUME, _FOLDER, _FILE, _LONG_NAME = 0x08, 0x10, 0x20, 0x0F
_DATE = (2000 - 1980) << 9 | 1 << 5 | 1
_LABEL = b"CIRCUITPY  "
_BOOT_SECTOR = struct.pack(
    "<3s8sHBHBHHBHHH8xBxBI11s8s448x2s",
    *(b"\xeb\xfe\x90", b"MSDOS5.0", _SECTOR, 1, 1, 1, _ROOT_ENTRIES, SIZE // _SECTOR, 0xF8),
    *(_FAT_SECTORS, 63, 255, 0x80, 0x29, 1, _LABEL, b"FAT12   ", b"\x55\xaa"),
)
_TOO_MUCH = "the files do not fit on the Pico's 1 MB drive; leave some out"


def make_image(files: Mapping[str, bytes]) -> bytes:
    """The volume that holds these files, which go by their posix paths on it."""
    volume = _Volume()
    root = _ENTRY.pack(_LABEL, _VOLUME, _DATE, 0, 0) + volume.list_folder(files, 0)
    if len(root) > _DATA_AT - _ROOT_AT:
        raise UserError("there are too many files at the top of the drive; move some into a folder")
    links = [*volume.links, 0]
    fat = b"".join(
        (even | odd << 12).to_bytes(3, "little")
        for even, odd in zip(links[::2], links[1::2], strict=False)
    )
    tables = (_BOOT_SECTOR + fat).ljust(_ROOT_AT, b"\0") + root
    return (tables.ljust(_DATA_AT, b"\0") + volume.data).ljust(SIZE, b"\xff")


def read_folder(folder: Path) -> dict[str, bytes]:
    """The files of a folder that stands for the drive, without the hidden ones."""

    def fail(error: OSError) -> None:
        raise error

    files = {}
    room = SIZE
    try:
        for parent, folders, names in os.walk(folder, onerror=fail):
            folders[:] = sorted(name for name in folders if name[0] != ".")
            for path in (Path(parent, name) for name in sorted(names) if name[0] != "."):
                room -= max(path.stat().st_size, _SECTOR)
                if room < 0:
                    raise UserError(f"{folder}: {_TOO_MUCH}")
                if path.is_file():
                    files[path.relative_to(folder).as_posix()] = path.read_bytes()
    except OSError as error:
        raise UserError(
            f"{error.filename} cannot be read ({error.strerror}); "
            "give --drive a folder that `pocketwell build` wrote"
        ) from None
    return files


class _Volume:
    """A FAT volume in memory."""

    def __init__(self) -> None:
        self.data = bytearray()
        self.links = [0xFF8, _LAST]

    def list_folder(self, files: Mapping[str, bytes], cluster: int) -> bytes:
        """Store what is in the folder at `cluster`, and return its entries."""
        entries = b""
        for number, name in enumerate(_names(files)):
            if name in files:
                kind, size, first = _FILE, len(files[name]), self._reserve(len(files[name]))
                self._fill(first, files[name])
            else:
                kind, size, first = _FOLDER, 0, self._add_folder(_inside(files, name), cluster)
            alias = b"%06d~1   " % number
            entries += _long_name(name, alias) + _ENTRY.pack(alias, kind, _DATE, first, size)
        return entries

    def _add_folder(self, files: Mapping[str, bytes], parent: int) -> int:
        names = sum(len(_long_name(name, b"")) + _ENTRY.size for name in _names(files))
        first = self._reserve(2 * _ENTRY.size + names)
        dots = _ENTRY.pack(b".".ljust(11), _FOLDER, _DATE, first, 0)
        dots += _ENTRY.pack(b"..".ljust(11), _FOLDER, _DATE, parent, 0)
        self._fill(first, dots + self.list_folder(files, first))
        return first

    def _reserve(self, size: int) -> int:
        """The first of enough new clusters, or 0 if none is needed."""
        first, count = len(self.links), -(-size // _SECTOR)
        if not count:
            return 0
        if _DATA_AT + len(self.data) + size > SIZE:
            raise UserError(_TOO_MUCH)
        self.links += [*range(first + 1, first + count), _LAST]
        self.data += bytes(count * _SECTOR)
        return first

    def _fill(self, cluster: int, data: bytes) -> None:
        start = (cluster - _FIRST_CLUSTER) * _SECTOR
        self.data[start : start + len(data)] = data


def _names(files: Mapping[str, bytes]) -> list[str]:
    return sorted({path.partition("/")[0] for path in files})


def _inside(files: Mapping[str, bytes], folder: str) -> dict[str, bytes]:
    prefix = folder + "/"
    return {path[len(prefix) :]: data for path, data in files.items() if path.startswith(prefix)}


def _long_name(name: str, alias: bytes) -> bytes:
    """The entries that spell a name, thirteen characters to each and the last one first."""
    checksum = 0
    for byte in alias:
        checksum = ((checksum >> 1 | checksum << 7) + byte) & 0xFF
    text = name.encode("utf-16-le", "replace")
    count = -(-len(text) // 26)
    text = (text + b"\0\0").ljust(count * 26, b"\xff")
    entries = b""
    for number in range(count, 0, -1):
        part = text[(number - 1) * 26 :]
        order = number | 0x40 if number == count else number
        entries += struct.pack(
            "<B10sBxB12s2x4s", order, part, _LONG_NAME, checksum, part[10:], part[22:]
        )
    return entries
