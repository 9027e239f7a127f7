"""Plays a match of Fusegrain against the bot."""

from __future__ import annotations

from engine.bots.opponent import Opponent
from engine.game import CLEARED, FELL, LOCKED, MOVED, VANISHED

from ....core.sounds import BLOCKERS, FUSEGRAIN_TUNE, OPPONENT_CHAIN
from ....kit.play.bot_player import BotPlayer
from ....kit.play.button_player import ButtonPlayer
from ....kit.play.run_screen import RunScreen
from ....kit.play.screen import Seat
from . import LOCKS_A_MOVE, SavedVersus
from .view import MatchSidebar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....core.console import Console
    from ....core.screen import Screen


def start(console: Console) -> Screen:
    run = console.run
    assert run and isinstance(run.game, SavedVersus)
    return MatchScreen(console, run.game, run.mode.opponent_strength, run.mode.label)


class MatchScreen(RunScreen):
    """The play screen of a match."""

    def __init__(self, console: Console, game: SavedVersus, level: int, name: str) -> None:
        self._opponent = opponent = game.opponent
        self._sidebar = sidebar = MatchSidebar(console, game, name.upper().encode())
        seats = [
            Seat(game, ButtonPlayer(console, game), sidebar.views[0]),
            Seat(opponent, BotPlayer(Opponent(opponent, level)), sidebar.views[1]),
        ]
        super().__init__(console, seats, FUSEGRAIN_TUNE)

    def pause(self) -> None:
        if self._opponent.unsaved and not self._opponent.over:
            self._journal.record_move()
        super().pause()

    def on_seat_events(self, seat: Seat, events: int) -> None:
        opponent = self._opponent
        if seat.game is not opponent:
            RunScreen.on_seat_events(self, seat, events)
            if events & VANISHED and not seat.game.passes:
                self.console.sound.play(BLOCKERS, opponent.opponent.fallen)
        elif events & ~(MOVED | FELL):
            self._sidebar.refresh()
            if events & CLEARED:
                self.console.sound.play(OPPONENT_CHAIN, opponent.passes)
            if events & LOCKED and opponent.unsaved >= LOCKS_A_MOVE:
                self._journal.record_move()
