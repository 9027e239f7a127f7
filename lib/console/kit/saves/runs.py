"""Beginning, resuming and giving up a saved run. journal.py saves it as it is played."""

from __future__ import annotations

from ...core.run import Run
from ...core.saves.bits import Reader
from ...core.saves.log import ABANDON, CHECK, HEAD, MOVE, RESULT, RESUME, RUN, valid_moves
from ..dates import LAST_DAY
from .journal import TICK, TICK_SECONDS, TIME, snapshot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...core.contracts import GameContract
    from ...core.saves import Saves
    from ...core.saves.log import Log
    from ...registry import Mode

_MOST_SECONDS = 1 << 28


def begin(saves: Saves, run: Run) -> None:
    """Replace the mode's suspended run. A chip that cannot append gets the new one on pause."""
    if saves.log.appends:
        saves.add_run(RUN, snapshot(run))
    else:
        discard(saves, run.mode)


def resume(saves: Saves, mode: Mode, contract: GameContract[Any]) -> Run | None:
    """The mode's run as of its last move, which may have ended it. None if it is damaged."""
    log = saves.log
    at = dict(log.runs()).get(mode.number)
    run = (
        None if at is None else replay(mode, contract, log.read(at), saved_moves(log, mode.number))
    )
    if run is None:
        discard(saves, mode)
    elif log.appends and log.keys(RUN, RESULT)[-1] != mode.number:
        saves.add_run(RESUME, bytes((mode.number,)))  # The moves that follow are this run's.
    return run


def discard(saves: Saves, mode: Mode) -> None:
    """Forget the mode's run, if it has one."""
    if mode.number in dict(saves.log.runs()):
        saves.log.add(ABANDON, bytes((mode.number,)), 0)


def saved_moves(log: Log, number: int) -> bytes:
    """The journal of a mode's run, since its snapshot."""
    gaps = [bytes(log.memory.read(start, stop)) for start, stop in log.gaps(number)]
    return b"".join([valid_moves(gap) for gap in gaps])


def replay(mode: Mode, contract: GameContract[Any], entry: bytes, moves: bytes) -> Run | None:
    """The run of a RUN entry, with its moves made again. None if they make no sense."""
    source = Reader(entry[HEAD + 1 : -CHECK])
    try:
        day = source.below(LAST_DAY + 1, 16)
        state = source.number() if entry[1] > 1 else 0  # Version 1 has no time played.
        seconds, coached = state >> 1, bool(state & 1)
        source.require(seconds < _MOST_SECONDS)
        game = contract.unpack(mode, source)
        for at in range(0, len(moves), MOVE):
            word = moves[at] | moves[at + 1] << 7 | (moves[at + 2] & 3) << 14
            move = word & ~TICK
            if word & TICK:
                seconds += TICK_SECONDS
            if move >= TIME:
                seconds += move - TIME
            else:
                source.require(not game.over and contract.apply_move(game, move))
                game.finish_resolution()
    except (ValueError, OverflowError):
        return None
    run = Run(mode, contract, game, day)
    run.played_ms = 1000 * seconds
    run.coached = coached
    return run
