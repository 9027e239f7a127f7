"""Terminus, the font that is built into CircuitPython, from the copy in Blinka's package."""

import re
from functools import cache

from ..standins.displayio import CODES
from .drive import installed

FILE = installed("displayio") / "resources" / "ter-u12n.bdf"


@cache
def rows() -> bytes:
    """The letters as the stand-in's `Font` takes them."""
    pattern = r"^ENCODING (\d\d\d?)\n(?:.*\n)*?BITMAP\n((?:\w\w\n)+)"
    letters = dict(re.findall(pattern, FILE.read_text("latin-1"), re.MULTILINE))
    return bytes.fromhex("".join(letters[str(code)] for code in CODES))
