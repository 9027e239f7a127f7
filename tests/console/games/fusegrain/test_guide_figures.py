"""The figures and still pictures in Fusegrain's guide, against the engine."""

import re

from engine.fusegrain import DAILY_PAIRS, Fusegrain
from engine.fusegrain.game import PACES, PAIRS_A_PACE, RIGHT, TOP_MULTIPLIER, pair_of
from engine.fusegrain.versus import Versus
from engine.game import DROP, TOPPED_OUT
from engine.setup import fixed_deal, load_well, picture
from support.navigation.guides import guide, read_pages
from support.pictures.reading import read_text

TEXT = " ".join(page.text for page in read_pages("Fusegrain"))


def pictures(page):
    return [arguments[2:] for arguments in page.arguments("picture")]


def tiles(rows):
    """A still picture as the engine's, without the pair in play."""
    plain = [re.sub("[^123#]", ".", row.translate(str.maketrans("ABC", "123"))) for row in rows]
    return [row.ljust(6, ".") for row in plain if row.strip(".")]


def dropped_at_the_top(rows, pair):
    """The game after a drop onto a picture that stands on six rows with no group."""
    game = Fusegrain(fixed_deal([pair], pair))
    base = ["".join(str(1 + (x + y) % 3) for x in range(6)) for y in range(5, -1, -1)]
    load_well(game, tiles(rows) + base)
    game.restart_piece()
    game.press(DROP)
    game.finish_resolution()
    return game


def new_match():
    game = Versus(fixed_deal([], pair_of(1, 1)))
    game.face(Versus(fixed_deal([], pair_of(1, 1))))
    return game


def test_the_numbers_in_the_text():
    assert f"has {Fusegrain.GROUND_LIMIT} ms" in TEXT
    assert f"up to x{TOP_MULTIPLIER}." in TEXT
    assert f"the same {DAILY_PAIRS} pairs" in TEXT


def test_the_paces():
    page = read_pages("Fusegrain", "The run")[2]
    rows = [words[1] for words in page.arguments("row")]
    assert rows == [f"{i * PAIRS_A_PACE}+|{pace}" for i, pace in enumerate(PACES)]
    assert [int(bar[2]) for bar in page.arguments("bar")] == [pace // 12 for pace in PACES]


def test_a_filled_entrance_ends_the_run_and_a_clear_frees_it():
    blocked, freed = map(pictures, read_pages("Fusegrain", "The run")[:2])
    game = dropped_at_the_top(blocked[1], pair_of(1, 2))
    assert (game.over, picture(game)[:-6]) == (TOPPED_OUT, tiles(blocked[2]))
    game = dropped_at_the_top(freed[0], pair_of(1, 1))
    assert (game.over, game.score, picture(game)[:-6]) == (0, 40, tiles(freed[2]))


def test_a_clear_takes_the_blocking_tiles_that_the_picture_shows():
    _, lit, after = pictures(read_pages("Fusegrain", "Versus")[1])
    game = new_match()
    load_well(game, tiles(lit))
    game.well.put(0, 1, 0)
    game.well.put(1, 1, 0)
    game.pair = pair_of(1, 1)
    game.place(RIGHT, 0, 1)
    game.finish_resolution()
    assert picture(game) == tiles(after)


def test_the_blocking_tiles_that_each_pass_sends():
    game = new_match()
    load_well(game, [".231..", ".1231.", ".1231.", ".1231."])
    game.pair = pair_of(1, 3)
    game.place(1, 0, 1)  # The pivot is a one, above its partner.
    sent = [0]
    while game.wait:
        if game.highlighting:
            assert game.pass_tiles == 4
            sent.append(game.sent)
        game.advance(game.wait)
    rows = [words[-1] for words in read_pages("Fusegrain", "Versus")[2].arguments("row")[1:]]
    assert rows == [f"{i}|{sent[i] - sent[i - 1]}" for i in range(1, 5)]


def test_the_partners_place_is_named_only_while_it_is_there():
    h = guide("Fusegrain", "Steering", 2)
    places, seen = ("right", "below", "left", "above"), set()
    for _ in range(60):
        h.wait(100)
        named = re.search("|".join(places), " ".join(read_text(h.image())))
        if named:
            seen.add((named[0], (h.console.screen._contents.scene.game.pose - RIGHT) % 4))
    assert seen == {(place, turns) for turns, place in enumerate(places)}
