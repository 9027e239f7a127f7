"""Watching a replay, taking it over, and taking up a challenge."""

import pytest
from pocketwell.web.board import links

from console.kit.saves.replay import Replay, replay_of
from console.kit.saves.runs import deal, make_move
from engine.setup import picture
from support import menus
from support.handheld import Handheld
from support.replays import DAILY, QUICK, bots_run, wild_run, words_of

RUNS = {
    "a chain": lambda: bots_run(DAILY, 24),
    "a square": lambda: bots_run(QUICK, 24),
    "tucks and the top": lambda: wild_run(QUICK, 1),
    "pairs to the top": lambda: wild_run(DAILY, 1),
}


def challenged(run, **options):
    h = Handheld(**options)
    assert links.follow(h.console, words_of(run), lambda: None) == ""
    h.wait(50)
    return h


def watching(run):
    h = challenged(run)
    menus.choose(h, "Watch")
    return h


def shown(h):
    game = h.console.screen.seats[0].game
    return game.pieces, game.score, picture(game)


def after(run, count):
    again = deal(run.mode, run.contract, run.day, run.seed)
    for move in Replay(replay_of(run)).moves[:count]:
        make_move(again, move)
    return count, again.game.score, picture(again.game)


@pytest.mark.parametrize("name", RUNS)
def test_a_replay_plays_to_the_end_of_its_run_and_saves_nothing(name):
    run = RUNS[name]()
    h = watching(run)
    h.tap("up", "up")
    h.wait_until(h.console.screen.is_at_end, limit_ms=20_000, step_ms=200)
    h.wait(1000)
    assert shown(h) == (run.game.pieces, run.game.score, picture(run.game))
    assert not h.console.screen.game_clock_runs  # So the panel will sleep.
    assert not h.nvm.writes
    h.tap("drop")
    assert shown(h)[0] == 0
    h.tap("back")
    assert h.screen == "replay"


def test_pause_and_speed():
    h = watching(bots_run(DAILY, 24))
    h.wait(2000)
    slow = shown(h)[0]
    h.tap("drop")
    paused = shown(h)
    h.wait(2000)
    assert shown(h) == paused
    h.tap("pause", "pause")
    assert (h.screen, shown(h)) == ("watch", paused)
    h.tap("up", "up", "drop")
    h.wait(2000)
    assert shown(h)[0] - paused[0] >= 3 * slow > 0


@pytest.mark.parametrize("mode", [DAILY, QUICK], ids=["daily", "quick"])
def test_each_step_forward_and_back_shows_the_game_as_it_was(mode):
    run = bots_run(mode, 24)
    h = watching(run)
    for count in [*range(1, 19), *range(17, -1, -1)]:
        h.tap("right" if count > shown(h)[0] else "left")
        assert shown(h) == after(run, count)
    h.tap("left")
    assert shown(h) == after(run, 0)
    h.tap(*["right"] * 12, "left")
    h.wait(4000)
    direct = watching(run)
    direct.tap(*["right"] * 11)
    direct.wait(4000)
    assert h.image().tobytes() == direct.image().tobytes()


@pytest.mark.parametrize("mode", [DAILY, QUICK], ids=["daily", "quick"])
def test_a_run_that_is_taken_over_enters_no_record(mode):
    run = bots_run(mode, 24)
    h = watching(run)
    h.tap(*["right"] * 20, "hold")
    state = h.state()
    assert (h.screen, state["pieces"], state["score"], state["well"]) == ("play", *after(run, 20))
    h.wait(1600)
    h.tap("drop")
    h.wait(3000)
    menus.bank(h)
    assert h.state()["pieces"] == 21
    assert not h.nvm.writes


def test_taking_over_at_the_top_gives_the_last_piece_back():
    run = wild_run(DAILY, 1)
    h = watching(run)
    h.tap(*["right"] * (run.game.pieces + 1), "hold")
    assert (h.screen, h.state()["pieces"]) == ("play", run.game.pieces - 1)


@pytest.mark.parametrize("mode", [DAILY, QUICK], ids=["daily", "quick"])
def test_a_challenge_shows_its_true_score_and_deals_its_pieces(mode):
    run = bots_run(mode, 24)
    h = Handheld()
    links.follow(h.console, words_of(run).replace("score=", "score=0&was="), lambda: None)
    h.wait(50)
    assert menus.large(h) == f"{run.game.score:,}"
    assert links.offer(h.console)["fragment"] == words_of(run)
    menus.choose(h, "Play the same pieces")
    mine = h.console.run
    assert (mine.day, mine.seed, mine.race[-1]) == (run.day, run.seed, run.game.score)


@pytest.mark.parametrize(
    "words", ["squares&mode=quick", "squares&mode=endless", "fusegrain&mode=start"]
)
def test_a_code_with_only_a_seed_deals_its_pieces(words):
    h = Handheld()
    assert links.follow(h.console, f"game={words}&seed={'ab' * 16}&score=70", lambda: None) == ""
    h.wait(50)
    assert "A claim" in menus.text(h)
    h.tap("drop", "drop")
    assert (h.console.run.seed, h.state()["pieces"], h.nvm.writes) == (b"\xab" * 16, 1, [])


def test_a_bad_link_leaves_the_game_alone():
    h = Handheld()
    h.tap("drop", "drop")
    assert "cut short" in links.follow(h.console, words_of(bots_run(DAILY, 24))[:-9], pytest.fail)
    h.wait(50)
    assert h.screen == "play"


def test_a_run_can_be_watched_from_its_result_and_from_the_records_after_a_power_cut():
    h = Handheld()
    menus.start(h, "Squares", "Quick")
    h.tap("left", "drop", "hold", "up", "drop", "right", "drop")
    well = h.state()["well"]
    menus.bank(h)
    link = links.offer(h.console)["fragment"]
    menus.choose(h, "Watch")
    h.tap("right", "right", "right")
    assert shown(h) == (3, 0, well)
    h.tap("back")
    assert h.screen == "result"
    h = Handheld(nvm=h.nvm)
    menus.choose(h, "Records")
    h.tap("right")
    menus.choose(h, "Latest")
    assert links.offer(h.console)["fragment"] == link
    menus.choose(h, "Watch")
    h.tap("right", "right", "right")
    assert shown(h) == (3, 0, well)
