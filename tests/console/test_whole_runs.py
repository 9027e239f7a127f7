"""Both games from the home menu to their results, by contacts and pixels."""

from datetime import datetime

import pytest

from engine.squares import DAILY_PIECES, Squares, daily_bags
from support import menus, player
from support.handheld import Handheld
from support.pictures import pixels
from support.pictures.redraw import Redraw
from support.saving import DAILY, ENDLESS, FUSEGRAIN
from support.staging import playing, power_cycle, resume, skip, stack

STARTS = {"fusegrain": ("drop", "drop"), "squares": ("down", "drop", "drop")}


def heading_and_score(h):
    """How the run ended and its award, once the score has counted up, and that score."""
    h.wait(1000)
    heading, award = menus.lines(h)[:2]
    return [heading.rsplit(" ", 1)[0], award.split(", ")[-1], menus.large(h)]


def test_a_new_device_opens_on_the_home_menu():
    h = Handheld()
    assert h.state() == {"screen": "home"}
    assert menus.labels(h)[:2] == ["Fusegrain", "Squares"]
    assert menus.labels(h)[-3:] == ["Records", "Settings", "Hardware Test"]
    assert menus.selected(h) == "Fusegrain"
    h.tap("up")
    assert menus.selected(h) == "Hardware Test"
    h.tap("down", "down")
    assert menus.selected(h) == "Squares"


@pytest.mark.parametrize("game", STARTS)
def test_a_ready_screen_waits_for_start(game):
    h = Handheld()
    h.tap(*STARTS[game][:-1])
    skip(h, 20_000)
    assert h.state() == {"screen": "ready"}
    assert menus.selected(h) in ("Start", "Endless")
    h.tap("drop")
    assert h.state() == {"screen": "play", "game": game, "score": 0, "pieces": 0, "well": []}
    assert pixels.large(h)[-1] == 0
    assert pixels.figure(h, "LEFT") is None


@pytest.mark.parametrize("game", STARTS)
def test_a_run_goes_to_its_result_and_on_to_another(game):
    h = Handheld()
    h.tap(*STARTS[game])
    player.play(h, 30)
    player.await_piece(h)
    Redraw(h).check()  # This ends the effects.
    assert pixels.well(h, without="v@abc:")[-len(stack(h)) :] == stack(h)
    assert pixels.large(h)[-1] == h.state()["score"] > 0

    player.lose(h)
    h.wait(600)
    score = h.state()["score"]
    assert heading_and_score(h) == ["Game over", "NEW BEST!", f"{score:,}"]
    assert menus.labels(h) == ["Play Again", "Menu", "Share"]
    h.tap("drop")
    assert h.state() == {"screen": "play", "game": game, "score": 0, "pieces": 0, "well": []}
    assert pixels.large(h)[-1] == 0
    assert pixels.figure(h, "BEST") == score
    assert not pixels.captions(h)
    assert all(y > 10 for _, y in pixels.where(h, "123abcw#@?"))

    player.lose(h)
    h.wait(1)
    menus.choose(h, "Menu")
    assert h.state() == {"screen": "home"}
    assert menus.selected(h) == "Fusegrain"
    h.tap(*STARTS[game][:-1])
    assert menus.selected(h).endswith(f" best {score:,}")


def test_a_whole_daily_is_played_and_remembered():
    twin = Squares(daily_bags(2028, 2, 29), DAILY_PIECES)
    h = Handheld(calendar=datetime(2028, 2, 29), frame_ms=player.TAP_MS)
    menus.choose(h, "Squares", "Daily")
    h.tap("drop")
    assert pixels.figure(h, "LEFT") == 1008
    while player.await_piece(h):
        placement = player.choose(twin)
        player.tap(h, *player.buttons(twin, placement))
        player.place(twin, placement)
    assert (h.state()["pieces"], h.state()["score"]) == (1008, twin.score)
    assert h.nvm.erases <= 1008 // 300

    h.clock.frame_ms = 2  # As on the board. A frame draws only two of the sidebar's tiles.
    h.wait(700)
    assert {"WELL", "DONE"} <= set(pixels.captions(h))
    assert (pixels.figure(h, "LEFT"), pixels.figure(h, "ROWS")) == (0, twin.rows)
    h.wait_until("result")
    h.wait(20)
    assert heading_and_score(h) == ["Complete!", "NEW BEST!", f"{twin.score:,}"]
    assert menus.lines(h)[0] == "Complete! 2028-02-29"

    h = power_cycle(h)
    menus.choose(h, "Squares", "Daily")
    lines = menus.lines(h)
    assert lines[0].startswith("Feb 2028")
    assert lines[-2] == f"Tue 29 Best {twin.score:,}"


@pytest.mark.parametrize("mode", [FUSEGRAIN, ENDLESS, DAILY], ids=lambda mode: mode.title)
def test_banking_is_no_game_over(mode):
    h = playing(mode, score=1230)
    h.tap("pause")
    title = "2000-01-01" if mode.dated else mode.title
    assert menus.lines(h)[:4] == ["Paused", f"{title} 1,230", "Resume PAUSE", "Stop & Bank"]
    menus.bank(h)
    assert heading_and_score(h) == ["Banked", "NEW BEST!", "1,230"]


def test_the_last_well_stays_up_and_keys_meant_for_it_do_nothing():
    h = playing(FUSEGRAIN, "..1... ..2... " * 5, "33")
    h.tap("up", "drop")
    h.tap("drop", "pause", "back", "drop")
    assert h.screen == "play"
    assert pixels.captions(h) == ["GAME", "OVER"]
    assert h.state()["well"] == ["..3..."] * 2 + ["..1...", "..2..."] * 5
    h.wait_until("result")


def test_the_result_of_fusegrain_says_what_was_done():
    h = playing(FUSEGRAIN, "2..... 1..... 12.... 12....", "21")
    player.tap(h, "up", "left", "drop")
    player.await_piece(h)
    h.tap("pause")
    menus.bank(h)
    assert menus.lines(h)[2:5] == ["Best chain 2", "Tiles cleared 8", "Pairs 1"]


def test_the_result_of_squares_says_where_the_points_came_from():
    h = playing(ENDLESS, "aa........ aa........ bbcc...... bbcc......", "O")
    game = h.console.run.game
    h.tap("left", "left", "drop")
    game.rows, game.spins, game.square_points, game.score = 12, 2, 1875, 1400 + 1875 + 1000
    h.tap("pause")
    menus.bank(h)
    assert menus.lines(h)[2:5] == ["12 rows 1,400", "1 square 1,875", "2 spins 1,000"]


@pytest.mark.parametrize("key", ["drop", "back"])
def test_hammering_a_key_through_the_end_of_a_game_does_not_skip_the_result(key):
    h = playing(FUSEGRAIN, "..1... ..2... " * 5, "33")
    h.tap("up", "drop")
    for _ in range(20):
        h.tap(key)
        skip(h, 200)
    assert (h.screen, menus.lines(h)[0]) == ("result", "Game over Fusegrain")
    h.wait(600)
    h.tap(key)
    assert h.screen == ("play" if key == "drop" else "home")


def test_the_result_has_the_time_played_without_pauses_and_the_pieces_a_second():
    h = Handheld(frame_ms=10)
    menus.start(h, "Squares", "Endless")
    for _ in range(2):
        for _ in range(4):
            h.tap("drop")
            h.wait(1950)
        h.tap("pause")
        skip(h, 20_000)
        resume(h)
    menus.bank(h)
    assert "Time 0:16 0.49/s" in menus.lines(h)


def test_stop_and_bank_asks_first_and_says_what_is_given_up():
    h = playing(ENDLESS, "aa........ aa........ bbcc...... bbcc......", "O", score=700)
    h.tap("left", "left", "drop", "pause")
    menus.choose(h, "Stop & Bank")
    assert "ends with 700 points. You give up 2,500 that it has yet to pay." in menus.text(h)
    h.tap("back")
    assert h.screen == "pause"


@pytest.mark.parametrize("line", ["Stop & Bank", "Restart"])
def test_keep_playing_is_the_first_answer_and_resumes(line):
    h = playing(ENDLESS, score=700)
    h.tap("drop", "pause")
    before = h.state()
    menus.choose(h, line)
    assert menus.selected(h) == "Keep playing"
    h.tap("drop")
    assert h.state() == before | {"screen": "play"}
    assert pixels.captions(h) == ["####", "#", "###", "#", "####"]  # A giant 3.


def test_restart_begins_the_same_daily_again_and_enters_no_record():
    h = Handheld()
    menus.start(h, "Squares", "Daily")
    first = pixels.queue_and_hold(h)
    player.play(h, 12)
    assert h.state()["score"]
    h.tap("pause")
    menus.choose(h, "Restart", "Restart")
    assert (h.screen, h.state()["pieces"], pixels.queue_and_hold(h)) == ("play", 0, first)
    h = power_cycle(h)
    menus.choose(h, "Records")
    h.tap("left", "left")
    assert menus.lines(h)[1] == "Runs 0"
