"""The catalog's files on this computer. The console's reader describes their format."""

import struct
from binascii import crc32
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from console.games.squares.catalog import reader
from console.games.squares.catalog.reader import Catalog, CatalogError, Entry

from ... import layout
from ...common.errors import UserError

FOLDER = layout.FIRMWARE / reader.FOLDER.lstrip("/")


@contextmanager
def opened(size: int) -> Iterator[Catalog]:
    try:
        with Catalog(size, str(FOLDER)) as catalog:
            yield catalog
    except CatalogError as error:
        raise UserError(f"{error}; run `pocketwell catalog build`") from None


def write(size: int, content: bytes) -> None:
    layout.replace_file(FOLDER / reader.file_name(size), content)


def pack(size: int, entries: Iterable[Entry]) -> bytes:
    mixes = sorted(entries, key=lambda entry: entry.counts)
    gold = [index for index, entry in enumerate(mixes) if entry.appraise().gold]
    header = struct.pack(
        reader.HEADER, reader.MAGIC, size, len(gold), len(mixes), *gold, *[0] * (7 - len(gold))
    )
    blocks = [mixes[start : start + reader.BLOCK] for start in range(0, len(mixes), reader.BLOCK)]
    bodies = [_records(block) for block in blocks]

    lines = []
    place = reader.DIRECTORY_AT + 8 * (len(blocks) + 1)
    for block, body in zip(blocks, bodies, strict=True):
        lines.append(struct.pack("<II", reader.key_of(block[0].counts), place))
        place += 4 + len(body)
    lines.append(struct.pack("<II", reader.END_KEY, place))

    sealed = [_crc(lines[i] + lines[i + 1] + body) + body for i, body in enumerate(bodies)]
    return b"".join([header, _crc(header), *lines, *sealed, _ranking(mixes) if size < 8 else b""])


def _ranking(mixes: Sequence[Entry]) -> bytes:
    indexes = sorted(range(len(mixes)), key=lambda index: -mixes[index].appraise().value)
    packed = struct.pack(f"<{len(indexes)}H", *indexes)
    return _crc(packed) + packed


def _records(block: Sequence[Entry]) -> bytes:
    records = bytearray()
    previous = reader.key_of(block[0].counts)
    for entry in block:
        key = reader.key_of(entry.counts)
        first, second = entry.arrangements // 4 * 2, 4 * (key - previous) + entry.arrangements % 4
        usual = second == reader.USUAL_SECOND
        records += _varint(first) if usual else _varint(first + 1) + _varint(second)
        records += bytes(8 * pose + x + 1 for pose, x, _ in entry.example)
        previous = key
    return bytes(records)


def _varint(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _varint(number >> 7)


def _crc(content: bytes) -> bytes:
    return struct.pack("<I", crc32(content))
