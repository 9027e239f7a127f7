"""The two screens of a guide: its contents, and the page that is being read."""

from __future__ import annotations

from ....core.keys import KEY_BACK, KEY_DOWN, KEY_DROP, KEY_LEFT, KEY_RIGHT, KEY_UP
from ....core.page import LAST_LINE, LINE_HEIGHT, MARGIN, SIZE
from ....core.screen import Screen
from ....core.theme import TEXT
from ....registry import NOTICE
from ..menu import Item, Menu, TextScreen
from ..prompts import draw_footer, draw_prompt, prompt_width
from .file import GuideFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ....core.console import Console
    from .scene import Scene

_READING_MS = 2000  # A page that has been up for this long is being read, and not just passed.


def open_guide(console: Console, title: str, path: str, saved_key: int, scene: Scene) -> Screen:
    """The page at which the guide was left, or else its contents.

    The saved value is that page's number as one byte, or nothing for the contents.
    """
    try:
        contents = Contents(console, title, GuideFile(path), saved_key, scene)
    except (OSError, ValueError) as error:
        _report(console, "it is missing" if isinstance(error, OSError) else str(error))
        return Screen()
    saved = console.saves.get(saved_key)
    if saved and saved[0] < contents.file.starts[-1]:
        return GuidePage(contents, saved[0])
    return contents


def _report(console: Console, cause: str) -> None:
    text = f"Cannot read guide.txt: {cause[:60]}.\n\nTo put it back, run pocketwell flash"
    console.replace(NOTICE, "Guide", [text])


class Contents(Menu):
    """The list of lessons."""

    name = "guide-contents"

    def __init__(
        self, console: Console, title: str, file: GuideFile, saved_key: int, scene: Scene
    ) -> None:
        super().__init__(console, [Item(lesson, self._open) for lesson in file.titles])
        self.file = file
        self.scene = scene
        self._title = title
        self._saved_key = saved_key

    def compose(self) -> None:
        self.page.heading(self._title)
        self.lay_out(18, LAST_LINE - self.pitch - 2)
        draw_footer(self.console, "[drop] Read")

    def act(self, key: int) -> None:
        super().act(KEY_DROP if key == KEY_RIGHT else key)

    def close(self) -> None:
        self.leave_at(b"")

    def keep_place(self, number: int) -> None:
        """Save the page in case the power goes, unless that would soon cost an erase."""
        self.console.saves.put_if_cheap(self._saved_key, bytes((number,)))

    def leave_at(self, saved: bytes) -> None:
        self.console.saves.put(self._saved_key, saved)
        self.console.back()

    def _open(self) -> None:
        self.console.show(GuidePage(self, self.file.starts[self.cursor]))


class GuidePage(TextScreen):
    """One page at a time: a scene above a few lines of text."""

    name = "guide"

    def __init__(self, contents: Contents, number: int) -> None:
        super().__init__(contents.console)
        self._contents = contents
        self._number = number
        self._steps: Iterator[int] | None = None
        self._due_ms = 0  # Until the scene's next step.
        self._unread_ms = 0  # Until the page counts as being read.

    def press(self, key: int) -> None:
        """A held key does not repeat, as pages would go by unread."""
        super().press(key)
        self.release(key)

    def act(self, key: int) -> None:
        contents, number = self._contents, self._number
        starts, lesson = contents.file.starts, contents.file.lesson_of(number)
        if key == KEY_BACK:
            contents.leave_at(bytes((number,)))
            return
        if key == KEY_DROP and number == starts[-1] - 1:
            contents.close()  # It has been read to the end, so it reopens at its contents.
            return
        if key in (KEY_RIGHT, KEY_DROP):
            number += 1
        elif key == KEY_DOWN:
            number = starts[lesson + 1]
        elif key == KEY_LEFT:
            number -= 1
        elif key == KEY_UP and number:
            number = starts[contents.file.lesson_of(number - 1)]
        else:
            number = -1
        if number < 0:
            contents.cursor = lesson
            self.console.show(contents)
        elif number < starts[-1]:
            self._number = number
            self.redraw()

    def advance(self, ms: int) -> None:
        if self._unread_ms > 0:
            self._unread_ms -= ms
            if self._unread_ms <= 0:
                self._contents.keep_place(self._number)
        if self._steps:
            self._due_ms -= ms
            self.changed = self._due_ms <= 0

    def draw(self) -> None:
        try:
            super().draw()
        except (ValueError, LookupError) as error:  # An owner may have edited the file.
            _report(self.console, f"page {self._number + 1}: {error}")

    def compose(self) -> None:
        page, file, scene = self.page, self._contents.file, self._contents.scene
        self._steps = None
        self._unread_ms = _READING_MS
        lesson = file.lesson_of(self._number)
        first, end = file.starts[lesson], file.starts[lesson + 1]
        page.heading(file.titles[lesson], f"{self._number + 1 - first}/{end - first}")
        lines = [scene.name_buttons(line) for line in file.read_page(self._number)]
        wrapped = self._wrap(" ".join([line[1:] for line in lines if line[0] == ">"]))
        for i, line in enumerate(wrapped):
            y = LAST_LINE - LINE_HEIGHT * (len(wrapped) - 1 - i)
            draw_prompt(self.console, line, y, MARGIN, TEXT)
        self._steps = scene.run([line for line in lines if line[0] != ">"])
        self._due_ms = 0

    def update(self) -> None:
        if self._steps:
            for ms in self._steps:
                self._due_ms += ms
                if self._due_ms > 0:
                    return
            self._steps = None

    def _wrap(self, text: str) -> list[str]:
        """The lines of a text whose key caps are of any width."""
        lines: list[str] = []
        for word in text.split():
            if lines and prompt_width(self.console, lines[-1] + " " + word) <= SIZE - 2 * MARGIN:
                lines[-1] += " " + word
            else:
                lines.append(word)
        return lines
