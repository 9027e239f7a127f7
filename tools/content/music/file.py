"""The file of all sounds, which lib/console/core/sound.py reads an entry at a time.

An entry is a little-endian word and two bytes. Entry n, for each number of sounds.py, holds the
entry at which that sound's first size starts, the entries from one size to the next, and the
number of sizes. A note holds its hertz (0 for a rest), its length in units of 2 ms, and its
strength up to 255. A length of 0 ends a sound, and in a tune the word is then the entry to go to.
"""

import struct

from ... import layout
from .effects import EFFECTS
from .notation import Note, effect
from .tunes import TUNES

PATH = layout.FIRMWARE / "lib/console/data/sounds.bin"

_UNIT_MS = 2
_Entry = tuple[int, int, int]
_END = (0, 0, 0)


def contents() -> bytes:
    entries = [_END] * (max(EFFECTS | TUNES) + 1)
    for number, texts in EFFECTS.items():
        sizes = [_entries(effect(text)) for text in texts]
        stride = max(map(len, sizes)) + 1
        entries[number] = (len(entries), stride, len(sizes))
        for size in sizes:
            entries += size + [_END] * (stride - len(size))
    for number, notes in TUNES.items():
        start = len(entries)
        entries[number] = (start, 0, 1)
        entries += [*_entries(notes), (start, 0, 0)]
    return b"".join(struct.pack("<HBB", *entry) for entry in entries)


def _entries(notes: list[Note]) -> list[_Entry]:
    """A note that is too long for one entry takes several."""
    entries = []
    for note in notes:
        if note.ms % _UNIT_MS or not note.ms:
            raise ValueError(f"a note of {note.ms} ms is not a whole number of {_UNIT_MS} ms units")
        for units in range(note.ms // _UNIT_MS, 0, -255):
            entries.append((note.hertz, min(units, 255), round(255 * note.strength)))
    return entries
