"""The run that a player races: their own best, or that of a replay."""

from __future__ import annotations

from ...core.run import checkpoint_at
from ...core.saves.reader import Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...registry import Mode


def race_scores(mode: Mode, trace: bytes) -> list[int]:
    """The score at each checkpoint of a trace, from 0 at the start. Empty if there is no trace."""
    if not trace:
        return []
    scores = [0] * (checkpoint_at(mode.limit) + 1)
    source = Reader(trace)
    score = 0
    try:
        for checkpoint in range(1, len(scores)):
            if source.take(1):
                score += source.number()
            scores[checkpoint] = score
    except ValueError:
        return []
    return scores
