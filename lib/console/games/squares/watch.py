"""Shows a replay of Squares."""

from __future__ import annotations

from ...kit.replays.viewer import Viewer
from .view import SquaresView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.console import Console
    from ...core.screen import Screen


def start(console: Console, replay: bytes) -> Screen:
    return Viewer(console, replay, SquaresView)
