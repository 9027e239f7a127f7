"""Breaks running text into lines."""

from __future__ import annotations


def wrap(text: str, columns: int) -> list[str]:
    """The lines of a text, broken at its newlines, then at spaces, and in a word if need be."""
    lines = []
    for rest in text.split("\n"):
        while len(rest) > columns:
            cut = rest.rfind(" ", 1, columns + 1)
            cut = cut if cut > 0 else columns
            lines.append(rest[:cut])
            rest = rest[cut:].lstrip()
        lines.append(rest)
    return lines
