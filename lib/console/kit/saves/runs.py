"""Beginning and resuming a run. journal.py saves it as it is played."""

from __future__ import annotations

from ...core.run import Run
from ...core.saves.log import ABANDON, RESERVE, RESULT, RESUME, RUN
from ..dates import date_text
from .journal import run_body, snapshot
from .run_entry import RunEntry, new_history, read_journal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...core.contracts import GameContract
    from ...core.saves import Saves
    from ...registry import Mode


def deal(mode: Mode, contract: GameContract[Any], day: int, seed: bytes, level: int = 1) -> Run:
    """A new run, which is not saved yet. A dated mode has no use for the seed."""
    seed = b"" if mode.dated else seed
    game = contract.new(mode, date_text(day).encode() if mode.dated else seed)
    game.start_at(level)
    run = Run(mode, contract, game, day, seed, level)
    run.history = new_history(mode)
    return run


def make_move(run: Run, move: int) -> None:
    """Make a move again, up to the next piece. Raises ValueError if it cannot have been made."""
    if run.game.over or not run.contract.apply_move(run.game, move):
        raise ValueError(f"move {run.game.pieces + 1} is not legal")
    run.on_move(move)
    run.game.finish_resolution()
    if not run.game.over:
        run.on_entry()


def begin(saves: Saves, run: Run, is_as_dealt: bool = False) -> None:
    """Replace the mode's suspended run. A chip that cannot append gets the new one on pause."""
    if saves.log.appends:
        saves.add_run(RUN, run_body(run, None) if is_as_dealt else snapshot(run))
    else:
        _discard(saves, run.mode)


def resume(saves: Saves, mode: Mode, contract: GameContract[Any]) -> Run | None:
    """The mode's run as of its last move, which may have ended it. None if it is damaged."""
    log = saves.log
    at = dict(log.runs()).get(mode.number)
    if at is None:
        return None
    run = restore(mode, contract, log.read(at), read_journal(log, log.gaps(mode.number)))
    if run is None:
        _discard(saves, mode)
    elif log.appends and log.keys(RUN, RESULT)[-1] != mode.number:
        saves.add_run(RESUME, bytes((mode.number,)))  # The moves that follow are this run's.
    return run


def suspend(saves: Saves, run: Run) -> None:
    """Give a paused run a snapshot in place of its moves, unless that would soon cost an erase."""
    log = saves.log
    if run.is_saved and log.gaps(run.mode.number) and not log.is_crowded():
        log.add(RUN, snapshot(run), 2 * RESERVE)


def restore(mode: Mode, contract: GameContract[Any], entry: bytes, journal: bytes) -> Run | None:
    """The run of a RUN entry, with its moves made again. None if they make no sense."""
    try:
        saved = RunEntry(mode, entry, journal)
        if saved.snapshot:
            game = contract.unpack(mode, saved.snapshot)
            run = Run(mode, contract, game, saved.day, saved.seed, saved.level)
            run.history = saved.history
            if not game.over:
                game.start_at(saved.level)
                run.on_entry()
        else:
            run = deal(mode, contract, saved.day, saved.seed, saved.level)
        for move in saved.moves:
            make_move(run, move)
    except (ValueError, OverflowError):
        return None
    run.played_ms = 1000 * saved.seconds
    run.coached = saved.coached
    return run


def _discard(saves: Saves, mode: Mode) -> None:
    if mode.number in dict(saves.log.runs()):
        saves.log.add(ABANDON, bytes((mode.number,)), 0)
