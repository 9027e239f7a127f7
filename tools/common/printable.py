"""Makes someone else's text, such as a file's name, safe to print."""

import unicodedata

#: Controls, invisible formatting, bytes that were not text, and line and paragraph separators.
_ESCAPED = ("Cc", "Cf", "Cs", "Zl", "Zp")


def printable(text: object) -> str:
    """The text on one line, with what a terminal would obey written as an escape, such as \\x1b."""
    if str(text).isprintable():
        return str(text)
    return "".join(
        ascii(letter)[1:-1] if unicodedata.category(letter) in _ESCAPED else letter
        for letter in str(text)
    )
