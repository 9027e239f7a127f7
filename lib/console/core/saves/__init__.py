"""Settings, small values, suspended runs and records, safe against the power switch.

docs/save-format.md describes the bytes. This package has what the boot and every app need, and
kit/saves has runs, records and compaction. No other code touches the log.
"""

from __future__ import annotations

from ...registry import MODES, SAVED_COPY_FAULT_SEEN, import_by_name
from .log import BIT, RECORDS, RESERVE, SCAN, SETTINGS, VALUE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .log import Log, Memory

SETTINGS_SIZE = 24
VALUE_SIZE = 32
MARK_COUNT = 1536
_ROOM_FOR_AN_APP = 64  # Enough to begin a run and to make its first moves.
_ROOM_FOR_A_RUN = 512  # On a chip that cannot append, where it is saved all at once.


class Saves:
    """The save memory as the console uses it. Making one repairs an interrupted compaction.

    `notice` is empty, or a text to show once at boot.
    `is_full` has the loop close the app, compact the log and open the app again, so that no writer
    has to make room.
    """

    def __init__(self, memory: Memory) -> None:
        opened: tuple[Log, str] = import_by_name(SCAN).open_log(memory)
        self.log, self.notice = opened
        self.is_full = False
        if not self.notice:
            if memory.copy_fault and not self.get(SAVED_COPY_FAULT_SEEN):
                self.notice = memory.copy_fault
            self.put(SAVED_COPY_FAULT_SEEN, b"\1" if memory.copy_fault else b"")
        self.settings = bytearray(self._stored_settings())

    def _stored_settings(self) -> bytes:
        at = self.log.last(SETTINGS)
        return ((self.log.body(at) if at >= 0 else b"") + bytes(SETTINGS_SIZE))[:SETTINGS_SIZE]

    def save_settings(self) -> None:
        if bytes(self.settings) != self._stored_settings():
            self._add(SETTINGS, bytes(self.settings).rstrip(b"\0"))

    def suspended(self) -> list[tuple[int, int]]:
        """The mode number and day of each run that can be resumed, the latest first."""
        return [
            (number, int.from_bytes(self.log.body(at)[1:3], "little"))
            for number, at in self.log.runs()
            if number in MODES
        ]

    def get(self, key: int) -> bytes:
        """The value of a key from 0 to 255. It is empty until something is put there."""
        log = self.log
        start = log.last(VALUE, key)
        value = bytearray(log.body(start)[1:] if start >= 0 else b"")
        for at in log.find(BIT, key):
            index = int.from_bytes(log.body(at)[1:3], "little")
            if at > start and index < MARK_COUNT:
                value.extend(bytes(max(0, index // 8 + 1 - len(value))))
                value[index // 8] |= 1 << index % 8
        return bytes(value)

    def put(self, key: int, data: bytes | bytearray) -> None:
        if len(data) > VALUE_SIZE:
            raise ValueError("a saved value has at most 32 bytes")
        if bytes(data) != self.get(key):
            self._add(VALUE, bytes((key,)) + data)

    def put_if_cheap(self, key: int, data: bytes) -> None:
        """Put a value that can be done without, unless that would soon cost an erase."""
        if self.log.appends and not self.needs_compaction():
            self.put(key, data)

    def marks(self, key: int) -> bytes:
        """A key's value as a bit set, at full length. Bit i is `marks[i // 8] >> i % 8 & 1`."""
        return (self.get(key) + bytes(MARK_COUNT // 8))[: MARK_COUNT // 8]

    def mark(self, key: int, index: int) -> None:
        """Set one bit of a key's value. Putting an empty value clears them all."""
        if not 0 <= index < MARK_COUNT:
            raise ValueError("a saved bit set has 1536 bits")
        if not self.marks(key)[index // 8] >> index % 8 & 1:
            self._add(BIT, bytes((key, index & 0xFF, index >> 8)))

    def erase_records(self) -> None:
        self._add(RECORDS, b"")

    def _add(self, kind: int, body: bytes) -> None:
        """This may use the room that is kept for a result, as a compaction then follows at once."""
        self.log.add(kind, body, 0)
        self.keep_room(0)

    def add_run(self, kind: int, body: bytes) -> None:
        """Save the console's run. If it does not fit, the compaction that follows saves it."""
        self.is_full |= not self.log.add(kind, body)

    def keep_room(self, size: int) -> bool:
        """Ask for a compaction unless so many more bytes fit. True if one is to come."""
        self.is_full |= self.log.room() < RESERVE + size
        return self.is_full

    def needs_compaction(self) -> bool:
        """Whether the log is so nearly full that the next app had better start with room."""
        log = self.log
        return log.room() < RESERVE + (_ROOM_FOR_AN_APP if log.appends else _ROOM_FOR_A_RUN)

    def start_compaction(self, is_good_time: bool) -> bool:
        """Whether to compact now. A request counts once, so that an error cannot come round."""
        is_full, self.is_full = self.is_full, False
        return is_full or (is_good_time and self.needs_compaction())
