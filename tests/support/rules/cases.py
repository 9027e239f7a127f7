"""Referee cases: judging one, cutting its time into slices, and finding published ones."""

import json
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import pytest
from pocketwell import referee

from engine.game import Game

_FOLDER = Path(__file__).resolve().parents[4] / "shared" / "cases"


def judge(case):
    return referee.judge(referee.read_case(json.dumps(case)))


@contextmanager
def sliced(lengths):
    """Make every game advance in slices of the lengths that an endless iterator gives."""
    advance = Game.advance

    def in_slices(game, ms):
        while ms:
            length = min(ms, next(lengths))
            advance(game, length)
            ms -= length

    with patch.object(Game, "advance", in_slices):
        yield


def outside_lines(pattern):
    """The lines of the conformance files beside the checkout. Skips if there are none."""
    files = sorted(_FOLDER.glob(pattern))
    if not files:
        pytest.skip("the optional conformance cases are not beside this checkout")
    return [line for file in files for line in file.read_text("utf-8").splitlines() if line]


def outside_cases():
    return [json.loads(line) for line in outside_lines("*.jsonl")]
