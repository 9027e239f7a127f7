"""Messages that wait for a key: about the settings file, the saves, or an error."""

from __future__ import annotations

import traceback

from ..core.page import LETTER_WIDTH, LINE_HEIGHT
from ..core.screen import Screen
from ..core.theme import ACCENT, DIM, ON_ACCENT
from ..kit.ui.labels import COLUMNS, LabelPage
from ..kit.ui.wrap import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.console import Console

_COLUMNS = COLUMNS - 1  # The last one is shared out as margins.
_LINES = 7
_PLACE_LINES = 3


def start(
    console: Console, title: str, messages: list[str] | Exception, quiet_ms: int = 0
) -> Screen:
    """A notice that interrupts takes no key until there has been none for `quiet_ms`."""
    if isinstance(messages, list):
        return Notice(console, title, messages, quiet_ms)
    notice = Notice(console, title, [_describe(messages)], quiet_ms)
    notice.name = "crash"
    return notice


def _describe(error: Exception) -> str:
    """One page with an error's cause, and its place in the form that `pocketwell traceback` reads.

    An error that is raised on a full heap may have no place. CircuitPython translates the words
    of a frame, but in every language the quoted file is followed by the line's number. Of the
    compiled files, only the first in a traceback is sure to name the build.
    """
    frames = "".join(traceback.format_exception(error)).split("\n" + type(error).__name__)[0]
    path, _, rest = frames.rpartition('py"')
    path = path.split('"')[-1].lstrip("/")
    if path.startswith("lib/console/") and path.endswith(".m"):
        path = path[-4:-2] + frames.partition('py"')[0][-8:]
    numbers = "".join([letter if letter.isdigit() else " " for letter in rest[:40]]).split()
    place = path + "py:" + numbers[0] if path and numbers else ""
    place_lines = wrap(place, _COLUMNS)[-_PLACE_LINES:]
    cause_lines = wrap(f"{type(error).__name__}: {error}"[: _LINES * _COLUMNS], _COLUMNS)
    return "\n".join(cause_lines[: _LINES - len(place_lines)] + place_lines)


class Notice(Screen):
    """A screen of messages. Any key goes on: to the rest of one, to the next, and then back."""

    name = "notice"

    def __init__(self, console: Console, title: str, messages: list[str], quiet_ms: int) -> None:
        self._console = console
        self._quiet_ms = self._wait_ms = quiet_ms
        self._title = title
        self._messages = messages
        self._number = 0
        self._lines = self._wrapped()
        self._page: LabelPage | None = None

    def advance(self, ms: int) -> None:
        self._wait_ms = max(0, self._wait_ms - ms)

    def press(self, key: int) -> None:
        if self._wait_ms:
            self._wait_ms = self._quiet_ms
            return
        self.leave()
        self._lines = self._lines[_LINES:]
        if self._lines:
            return
        self._number += 1
        if self._number < len(self._messages):
            self._lines = self._wrapped()
        else:
            self._console.back()

    def draw(self) -> None:
        if self._page:
            return
        page = self._page = LabelPage(self._console.panel)
        count = len(self._messages)
        title = f"{self._title} {self._number + 1}/{count}" if count > 1 else self._title
        page.box(0, 0, page.size, LINE_HEIGHT + 1, ACCENT)
        page.centred(title, 0, ON_ACCENT)
        margin = (page.size - 120) // 2
        page.text("\n".join(self._lines[:_LINES]), margin + LETTER_WIDTH // 2, 17 + margin)
        page.centred("Press any key", page.size - 14, DIM)
        page.show()

    def leave(self) -> None:
        if self._page:
            self._page.empty()
        self._page = None

    def _wrapped(self) -> list[str]:
        """The lines of the present message. What the font lacks becomes `?`."""
        message = self._messages[self._number]
        letters = [letter if " " <= letter <= "~" or letter == "\n" else "?" for letter in message]
        return wrap("".join(letters), _COLUMNS)
