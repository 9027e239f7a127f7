"""The bot plays Squares, to show how it is done."""

from __future__ import annotations

from engine.bots.squares import SquaresBot
from engine.generator import Generator
from engine.squares import Bags, Squares

from ...kit.play.demo import Demo
from .view import SquaresView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.console import Console
    from ...core.screen import Screen


def start(console: Console) -> Screen:
    game = Squares(Bags(Generator(console.clock.entropy())))
    return Demo(console, SquaresBot(game), SquaresView(console, game, b"DEMO"))
