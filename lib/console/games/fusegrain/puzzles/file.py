"""Reads the file of puzzles that `pocketwell puzzles build` writes.

The file is MAGIC, the little-endian CRC-32 of the rest, and then the sets. A set is a record with
its name, one with its idea, and one for each of its puzzles. A record is a byte that gives its
length, and then that many bytes.
"""

from __future__ import annotations

from binascii import crc32

from .puzzle import Puzzle

PATH = "/lib/console/games/fusegrain/data/puzzles.bin"
MAGIC = b"PWP1"
SET_SIZE = 10

_HEADER_SIZE = 8
_MAX_SIZE = 8192


class PuzzleFileError(Exception):
    """The file is missing or damaged."""


class PuzzleFile:
    """All the sets. A puzzle's number counts from 0 through one set after another."""

    def __init__(self, path: str = PATH) -> None:
        try:
            with open(path, "rb") as file:
                size = min(file.seek(0, 2), _MAX_SIZE)
                file.seek(0)
                header = file.read(_HEADER_SIZE)
                data = self._data = file.read(max(0, size - _HEADER_SIZE))
        except OSError:
            raise PuzzleFileError("puzzles.bin cannot be read") from None
        if not data or header != MAGIC + crc32(data).to_bytes(4, "little"):
            raise PuzzleFileError("puzzles.bin is damaged")
        self._starts = []
        at = 0
        while at < len(data):
            self._starts.append(at)
            at = self._skip(at, 2 + SET_SIZE)
        self.sets = len(self._starts)

    def name(self, set_index: int) -> str:
        return self._record(set_index, 0).decode()

    def idea(self, set_index: int) -> str:
        return self._record(set_index, 1).decode()

    def puzzle(self, number: int) -> Puzzle:
        return Puzzle(self._record(number // SET_SIZE, 2 + number % SET_SIZE))

    def _record(self, set_index: int, index: int) -> bytes:
        at = self._skip(self._starts[set_index], index)
        return self._data[at + 1 : self._skip(at, 1)]

    def _skip(self, at: int, records: int) -> int:
        for _ in range(records):
            at += 1 + self._data[at]
        return at
