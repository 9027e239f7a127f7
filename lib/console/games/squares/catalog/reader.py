"""Reading the catalog's files by seeking, one block of mixes at a time.

There is a file for each size: 4x4.bin, 6x6.bin and 8x8.bin. Only a mix with an even number of T can
be feasible. Sort all such mixes by their counts of I, J, L, O, S and T: a mix's *key* is how many
come before it. A block has a slot for each of 128 keys.
Fixed-width numbers are little-endian.

    header      4   "PWC3"
                1   the square's size
                1   how many mixes are gold
                2   how many blocks there are
            7 x 2   the indexes of the gold mixes, rising, then zeros
    directory   4   for each block: its first mix's index (2) and its place in the file (2)
                4   the number of mixes, and the place where the blocks end
                4   CRC-32 of the header and the directory
    each block 32   two bits for each slot, lowest first: INFEASIBLE, MIRRORED, QUARTER or WHOLE
              ...   for each QUARTER a quarter of its arrangements, and for each WHOLE all of them
              ...   an example for each feasible mix, but not in 8x8.bin
                4   CRC-32 of the block
    ranking   ...   the indexes (2) of all the mixes, the most valuable first, with a CRC-32 (4)
                    after each 128 and the last; an 8x8 has none, as its metal alone sets its value

Arrangements are varints: seven bits a byte, lowest first, the top bit set when more follow. They
are mostly a multiple of four, as a square has four turns. A mix has as many as its mirror image,
with J for L and S for Z, so only the earlier of the two has a number and the other is MIRRORED.

An example has a byte for each piece in drop order: 8 pose + x + 1, where x is the left of its
frame. Its height follows from dropping it. No value is stored, as the engine works it out.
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

MAGIC = b"PWC3"
HEADER = "<4sBBH7H"
BLOCK = 128
INFEASIBLE, MIRRORED, QUARTER, WHOLE = range(4)

_MOST_BLOCKS = 400
_SEE_MIRROR = -1
#: At 17 kind + n, the number of ways to share n pieces among the kinds after that one, up to S.
_WAYS = array("H", [n % 17 // 2 + 1 for n in range(5 * 17)])
for _at in range(4 * 17 - 1, -1, -1):
    _WAYS[_at] = sum(_WAYS[_at // 17 * 17 + 17 : _at + 18])


class CatalogError(Exception):
    """A file of the catalog is missing or damaged. The message names it and says which."""


def file_name(size: int) -> str:
    return f"{size}x{size}.bin"


def key_of(counts: bytes | bytearray, pieces: int) -> int:
    """How many mixes of so many pieces come before these counts, which need not add up."""
    key = 0
    for kind in range(5):
        for _ in range(counts[kind]):
            key += _WAYS[17 * kind + pieces]
            pieces -= 1
            if pieces < 0:
                return key
    return key + (min(counts[5], pieces + 1) + 1) // 2


def mirrored(counts: bytes) -> bytes:
    return bytes([counts[kind] for kind in (0, 2, 1, 3, 6, 5, 4)])


def _counts_of(key: int, pieces: int) -> bytes:
    counts = bytearray(7)
    for kind in range(5):
        while key >= _WAYS[17 * kind + pieces]:
            key -= _WAYS[17 * kind + pieces]
            pieces -= 1
            counts[kind] += 1
    counts[5], counts[6] = 2 * key, pieces - 2 * key
    return bytes(counts)


def _unpack(data: bytes) -> tuple[bytearray, array[int], memoryview]:
    """A block's feasible slots, the arrangements in each slot, and its examples."""
    feasible, arrangements, at = bytearray(), array("i", bytes(4 * BLOCK)), BLOCK // 4
    for slot in range(BLOCK):
        state = data[slot >> 2] >> 2 * (slot & 3) & 3
        if state != INFEASIBLE:
            feasible.append(slot)
            number, shift, byte = (_SEE_MIRROR, 0, 0) if state == MIRRORED else (0, 0, 128)
            while byte > 127:
                byte = data[at]
                number |= (byte & 127) << shift
                at += 1
                shift += 7
            arrangements[slot] = 4 * number if state == QUARTER else number
    return feasible, arrangements, memoryview(data)[at:]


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
        #: A block and, for the mixes that are MIRRORED in it, another one: both with their numbers.
        self._loaded = [(-1, _unpack(bytes(BLOCK // 4)))] * 2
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
        key, rank = self._locate(index)
        _, numbers, examples = self._load(key // BLOCK)
        counts, arrangements = _counts_of(key, self.pieces), numbers[key % BLOCK]
        if arrangements == _SEE_MIRROR:
            key = key_of(mirrored(counts), self.pieces)
            arrangements = self._load(key // BLOCK, 1)[1][key % BLOCK]
        example = _drop_pieces(examples[rank * self.pieces : (rank + 1) * self.pieces])
        return Entry(self.size, counts, arrangements, example)

    def find(self, counts: bytes | bytearray) -> int:
        """The index of this mix, or else of the next that is feasible; `count()` if none follows.

        The counts need not add up. That of Z is not looked at, as the others settle it.
        """
        block, slot = divmod(key_of(counts, self.pieces), BLOCK)
        earlier = [each for each in self._load(block)[0] if each < slot]
        return self._directory[2 * block] + len(earlier)

    def dial(self, index: int, kind: int, way: int) -> int:
        """The first mix with the next higher (1) or lower (-1) count of a kind, or else `index`.

        The counts of earlier kinds stay, so dialling from I to T reaches every mix.
        """
        now = _counts_of(self._locate(index)[0], self.pieces)
        counts = bytearray(now[: kind + 1] + bytes(6 - kind))
        if way > 0:
            counts[kind] += 1
        found = self.find(counts) - (way < 0)
        if kind == 6 or not 0 <= found < self._count:
            return index
        near = _counts_of(self._locate(found)[0], self.pieces)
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
                return self._ranking(position // BLOCK)[position % BLOCK]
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
            for first in range(0, self._count, BLOCK):
                ranking = list(self._ranking(first // BLOCK))
                if index in ranking:
                    return first + ranking.index(index)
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
        header = self._read(0, struct.calcsize(HEADER))
        fields = struct.unpack(HEADER, header)
        if fields[0] != MAGIC or fields[1] != self.size or fields[3] > _MOST_BLOCKS:
            raise self._damage()
        self._gold: tuple[int, ...] = fields[4 : 4 + fields[2]]
        self._directory = array(
            "H", self._checked(0, len(header) + 4 * fields[3] + 8)[len(header) :]
        )
        self._count = self._directory[-2]
        ranking_bytes = 2 * self._count + 4 * -(-self._count // BLOCK) if self.size < 8 else 0
        if self._directory[-1] + ranking_bytes != self._file.seek(0, 2):
            raise self._damage()

    def _ranking(self, part: int) -> array[int]:
        """A part of the ranking. All of it would need 3 KB of heap in one piece."""
        length = 2 * min(BLOCK, self._count - BLOCK * part) + 4
        return array("H", self._checked(self._directory[-1] + (2 * BLOCK + 4) * part, length))

    def _locate(self, index: int) -> tuple[int, int]:
        """A mix's key, and how many feasible mixes come before it in its block."""
        if not 0 <= index < self._count:
            raise IndexError("no such mix")
        low, high = 0, len(self._directory) // 2 - 1
        while high - low > 1:
            middle = (low + high) // 2
            if self._directory[2 * middle] <= index:
                low = middle
            else:
                high = middle
        rank = index - self._directory[2 * low]
        return low * BLOCK + self._load(low)[0][rank], rank

    def _load(self, block: int, place: int = 0) -> tuple[bytearray, array[int], memoryview]:
        if self._loaded[place][0] != block:
            start, end = self._directory[2 * block + 1], self._directory[2 * block + 3]
            self._loaded[place] = block, _unpack(self._checked(start, end - start))
        return self._loaded[place][1]

    def _checked(self, at: int, length: int) -> bytes:
        """A part of the file, without the CRC at its end."""
        data = self._read(at, length - 4)
        if struct.unpack("<I", self._read(at + length - 4, 4))[0] != crc32(data):
            raise self._damage()
        return data

    def _read(self, at: int, length: int) -> bytes:
        try:
            self._file.seek(at)
            data = self._file.read(length)
            if len(data) == length:
                return data
        except OSError:
            pass
        raise self._damage()

    def _damage(self) -> CatalogError:
        return CatalogError(self._path + " is damaged")
