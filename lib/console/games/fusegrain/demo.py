"""The bot plays Fusegrain, to show how it is done."""

from __future__ import annotations

from engine.bots.fusegrain import FusegrainBot
from engine.fusegrain import Fusegrain, Pairs
from engine.generator import Generator

from ...kit.play.demo import Demo
from .view import FusegrainView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.console import Console
    from ...core.screen import Screen


def start(console: Console) -> Screen:
    game = Fusegrain(Pairs(Generator(console.clock.entropy())))
    return Demo(console, FusegrainBot(game), FusegrainView(console, game, b"DEMO"))
