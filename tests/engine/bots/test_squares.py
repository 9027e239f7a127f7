"""The Squares bot: its model of the well, what it chooses, and how well it scores."""

from copy import deepcopy
from functools import cache
from itertools import product
from random import Random
from statistics import mean

import pytest

from console.kit.play.bot_player import BotPlayer
from engine.bots.squares import SquaresBot
from engine.bots.squares_stack import BOTTOMS, MARGINS, TOPS, WAITS, WIDTHS, Stack
from engine.game import FINISHED, HOLD, LOCKED, TOPPED_OUT
from engine.setup import fixed_deal
from engine.squares import DAILY_PIECES, Squares, daily_bags
from engine.squares.pieces import KIND, LETTERS, POSES
from support.rules.games import squares, tap
from support.rules.matches import frame_ms, run_frame
from support.soak import amount


@cache
def wait_for_square(profile):
    """The mean pieces dealt until a square is finished, taking only those that shorten the wait."""
    if profile == (4, 4, 4, 4):
        return 0
    by_kind = {}
    for pose, x in product(range(1, POSES + 1), range(4)):
        blocks = range(4 * pose, 4 * pose + WIDTHS[pose])
        rests = {height - BOTTOMS[i] for height, i in zip(profile[x:], blocks, strict=False)}
        if x + WIDTHS[pose] <= 4 and len(rests) == 1:
            tops = tuple(min(rests) + TOPS[i] for i in blocks)
            after = profile[:x] + tops + profile[x + len(tops) :]
            if max(tops) <= 4 and (wait := wait_for_square(after)) is not None:
                by_kind[KIND[pose]] = min(wait, by_kind.get(KIND[pose], wait))
    waits = sorted(by_kind.values())
    return min(((7 + sum(waits[:n])) / n for n in range(1, len(waits) + 1)), default=None)


def test_the_table_of_waits():
    waits = map(wait_for_square, product(range(5), repeat=4))
    letters = "".join(chr(ord("A") + round(2 * wait) - 14) if wait else "." for wait in waits)
    assert WAITS.decode() == letters


def stack_of(well):
    stack = Stack()
    for x in range(10):
        stack.read_column(well, x)
    stack.read_zone(well, 0)
    stack.read_zone(well, 6)
    return stack


def test_its_model_of_a_drop_agrees_with_the_rules():
    """One drop in ten is wild, which makes holes, ruins squares and opens holes again."""
    random, clears = Random(1), 0
    for day in range(1, 4):
        game = Squares(daily_bags(2026, 9, day), 90)
        bot = SquaresBot(game)
        while not game.over and game.well.height < 17:
            before, after = stack_of(game.well), Stack()
            if random.random() < 0.1:
                x = random.randrange(11 - WIDTHS[game.pose]) - MARGINS[game.pose]
                game.place(game.pose, x, game.well.landing(game.pose, x, 19))
            else:
                bot.play_piece()
            pose = game.locked_pose
            assert after.drop(before, pose, game.locked_x + MARGINS[pose])
            real = stack_of(game.well)
            assert (after.heights, after.words[:10]) == (real.heights, real.words[:10])
            assert (after.holes, after.height) == (real.holes, real.height)
            if after.earned >= 1000 and not game.cleared:
                assert after.earned == game.square.value
            clears += game.cleared > 0
            game.finish_resolution()
    assert clears > 40


def advice(game):
    bot = SquaresBot(game)
    bot.start()
    while bot.think():
        pass
    return bot.hold, bot.pose, bot.x


@pytest.mark.parametrize(
    ("well", "queue", "value"),
    [
        ("bb........ bb........ aacc...... aacc......", "OSZSZ", 2500),
        ("......cccc ......bbbb ......aaaa", "SIZSZ", 2500),
        ("b......... bb.c...... bacc...... aaac......", "TSZSZ", 3500),
    ],
)
def test_it_finishes_a_square_that_a_player_has_begun(well, queue, value):
    game = squares(well, queue[0] * 3 + queue)
    game.finish_resolution()
    bot = SquaresBot(game)
    values = []
    for _ in range(4):
        bot.play_piece()
        values.append(game.square.value if game.square.size else 0)
        game.finish_resolution()
    assert value in values


def test_it_cannot_see_past_the_previews():
    game = Squares(daily_bags(2026, 9, 7))
    bot = SquaresBot(game)
    for _ in range(12):
        other = deepcopy(game)
        other.deal = None
        assert advice(other) == advice(game)
        bot.play_piece()
        game.finish_resolution()


def test_it_does_not_ask_for_a_hold_that_is_used_up():
    for kinds in product(range(7), repeat=2):
        game = Squares(fixed_deal(kinds, LETTERS.index("S")))
        tap(game, HOLD)
        hold, pose, _ = advice(game)
        assert (hold, KIND[pose]) == (False, kinds[1])


def test_a_new_piece_in_the_middle_of_a_search_gets_a_search_of_its_own():
    for slices in (1, 5, 30, 120):
        game = Squares(daily_bags(2026, 9, 7))
        bot = SquaresBot(game)
        bot.start()
        for _ in range(slices):
            bot.think()
        tap(game, HOLD)
        expected = advice(game)
        bot.ready = False
        bot.start()
        while bot.think():
            pass
        assert (bot.hold, bot.pose, bot.x) == expected


def test_it_ends_the_game_when_nothing_fits():
    game = squares("#########. .######### " * 10, "O")
    SquaresBot(game).play_piece()
    assert game.over == TOPPED_OUT


def locks_of(game, step):
    locks = []
    while not game.over:
        step(lambda: locks.append((game.locked_pose, game.locked_x, game.locked_y)))
    return locks


def untimed(game):
    bot = SquaresBot(game)

    def step(note_lock):
        bot.play_piece()
        note_lock()
        game.finish_resolution()

    return locks_of(game, step)


def test_against_the_clock_at_the_top_pace_it_plays_the_same_game():
    def new():
        game = Squares(daily_bags(2026, 9, 7), amount(60, 500))
        game.rows = 200
        game.restart_piece()
        return game

    game = new()
    player = BotPlayer(SquaresBot(game))

    def step(note_lock):
        run_frame(player, frame_ms(player), lambda events: events & LOCKED and note_lock())

    assert locks_of(game, step) == untimed(new())
    assert (game.pace, game.over) == (40, FINISHED)


def test_the_mean_daily_score():
    """The short form plays a quarter of three dailies, and counts what they have yet to be paid."""
    limit = amount(DAILY_PIECES // 4, DAILY_PIECES)
    games = [Squares(daily_bags(2026, 9, 1 + day), limit) for day in range(amount(3, 20))]
    for game in games:
        untimed(game)
    assert {game.over for game in games} == {FINISHED}
    scores = [game.score + amount(game.unpaid(), 0) for game in games]
    assert mean(scores) * DAILY_PIECES / limit >= 230_000
