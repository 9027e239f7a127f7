"""The Fusegrain bot: its model of a chain, what it chooses, and how long its chains are."""

from random import Random
from statistics import mean

from console.kit.play.bot_player import BotPlayer
from engine.bots.fusegrain import FusegrainBot
from engine.bots.fusegrain_board import STEERING_HEIGHT, Board
from engine.fusegrain import DAILY_PAIRS, Fusegrain, daily_pairs
from engine.fusegrain.game import pair_of
from engine.fusegrain.versus import Versus
from engine.game import FINISHED, TOPPED_OUT
from engine.setup import fixed_deal, picture
from support.rules.games import fusegrain
from support.rules.matches import frame_ms, run_frame
from support.soak import amount


def board_of(game):
    board = Board()
    board.read(game.well)
    return board


def test_its_model_of_a_chain_agrees_with_the_rules_blockers_included():
    random, longest = Random(1), 0
    for _ in range(300):
        game = Versus(fixed_deal([], pair_of(1, 2)))
        for x in range(6):
            for y in range(random.randrange(3, 12)):
                game.set_symbol(x, y, random.choice("112233#"))
        board = board_of(game)
        while board.clear_pass():
            pass
        game.wait = 1
        game.finish_resolution()
        real = board_of(game)
        assert (board.columns, board.heights) == (real.columns, real.heights)
        assert (board.points, board.passes, board.cleared) == (game.score, game.passes, game.tiles)
        longest = max(longest, board.passes)

        for x in range(6):
            for family in (1, 2, 3):
                real.copy(board)
                real.put(x, family)
                clears = board.tallest(x, x) <= STEERING_HEIGHT and real.clear_pass()
                assert board.find_triggers() >> 4 * x + family & 1 == clears
    assert longest >= 5


def test_links_are_counted():
    board = board_of(fusegrain("1..... 113... 2233.."))
    assert not board.clear_pass()
    assert board.count_links() == 5 + 2  # The 1s and the 3s each have a tile with two links.


def test_it_keeps_a_small_chain_early_and_sets_it_off_with_the_last_pair():
    scores = []
    for limit in (60, 1):
        game = fusegrain("2..... 1..... 12.... 122...", "13 33")
        game.limit = limit
        FusegrainBot(game).play_piece()
        game.finish_resolution()
        scores.append(game.score)
    assert scores == [0, 120]


def test_it_cannot_see_past_the_next_pair():
    game = Fusegrain(daily_pairs(2026, 9, 7))
    game.deal = None
    bot = FusegrainBot(game)
    bot.start()
    while bot.think():
        pass
    assert game.fits(bot.pose, bot.x, 5)


def test_it_drops_the_pair_when_it_can_steer_nowhere():
    game = fusegrain("121212 212121 " * 5 + "333121", "33")
    FusegrainBot(game).play_piece()
    game.finish_resolution()
    assert game.pieces == 1
    assert game.over == TOPPED_OUT or game.tiles


def untimed(game):
    bot = FusegrainBot(game)
    while not game.over:
        bot.play_piece()
        game.finish_resolution()
    return game


def test_against_the_clock_it_plays_the_same_daily():
    game = Fusegrain(daily_pairs(2026, 9, 7), DAILY_PAIRS)
    player = BotPlayer(FusegrainBot(game))
    while not game.over:
        run_frame(player, frame_ms(player))
    same = untimed(Fusegrain(daily_pairs(2026, 9, 7), DAILY_PAIRS))
    assert (game.score, picture(game)) == (same.score, picture(same))


def test_the_mean_best_chain():
    days = range(1, 1 + amount(3, 20))
    games = [untimed(Fusegrain(daily_pairs(2026, 9, day), DAILY_PAIRS)) for day in days]
    assert {game.over for game in games} == {FINISHED}
    assert mean(game.best_chain for game in games) >= 6.5
