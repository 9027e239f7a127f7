"""Plays a run of Fusegrain."""

from __future__ import annotations

from engine.fusegrain import Fusegrain

from ...core.sounds import FUSEGRAIN_TUNE
from ...kit.play.button_player import ButtonPlayer
from ...kit.play.run_screen import RunScreen
from ...kit.play.screen import Seat
from .view import FusegrainView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.console import Console
    from ...core.screen import Screen


def start(console: Console) -> Screen:
    run = console.run
    assert run and isinstance(run.game, Fusegrain)
    view = FusegrainView(console, run.game)
    view.show_controls(console)
    player = ButtonPlayer(console, run.game)
    return RunScreen(console, [Seat(run.game, player, view)], FUSEGRAIN_TUNE)
