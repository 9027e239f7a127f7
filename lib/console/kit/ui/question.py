"""A question that waits for an answer."""

from __future__ import annotations

from ...core.page import LINE_HEIGHT
from .menu import Menu
from .wrap import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.console import Console
    from ...core.screen import Screen
    from .menu import Item

_TEXT_Y = 22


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
        for line in wrap(self._text, 20):
            self.page.text(line, 4, y)
            y += LINE_HEIGHT
        self.lay_out(y + 4)
