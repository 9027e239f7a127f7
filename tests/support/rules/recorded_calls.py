"""Replays recorded calls on the engine. The same file runs under CPython and MicroPython."""

from engine.fusegrain import Fusegrain, Pairs
from engine.generator import Generator
from engine.squares import DAILY_PIECES, Squares, daily_bags
from engine.squares.well import LOOSE

try:
    from micropython import heap_lock, heap_unlock
except ImportError:
    heap_lock = heap_unlock = int

ADVANCE, PRESS, RELEASE, PLACE = range(4)


class Queue:
    def __init__(self, pieces, spare):
        self.pieces = pieces[::-1]
        self.spare = spare
        self.left = len(pieces)

    def draw(self):
        self.left -= 1
        return self.pieces[self.left] if self.left >= 0 else self.spare


def start(job):
    """A job has a `game`, and either a `seed` or a `queue`, `well` and `progress`."""
    is_squares = job["game"] == "squares"
    if "seed" in job:
        if is_squares:
            return Squares(daily_bags(2000 + job["seed"], 2, 28), DAILY_PIECES)
        return Fusegrain(Pairs(Generator(bytes([job["seed"]] * 16))))
    game = Squares(Queue(job["queue"], 0)) if is_squares else Fusegrain(Queue(job["queue"], 9))
    for y, row in enumerate(job["well"][::-1]):
        for x, letter in enumerate(row):
            if letter == "#":
                game.well.set(x, y, LOOSE)
            elif letter != ".":
                game.well.put(x, y, int(letter))
    setattr(game, "rows" if is_squares else "pieces", job["progress"])
    if job["queue"]:
        game.restart_piece()
    return game


def call(game, what, value):
    if what == ADVANCE:
        game.advance(value)
    elif what == PRESS:
        game.press(value)
    elif what == RELEASE:
        game.release(value)
    else:
        if value[3]:
            game.pair = value[3]
        game.place(value[0], value[1], value[2])
        game.finish_resolution()


def replay(job):
    """The end of the game, and a checksum of every state on the way. No call may allocate."""
    game = start(job)
    trail = 0
    for what, value in job["calls"]:
        heap_lock()
        try:
            call(game, what, value)
        finally:
            heap_unlock()
        for number in game.score, game.wait, game.pose, game.x, game.y, game.landing:
            trail = (trail * 31 + number) % 16_777_213
    return {
        "score": game.score,
        "over": game.over,
        "pieces": game.pieces,
        "cells": list(game.well.cells),
        "pending": game.well.ledger.pending if job["game"] == "squares" else 0,
        "trail": trail,
    }
