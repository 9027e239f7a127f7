"""From a mix as someone types it to its entry, or to the reason that it has none."""

import re
import unicodedata
from itertools import permutations

from console.games.squares.catalog.reader import SIZES, Catalog, Entry
from engine.squares.pieces import LETTERS
from engine.squares.value import mix_name

from ...common.errors import UserError
from . import files

_SIZE_BY_PIECES = {size * size // 4: size for size in SIZES}
_LONGEST = 80
_GAP = r"[\s,+_\-\u2010-\u2015\u2212\ufeff]*"  # With the dashes that a pasted name may have.
_TERM = rf"([A-Z])\s*([0-9]*){_GAP}"
_HOW = "write each letter and its count, as in T4 or L5-T4"
_SUGGESTIONS = 3


def parse(text: str) -> bytes:
    """The counts by kind. Order and case are free, and a letter without a count is one piece."""
    if len(text) > _LONGEST:
        raise UserError(f"a mix has at most {_LONGEST} characters; {_HOW}")
    plain = unicodedata.normalize("NFKC", text).upper()
    if not re.fullmatch(f"{_GAP}(?>{_TERM})+", plain):
        raise UserError(f"{text!r} is not a mix; {_HOW}")
    counts = [0] * 7
    for letter, digits in re.findall(_TERM, plain):
        if letter not in LETTERS:
            raise UserError(f"there is no piece {letter}; the pieces are {' '.join(LETTERS)}")
        counts[LETTERS.index(letter)] += int(digits or 1)
    total = sum(counts)
    if total not in _SIZE_BY_PIECES:
        raise UserError(
            f"a square of {total} piece{'s' * (total != 1)} is impossible;"
            " a 4x4 takes 4, a 6x6 takes 9 and an 8x8 takes 16"
        )
    return bytes(counts)


def look_up(counts: bytes) -> Entry:
    size = _SIZE_BY_PIECES[sum(counts)]
    with files.opened(size) as catalog:
        if entry := _exactly(catalog, counts):
            return entry
        near = _one_swap_away(catalog, counts)
    if counts[LETTERS.index("T")] % 2:
        why = "only a T covers a chessboard's colours unevenly, so a square needs an even number"
    else:
        why = f"no arrangement of these pieces fills the {size}x{size}"
    advice = f"try {' or '.join(near)}" if near else f"see `pocketwell catalog list --size {size}`"
    raise UserError(f"{mix_name(counts)} is impossible: {why}; {advice}")


def _exactly(catalog: Catalog, counts: bytes) -> Entry | None:
    index = catalog.find(counts)
    if index < catalog.count() and (entry := catalog.entry(index)).counts == counts:
        return entry
    return None


def _one_swap_away(catalog: Catalog, counts: bytes) -> list[str]:
    """The feasible mixes that differ by one piece, those with the most arrangements first."""
    found = []
    for fewer, more in permutations(range(7), 2):
        if counts[fewer]:
            other = bytes(n - (kind == fewer) + (kind == more) for kind, n in enumerate(counts))
            if entry := _exactly(catalog, other):
                found.append(entry)
    found.sort(key=lambda entry: -entry.arrangements)
    return [entry.name for entry in found[:_SUGGESTIONS]]
