"""Runs that are played for their replays, and the reading of a QR code."""

import random
from functools import cache

import zxingcpp

from console.kit.dates import day_of
from console.kit.replays.share_text import link_words
from console.kit.saves.replay import replay_of
from console.kit.saves.runs import deal
from console.registry import MODES, import_by_name
from engine.bots.fusegrain import FusegrainBot
from engine.bots.squares import SquaresBot
from engine.game import DROP, HOLD, LEFT, RIGHT, SOFT, TURN

DAILY, QUICK = MODES[3], MODES[4]
DAY = day_of(2026, 9, 7)
SEED = bytes(range(16))


def _dealt(mode):
    return deal(mode, import_by_name(mode.contract), DAY if mode.dated else 0, SEED)


def _note_lock(run):
    run.on_move(run.contract.last_move(run.game))
    run.game.finish_resolution()


@cache
def bots_run(mode, pieces):
    run = _dealt(mode)
    bot = (FusegrainBot if mode is DAILY else SquaresBot)(run.game)
    for _ in range(pieces):
        bot.play_piece()
        _note_lock(run)
    return run


def wild_run(mode, seed):
    """Random keys to the end of the run, which slide and turn pieces under overhangs."""
    run, chance = _dealt(mode), random.Random(seed)
    game = run.game
    while not game.over:
        pieces = game.pieces
        keys = [chance.choice([HOLD, TURN]), *[chance.choice([LEFT, RIGHT])] * chance.randrange(5)]
        keys += [SOFT] * 22 + chance.choices([LEFT, RIGHT, TURN], k=3)
        for action in [*keys, DROP]:
            game.press(action)
            game.release(action)
        if game.pieces > pieces:
            _note_lock(run)
    return run


def words_of(run):
    return link_words(run.mode, run.day, run.seed, run.game.score, replay_of(run))


def read_code(image):
    """The one QR code in a picture of the panel, by an independent decoder."""
    (code,) = zxingcpp.read_barcodes(image.convert("L"))
    return code
