"""The way into a run."""

from __future__ import annotations

from ..registry import START_RUN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.console import Console
    from ..registry import Mode

# What to do about a mode's suspended run.
ASK, CONTINUE, DISCARD = range(3)


def start_run(console: Console, mode: Mode, day: int, suspended: int) -> None:
    """Close this app, load a mode's game, and start or continue its run."""
    console.game_module = mode.contract
    if console.run:  # There is no going back to an app of the run that is given up here.
        console.run = None
        console.replace(START_RUN, mode, day, suspended)
    else:
        console.open(START_RUN, mode, day, suspended)
