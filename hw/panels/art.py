"""What all art files have in common. Their formats are in tools/content/art/formats.py."""

from __future__ import annotations

import struct

OVERLAY = 8  # The most tiles that a grid shows in front of its background.


class ArtFile:
    """An open art file, with its header read. `start` is where the pixels begin."""

    def __init__(self, path: str) -> None:
        self.file = file = open(path, "rb")  # noqa: SIM115
        length = file.seek(0, 2)
        file.seek(0)
        header = struct.unpack("<2sBBHHI", file.read(12)) if length >= 12 else (b"",)
        if header[0][:1] != b"P" or header[-1] != length:
            file.close()
            raise ValueError(path.rpartition("/")[2] + " is damaged")
        self.packed = header[0] == b"PP"
        self.width: int = header[1]
        self.height: int = header[2]
        self.count: int = header[3]
        self.tile_ids = file.read(header[4])
        self.start: int = 12 + header[4]
