"""Bots that play against the clock, and simulated matches against stand-ins for people."""

from random import Random
from typing import NamedTuple

from console.games.fusegrain import match
from console.kit.play.bot_player import BotPlayer
from engine.bots.fusegrain import MOVES, FusegrainBot
from engine.bots.opponent import Opponent
from engine.game import FINISHED

FRAME_MS = 2  # A slice of thinking with the loop around it takes less than this on the board.


def frame_ms(*players):
    """Time passes in longer strides while nobody is thinking, which is quicker to simulate."""
    thinking = any(not (player.bot.ready or player.bot.game.wait) for player in players)
    return FRAME_MS if thinking else 10 * FRAME_MS


def run_frame(player, ms, on_events=lambda events: None):
    """What Play does for one seat in one frame."""
    game = player.bot.game
    left = ms
    while left:
        step = player.advance(left)
        follow(player, on_events)
        game.advance(step)
        follow(player, on_events)
        left -= step
    player.think()


def follow(player, on_events):
    game = player.bot.game
    events, game.events = game.events, 0
    if events:
        on_events(events)
        player.on_events(events)


class Beginner(FusegrainBot):
    """Puts like beside like and clears what it can at once. It plans no chain, and often slips."""

    tap_ms, drop_ms = 400, 1800

    def __init__(self, game, seed):
        super().__init__(game)
        self.random = Random(seed)

    def _search(self):
        while True:
            self._stale = False
            self._well.read(self.game.well)
            ratings = {}
            for move in range(MOVES):
                trial = self._first
                if trial.start(self._well, self.game.pair, move, 0, 99):
                    while trial.step():
                        pass
                    ratings[move] = 10_000 if trial.board.passes else trial.rating
            moves = self.random.sample(list(ratings), len(ratings)) or [8]
            slips = self.random.random() < 0.25 or not ratings
            self._choose(moves[0] if slips else max(moves, key=ratings.get))
            yield


def steady(game, seed):
    """Builds chains of three or four, at about two seconds a pair."""
    bot = Opponent(game, 2)
    bot.tap_ms, bot.drop_ms, bot._tiles, bot._careless = 250, 1100, 22, 8
    return bot


def good(game, seed):
    """Builds chains of five or six and answers threats, at a little over a second a pair."""
    bot = Opponent(game, 3)
    bot.tap_ms, bot.drop_ms, bot._tiles, bot._careless = 150, 650, 32, 3
    bot._most_slices = 0
    return bot


STAND_INS = {"beginner": Beginner, "steady": steady, "good": good}


class Outcome(NamedTuple):
    won: bool
    ms: int
    pairs: int


def play_match(stand_in, level, seed):
    game = match.new(None, str(seed).encode())
    players = [BotPlayer(stand_in(game, seed)), BotPlayer(Opponent(game.opponent, level))]
    ms = 0
    while not game.over:
        stride = frame_ms(*players)
        for player in players:
            run_frame(player, stride)
        ms += stride
    return Outcome(game.over == FINISHED, ms, game.pieces)
