"""Ending a saved run, with or without a result."""

from __future__ import annotations

from ...core.saves.bits import Writer
from ...core.saves.log import ABANDON, RESERVE, RESULT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.run import Run
    from ...core.saves import Saves
    from ...registry import Mode


def finish(saves: Saves, run: Run) -> bool:
    """End a run. True if it has entered the records, which a coached run does not."""
    if run.coached:
        discard(saves, run.mode)
        return False
    _stop_journal(saves, run.mode)
    figures, counts, _ = run.contract.stats(run.game)
    out = Writer(2 * RESERVE)
    out.put(run.mode.number, 8)
    out.number(run.game.score)
    out.put(run.day, 16)
    for count in list(figures) + [run.game.pieces] + counts:
        out.number(count)
    return saves.log.add(RESULT, out.body(), 0)


def discard(saves: Saves, mode: Mode) -> None:
    """Forget the mode's run, if it has one."""
    _stop_journal(saves, mode)
    if mode.number in dict(saves.log.runs()):
        saves.log.add(ABANDON, bytes((mode.number,)), 0)


def _stop_journal(saves: Saves, mode: Mode) -> None:
    if saves.playing == mode.number:
        saves.playing = -1
        saves.needs_snapshot = False
