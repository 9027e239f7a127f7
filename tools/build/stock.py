"""A stock CircuitPython image, checked to be whole and to be for its board."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from . import downloads, uf2
from .boards import LAYOUTS


@dataclass(frozen=True, repr=False)
class Stock:
    board: str
    version: str
    pages: dict[int, bytes]  #: By their offsets in the flash.


def download(board: str, offline: bool, advice: str = "give it with --firmware") -> Stock:
    data = downloads.circuitpython(board, LAYOUTS[board].chip, offline, advice)
    return _checked(data, board, f"the download for {board}")


def read(path: Path, boards: Sequence[str]) -> Stock:
    """A file that must be for one of these boards."""
    data = uf2.read(path)
    named = boards_named(uf2.payload(data))
    return _checked(data, next((each for each in boards if each in named), boards[0]), str(path))


def boards_named(image: bytes) -> list[str]:
    """CircuitPython holds its board's id, as `board.board_id`."""
    return [board for board in LAYOUTS if re.search(rb"%b(?!\w)" % board.encode(), image)]


def _checked(data: bytes, board: str, name: str) -> Stock:
    layout = LAYOUTS[board]
    version = uf2.check(data, layout.chip, name)
    if board not in (named := boards_named(uf2.payload(data))):
        its_board = named[0] if named else "another board"
        raise uf2.refusal(name, f"is CircuitPython for {its_board}, not for {board}")
    pages = uf2.pages(data, layout.chip, name)
    if max(pages) >= layout.nvm:
        raise uf2.refusal(name, "is not plain CircuitPython, as it reaches the saves or beyond")
    return Stock(board, version, pages)
