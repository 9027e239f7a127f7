"""What the viewer's keys do, above a menu. The heap has no room for this beside the viewer."""

from __future__ import annotations

from ...core.keys import KEY_HOLD, KEY_PAUSE
from ...core.page import LINE_HEIGHT, MARGIN
from ...core.theme import TEXT
from ...kit.launch import take_over
from ...kit.ui.menu import Item, Menu
from ...kit.ui.prompts import draw_prompt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.console import Console
    from ...core.screen import Screen

_PROMPTS = ("[drop] Pause or play", "[left][right] Step", "[up][down] Speed")


def start(console: Console, replay: bytes, moves_made: int) -> Screen:
    def leave() -> None:
        console.back()  # To the viewer, and then to the app that opened it.
        console.back()

    items = [
        Item("Watch on", console.back, shortcut=KEY_PAUSE),
        Item("Take over", lambda: take_over(console, replay, moves_made), shortcut=KEY_HOLD),
        Item("Leave", leave),
    ]
    return ViewerMenu(console, items)


class ViewerMenu(Menu):
    name = "watch-menu"

    def compose(self) -> None:
        self.page.heading("Replay")
        for row, prompt in enumerate(_PROMPTS):
            draw_prompt(self.console, prompt, 20 + row * (LINE_HEIGHT + 2), MARGIN, TEXT)
        self.page.rule(66)
        self.lay_out(72)
