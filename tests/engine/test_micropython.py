"""The engine under a real 32-bit MicroPython, with its heap locked for every call."""

import json
from pathlib import Path
from random import Random

import pytest
from pocketwell.referee import Placements, read_case

from engine.game import DROP, FINISHED, HOLD, LEFT, RIGHT, SOFT, TURN
from engine.squares.pieces import turned
from engine.squares.well import EMPTY_ROW, FULL_ROW
from support.rules import random_cases, recorded_calls
from support.rules.cases import outside_cases
from support.rules.recorded_calls import ADVANCE, PLACE, PRESS, RELEASE
from support.runtimes import micropython


def run(*steps, jobs=()):
    files = {
        "/recorded_calls.py": Path(recorded_calls.__file__).read_bytes(),
        "/jobs": "\n".join(jobs),
    }
    return micropython.run(*steps, files=micropython.firmware("engine") | files)


def replayed(jobs):
    """The results under MicroPython, which must be those under CPython."""
    program = """
        import json, recorded_calls
        for line in open("/jobs"):
            print(json.dumps(recorded_calls.replay(json.loads(line))))"""
    results = [json.loads(line) for line in run(program, jobs=map(json.dumps, jobs)).splitlines()]
    assert results == [recorded_calls.replay(job) for job in jobs]
    return results


def job_of(case):
    case = read_case(json.dumps(case))
    job = {"game": case.game, "well": case.well}
    if isinstance(case, Placements):
        calls = [(PLACE, (move.pose, move.x, move.y, move.pair)) for move in case.moves]
        return job | {"queue": [], "progress": 0, "calls": calls}
    calls, now, end = [], 0, max(case.at)
    for key in case.keys:
        if key.ms <= end:
            calls += [(ADVANCE, key.ms - now), (PRESS if key.pressed else RELEASE, key.action)]
            now = key.ms
    calls.append((ADVANCE, end - now))
    return job | {"queue": case.queue, "progress": case.progress, "calls": calls}


def check(cases):
    for case, result in zip(cases, replayed([*map(job_of, cases)]), strict=True):
        expect = case["expect"]
        end = expect["at"][case["at"].index(max(case["at"]))] if "at" in case else expect
        assert (result["score"], bool(result["over"])) == (end["score"], end["over"])


def test_words_have_32_bits_and_the_lock_catches_an_allocation():
    program = """
        import sys, micropython
        def double(n):
            micropython.heap_lock()
            try:
                return n + n
            except MemoryError:
                return None
            finally:
                micropython.heap_unlock()
        print(sys.maxsize, double(2**28), double(2**29))"""
    assert micropython.run(program).split() == [str(2**31 - 1), str(2**29), "None"]


def test_the_oracles_cases():
    check(
        [random_cases.squares_placements(seed)[0] for seed in range(40)]
        + [random_cases.fusegrain_placements(seed) for seed in range(20)]
        + [random_cases.timed(game, seed) for game in ("fusegrain", "squares") for seed in range(4)]
    )


def test_the_conformance_cases():
    check(outside_cases())


class Player:
    """Plays a seeded game well enough to last, and records the calls."""

    def __init__(self, name, seed):
        self.job = {"game": name, "seed": seed, "calls": []}
        self.game = recorded_calls.start(self.job)
        self.random = Random(seed)

    def do(self, what, value):
        self.job["calls"].append((what, value))
        recorded_calls.call(self.game, what, value)

    def tap(self, *actions):
        for action in actions:
            self.do(PRESS, action)
            self.do(RELEASE, action)

    def play(self, pieces):
        game = self.game
        while not game.over and game.pieces < pieces:
            if self.random.random() < 0.1:
                self.tap(HOLD)
            turns, x = self.choose_piece() if game.NAME == "squares" else self.choose_pair()
            self.tap(*[TURN] * turns)
            self.tap(*[LEFT if x < game.x else RIGHT] * abs(x - game.x), SOFT)
            self.do(ADVANCE, 16)
            self.tap(DROP)
            while game.wait:
                self.do(ADVANCE, 67)
        return self.job

    def choose_pair(self):
        """Upright, on a low column whose top matches the satellite if there is one."""
        well = self.game.well

        def cost(x):
            height = sum(not well.is_free(x, y) for y in range(12))
            return height - 3 * (height and well.family(x, height - 1) == self.game.pair >> 2)

        return 1, min(range(6), key=cost)

    def choose_piece(self):
        well, pose, options = self.game.well, self.game.pose, []
        for turns in range(4):
            for x in range(-1, 9):
                if well.fits(pose, x, 19) and (y := well.landing(pose, x, 19)) < 16:
                    well.put(pose, x, y)
                    options.append((4 * y + roughness(well), turns, x))
                    well.lift(pose, x, y)
            pose = turned(pose, 1)
            if pose == self.game.pose:
                break
        return min(options)[1:]


def roughness(well):
    """Edges between filled and empty cells, and holes, once the full rows are gone."""
    rows = [row for row in well.rows[: well.height] if row != FULL_ROW]
    total = 3 * len(rows)
    roof, above = 0, EMPTY_ROW
    for row in [*reversed(rows), FULL_ROW]:
        total += 3 * ((row ^ row >> 1).bit_count() - 3) + 9 * (row ^ above).bit_count()
        total += 8 * (roof & ~row).bit_count()
        roof, above = roof | row, row
    return total


def test_a_whole_daily():
    (result,) = replayed([Player("squares", 26).play(1008)])
    assert (result["over"], result["pieces"]) == (FINISHED, 1008)


def test_long_games_of_fusegrain():
    results = replayed([Player("fusegrain", seed).play(400) for seed in range(4)])
    assert sum(result["pieces"] for result in results) > 600


@pytest.mark.parametrize(("name", "budget"), [("fusegrain", 1024), ("squares", 2048)])
def test_one_games_state_fits_its_budget(name, budget):
    """Deal and generator included. Many are built, so that the steps' own bytes round away."""
    job = {"game": name, "seed": 1}
    used = run(
        f"import gc, recorded_calls\njob = {job}\n"
        "games = [recorded_calls.start(job)] * 500\ngc.collect()",
        """
        before = gc.mem_alloc()
        for i in range(500):
            games[i] = recorded_calls.start(job)
        gc.collect()""",
        "print(round((gc.mem_alloc() - before) / 500 / 16) * 16)",
    )
    assert 200 < int(used) <= budget


@pytest.mark.parametrize(
    ("ci", "outcome"), [("", pytest.skip.Exception), ("true", pytest.fail.Exception)]
)
def test_without_node_these_tests_skip_except_in_ci(monkeypatch, tmp_path, ci, outcome):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("CI", ci)
    with pytest.raises((pytest.skip.Exception, pytest.fail.Exception), match="Node") as raised:
        micropython.run("pass")
    assert raised.type is outcome
