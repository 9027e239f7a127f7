"""Reads a guide's text file a page at a time. docs/guide-format.md describes the format."""

from __future__ import annotations

_CHUNK = 1024
_MOST_PAGES = 256  # A page's number is saved as a byte.


class GuideFile:
    """A guide's text file, indexed by page.

    `titles` has each lesson's title, and `starts` its first page and then the page count.
    """

    def __init__(self, path: str) -> None:
        self._path = path
        self.titles: list[str] = []
        self.starts: list[int] = []
        self._offsets: list[int] = []  # Where each page starts in the file, and then its end.
        with open(path, "rb") as file:
            offset = 0
            while True:
                # A chunk is searched only up to its last line break, where the next one starts.
                file.seek(offset)
                chunk = file.read(_CHUNK)
                end = chunk.rfind(b"\n")
                if not offset and chunk.lstrip(b"\xef\xbb\xbf")[:1] == b"@":
                    raise ValueError("its first line must be a comment")
                if end <= 0:
                    if len(chunk) == _CHUNK:
                        raise ValueError("a line is too long")
                    break
                self._index(chunk, end, offset)
                offset += end
            self._offsets.append(file.seek(0, 2))
        self.starts.append(len(self._offsets) - 1)
        if not self.titles or self.starts[0]:
            raise ValueError("its first page starts no lesson")
        if self.starts[-1] > _MOST_PAGES:
            raise ValueError("it has too many pages")

    def _index(self, chunk: bytes, end: int, offset: int) -> None:
        at = chunk.find(b"\n@", 0, end)
        while at >= 0:
            line_end = chunk.find(b"\n", at + 1)
            title = chunk[at + 2 : line_end].strip()
            if title:
                self.titles.append(title.decode())
                self.starts.append(len(self._offsets))
            self._offsets.append(offset + at)
            at = chunk.find(b"\n@", line_end, end)

    def lesson_of(self, number: int) -> int:
        lesson = 0
        while self.starts[lesson + 1] <= number:
            lesson += 1
        return lesson

    def read_page(self, number: int) -> list[str]:
        """A page's lines, without its first and without blank lines and comments."""
        with open(self._path, "rb") as file:
            file.seek(self._offsets[number])
            text = file.read(self._offsets[number + 1] - self._offsets[number]).decode()
        lines = [line.strip() for line in text.split("\n")[2:]]
        return [line for line in lines if line and line[0] != "#"]
