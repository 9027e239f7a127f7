"""A run as the words of a link, which docs/browser.md describes."""

from __future__ import annotations

from binascii import b2a_base64, crc32, hexlify

from ..dates import date_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...registry import Mode

CHECK_DIGITS = 4


def link_words(mode: Mode, day: int, seed: bytes, score: int, replay: bytes) -> str:
    """The part of a link after its `#`. An empty seed or replay is left out."""
    words = [f"game={mode.game}", f"mode={mode.label.lower()}"]
    if mode.dated:
        words.append("date=" + date_text(day))
    elif seed:
        words.append("seed=" + hexlify(seed).decode())
    words.append(f"score={score}")
    if replay:
        letters = b2a_base64(replay).decode().rstrip("=\n").replace("+", "-").replace("/", "_")
        words.append("replay=" + letters + check_digits(letters))
    return "&".join(words)


def check_digits(letters: str) -> str:
    return "%04x" % (crc32(letters.encode()) & 0xFFFF)
