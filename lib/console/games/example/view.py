"""The example game's picture. It is made of boxes and text, so it needs no art file."""

from __future__ import annotations

from ...core.page import LINE_HEIGHT
from ...core.theme import ACCENT, BACKGROUND, LINE, TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.example import Example

    from ...core.page import Page

_CELL = 12
_FLOOR_Y = 124
_SIDE_X = 68


class ExampleView:
    """A view that draws everything again after a change. The real games draw only what changed."""

    def __init__(self, page: Page, game: Example) -> None:
        self._page = page
        self._game = game
        self._message = ("", "")
        self._stale = True

    def open(self) -> None:
        self._page.box(0, _FLOOR_Y, 64, 2, LINE)
        self._stale = True
        self.draw()

    def on_events(self, events: int) -> None:
        self._stale = True

    def advance(self, ms: int) -> None:
        """Nothing here is animated."""

    def draw_move(self) -> None:
        """A move waits for `draw`, with everything else."""

    def draw(self) -> bool:
        if not self._stale:
            return False
        self._stale = False
        page, game = self._page, self._game
        for x in range(game.WIDTH):
            for y in range(game.HEIGHT):
                colour = TEXT if y < game.heights[x] else BACKGROUND
                if x == game.x and y == game.y and not game.over:
                    colour = ACCENT
                page.box(2 + x * _CELL, _FLOOR_Y - (y + 1) * _CELL, _CELL - 1, _CELL - 1, colour)
        page.box(_SIDE_X, 0, 60, _FLOOR_Y)
        for i, line in enumerate(("Score", str(game.score), "") + self._message):
            page.text(line, _SIDE_X, 4 + i * LINE_HEIGHT)
        return True

    def show_message(self, first: bytes, second: bytes, ms: int = 0) -> None:
        self._message = (first.decode(), second.decode())
        self._stale = True

    def show_count(self, number: int) -> None:
        self.show_message(b"READY" if number else b"", str(number or "").encode())
