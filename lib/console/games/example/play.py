"""Plays a run of the example game."""

from __future__ import annotations

from engine.example import Example

from ...kit.play.button_player import ButtonPlayer
from ...kit.play.run_screen import RunScreen
from ...kit.play.screen import Seat
from .view import ExampleView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.console import Console
    from ...core.screen import Screen


def start(console: Console) -> Screen:
    run = console.run
    assert run and isinstance(run.game, Example)
    view = ExampleView(console, run.game)
    player = ButtonPlayer(console, run.game)
    return RunScreen(console, [Seat(run.game, player, view)])
