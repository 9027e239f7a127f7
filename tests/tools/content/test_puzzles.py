import json
import os
from copy import deepcopy
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pocketwell.content.puzzles import bitboard, build, files, proof
from pocketwell.content.puzzles.construction import MAX_WAYS
from pocketwell.content.puzzles.sets import SETS
from pocketwell.content.puzzles.solver import TooEasy, find_ways

from console.games.fusegrain.puzzles.file import SET_SIZE
from console.games.fusegrain.puzzles.puzzle import EMPTY_WELL, Puzzle, move_of
from console.kit.ui.wrap import wrap
from engine.fusegrain import Fusegrain
from engine.fusegrain.game import DOWN, UP, pair_of
from engine.game import BACK, LEFT, RIGHT, SOFT, TURN
from engine.setup import fixed_deal, load_well, picture
from support.command import pocketwell
from support.rules.games import tap

FULL = os.environ.get("POCKETWELL_SOAK") == "full"
FILE = files.read()
PUZZLES = [FILE.puzzle(number) for number in range(FILE.sets * SET_SIZE)]


def as_bits(rows):
    return sum(
        bitboard.tile(x, y, int(letter))
        for y, row in enumerate(reversed(rows))
        for x, letter in enumerate(row)
        if letter != "."
    )


def reachable(game):
    """A pose, column and row for each move that any series of presses can make."""
    seen, waiting = set(), [(game.pose, game.x, game.y)]
    while waiting:
        place = waiting.pop()
        if place not in seen:
            seen.add(place)
            for action in (LEFT, RIGHT, SOFT, TURN, BACK):
                game.pose, game.x, game.y = place
                game.landing = game._find_landing()
                tap(game, action)
                waiting.append((game.pose, game.x, game.y))
    return {move_of(game.pair, pose, x): (pose, x, y) for pose, x, y in seen}


def ways_by_engine(puzzle, game, moves=b""):
    if puzzle.is_solved(game):
        return [moves]
    if game.over:
        return []
    ways = []
    for move, place in reachable(game).items():
        after = deepcopy(game)
        after.place(*place)
        after.finish_resolution()
        ways += ways_by_engine(puzzle, after, moves + bytes([move]))
    return ways


def test_the_referee_meets_the_goal_of_every_exported_puzzle():
    exported = pocketwell("puzzles", "export").stdout
    cases = [json.loads(line) for line in exported.splitlines()]
    results = pocketwell("referee", "-", stdin=exported).stdout.splitlines()
    assert len(cases) == 160
    for case, result in zip(cases, map(json.loads, results), strict=True):
        assert len(case["expect"]) == 1 and case["expect"].items() <= result.items(), case["name"]
        assert 1 <= len(case["moves"]) <= 4 and not result["over"]
    chains = {case["expect"].get("best_chain", 0) for case in cases}
    assert chains == set(range(14))


def test_every_way_is_played_with_presses_and_they_are_few():
    for puzzle in PUZZLES:
        limit = MAX_WAYS[len(puzzle.pairs)]
        has_double = any(pair & 3 == pair >> 2 for pair in puzzle.pairs)
        assert 1 <= len(puzzle.ways) <= ((limit + 1) // 2 if has_double else limit)
        for way in puzzle.ways:
            assert len(proof.play(puzzle, way)) == len(puzzle.pairs)


def test_the_engine_finds_no_other_way_and_no_shorter_one():
    """This search shares nothing with the solver, and is far slower."""
    if FULL:
        sample = [puzzle for puzzle in PUZZLES if len(puzzle.pairs) <= 3]
    else:
        sample = [puzzle for puzzle in PUZZLES if len(puzzle.pairs) == 1]
        sample += [puzzle for puzzle in PUZZLES if len(puzzle.pairs) == 2][::8]
    for puzzle in sample:
        assert sorted(ways_by_engine(puzzle, puzzle.game_after(b""))) == sorted(puzzle.ways)


def test_no_well_holds_a_group_or_repeats_another_in_mirror_image_or_other_families():
    seen = set()
    for puzzle in PUZZLES:
        game = puzzle.game_after(b"")
        assert game.well.find_groups() == 0
        wells = [picture(game), [row[::-1] for row in picture(game)]]
        renamings = [str.maketrans("123", "".join(order)) for order in permutations("123")]
        seen.add(min("".join(well).translate(table) for well in wells for table in renamings))
    assert len(seen) == len(PUZZLES)


def test_the_words_of_each_set_fit_the_screen():
    for each in SETS:
        assert len(each.recipes()) == SET_SIZE
        assert len(each.name) <= 14 and len(wrap(each.idea, 20)) <= 4, each.name


def test_the_committed_file_is_what_the_seed_gives():
    committed = files.PATH.read_bytes()
    if FULL:
        assert build.build() == committed
    assert [(FILE.name(i), FILE.idea(i)) for i in range(FILE.sets)] == [
        (each.name, each.idea) for each in SETS
    ]
    for index in (1, 5, 8):
        assert files.pack_file(build.records([SETS[index]]))[8:] in committed


@given(st.lists(st.lists(st.integers(1, 3), max_size=10), min_size=6, max_size=6), st.data())
def test_the_bitboard_resolves_a_move_as_the_engine_does(columns, data):
    well = sum(
        bitboard.tile(x, y, family)
        for x, column in enumerate(columns)
        for y, family in enumerate(column)
    )
    pair = data.draw(st.tuples(st.integers(1, 3), st.integers(1, 3)))
    move, placed = data.draw(st.sampled_from(list(bitboard.placements(well, pair))))
    game = Fusegrain(fixed_deal([], pair_of(*pair)))
    load_well(game, bitboard.picture(well))
    game.place(move.pose, move.x, 10 if move.pose == UP else 11)
    game.finish_resolution()
    after, passes = bitboard.resolve(placed)
    assert (bitboard.picture(after), passes) == (picture(game), game.best_chain)


def test_the_solver_refuses_too_many_ways_and_a_spare_pair():
    well = as_bits(["1..1.."])
    assert find_ways(well, ((1, 1),), EMPTY_WELL, 1) == [((0, 1),)]
    with pytest.raises(TooEasy):
        find_ways(as_bits(["111..."]), ((1, 2),), 1, 2)
    with pytest.raises(TooEasy):
        find_ways(well, ((1, 1), (2, 3)), 1, 1000)


def test_a_move_behind_a_full_column_is_not_proved():
    wall = [0] + [1, 2] * 6 + [0] * 7  # Column 0 is empty, and column 1 is full.
    well = sum(family << 2 * i for i, family in enumerate(wall)).to_bytes(5, "little")
    move = move_of(pair_of(1, 1), DOWN, 0)
    puzzle = Puzzle(bytes([1, 1, 1, pair_of(1, 1), move]) + well)
    with pytest.raises(proof.NotProved, match="in the pair's way"):
        proof.play(puzzle, puzzle.ways[0])


def test_build_writes_other_puzzles_for_another_seed(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "PATH", tmp_path / "puzzles.bin")
    monkeypatch.setattr(build, "SETS", SETS[1:2])
    assert "10 puzzles" in pocketwell("puzzles", "build", "--seed", "2").stdout
    assert files.read().name(0) == FILE.name(1)
    assert files.PATH.read_bytes() != build.build()


def test_a_missing_file_and_a_missing_folder_are_one_line_each(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "PATH", tmp_path / "missing" / "puzzles.bin")
    monkeypatch.setattr(build, "SETS", SETS[1:2])
    for command, cause in (("export", "cannot be read"), ("build", "cannot be written")):
        result = pocketwell("puzzles", command)
        assert (result.exit_code, result.stdout) == (1, "")
        assert cause in result.stderr and result.stderr.count("\n") == 1
