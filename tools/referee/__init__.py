"""Works out the results of test cases with the engine that the handheld runs."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..common.textfile import Line, read_lines
from . import placements, timed
from .cases import Placements, Timed, read_case
from .values import BadCase

MAX_BYTES = 8_000_000


def judge(case: Placements | Timed) -> dict[str, object]:
    return placements.play(case) if isinstance(case, Placements) else timed.play(case)


def judge_file(path: str | Path) -> list[str]:
    """One line of JSON for each case. All are read before any is played, to refuse early."""
    lines = read_lines(path, MAX_BYTES)
    for line in lines:
        with _errors_at(line):
            read_case(line.text)  # Reading it twice takes far less memory than keeping every case.
    results = []
    for line in lines:
        with _errors_at(line):
            results.append(json.dumps(judge(read_case(line.text)), separators=(",", ":")))
    return results


@contextmanager
def _errors_at(line: Line) -> Iterator[None]:
    try:
        yield
    except BadCase as cause:
        raise line.error(str(cause)) from None
