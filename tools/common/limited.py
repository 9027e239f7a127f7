"""Reads a file that the user names, but never more of it than a limit."""

import sys
from contextlib import nullcontext
from pathlib import Path

from .errors import UserError

STANDARD_INPUT = "standard input"


def read(path: str | Path | None, limit: int, advice: str) -> bytes:
    """The bytes of `path`, or for None of standard input. `advice` goes with a file too large."""
    if path is None and sys.stdin is None:
        raise UserError(f"{STANDARD_INPUT} is closed; name a file")
    name = STANDARD_INPUT if path is None else path
    try:
        with nullcontext(sys.stdin.buffer) if path is None else open(path, "rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise UserError(f"{name} cannot be read ({error.strerror}); check the name") from None
    if len(data) > limit:
        raise UserError(f"{name} is over the limit of {limit:,} bytes; {advice}")
    return data
