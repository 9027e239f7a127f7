"""Reads the files that people type, however their editor saved them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from bs4.dammit import UnicodeDammit

from . import limited
from .errors import UserError

_ENCODINGS = ["utf-8", "windows-1252", "latin-1"]  # A byte-order mark comes before these.
# The library warns of an empty text, and sees UTF-16's mark only if text follows it.
_EMPTY = (b"", b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\x1a"))
_LINE = re.compile(r"\S[^\r\n]*")
_LONE_RETURNS = re.compile(r"(?<!\r)\r++(?!\n)")


@dataclass(frozen=True, slots=True)
class Line:
    """A line that is not blank, without the spaces round it."""

    file: str
    number: int
    text: str

    def error(self, cause: str) -> UserError:
        return UserError(f"{self.file}, line {self.number}: {cause}")


def decode(data: bytes) -> str:
    """Text from UTF-8, from UTF-16 or -32 with a mark, or else from a Windows code page."""
    if data in _EMPTY:
        return ""
    text = UnicodeDammit(data, user_encodings=_ENCODINGS).unicode_markup or ""
    return text.translate(_INVISIBLE)


@dataclass(frozen=True)
class Lines:
    """The lines of a text. They are made one at a time, as a file may have millions."""

    file: str
    text: str

    def __iter__(self) -> Iterator[Line]:
        number, end = 1, 0
        for match in _LINE.finditer(self.text):
            gap = self.text[end : match.start()]
            # Returns before a line feed belong to it, and any others each end a line.
            number += gap.count("\n") + sum(len(run[0]) for run in _LONE_RETURNS.finditer(gap))
            end = match.end()
            line = Line(self.file, number, match[0].strip())
            if "\0" in line.text:
                raise line.error("this is not text; save the file as UTF-8")
            yield line


def read_lines(path: str | Path, limit: int) -> Lines:
    """The lines of a file of at most `limit` bytes. The path `-` is standard input."""
    piped = str(path) == "-"
    name = limited.STANDARD_INPUT if piped else str(path)
    return Lines(name, decode(limited.read(None if piped else path, limit, "split it")))
