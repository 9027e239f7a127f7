"""The file of puzzles on this computer. `puzzle_file` and `Puzzle` describe its format."""

from binascii import crc32
from collections.abc import Iterable, Sequence

from console.games.fusegrain.puzzles import file as puzzle_file
from console.games.fusegrain.puzzles.file import PuzzleFile, PuzzleFileError
from console.games.fusegrain.puzzles.puzzle import move_of
from engine.fusegrain.game import pair_of

from ... import layout
from ...common.errors import UserError
from . import bitboard
from .construction import Draft

PATH = layout.FIRMWARE / puzzle_file.PATH.lstrip("/")


def read() -> PuzzleFile:
    try:
        return PuzzleFile(str(PATH))
    except PuzzleFileError as error:
        raise UserError(f"{error}; run `pocketwell puzzles build`") from None


def write(content: bytes) -> None:
    layout.replace_file(PATH, content)


def pack_file(records: Iterable[bytes]) -> bytes:
    body = b"".join(bytes([len(record)]) + record for record in records)
    return puzzle_file.MAGIC + crc32(body).to_bytes(4, "little") + body


def pack_puzzle(draft: Draft) -> bytes:
    pairs = [pair_of(*pair) for pair in draft.pairs]
    moves = [
        move_of(pair, *move) for way in draft.ways for pair, move in zip(pairs, way, strict=True)
    ]
    families = [
        bitboard.family_at(draft.well, x, y)
        for x, height in enumerate(bitboard.heights(draft.well))
        for y in range(height + 1)
    ]
    return bytes([draft.goal, len(pairs), len(draft.ways), *pairs, *moves]) + _two_bits(families)


def _two_bits(values: Sequence[int]) -> bytes:
    number = sum(value << 2 * index for index, value in enumerate(values))
    return number.to_bytes((len(values) + 3) // 4, "little")
