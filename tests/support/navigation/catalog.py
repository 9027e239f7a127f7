"""Finding one's way about the catalog with the buttons."""

import re

from pocketwell.content.catalog.files import FOLDER

from console.games.squares.catalog.reader import Catalog
from engine.squares.pieces import BLOCK_X, BLOCK_Y, LETTERS

from ..handheld import Handheld
from ..menus import choose


def counts_of(name):
    counts = {letter: int(count) for letter, count in re.findall(r"([A-Z])(\d+)", name)}
    return bytes(counts.get(letter, 0) for letter in LETTERS)


def entry_of(name):
    counts = counts_of(name)
    with Catalog({4: 4, 9: 6, 16: 8}[sum(counts)], str(FOLDER)) as catalog:
        entry = catalog.entry(catalog.find(counts))
    assert entry.name == name
    return entry


def cells_of(*places):
    return {
        (x + BLOCK_X[block], y + BLOCK_Y[block])
        for pose, x, y in places
        for block in range(4 * pose, 4 * pose + 4)
    }


def at_sizes(**options):
    h = Handheld(**options)
    choose(h, "Squares", "Catalog")
    return h


def open_size(h, size):
    h.tap(*["down"] * (size // 2 - 2), "drop")
    return h


def open_mix(h, name):
    """From the sizes to a mix's own page, by way of the dial."""
    entry = entry_of(name)
    open_size(h, entry.size).tap("hold")
    for kind in range(6):
        while (count := h.console.screen.selection.entry().counts[kind]) != entry.counts[kind]:
            h.tap("up" if count < entry.counts[kind] else "down")
        h.tap("right")
    h.tap("drop")
    return h
