"""Checking every byte of the memory, as the boot and a compaction do. It is then freed again.

It finds the entries, tells damage from a cut append, and repairs an interrupted compaction.
"""

from __future__ import annotations

from binascii import crc32

from .log import (
    BASE,
    CHECK,
    ERASE_FLAG,
    HEAD,
    MARK,
    MOVE,
    RECORDS,
    SEEN,
    SETTINGS,
    UNKNOWN,
    VERSION,
    Log,
    entry,
    entry_size,
    valid_moves,
)
from .ram import Ram

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .log import Memory

NO_MEMORY = "This board has no save memory. Runs and records last until you switch it off."
NEWER = "The saves are from a newer Pocketwell, and are left alone. Update to save again."
DAMAGED = "Some saves are unreadable. Runs, records or settings may be lost. The rest is kept."

#: The size of the BASE entry, which starts a compacted log.
BASE_SIZE = HEAD + 6 + CHECK
_BLANK = b"\xff" * 128


def scan(memory: Memory) -> tuple[list[int], int, bool, list[tuple[int, int]]]:
    """The `index`, `end`, `newer` and `odd_gaps` of a `Log`."""
    end = memory.size
    while end and memory.read(end - 128, end) == _BLANK:
        end -= 128
    if end:
        end += len(bytes(memory.read(end - 128, end)).rstrip(b"\xff")) - 128
    data = memory.read(0, end) if end else b""
    view = memoryview(data)
    index, gaps, newer = [], [], False
    gap = 0
    at = data.find(MARK)
    while 0 <= at < end - HEAD:
        stop = at + HEAD + (data[at + 2] >> 4 | data[at + 3] << 4)
        stored = -1
        if stop + CHECK <= end:
            stored = data[stop] | data[stop + 1] << 8 | data[stop + 2] << 16
        if not stored & 0x808080 and stored == crc32(view[at:stop]) & 0x7F7F7F:
            if gap < at:
                gaps.append((gap, at))
            version, kind = data[at + 1], data[at + 2] & 15
            newer |= version > VERSION
            if not version or kind > (SETTINGS if version == 1 else SEEN):
                kind = UNKNOWN
            index.append(kind << 20 | (data[at + HEAD] if stop > at + HEAD else 0) << 12 | at)
            gap = stop + CHECK
            at = stop
        at = data.find(MARK, at + 1)
    if gap < end:
        gaps.append((gap, end))
    odd_gaps = [(a, b) for a, b in gaps if not a or (b - a) % MOVE or max(view[a:b]) > 0x7F]
    return index, end, newer, odd_gaps


def open_log(memory: Memory) -> tuple[Log, str]:
    """The log to use, and a notice or nothing. This repairs an interrupted compaction."""
    log = Log(memory)
    if memory.appends and memory.size:
        image = memory.read_copy()
        if image and may_be_half_erased(log):
            memory.write(0, image + b"\xff" * (memory.size - len(image)))
            log.scan()
        memory.clear_copy()
    if log.newer or not memory.size:
        return Log(Ram()), NEWER if log.newer else NO_MEMORY
    address, torn = find_damage(log)
    is_damaged = address > log.last(SEEN)
    if torn or is_damaged:
        log.add(SEEN, b"", 0)
    return log, DAMAGED if is_damaged else ""


def base_entry(image: bytes | bytearray) -> bytes:
    """The entry that gives the length and the CRC of all that a compaction writes after it."""
    return entry(BASE, len(image).to_bytes(2, "little") + crc32(image).to_bytes(4, "little"))


def is_base_valid(log: Log) -> bool:
    """False if the log starts with a BASE entry and does not go on as that says."""
    if not log.index or log.index[0] & 0xF00FFF != BASE << 20:
        return True
    stop = BASE_SIZE + int.from_bytes(log.body(0)[:2], "little")
    expected = base_entry(log.memory.read(BASE_SIZE, min(stop, log.memory.size)))
    return log.body(0) == expected[HEAD:-CHECK]  # The entry may be of an earlier version.


def may_be_half_erased(log: Log) -> bool:
    """Whether a cut in a compaction can have left the memory as it is.

    Only then may a second copy replace it. An erase that has barely begun leaves some of the flag
    at the end. One that has gone further, and any unfinished rewrite, spoils the start.
    """
    return not log.newer and (
        log.end > log.memory.size - ERASE_FLAG
        or not log.index
        or log.index[0] & 0xFFF > 0
        or not is_base_valid(log)
    )


def find_damage(log: Log) -> tuple[int, bool]:
    """The address of the last damage or -1, and whether the log ends with bytes that are not valid.

    Checking every move would slow the boot, so of the gaps that look like moves only those of
    suspended runs are checked.
    """
    address = -1 if is_base_valid(log) else 0
    torn = False
    gaps = log.odd_gaps[:]
    for number, _ in log.runs():
        gaps += log.gaps(number)
    for start, stop in gaps:
        gap = bytes(log.memory.read(start, stop))
        rest = gap[len(valid_moves(gap)) :]
        if not rest:
            continue
        if stop == log.end:
            torn = may_be_torn = True
        else:  # From version 2 on, the boot after a torn append writes SEEN.
            after = log.memory.read(stop, stop + HEAD)
            may_be_torn = after[1] == 1 or after[2] & 15 == SEEN
        if not (may_be_torn and _is_torn_append(rest)):
            address = max(address, start)
    return address, torn


def _is_torn_append(data: bytes) -> bool:
    """Whether these bytes are one move, or less than one entry of a kind that is appended."""
    if len(data) <= MOVE:
        return True
    kind, size = data[2] & 15, entry_size(data)
    from_compaction = kind == BASE or (kind == RECORDS and data[1] == 1)
    return data[0] == MARK[0] and data[1] <= VERSION and len(data) < size and not from_compaction
