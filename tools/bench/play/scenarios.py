"""The scenarios in play. Each continues a suspended run, with saving, effects and music on."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from console.registry import MODES

from ...emulator.pico import Pico
from .. import bot, keys, saved
from ..budgets import FAST_MHZ, Sample, ScenarioError
from ..positions import HEAVY_LOCKS, heavy_lock_game, tall_match
from ..setup import Setup
from .timed_player import TimedPlayer

COUNT_IN_MS = 1500
BRISK_PIECES = 32  # The snapshot that falls due among them weighs double in their average.
LOCKS_A_SNAPSHOT = 64
HARD_MATCH = max(MODES.values(), key=lambda mode: mode.opponent_strength)

_PIECES_BESIDE_A_BOT = 16
_HIGH_KEYS = "left right right back up left up back"
_LOW_KEYS = "up left up right right up left up back right back left left back back right"


def steering(setup: Setup) -> list[Sample]:
    """Moves and turns while nothing else is going on."""
    with _continued(setup, saved.suspended(saved.tall_run(setup.game))) as player:
        for key in _HIGH_KEYS.split():
            player.steer(key)
        player.lower(1 if setup.game == "fusegrain" else 4)
        for key in _LOW_KEYS.split():
            player.steer(key)
        player.drop()
        player.wait(50)
    return list(player.samples())


def brisk_play(setup: Setup) -> list[Sample]:
    """Each piece is steered from the moment that it enters."""
    nvm = saved.suspended(saved.tall_run(setup.game), LOCKS_A_SNAPSHOT - BRISK_PIECES // 2)
    with _continued(setup, nvm) as player:
        _play(player, BRISK_PIECES)
        player.wait(50)
    per_piece = player.allocated() / BRISK_PIECES
    return [*player.samples(), Sample("piece bytes", "brisk play", per_piece)]


def heavy_lock(setup: Setup, name: str) -> list[Sample]:
    """A heavy lock, then a key just as the next piece enters."""
    position = HEAVY_LOCKS[name]
    run = saved.new_run(saved.first_mode(position.game), heavy_lock_game(position))
    with _continued(setup, saved.suspended(run)) as player:
        for lock, taps in position.locks.items():
            for key in taps.split():
                if key == "down":
                    player.lower(player.game.y - player.game.landing + 1)
                else:
                    player.steer(key)
            player.drop(lock)
            player.steer("left", "just after " + lock)
            player.steer("right")
    return list(player.samples())


def overclocked(setup: Setup, scenario: Callable[[Setup], list[Sample]]) -> list[Sample]:
    return _renamed(scenario(replace(setup, cpu_mhz=FAST_MHZ)), "fast")


def coached_play(setup: Setup) -> list[Sample]:
    """Brisk play, so that the coach is thinking at most keys, and then a wait for its advice."""
    run = saved.tall_run("squares")
    run.coached = True
    with _continued(setup, saved.suspended(run), busy=True) as player:
        _play(player, _PIECES_BESIDE_A_BOT)
        player.wait(600)
    return _renamed(player.samples(), "bot")


def match_play(setup: Setup) -> list[Sample]:
    """Brisk play against the hardest opponent, who does not get as far as sending blockers."""
    nvm = saved.suspended(saved.new_run(HARD_MATCH, tall_match(chains=False)))
    with _continued(setup, nvm, busy=True) as player:
        _play(player, _PIECES_BESIDE_A_BOT)
        player.wait(50)
    return _renamed(player.samples(), "bot")


def match_chains(setup: Setup) -> list[Sample]:
    """Both sides have a long chain to set off, and the player goes on dropping pairs.

    Blockers fall when the opponent's thinking lets them, so no copy can follow this game, and only
    its frames are timed.
    """
    nvm = saved.suspended(saved.new_run(HARD_MATCH, tall_match(chains=True)))
    with setup.power_on(nvm, usb=True) as pico:
        _continue(pico)
        with pico.record() as trace:
            for key in ["drop"] + ["left", "up", "drop", "right", "right", "drop"] * 6:
                pico.press(key)
                pico.release(key, after_us=20_000)
                pico.wait(250)
        keys.check_serial(pico, "in a match")
    run = saved.resumed(pico.nvm)
    if not run or getattr(run.game, "best_chain", 0) < 2:
        raise ScenarioError("the match was not still going on after the player's chain")
    case = "chains on both sides"
    return [Sample("bot frame", case, frame.length_us / 1000) for frame in trace.frames]


def _continue(pico: Pico) -> None:
    """Boot, continue the suspended run, and wait until its count-in ends. Then skip no frame."""
    pico.boot()
    keys.tap(pico, "drop")
    # The count begins once the well has been drawn.
    start_us = keys.tap(pico, "pause", moving=True).end_us
    pico.wait(COUNT_IN_MS + (start_us - pico.now_us) / 1000)
    pico.skips_idle = False  # A skip could put work off until a key comes.


@contextmanager
def _continued(setup: Setup, nvm: bytes, busy: bool = False) -> Iterator[TimedPlayer]:
    run = saved.resumed(nvm)
    assert run
    with setup.power_on(nvm) as pico:
        _continue(pico)
        with pico.record() as trace:
            player = TimedPlayer(pico, trace, run.game, setup, busy)
            player.wait(400)  # For the count-in to leave the well.
            yield player
        player.check_saved()


def _play(player: TimedPlayer, pieces: int) -> None:
    case = ""
    for _ in range(pieces):
        for key in bot.route(player.game) or ["left", "right"]:
            player.steer(key, case)
            case = ""
        case = player.drop()


def _renamed(samples: Iterable[Sample], prefix: str) -> list[Sample]:
    return [sample._replace(quantity=f"{prefix} {sample.quantity}") for sample in samples]
