"""The app in which the player builds a mix from the catalog. It leaves runs and records alone.

The catalog hands it the pieces and shows the result, so that the heap never holds both.
"""

from __future__ import annotations

from engine.game import HOLD, LOCKED, PAUSE

from ....core.keys import KEY_NAMES, KEY_PAUSE
from ....core.screen import THINKING_MS
from ....kit.play.controls import key_actions
from ....kit.play.screen import Play, Seat
from ....kit.play.untimed_player import UntimedPlayer
from ....kit.ui.menu import Item, Menu
from ....registry import CATALOG
from .exercise import Exercise
from .view import PracticeView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....core.console import Console
    from ....core.screen import Screen
    from ..catalog.large_pieces import Piece

_FINISHED_MS = 600  # The finished square stays up this long, so keys meant for it do no harm.


def start(
    console: Console, size: int, bookmark: tuple[int, ...], mark: tuple[int, int],
    outline: bool, name: str, example: list[Piece], placed: list[Piece],
) -> Screen:  # fmt: skip
    """Practise an example, after the drops in `placed`. The catalog reopens at `bookmark`.

    `mark` is the key and the index of the mix's bit in the saves.
    """
    game = Exercise(size, example)
    game.placed = placed
    game.rewind(len(placed))
    return Practice(console, game, name, bookmark, mark, outline)


class Practice(Play):
    """Play with an example's pieces and no clock, until they fill the frame."""

    name = "practice"
    game_clock_runs = False
    dim_ms = THINKING_MS

    def __init__(
        self, console: Console, game: Exercise, mix: str, bookmark: tuple[int, ...],
        mark: tuple[int, int], outline: bool,
    ) -> None:  # fmt: skip
        actions = key_actions(console.saves.settings)
        buttons = KEY_NAMES[actions.index(HOLD)], KEY_NAMES[actions.index(PAUSE)]
        self.game = game
        self.view = PracticeView(console, game, mix, buttons)
        self.view.outline = outline
        self._bookmark = bookmark
        self._mark = mark
        self._finished_ms = 0
        super().__init__(console, [Seat(game, UntimedPlayer(console, game), self.view)])

    def pause(self) -> None:
        if self.game.pieces < self.game.limit:
            self.console.show(PracticeMenu(self))

    def on_seat_events(self, seat: Seat, events: int) -> None:
        if events & LOCKED and self.game.pieces == self.game.limit:
            self.console.saves.mark(*self._mark)

    def advance(self, ms: int) -> None:
        if self.game.over:
            self._finished_ms += ms
        super().advance(ms)
        if self._finished_ms >= _FINISHED_MS:
            self.close()

    def close(self) -> None:
        game = self.game
        built = game.placed if game.over else None
        inner = game.well.ledger.pending - game.square.value
        self.console.replace(CATALOG, game.size, self._bookmark, self.view.outline, built, inner)


class PracticeMenu(Menu):
    """The menu that the pause key opens."""

    name = "practice-menu"

    def __init__(self, practice: Practice) -> None:
        switch = "Turn outline " + ("off" if practice.view.outline else "on")
        items = [
            Item("Resume", self.close, "", KEY_PAUSE),
            Item(switch, self._switch_outline),
            Item("Start over", self._start_over),
            Item("Back to catalog", practice.close),
        ]
        super().__init__(practice.console, items, practice)
        self._practice = practice

    def compose(self) -> None:
        self.page.heading("Practice")
        self.page.centred(self._practice.view.mix, 20)
        self.page.rule(36)
        self.lay_out(42)

    def _switch_outline(self) -> None:
        self._practice.view.outline = not self._practice.view.outline
        self.close()

    def _start_over(self) -> None:
        self._practice.game.rewind(0)
        self.close()
