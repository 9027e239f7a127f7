"""The ways into a run, and out of one that is not over."""

from __future__ import annotations

from ..registry import MODES, START_RUN, SUSPEND_RUN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.console import Console
    from ..registry import Mode

# What to do about a mode's suspended run.
ASK, CONTINUE, DISCARD = range(3)


def start_run(
    console: Console, mode: Mode, day: int, suspended: int, level: int = 1,
    rival: bytes = b"", moves_taken_over: int = -1,
) -> None:  # fmt: skip
    """Close this app, load a mode's game, and start or continue its run."""
    console.game_module = mode.contract
    # There is no going back to an app of a run that is given up here.
    switch = console.replace if console.run else console.open
    console.run = None
    switch(START_RUN, mode, day, suspended, level, rival, moves_taken_over)


def restart(console: Console) -> None:
    """Start the console's run afresh. A match that is not over counts as lost."""
    run = console.run
    assert run
    start_run(console, run.mode, run.day, DISCARD, run.level, run.rival, run.moves_taken_over)


def race(console: Console, replay: bytes) -> None:
    """Play the pieces of a legal replay against its run. Only a daily enters the records."""
    start_run(console, MODES[replay[0]], 0, ASK, 1, replay)


def take_over(console: Console, replay: bytes, moves: int) -> None:
    """Play on after so many moves of a legal replay, in a run that is not saved."""
    start_run(console, MODES[replay[0]], 0, DISCARD, 1, replay, moves)


def suspend(console: Console) -> None:
    """Leave the paused run for the home menu."""
    if console.saves.needs_compaction():  # The run is saved, and this is no time for an erase.
        console.home()
    else:
        console.replace(SUSPEND_RUN)
