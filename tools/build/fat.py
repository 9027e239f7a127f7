"""Writes a CIRCUITPY drive as an image: FAT12 or FAT16, laid out as CircuitPython formats it.

Every file lies in one run of clusters, which the second copy of the saves needs. No library serves:
pyfatfs chooses other cluster sizes than CircuitPython does, and FATtools and nobodd are GPL.
"""

import struct
import zlib
from collections.abc import Mapping

from ..common.errors import UserError

SECTOR = 512
#: What CircuitPython puts on a drive only when it formats it. Most keep a computer from writing.
FORMATTED = {
    **dict.fromkeys((".fseventsd/no_log", ".metadata_never_index", ".Trashes", ".Trash-1000"), b""),
    "sd/placeholder.txt": b"An SD card can be mounted on this folder.\n",
    "settings.toml": b"",
}

_ROOT_ENTRIES = 512
_ENTRY = struct.Struct("<11sB12xHHI")
_BOOT_SECTOR = struct.Struct("<3s8sHBHBHHBHHHI4xBxBI11s8s448x2s")
_MOST_FAT12_CLUSTERS = 4085
_FIRST_CLUSTER = 2
_LAST = 0xFFFF
_VOLUME, _FOLDER, _FILE, _LONG_NAME = 0x08, 0x10, 0x20, 0x0F
_DATE = (2000 - 1980) << 9 | 1 << 5 | 1
_LABEL = b"CIRCUITPY  "


def make_image(files: Mapping[str, bytes], sectors: int) -> bytes:
    """A volume of so many sectors, with the files at their posix paths.

    The image ends with the last cluster that is in use, as the free ones may hold anything.
    """
    per_cluster = 1 if sectors < 4096 else 2 if sectors < 16384 else 4
    bits = 12 if sectors // per_cluster <= _MOST_FAT12_CLUSTERS else 16
    fat_sectors = -(-(sectors // per_cluster + _FIRST_CLUSTER) * bits // (8 * SECTOR))
    root_at = (1 + fat_sectors) * SECTOR
    data_at = root_at + _ROOT_ENTRIES * _ENTRY.size

    clusters = _Clusters(per_cluster * SECTOR)
    root = _ENTRY.pack(_LABEL, _VOLUME, _DATE, 0, 0) + clusters.add_contents(files, 0)
    if root_at + len(root) > data_at:
        raise UserError("there are too many files at the top of the drive; move some into a folder")
    if data_at + len(clusters.data) > sectors * SECTOR:
        raise UserError(f"the files do not fit on a drive of {sectors // 2:,} KB; leave some out")
    boot_sector = _BOOT_SECTOR.pack(
        *(b"\xeb\xfe\x90", b"MSDOS5.0", SECTOR, per_cluster, 1, 1, _ROOT_ENTRIES, sectors, 0xF8),
        *(fat_sectors, 63, 255, 1, 0x80, 0x29, zlib.crc32(clusters.data), _LABEL),
        *(b"FAT%d   " % bits, b"\x55\xaa"),
    )
    links = sum(link % (1 << bits) << bits * number for number, link in enumerate(clusters.links))
    fat = links.to_bytes(fat_sectors * SECTOR, "little")
    return (boot_sector + fat + root).ljust(data_at, b"\0") + clusters.data


class _Clusters:
    """The data area of a volume, and for each cluster the next one of its file."""

    def __init__(self, size: int) -> None:
        self._size = size
        self.data = bytearray()
        self.links = [0xFFF8, _LAST]

    def add_contents(self, files: Mapping[str, bytes], cluster: int) -> bytes:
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
        self._fill(first, dots + self.add_contents(files, first))
        return first

    def _reserve(self, size: int) -> int:
        """The first of enough new clusters, or 0 if none is needed."""
        first, count = len(self.links), -(-size // self._size)
        if not count:
            return 0
        self.links += [*range(first + 1, first + count), _LAST]
        self.data += bytes(count * self._size)
        return first

    def _fill(self, cluster: int, data: bytes) -> None:
        start = (cluster - _FIRST_CLUSTER) * self._size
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
