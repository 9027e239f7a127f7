"""Shows a replay of Squares."""

from __future__ import annotations

from ...kit.replays.viewer import Viewer
from .view import SquaresView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...core.console import Console
    from ...core.screen import Screen


def start(console: Console, *values: Any) -> Screen:  # noqa: ANN401
    return Viewer(console, SquaresView, *values)
