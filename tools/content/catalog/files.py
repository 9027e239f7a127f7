"""The catalog's files on this computer. The console's reader describes their format."""

import struct
from binascii import crc32
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import accumulate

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
    pieces = size * size // 4
    mixes = sorted(entries, key=lambda entry: entry.counts)
    by_key = {reader.key_of(entry.counts, pieces): entry for entry in mixes}
    end = reader.key_of(bytes([pieces + 1]), pieces)  # A search may ask for this key too.
    blocks = [
        [by_key.get(key) for key in range(first, first + reader.BLOCK)]
        for first in range(0, end + 1, reader.BLOCK)
    ]
    bodies = [_with_crc(_block(block)) for block in blocks]
    gold = [index for index, entry in enumerate(mixes) if entry.appraise().gold]
    header = struct.pack(
        reader.HEADER, reader.MAGIC, size, len(gold), len(blocks), *gold, *[0] * (7 - len(gold))
    )
    indexes = accumulate((len([*filter(None, block)]) for block in blocks), initial=0)
    places = accumulate(map(len, bodies), initial=len(header) + 4 * len(blocks) + 8)
    directory = b"".join(map(struct.Struct("<HH").pack, indexes, places))
    return b"".join([_with_crc(header + directory), *bodies, _ranking(mixes) if size < 8 else b""])


def _ranking(mixes: Sequence[Entry]) -> bytes:
    indexes = sorted(range(len(mixes)), key=lambda index: -mixes[index].appraise().value)
    packed, step = struct.pack(f"<{len(indexes)}H", *indexes), 2 * reader.BLOCK
    return b"".join(_with_crc(packed[at : at + step]) for at in range(0, len(packed), step))


def _block(entries: Sequence[Entry | None]) -> bytes:
    states, numbers, examples = 0, b"", b""
    for slot, entry in enumerate(entries):
        if not entry:
            continue
        if reader.mirrored(entry.counts) < entry.counts:
            state = reader.MIRRORED
        else:
            state = reader.WHOLE if entry.arrangements % 4 else reader.QUARTER
            numbers += _varint(entry.arrangements // (4 if state == reader.QUARTER else 1))
        states |= state << 2 * slot
        examples += bytes(8 * pose + x + 1 for pose, x, _ in entry.example)
    return states.to_bytes(reader.BLOCK // 4, "little") + numbers + examples


def _varint(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + _varint(number >> 7)


def _with_crc(content: bytes) -> bytes:
    return content + struct.pack("<I", crc32(content))
