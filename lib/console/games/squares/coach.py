"""Plays a run of Squares with a coach, who outlines where the bot would put the piece."""

from __future__ import annotations

from engine.bots.squares import SquaresBot
from engine.game import ENDED, ENTERED, LOCKED
from engine.squares import Squares
from engine.squares.well import HEIGHT

from ...core.sounds import SQUARES_TUNE
from ...kit.play.button_player import ButtonPlayer
from ...kit.play.run_screen import RunScreen
from ...kit.play.screen import Seat
from ...kit.play.views.sidebar import DIMMED
from ...kit.play.views.view import BLINK_MS
from .view import SquaresView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.console import Console
    from ...core.screen import Screen

_BEAM = 6  # Half the bot's own, so that the advice comes sooner and fits beside play.


def start(console: Console) -> Screen:
    run = console.run
    assert run and isinstance(run.game, Squares)
    view = SquaresView(console, run.game)
    view.show_controls(console)
    player = CoachedPlayer(console, run.game, view)
    return RunScreen(console, [Seat(run.game, player, view)], SQUARES_TUNE)


class CoachedPlayer(ButtonPlayer):
    """The buttons, beside a bot that only thinks.

    When the bot would hold, the outline is that of the other piece, and the word HOLD blinks.
    """

    def __init__(self, console: Console, game: Squares, view: SquaresView) -> None:
        super().__init__(console, game, early_keys=True)
        self._well = game.well
        self._view = view
        self._sidebar = view.sidebar
        self._bot = SquaresBot(game, _BEAM)
        self._bot.start()
        self._advised = False  # The outline shows.
        self._heading = 0  # Of the word HOLD: 0 at rest, 1 lit and 2 blank.

    def on_events(self, events: int) -> None:
        if events & (ENTERED | LOCKED | ENDED):
            self._advised = False
            if events & ENTERED:
                self._bot.start()
            if events & (LOCKED | ENDED) or not self._bot.ready:
                self._view.well.set_outline(0, 0, 0)
        ButtonPlayer.on_events(self, events)

    def think(self) -> bool:
        bot, game = self._bot, self.game
        heading = 1 + self._view.blink_ms // BLINK_MS if self._advised and bot.hold else 0
        if heading != self._heading:
            self._heading = heading
            text = b"" if heading == 2 else b"HOLD!" if heading else b" HOLD"
            self._sidebar.write(self._sidebar.headings, 5, text, 5, 0 if heading else DIMMED)
        elif self._advised or game.wait or game.over:
            return False
        elif not bot.think():
            self._advised = True
            y = self._well.landing(bot.pose, bot.x, HEIGHT)
            self._view.well.set_outline(bot.pose, bot.x, y)
        return True
