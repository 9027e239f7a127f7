"""Shows a run as a QR code: a link to the site that the build was given, or else a line of text."""

from __future__ import annotations

from ...core.page import HEADING_HEIGHT
from ...kit.replays.qr import DARK, QrCode
from ...kit.replays.share_text import link_words
from ...kit.ui.menu import TextScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.console import Console
    from ...core.screen import Screen
    from ...registry import Mode

_SITE_PATH = "/pocketwell-site.txt"
_LONGEST_SITE = 80
_QUIET_MODULES = 4
_WHITE, _BLACK = 0xFFFF, 0


def start(console: Console, mode: Mode, day: int, seed: bytes, score: int, replay: bytes) -> Screen:
    """Only a dated mode's replay is short enough for a code."""
    site = _read_site()
    words = link_words(mode, day, seed, score, replay if mode.dated else b"")
    return Share(console, QrCode(((site + "#" if site else "Pocketwell ") + words).encode()))


def _read_site() -> str:
    try:
        with open(_SITE_PATH, "rb") as file:
            site = bytes([code for code in file.read(4 * _LONGEST_SITE) if 32 < code < 127])
    except OSError:
        return ""
    return site.decode() if len(site) <= _LONGEST_SITE else ""


class Share(TextScreen):
    """The code, as large as the panel allows. Any key closes it."""

    name = "share"

    def __init__(self, console: Console, code: QrCode) -> None:
        super().__init__(console)
        self._code = code

    def compose(self) -> None:
        panel, size = self.page.panel, self._code.size
        scale = panel.size // (size + 2 * _QUIET_MODULES)
        side = scale * (size + 2 * _QUIET_MODULES)
        left = top = (panel.size - side) // 2
        below_heading = self.page.scale(HEADING_HEIGHT + 2)
        if below_heading + side < panel.size:
            self.page.heading("Scan to share")
            top += below_heading // 2
        panel.box(left, top, side, side, _WHITE)
        left += _QUIET_MODULES * scale
        top += _QUIET_MODULES * scale
        modules = self._code.modules
        for row in range(size):
            length = 0  # Of the dark modules that end before this column.
            for column in range(size + 1):
                if column < size and modules[row * size + column] & DARK:
                    length += 1
                elif length:
                    x = left + (column - length) * scale
                    panel.box(x, top + row * scale, length * scale, scale, _BLACK)
                    length = 0

    def act(self, key: int) -> None:
        self.close()
