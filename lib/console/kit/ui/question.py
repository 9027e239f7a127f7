"""A question that waits for an answer."""

from __future__ import annotations

from ...core.page import COLUMNS, LAST_LINE, LINE_HEIGHT, MARGIN
from .menu import Menu
from .wrap import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.console import Console
    from ...core.screen import Screen
    from .menu import Item

_TEXT_Y = 20


class Question(Menu):
    """A menu of answers under a text. Put the harmless one first, where the cursor starts."""

    name = "question"

    def __init__(
        self, console: Console, title: str, text: str, answers: list[Item],
        parent: Screen | None = None,
    ) -> None:  # fmt: skip
        super().__init__(console, answers, parent)
        self._title = title
        self._text = text

    def compose(self) -> None:
        self.page.heading(self._title)
        y = _TEXT_Y
        for line in wrap(self._text, COLUMNS):
            self.page.text(line, MARGIN, y)
            y += LINE_HEIGHT
        self.lay_out(LAST_LINE - self.pitch * (len(self.items) - 1) - 2)
