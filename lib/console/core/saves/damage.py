"""Telling damage from an interrupted append, and repairing an interrupted compaction."""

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
    VERSION,
    Log,
    entry,
    entry_size,
    valid_moves,
)

#: The size of the BASE entry, which starts a compacted log.
BASE_SIZE = HEAD + 6 + CHECK


def base_entry(image: bytes | bytearray) -> bytes:
    """The entry that gives the length and the CRC of all that a compaction writes after it."""
    return entry(BASE, len(image).to_bytes(2, "little") + crc32(image).to_bytes(4, "little"))


def is_base_valid(log: Log) -> bool:
    """False if the log starts with a BASE entry and does not go on as that says."""
    if not log.index or log.index[0] & 0xF00FFF != BASE << 20:
        return True
    stop = BASE_SIZE + int.from_bytes(log.body(0)[:2], "little")
    return log.read(0) == base_entry(log.memory.read(BASE_SIZE, min(stop, log.memory.size)))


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
