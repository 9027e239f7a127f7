"""Faults that players know from other games: bounce, late drops, chords, pauses and uptime."""

from itertools import permutations

import pytest

from support import menus, player
from support.handheld import Handheld
from support.pictures import pixels
from support.pictures.redraw import Redraw
from support.saving import ENDLESS, FUSEGRAIN
from support.staging import (
    COUNT_IN_MS,
    IMPACT_MS,
    PAINT_MS,
    continued,
    piece,
    playing,
    resume,
    skip,
    stack,
    staged_run,
)

both_games = pytest.mark.parametrize("mode", [FUSEGRAIN, ENDLESS], ids=lambda mode: mode.game)
MOVING = "123abc@"


def column(h):
    return min(x for x, _ in pixels.where(h, MOVING))


def test_a_bouncing_contact_acts_once_in_menus_and_in_play():
    h = Handheld()
    seen = []
    for _ in range(4):
        h.press("drop", bounce_ms=5)
        h.wait(30)
        h.release("drop", bounce_ms=5)
        h.wait(30)
        seen.append((h.screen, h.state().get("pieces")))
    assert seen == [("ready", None), ("play", 0), ("play", 1), ("play", 2)]


@pytest.mark.parametrize("key", ["left", "down"])
def test_a_held_key_whose_contact_opens_for_a_moment_goes_on_and_takes_no_extra_step(key):
    def place_after(open_ms):
        h = playing(ENDLESS, queue="T")
        h.press(key)
        h.wait(50)
        if open_ms:
            h.release(key)
            h.wait(open_ms)
            h.press(key)
        h.wait(180 - open_ms)
        return piece(h)

    assert place_after(0) == place_after(2) == place_after(12) != piece(playing(ENDLESS, queue="T"))


@both_games
def test_a_drop_that_is_held_drops_one_piece(mode):
    h = playing(mode)
    h.press("drop")
    skip(h, 2000)
    assert h.state()["pieces"] == 1


@both_games
@pytest.mark.parametrize(("late", "pieces"), [(0, 1), (99, 1), (100, 2)])
def test_a_drop_just_after_a_timed_lock_is_ignored(mode, late, pieces):
    h = playing(mode)
    h.press("down")
    skip(h, 700)
    h.wait_until(lambda: h.state()["pieces"], step_ms=1)
    h.wait(late - 1)  # The pass that saw the lock began a millisecond ago.
    h.tap("drop")
    assert h.state()["pieces"] == pieces


@pytest.mark.parametrize(
    ("keys", "well"), [(("left", "drop"), [".12..."]), (("drop", "left"), ["..12.."])]
)
def test_presses_within_one_slow_frame_keep_their_order(keys, well):
    h = playing(FUSEGRAIN, queue="12")
    h.clock.frame_ms = 200
    h.wait(5)
    for key in keys:
        h.press(key)
        h.wait(2)
    h.wait(200)
    assert h.state()["well"] == well


@both_games
def test_neither_slow_frames_nor_the_tick_wrap_change_a_game(mode):
    def played(frame_ms, **options):
        h = continued(staged_run(mode), **options)
        h.clock.frame_ms = frame_ms
        for key, ms in [("left", 170), ("down", 900), ("up", 30), ("right", 260), ("drop", 20)] * 3:
            h.press(key)
            h.wait(ms)
            h.release(key)
            h.wait(15)
        h.clock.frame_ms = 1
        h.wait(2000)
        return h.state(), piece(h), h.image().tobytes()

    usual = played(1, ticks=0)
    assert usual[0]["pieces"] >= 3
    assert played(1, ticks=2**29 - 4000) == usual
    assert played(1300, ticks=2**29 - 4000) == usual


@both_games
def test_no_chord_overlaps_loses_or_invents_a_cell(mode):
    h = playing(mode, device="pico-lcd-1.3")  # It shows the whole of a tall stack.
    game = h.console.run.game
    h.clock.frame_ms = 4
    for chord in [*permutations(["up", "left", "drop"]), *permutations(["back", "hold", "drop"])]:
        player.play(h, 7)
        assert player.await_piece(h)
        for key in chord:
            h.press(key)
        h.wait(12)
        for key in chord:
            h.release(key)
        skip(h, 24)
        player.await_piece(h)
        Redraw(h).check()  # This ends the effects.
        settled = pixels.where(h, "123w#sg") - piece(h)
        if mode is FUSEGRAIN:
            assert len(settled) == 2 * game.pieces - game.tiles
        else:
            assert len(settled) == 4 * game.pieces - 10 * game.rows


@pytest.mark.parametrize(
    ("mode", "well", "limit_ms"),
    [(FUSEGRAIN, "1.2.13 2.3.21", 12_000), (ENDLESS, "#.#..#..#.", 30_000)],
    ids=["fusegrain", "squares"],
)
def test_sliding_and_turning_cannot_stall_a_piece(mode, well, limit_ms):
    h = playing(mode, well)
    h.clock.frame_ms = 25
    end = h.clock.now + limit_ms
    while h.clock.now < end and not h.state()["pieces"]:
        h.tap("left", "up", "right", "back")
    assert h.state()["pieces"] == 1


@pytest.mark.parametrize("key", ["up", "back"])
@pytest.mark.parametrize(("mode", "queue"), [(FUSEGRAIN, "12"), (ENDLESS, "IJLS"), (ENDLESS, "TZ")])
def test_both_turn_buttons_work_at_the_entrance(mode, queue, key):
    h = playing(mode, queue=queue)
    for _ in range(1 if mode is FUSEGRAIN else len(queue)):
        entered = piece(h)
        h.tap(key)
        assert entered != piece(h)
        shown = pixels.where(h, MOVING + "?")
        lowered = max(y for _, y in piece(h)) - max(y for _, y in shown)
        assert {(x, y - lowered) for x, y in piece(h)} == shown
        h.tap("drop")
    assert h.screen == "play"


@pytest.mark.parametrize(
    ("mode", "let_go"), [(FUSEGRAIN, True), (FUSEGRAIN, False), (ENDLESS, True)]
)
def test_a_key_from_before_the_pause_is_dead_after_it(mode, let_go):
    h = playing(mode)
    h.press("left")
    h.wait(20)
    start = column(h)
    h.tap("pause")
    if let_go:
        h.release("left")
    resume(h)
    h.wait(400)
    assert column(h) == start
    h.release("left")
    h.wait(30)
    h.tap("left")
    assert column(h) == start - 1


@pytest.mark.parametrize(("mode", "moves"), [(ENDLESS, True), (FUSEGRAIN, False)])
def test_a_direction_held_through_the_count_in_acts_only_in_squares(mode, moves):
    h = playing(mode)
    skip(h, COUNT_IN_MS)
    start = column(h)
    h.tap("pause", "pause")
    h.press("left")
    skip(h, COUNT_IN_MS - 100)
    assert column(h) == start
    h.wait(100)
    assert column(h) == start - moves
    h.wait(500)
    assert column(h) == (0 if moves else start)


@pytest.mark.parametrize(
    ("keys", "let_go", "entering"),
    [
        (["up"], False, {(5, 19), (5, 20), (5, 21), (6, 20)}),
        (["back"], False, {(5, 19), (5, 20), (5, 21), (4, 20)}),
        (["hold"], False, {(3, 20), (4, 20), (5, 20), (6, 20)}),
        (["up", "hold"], False, {(4, 19), (4, 20), (4, 21), (4, 22)}),
        (["up", "hold"], True, {(4, 20), (5, 20), (6, 20), (5, 21)}),
    ],
)
def test_in_squares_a_turn_or_hold_from_a_clear_acts_as_the_piece_enters(keys, let_go, entering):
    h = playing(ENDLESS, "####..####", "OTI")
    h.tap("drop")
    for key in keys:
        h.press(key)
    h.wait(50)
    for key in keys * let_go:
        h.release(key)
    h.wait(300)
    assert piece(h) == entering


def test_in_fusegrain_a_turn_from_a_chain_is_void():
    h = playing(FUSEGRAIN, "11....", "11")
    h.tap("drop")
    h.press("up")
    h.wait(600)
    assert (h.state()["score"], piece(h)) == (40, {(2, 11), (3, 11)})


@both_games
def test_the_pause_menu_gives_nothing_away(mode):
    pictures = set()
    for queue, row in [("11 22", "12...."), ("32 13", "...321")]:
        if mode is ENDLESS:
            queue, row = ("IJLO", "###.......") if row[0] == "1" else ("STZI", "......####")
        h = playing(mode, row, queue)
        h.tap("pause")
        assert h.screen == "pause"
        pictures.add(h.image().tobytes())
    assert len(pictures) == 1


@both_games
def test_resume_shows_the_game_for_a_count_before_time_runs(mode):
    h = playing(mode)
    h.tap("drop", "down", "down")
    h.wait(IMPACT_MS)

    def shown():
        return pixels.well(h, without="v?"), pixels.next_pair(h), pixels.queue_and_hold(h)

    before = shown()
    h.tap("pause")
    skip(h, 5000)
    assert h.screen == "pause"
    h.press("drop")
    h.wait(PAINT_MS)
    h.release("drop")
    for count in (3, 2, 1):
        assert shown() == before
        assert pixels.count(h) == count
        h.tap("left", "up", "drop", "hold")
        h.wait(300 if count > 1 else 300 - PAINT_MS - 1)
    assert h.console.run.game.paused
    h.wait(2)
    assert not h.console.run.game.paused
    h.wait(PAINT_MS)
    assert (pixels.count(h), shown()) == (None, before)


@pytest.mark.parametrize("key", ["back", "pause", "drop"])
def test_the_pause_menu_resumes_on(key):
    h = playing(FUSEGRAIN)
    h.tap("drop", "pause", key)
    assert (h.screen, pixels.count(h)) == ("play", 3)


@pytest.mark.parametrize("detour", [[], ["hold", "back"]], ids=["at once", "through the guide"])
def test_pausing_again_in_the_count_in_buys_no_time(detour):
    h = playing(FUSEGRAIN)
    skip(h, COUNT_IN_MS)
    top = max(y for _, y in piece(h))
    h.tap("pause", "pause")
    skip(h, COUNT_IN_MS - 300)
    h.tap("pause", *detour, "pause")
    assert pixels.count(h) == 1
    for _ in range(3):
        skip(h, 700)
        h.tap("pause", *detour, "pause")
    assert max(y for _, y in piece(h)) <= top - 2


@pytest.mark.parametrize("play", ["time", "a lock"])
def test_the_count_in_is_whole_again_after(play):
    h = playing(FUSEGRAIN)
    skip(h, COUNT_IN_MS) if play == "time" else h.tap("drop")
    h.tap("pause", "pause")
    assert pixels.count(h) == 3


def test_a_pause_in_a_chain_loses_nothing():
    h = playing(FUSEGRAIN, "2..... 1..... 12.... 12....", "21")
    h.tap("up", "left", "drop", "pause")
    h.tap("pause")
    assert pixels.well(h, without="v?") == ["22....", "AA....", "A2....", "A2...."]
    player.await_piece(h)
    assert (h.state()["score"], stack(h)) == (120, [])


def test_changing_games_leaves_no_more_code_loaded_than_before():
    h = Handheld(frame_ms=10)
    loaded = []
    for game in ["Fusegrain", "Squares"] * 3:
        menus.start(h, game, "Start" if game == "Fusegrain" else "Endless")
        assert h.state()["game"] == game.lower()
        assert not pixels.where(h, "?")
        loaded.append(set(h.modules))
        menus.bank(h)
        h.tap("back")
    assert loaded[2:4] == loaded[4:]


def stall_in_the_next_pass(h, ms):
    """As the board does while it loads. The keys of that time wait in the queue."""
    h.clock.frame_ms = ms
    h.press("drop")
    h.wait(1)
    h.clock.frame_ms = 1
    h.wait(20)
    h.release("drop")
    h.wait(25)


@pytest.mark.parametrize("keys", [["drop"], ["down", "drop"]], ids=["fusegrain", "squares"])
def test_a_slow_start_costs_no_time_and_an_impatient_press_drops_nothing(keys):
    h = Handheld()
    h.tap(*keys)
    stall_in_the_next_pass(h, 3000)
    game = h.console.run.game
    entrance = game.y
    h.tap("drop")
    h.wait(3000 + 700)
    assert (h.screen, game.pieces, game.y) == ("play", 0, entrance)
    h.wait(300)
    assert game.y == entrance - 1
    h.tap("drop")
    assert game.pieces == 1


def test_a_pause_during_a_slow_start_is_heard():
    h = Handheld()
    h.tap("drop")
    stall_in_the_next_pass(h, 3000)
    h.tap("pause")
    h.wait(3000)
    assert h.screen == "pause"


def test_a_menu_keeps_the_keys_that_are_pressed_while_it_loads():
    h = Handheld()
    stall_in_the_next_pass(h, 500)
    h.tap("drop")
    h.wait(600)
    assert h.screen == "play"
