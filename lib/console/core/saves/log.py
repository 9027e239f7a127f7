"""The save memory as a log: checked entries, with the moves of a run in the gaps between them.

An entry:   MARK   version   kind (4 bits) and length (12)   body   check (3 bytes)

No byte of a move or of a check has its top bit set. So a search for MARK skips the moves, and the
log ends at its last byte that is not blank. What is torn or foreign fails its check.
"""

from __future__ import annotations

from binascii import crc32

from ...registry import import_by_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Memory(Protocol):
        """What hw/memory/nvm.py offers."""

        size: int
        appends: bool
        copy_fault: str

        def read(self, start: int, stop: int) -> bytearray: ...
        def write(self, start: int, data: bytes | bytearray) -> None: ...
        def prepare_write(self, start: int, stop: int) -> None: ...
        def replace(self, image: bytes) -> None: ...
        def read_copy(self) -> bytes: ...
        def clear_copy(self) -> None: ...


VERSION = 3
MARK = b"\xb7"
HEAD, CHECK, MOVE = 4, 3, 3  # Lengths in bytes.

# The kinds of entry. From RUN to RESULT the body starts with a mode. Version 1 ends at SETTINGS.
UNKNOWN, RUN, RESUME, ABANDON, RESULT, RECORDS, SETTINGS, PAGE, VALUE, BIT, BASE, SEEN = range(12)

#: The bytes at the end of the memory that `Memory.replace` sets just before it erases.
ERASE_FLAG = 16
#: The bytes that only the end of a run may use, so that a result without a trace always fits.
RESERVE = 64
#: Saves that are longer than this when they are compacted take fewer snapshots.
_CROWDED = 2200

SCAN = "console.core.saves.scan"


def entry(kind: int, body: bytes | bytearray) -> bytes:
    data = MARK + bytes((VERSION, kind | (len(body) & 15) << 4, len(body) >> 4)) + body
    return data + (crc32(data) & 0x7F7F7F).to_bytes(CHECK, "little")


def entry_size(data: bytes | bytearray) -> int:
    return HEAD + (data[2] >> 4 | data[3] << 4) + CHECK


def valid_moves(gap: bytes) -> bytes:
    """The moves in a gap, up to the first that is not valid. The journal has their layout."""
    at = 0
    while at + MOVE <= len(gap):
        low = gap[at] | gap[at + 1] << 8
        word, count = low << 2 | gap[at + 2] & 3, gap[at + 2] >> 2
        while word:  # The zeros that the move counts and its ones make 16.
            word &= word - 1
            count += 1
        if low & 0x8080 or count != 16:
            break
        at += MOVE
    return gap[:at]


class Log:
    """An index of the valid entries in a save memory, whose bytes are read when they are needed.

    An item of `index`:   kind (4 bits)   first byte of the body (8)   address (12)

    `end` is where the next write goes. `newer` says that a later release has written here.
    `odd_gaps` has the start and stop of each gap that holds something other than moves.
    """

    def __init__(self, memory: Memory) -> None:
        self.memory = memory
        self.appends = memory.appends
        self.end = 0
        self.newer = False
        self.odd_gaps: list[tuple[int, int]] = []
        self.scan()

    def scan(self) -> None:
        index, self.end, self.newer, self.odd_gaps = import_by_name(SCAN).scan(self.memory)
        self.index: list[int] = index[:]  # A copy has no spare room.
        self._kinds = bytearray([item >> 20 for item in index])  # These can be searched quickly.

    def replace(self, image: bytes) -> None:
        """Erase the memory, and write a compacted log."""
        self.memory.replace(image)
        self.scan()

    def room(self) -> int:
        return self.memory.size - ERASE_FLAG - self.end

    def compacted_size(self) -> int:
        """How long the last compaction left the log."""
        is_compacted = self.index and self.index[0] >> 20 == BASE
        return int.from_bytes(self.body(self.index[0] & 0xFFF)[:2], "little") if is_compacted else 0

    def is_crowded(self) -> bool:
        return self.compacted_size() > _CROWDED

    def prepare_move(self) -> None:
        """Allocate now what appending a move would."""
        self.memory.prepare_write(self.end, self.end + MOVE)

    def append(self, data: bytes | bytearray, reserve: int = RESERVE) -> bool:
        """Write onto blank bytes. False if that would leave less room than `reserve`."""
        if len(data) + reserve > self.room():
            return False
        self.memory.write(self.end, data)
        self.end += len(data)
        return True

    def add(self, kind: int, body: bytes | bytearray, reserve: int = RESERVE) -> bool:
        """Append an entry. Even after a MemoryError, the index has it only if the memory does."""
        kinds = self._kinds + bytes((kind,))
        index = self.index + [kind << 20 | (body[0] if body else 0) << 12 | self.end]
        if not self.append(entry(kind, body), reserve):
            return False
        self.index, self._kinds = index, kinds
        return True

    def read(self, at: int) -> bytes:
        """The whole entry at an address."""
        return bytes(self.memory.read(at, at + entry_size(self.memory.read(at, at + HEAD))))

    def body(self, at: int) -> bytes:
        memory = self.memory
        return bytes(memory.read(at + HEAD, at + entry_size(memory.read(at, at + HEAD)) - CHECK))

    def find(self, kind: int, first: int = -1) -> list[int]:
        """The addresses of the entries of a kind, or of those whose body starts with `first`."""
        tag = bytes((kind,))
        items = self.index[max(0, self._kinds.find(tag)) : self._kinds.rfind(tag) + 1]
        if first < 0:
            return [item & 0xFFF for item in items if item >> 20 == kind]
        first |= kind << 8
        return [item & 0xFFF for item in items if item >> 12 == first]

    def last(self, kind: int, first: int = -1) -> int:
        """The last address that `find` gives, or -1."""
        found = self.find(kind, first)
        return found[-1] if found else -1

    def keys(self, first_kind: int, last_kind: int) -> list[int]:
        """The mode or key that each entry of these kinds names, in the order of the log."""
        return [item >> 12 & 0xFF for item in self.index if first_kind <= item >> 20 <= last_kind]

    def runs(self) -> list[tuple[int, int]]:
        """The mode number and snapshot address of each run that is not over, the latest first."""
        found: dict[int, tuple[int, int, int]] = {}
        for item in self.index:
            kind = item >> 20
            if RUN <= kind <= RESULT:
                number, at = item >> 12 & 0xFF, item & 0xFFF
                if kind == RUN:
                    found[number] = at, number, at
                elif number in found:
                    start = found.pop(number)[2]
                    if kind == RESUME:
                        found[number] = at, number, start
        return [(number, start) for _, number, start in sorted(found.values(), reverse=True)]

    def gaps(self, number: int, before: int = 0x1000) -> list[tuple[int, int]]:
        """The start and stop of each gap that has moves of a mode's run, since its snapshot.

        The log counts only up to the address `before`.
        """
        gaps = []
        snapshots = [at for at in self.find(RUN, number) if at < before]
        first = snapshots[-1] if snapshots else before
        owner = start = -1
        for item in self.index:
            at = item & 0xFFF
            if first <= at < before:
                if owner == number and start < at:
                    gaps.append((start, at))
                if RUN <= item >> 20 <= RESULT:
                    owner = item >> 12 & 0xFF
                if owner == number:
                    start = at + entry_size(self.memory.read(at, at + HEAD))
        stop = min(before, self.end)
        return gaps + [(start, stop)] if owner == number and start < stop else gaps
