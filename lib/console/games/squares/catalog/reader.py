"""Reading the catalog's files by seeking, one block of mixes at a time.

There is a file for each size: 4x4.bin, 6x6.bin and 8x8.bin. A mix's *key* is its counts of I, J, L,
O, S and T read as the digits of a number in base 17, and the rest of its pieces are Z. Mixes lie in
rising order of key, in blocks of 32. Fixed-width numbers are little-endian.

    header      4   "PWC2"
                1   the square's size
                1   how many mixes are gold
                2   how many mixes there are
            7 x 2   the indexes of the gold mixes, rising, then zeros
                4   CRC-32 of the above
    directory   8   for each block: its first key (4) and its place in the file (4)
                8   a key above all others, and the place where the blocks end
    each block  4   CRC-32 of its own and the next line of the directory, then of its records
              ...   a record for each mix
    ranking     4   CRC-32 of the rest; an 8x8 has no ranking, as its metal alone sets its value
            n x 2   the indexes of all the mixes, the most valuable first

A record has one or two varints (seven bits a byte, lowest first, the top bit set when more follow).
The first is 2 (arrangements // 4), plus 1 if there is a second. The second is 4 step +
arrangements % 4, where the step is from the key before, or from the block's first key. It is left
out when it would be 8, as it mostly would: T comes in twos, and a square has four turns.

For 4x4 and 6x6 the example follows, a byte a piece in drop order: 8 pose + x + 1, where x is the
left of its frame. Its height follows from dropping it. No value is stored, as the engine works it
out.
"""

from __future__ import annotations

import struct
from array import array
from binascii import crc32

from engine.squares.pieces import BLOCK_X, BLOCK_Y
from engine.squares.value import Square, mix_name

FOLDER = "/lib/console/games/squares/data"
SIZES = (4, 6, 8)
ALL, BY_VALUE, GOLD, SILVER = range(4)  # The listings: which mixes, and in what order.

MAGIC = b"PWC2"
HEADER = "<4sBBH7H"
BLOCK = 32
BASE = 17
USUAL_SECOND = 8
END_KEY = BASE**6
DIRECTORY_AT = struct.calcsize(HEADER) + 4

_LONGEST_BLOCK = 4 + BLOCK * (4 + 4 + 9)


class CatalogError(Exception):
    """A file of the catalog is missing or damaged. The message names it and says which."""


def file_name(size: int) -> str:
    return f"{size}x{size}.bin"


def key_of(counts: bytes | bytearray) -> int:
    key = 0
    for kind in range(6):
        key = key * BASE + counts[kind]
    return key


def _drop_pieces(drops: memoryview) -> list[tuple[int, int, int]]:
    """Where the pieces of a stored example come to rest. An example never leaves a hole."""
    heights = bytearray(6)
    pieces = []
    for drop in drops:
        first, x = drop >> 3 << 2, (drop & 7) - 1
        pieces.append((drop >> 3, x, heights[x + BLOCK_X[first]] - BLOCK_Y[first]))
        for block in range(first, first + 4):
            heights[x + BLOCK_X[block]] += 1
    return pieces


class Entry:
    """One mix. `counts` is by kind.

    `example` has (pose, x, y) for each piece in drop order, and is empty for an 8x8. (x, y) is the
    lower left of the piece's frame, from the square's own, and either may be -1.
    """

    def __init__(
        self, size: int, counts: bytes, arrangements: int, example: list[tuple[int, int, int]]
    ) -> None:
        self.size = size
        self.counts = counts
        self.arrangements = arrangements
        self.example = example

    @property
    def name(self) -> str:
        return mix_name(self.counts)

    def appraise(self) -> Square:
        """The example as the engine values it. An 8x8 is valued by its counts alone."""
        square = Square()
        square.begin(self.size)
        for pose, x, y in self.example:
            square.add(pose, x, y)
        square.counts[:] = self.counts
        square.appraise()
        return square


class Catalog:
    """The mixes of one size, in rising order of their counts: fewest I first, then fewest J.

    An *index* counts among them all, and a *position* in a listing.
    The file stays open until `close`, or the end of a `with`.
    """

    def __init__(self, size: int, folder: str = FOLDER) -> None:
        self.size = size
        self.pieces = size * size // 4
        self._path = folder + "/" + file_name(size)
        self._example_bytes = 0 if size == 8 else self.pieces
        self._line = bytearray(16)  # Two lines of the directory.
        self._bytes = memoryview(bytearray(_LONGEST_BLOCK))
        self._block = -1  # The one that is in `_bytes`, and unpacked here:
        self._keys = array("I", [0] * BLOCK)
        self._arrangements = array("I", [0] * BLOCK)
        self._examples = array("H", [0] * BLOCK)
        self._ranking: array[int] | None = None
        try:
            self._file = open(self._path, "rb")  # noqa: SIM115
        except OSError:
            raise CatalogError(self._path + " is missing or cannot be read") from None
        try:
            self._read_header()
        except CatalogError:
            self.close()
            raise

    def close(self) -> None:
        self._file.close()

    def __enter__(self) -> Catalog:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def count(self, listing: int = ALL) -> int:
        if listing == GOLD:
            return len(self._gold)
        return self._count - len(self._gold) if listing == SILVER else self._count

    def entry(self, index: int) -> Entry:
        if not 0 <= index < self._count:
            raise IndexError("no such mix")
        self._load(index // BLOCK)
        slot = index % BLOCK
        key = self._keys[slot]
        counts = bytearray(7)
        for kind in range(5, -1, -1):
            counts[kind] = key % BASE
            key //= BASE
        counts[6] = self.pieces - sum(counts)
        start = self._examples[slot]
        example = _drop_pieces(self._bytes[start : start + self._example_bytes])
        return Entry(self.size, bytes(counts), self._arrangements[slot], example)

    def find(self, counts: bytes | bytearray) -> int:
        """The index of this mix, or else of the next that is feasible; `count()` if none follows.

        Counts go up to 17 and need not add up. That of Z is not looked at, as the others settle it.
        """
        key = key_of(counts)
        low, high = 0, self._blocks
        while high - low > 1:
            middle = (low + high) // 2
            self._read(DIRECTORY_AT + 8 * middle, self._line)
            if struct.unpack_from("<I", self._line)[0] <= key:
                low = middle
            else:
                high = middle
        # The block's CRC covers both keys that the search ended between, so it vouches for it.
        self._load(low)
        index = low * BLOCK
        end = min(index + BLOCK, self._count)
        while index < end and self._keys[index % BLOCK] < key:
            index += 1
        return index

    def dial(self, index: int, kind: int, way: int) -> int:
        """The first mix with the next higher (1) or lower (-1) count of a kind, or else `index`.

        The counts of earlier kinds stay, so dialling from I to T reaches every mix.
        """
        now = self.entry(index).counts
        counts = bytearray(now[: kind + 1] + bytes(6 - kind))
        if way > 0:
            counts[kind] += 1
        found = self.find(counts) - (way < 0)
        if kind == 6 or not 0 <= found < self._count:
            return index
        near = self.entry(found).counts
        if near[:kind] != now[:kind]:
            return index
        if way > 0:
            return found
        counts[kind] = near[kind]
        return self.find(counts)

    def index_at(self, position: int, listing: int) -> int:
        if not 0 <= position < self.count(listing):
            raise IndexError("no such mix")
        if listing == BY_VALUE:
            if self.size < 8:
                return self._read_ranking()[position]
            listing = GOLD if position < len(self._gold) else SILVER
            position -= len(self._gold) * (listing == SILVER)
        if listing == GOLD:
            return self._gold[position]
        if listing == SILVER:
            for gold in self._gold:
                if gold <= position:
                    position += 1
        return position

    def position_of(self, index: int, listing: int) -> int:
        """Where a mix is in a listing; or, if it is not there, the next one, or else the last."""
        if listing == BY_VALUE and self.size < 8:
            ranking = self._read_ranking()
            position = 0
            while ranking[position] != index:
                position += 1
            return position
        golds = len([gold for gold in self._gold if gold < index])
        if listing == BY_VALUE:
            return golds if index in self._gold else len(self._gold) + index - golds
        position = golds if listing == GOLD else index - golds if listing == SILVER else index
        return min(position, self.count(listing) - 1)

    def page(self, position: int, length: int, listing: int = ALL) -> list[Entry]:
        """Up to `length` mixes, from a position on."""
        end = min(position + length, self.count(listing))
        return [self.entry(self.index_at(each, listing)) for each in range(position, end)]

    def _read_header(self) -> None:
        header = self._bytes[:DIRECTORY_AT]
        self._read(0, header)
        fields = struct.unpack_from(HEADER + "I", header)
        if fields[0] != MAGIC or fields[1] != self.size or fields[-1] != crc32(header[:-4]):
            raise self._damage()
        self._count: int = fields[3]
        self._gold: tuple[int, ...] = fields[4 : 4 + fields[2]]
        self._blocks = (self._count + BLOCK - 1) // BLOCK
        self._read(DIRECTORY_AT + 8 * self._blocks, self._line)
        self._ranking_at: int = struct.unpack_from("<II", self._line)[1]
        ranking_bytes = 4 + 2 * self._count if self.size < 8 else 0
        if self._ranking_at + ranking_bytes != self._file.seek(0, 2):
            raise self._damage()

    def _read_ranking(self) -> array[int]:
        if self._ranking is None:
            ranking = array("H", bytes(2 * self._count))
            self._read(self._ranking_at, self._line)
            self._file.seek(self._ranking_at + 4)
            self._file.readinto(ranking)
            if struct.unpack_from("<I", self._line)[0] != crc32(ranking):
                raise self._damage()
            self._ranking = ranking
        return self._ranking

    def _load(self, block: int) -> None:
        if block == self._block:
            return
        self._block = -1
        self._read(DIRECTORY_AT + 8 * block, self._line)
        key, start, _, end = struct.unpack("<IIII", self._line)
        if not 4 < end - start <= _LONGEST_BLOCK:
            raise self._damage()
        data = self._bytes[: end - start]
        self._read(start, data)
        if struct.unpack_from("<I", data)[0] != crc32(data[4:], crc32(self._line)):
            raise self._damage()
        self._unpack(data, key)
        self._block = block

    def _unpack(self, data: memoryview, key: int) -> None:
        at, end = 4, len(data)
        slot = first = number = shift = 0
        while at < end:
            byte = data[at]
            at += 1
            number |= (byte & 127) << shift
            shift += 7
            if byte > 127:
                continue
            if not first & 1:
                first = number
                number = USUAL_SECOND
                if first & 1:
                    number = shift = 0
                    continue
            key += number >> 2
            self._keys[slot] = key
            self._arrangements[slot] = first >> 1 << 2 | number & 3
            self._examples[slot] = at
            at += self._example_bytes
            slot += 1
            first = number = shift = 0

    def _read(self, at: int, into: bytearray | memoryview) -> None:
        try:
            self._file.seek(at)
            if self._file.readinto(into) == len(into):
                return
        except (OSError, OverflowError):
            pass
        raise self._damage()

    def _damage(self) -> CatalogError:
        return CatalogError(self._path + " is damaged")
