"""The committed catalog against a fresh computation, the known totals and the engine."""

from collections import Counter
from functools import cache
from types import SimpleNamespace

import pytest
from pocketwell.content.catalog import build, counting, examples, files, tilings

from console.games.squares.catalog.reader import GOLD, file_name
from engine.game import DROP, LEFT, RIGHT, TURN
from engine.squares import Squares
from engine.squares.pieces import KIND

BONUSES = {
    4: {0: 101, 1000: 16},
    6: {0: 4957, 500: 34916, 1000: 23544, 1500: 97282, 2500: 18240},
}


@cache
def committed(size):
    with files.opened(size) as catalog:
        return catalog.page(0, catalog.count())


def totals(size):
    return {entry.counts: entry.arrangements for entry in committed(size)}


@pytest.mark.parametrize("size", [4, 6])
def test_a_rebuild_gives_the_committed_bytes_and_the_known_bonuses(size, monkeypatch):
    # Watching the build's own pass saves appraising 178,939 arrangements twice.
    bonuses, highest, appraise = Counter(), Counter(), examples.appraise

    def watched(square, *arguments):
        value = appraise(square, *arguments)
        bonuses[square.shape] += 1
        highest[bytes(square.counts)] = max(highest[bytes(square.counts)], value)
        return value

    monkeypatch.setattr(examples, "appraise", watched)
    entries = build.compute(size, lambda part: None)
    assert files.pack(size, entries) == (files.FOLDER / file_name(size)).read_bytes()
    assert bonuses == BONUSES[size]
    assert {entry.counts: entry.appraise().value for entry in committed(size)} == highest


@pytest.mark.parametrize(
    ("size", "mixes", "arrangements"), [(4, 24, 117), (6, 1467, 178939), (8, 30434, 19077209438)]
)
def test_totals(size, mixes, arrangements):
    assert len(committed(size)) == len(totals(size)) == mixes
    assert sum(totals(size).values()) == arrangements


@pytest.mark.parametrize("size", [4, 6, 8])
def test_a_mirrored_mix_has_as_many_arrangements(size):
    mirrored = {bytes(mix[i] for i in (0, 2, 1, 3, 6, 5, 4)): n for mix, n in totals(size).items()}
    assert mirrored == totals(size)


def test_the_gold_8x8_mixes():
    with files.opened(8) as catalog:
        gold = {entry.name: entry.arrangements for entry in catalog.page(0, 7, GOLD)}
    assert gold == {"I16": 100, "J16": 250, "L16": 250, "O16": 1, "T16": 84}
    assert Counter(entry.appraise().value for entry in committed(8)) == {20000: 5, 10000: 30429}


@pytest.mark.parametrize("size", [4, 6])
def test_counting_from_both_ends_agrees_with_the_enumeration(size, monkeypatch):
    monkeypatch.setattr(counting, "_PROFILES_AT_ONCE", 100)  # Join in parts, as for the 8x8.
    parts = []
    assert counting.count_mixes(size, parts.append) == totals(size)
    assert sum(parts) == pytest.approx(1)


def test_the_mixes_that_the_guide_names_show_its_bonuses():
    shown = {entry.name: entry.appraise().shape for entry in committed(6)}
    named = {"I2-O7": 0, "O5-T4": 500, "O3-T4-Z2": 1000, "L6-S3": 1500, "L5-T4": 2500}
    assert {name: shown[name] for name in named} == named


def test_the_files_fit_in_72_kb():
    assert sum(path.stat().st_size for path in files.FOLDER.glob("?x?.bin")) <= 72_000


def tap(game, action, times=1):
    for _ in range(times):
        game.press(action)
        game.advance(20)
        game.release(action)
        game.advance(20)


def play(entry, left):
    """Turn, move and drop each piece. Returns the game, and the squares made before the last."""
    kinds = iter([KIND[pose] for pose, _, _ in entry.example])
    game = Squares(SimpleNamespace(draw=lambda: next(kinds, 0)))
    on_the_way = []
    for pose, x, y in entry.example:
        if game.square.size:
            on_the_way.append(game.square.value)
        game.advance(game.wait)
        tap(game, TURN, pose - game.pose)
        tap(game, RIGHT if left + x > game.x else LEFT, abs(left + x - game.x))
        tap(game, DROP)
        assert (game.locked_pose, game.locked_x, game.locked_y) == (pose, left + x, y), entry.name
    return game, on_the_way


@pytest.mark.parametrize("left", [0, 2, 4])
def test_every_example_plays_with_real_actions_for_the_value_shown(left):
    surprises = {}
    entries = committed(4) + committed(6)
    assert len(entries) == 1491
    for entry in entries:
        game, on_the_way = play(entry, left)
        square, value = game.square, entry.appraise().value
        assert (square.size, square.x, square.y) == (entry.size, left, 0), entry.name
        assert (square.counts, square.value) == (entry.counts, value), entry.name
        assert game.well.ledger.pending == value + sum(on_the_way), entry.name
        if on_the_way:
            surprises[entry.name] = on_the_way
    # Nine O pieces hold four 4x4 areas, and any order that can be dropped completes one early.
    assert surprises == {"O9": [2500]}


def test_arrangements_are_distinct_and_fill_the_square():
    found = [frozenset(pieces) for pieces in tilings.arrangements(4)]
    assert len(set(found)) == len(found) == 117
    for pieces in found:
        cells = sorted(cell for piece in pieces for cell in tilings.blocks(*piece[:3]))
        assert cells == [(x, y) for x in range(4) for y in range(4)]
