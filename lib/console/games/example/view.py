"""The example game's picture. It is made of boxes and text, so it needs no art file."""

from __future__ import annotations

from engine.game import CLEARED, LOCKED, MOVED

from ...core import sounds
from ...core.page import LINE_HEIGHT
from ...core.theme import ACCENT, BACKGROUND, LINE, TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.example import Example

    from ...core.console import Console

_CELL = 12
_FLOOR_Y = 124
_SIDE_X = 68


class ExampleView:
    """A view that draws everything again after a change. The real games draw only what changed."""

    def __init__(self, console: Console, game: Example) -> None:
        self._page = console.page
        self._sound = console.sound
        self._game = game
        self._message = ("", "")
        self._message_ms = 0
        self._stale = True

    def open(self) -> None:
        self._page.box(0, _FLOOR_Y, 64, 2, LINE)
        self._stale = True
        self.draw()

    def on_events(self, events: int) -> None:
        self._stale = True
        if events & CLEARED:
            self._sound.play(sounds.ROWS)
        elif events & (LOCKED | MOVED):
            self._sound.play(sounds.LOCK if events & LOCKED else sounds.MOVE)

    def advance(self, ms: int) -> None:
        if 0 < self._message_ms <= ms:
            self.show_message(b"", b"")
        self._message_ms -= ms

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
        self._message_ms = ms
        self._stale = True

    def show_count(self, number: int) -> None:
        self.show_message(b"READY" if number else b"", str(number or "").encode())
