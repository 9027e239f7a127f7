"""Reads the files that people type, however their editor saved them."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from . import limited
from .errors import UserError

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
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
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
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
