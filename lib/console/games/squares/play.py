"""Plays a run of Squares."""

from __future__ import annotations

from engine.squares import Squares

from ...core.sounds import SQUARES_TUNE
from ...kit.play.button_player import ButtonPlayer
from ...kit.play.run_screen import RunScreen
from ...kit.play.screen import Seat
from .view import SquaresView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.console import Console
    from ...core.screen import Screen


def start(console: Console) -> Screen:
    run = console.run
    assert run and isinstance(run.game, Squares)
    view = SquaresView(console, run.game)
    view.show_controls(console)
    player = ButtonPlayer(console, run.game, early_keys=True)
    return RunScreen(console, [Seat(run.game, player, view)], SQUARES_TUNE)
