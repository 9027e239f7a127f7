"""The way into the viewer. The replay is read here, so that the viewer need not load that code."""

from __future__ import annotations

from ...registry import game_of
from ..dates import date_text
from ..saves.replay import Replay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.console import Console


def watch(console: Console, data: bytes) -> None:
    """Open the viewer of a legal replay."""
    replay = Replay(data)
    mode = replay.mode
    seed = date_text(replay.day).encode() if mode.dated else replay.seed
    console.game_module = mode.contract
    console.open(game_of(mode).viewer, (mode, seed, replay.moves, data))
