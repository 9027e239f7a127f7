"""The benchmark's play: that it measures what it says. No test here looks at a real time."""

import pytest
from pocketwell.bench import bot, saved
from pocketwell.bench.budgets import GAMES, ScenarioError
from pocketwell.bench.play import cells
from pocketwell.bench.play import scenarios as play
from pocketwell.bench.play.timed_player import TimedPlayer
from pocketwell.bench.positions import HEAVY_LOCKS, heavy_lock_game, tall_game, tall_match
from pocketwell.bench.setup import Setup
from pocketwell.emulator.trace import Change, Poll, Trace
from pocketwell.models.controllers.sh1107 import SH1107

from console.core.preferences import EFFECTS, MUSIC, ON
from console.core.saves import Saves
from engine.setup import picture
from support.handheld import Handheld


def locks_of(name):
    """The game as each lock of a position leaves it."""
    position = HEAVY_LOCKS[name]
    run = saved.new_run(saved.first_mode(position.game), heavy_lock_game(position))
    game = saved.resumed(saved.suspended(run)).game
    for keys in position.locks.values():
        for key in keys.split():
            game.press(bot.ACTIONS[key])
            game.advance(35 * (game.y - game.landing) if key == "down" else 0)
            game.release(bot.ACTIONS[key])
        bot.play(game, [])
        game.finish_resolution()
        yield game


def test_the_heavy_locks_are_what_they_are_called():
    def made(name):
        return [(game.square.size, game.cleared.bit_count()) for game in locks_of(name)]

    assert made("6x6") == [(6, 3)]
    assert made("8x8") == [(8, 4), (0, 4)]
    assert next(locks_of("chain")).best_chain == 13
    game = next(locks_of("avalanche"))
    assert game.spin
    assert (game.avalanche.low, game.avalanche.high) == (0, 16)


@pytest.mark.parametrize("name", GAMES)
def test_the_bot_keeps_a_tall_stack_and_clears_from_it(name):
    game = saved.resumed(saved.suspended(saved.tall_run(name), 12)).game
    assert (game.pieces, game.over) == (12, 0)
    assert game.score > 0
    assert len(picture(game)) >= {"fusegrain": 8, "squares": 12}[name]


def test_the_full_log_is_nearly_full_but_needs_no_compaction():
    nvm = saved.full_log([saved.tall_run("squares"), saved.tall_run("fusegrain")])
    saves = Saves(saved.Memory(nvm))
    assert len(nvm.rstrip(b"\xff")) > 3000
    assert [number for number, _ in saves.suspended()] == [1, 0]
    assert not saves.needs_compaction()


def test_effects_and_music_are_on():
    for nvm in (saved.full_log([]), saved.suspended(saved.tall_run("squares"))):
        settings = Saves(saved.Memory(nvm)).settings
        assert MUSIC.value(settings) == EFFECTS.value(settings) == ON


@pytest.mark.parametrize(
    "options", [{"rotation": 90}, {"rotation": 0}, {"device": "sprig"}], ids=str
)
@pytest.mark.parametrize("name", [*GAMES, "match"])
def test_the_count_in_and_the_pieces_pixels_are_where_the_bench_expects(name, options):
    setup = Setup(None, None, **options)
    run = (
        saved.tall_run(name) if name in GAMES else saved.new_run(play.HARD_MATCH, tall_match(False))
    )
    nvm = saved.suspended(run)
    game = saved.resumed(nvm).game
    h = Handheld(nvm=nvm, device=setup.device, settings=setup.settings)
    h.tap("drop")
    h.press("pause")
    h.wait(play.COUNT_IN_MS - 2)
    assert h.console.run.game.paused
    h.wait(4)
    assert not h.console.run.game.paused
    h.wait(100)
    size = h.device.size
    for key in ("left", "down", "up", "right"):
        before, pixels = bytes(h.panel.ram), cells.overlay_pixels(game, size)
        h.tap(key)
        game.press(bot.ACTIONS[key])
        game.release(bot.ACTIONS[key])
        mask = cells.mask(pixels | cells.overlay_pixels(game, size), h.panel, setup.glass_rotation)
        flipped = [old ^ new for old, new in zip(before, h.panel.ram, strict=True)]
        # A piece that sticks out of the well looks the same one row lower.
        assert key == "down" or any(flipped[at] & bits for at, bits in mask.items())
        if name in GAMES:  # In a match the opponent moves too.
            assert not any(bits & ~mask.get(at, 0) for at, bits in enumerate(flipped))


class Clock:
    """As much of a Pico as a TimedPlayer needs."""

    now_us = 0
    nvm = b"\xff" * 4096
    panel = SH1107()

    def wait(self, ms):
        self.now_us += 1000 * ms

    def press(self, *_, **__):
        pass

    release = press


def test_only_the_pieces_pixels_count_and_only_the_lock_may_allocate():
    pico, trace = Clock(), Trace()
    player = TimedPlayer(pico, trace, tall_game("squares"), Setup(None, None, rotation=0))

    def answer(us):
        """A byte of the piece, and then one of the sidebar."""
        at, bits = cells.mask(cells.overlay_pixels(player.game, 128), pico.panel, 0).popitem()
        trace.changes += [Change(us, at, bytes([bits])), Change(us + 900, 100, b"\1")]

    player.steer("left")
    answer(7000)
    dropped = pico.now_us
    case = player.drop()
    pressed = pico.now_us + 382
    player.steer("right", case)
    answer(pressed + 3000)
    player.steer("right", "unanswered")
    trace.polls += [Poll(0, 0, True), Poll(dropped + 500, 32, True)]
    trace.polls += [Poll(dropped + 9500, 96, False), Poll(dropped + 9600, 0, False)]

    def values(quantity):
        return [each.value for each in player.samples() if each.quantity == quantity]

    assert values("key") == [7, 3, 120]
    assert values("frame")[1:] == [9, 0.1]
    assert values("frame bytes") == [32, 16]  # The collector ran in the last.
    assert player.allocated() == 96
    with pytest.raises(ScenarioError, match="did not play"):
        player.check_saved()
