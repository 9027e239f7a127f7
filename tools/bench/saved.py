"""Save memories made on this computer. The firmware finds a run in one and continues it.

Each has the music switched on.
"""

from collections.abc import Sequence
from copy import deepcopy
from importlib import import_module
from itertools import cycle

from console.core.preferences import COACH, MUSIC, OFF, ON
from console.core.run import Run
from console.core.saves import Saves
from console.core.saves.log import RESERVE
from console.core.saves.ram import Ram
from console.kit.saves.journal import Journal, finish
from console.kit.saves.runs import begin, resume
from console.registry import MODES, Mode
from engine.game import Game

from . import bot
from .positions import tall_game

#: The bytes that a nearly full log has left, which is enough to start a run or two.
NEARLY_FULL = 480


class Memory(Ram):
    """The board's nvm, which takes appends. It keeps no second copy."""

    def __init__(self, data: bytes = b"") -> None:
        super().__init__(data)
        self.appends = True


def first_mode(name: str) -> Mode:
    return next(mode for mode in MODES.values() if mode.game == name)


def new_run(mode: Mode, game: Game | None = None) -> Run:
    contract = import_module(mode.contract)
    return Run(mode, contract, game or contract.new(mode, b"bench"))


def tall_run(name: str) -> Run:
    return new_run(first_mode(name), tall_game(name))


def suspended(run: Run, locks: int = 0) -> bytes:
    """A memory with this run's snapshot, and so many locks that the bot has played since."""
    memory = Memory()
    _suspend(_with_music(memory), run, locks)
    return bytes(memory.data)


def resumed(nvm: bytes) -> Run | None:
    """The run that was played last."""
    saves = Saves(Memory(nvm))
    for number, _ in saves.suspended():
        return resume(saves, MODES[number], import_module(MODES[number].contract))
    return None


def full_log(runs: Sequence[Run], room: int = NEARLY_FULL, locks: int = 0) -> bytes:
    """Results in every mode, and then these runs, until at most `room` bytes are left.

    The first run is the first on the home menu. The bot has played so many locks of each.
    """
    trial = Saves(Memory())
    before = trial.log.room()
    for run in reversed(runs):
        _suspend(trial, run, locks)
    size_of_runs = before - trial.log.room()

    memory = Memory()
    saves = _with_music(memory)
    for day, mode in enumerate(cycle(MODES.values()), 9000):
        if saves.log.room() < RESERVE + room + size_of_runs + 80:
            break
        run = new_run(mode)
        run.day = day * mode.dated
        run.game.score = 123_456 + day
        finish(saves, run)
    while saves.log.room() > RESERVE + room + size_of_runs or COACH.value(saves.settings) == ON:
        saves.settings[COACH.byte] = OFF if COACH.value(saves.settings) == ON else ON
        saves.save_settings()
    for run in reversed(runs):
        _suspend(saves, run, locks)
    return bytes(memory.data)


def _with_music(memory: Memory) -> Saves:
    saves = Saves(memory)
    saves.settings[MUSIC.byte] = ON
    saves.save_settings()
    return saves


def _suspend(saves: Saves, run: Run, locks: int) -> None:
    """The run is left as it was."""
    run, original = Run(run.mode, run.contract, deepcopy(run.game)), run
    run.coached = original.coached
    begin(saves, run)
    journal = Journal(saves, run)
    for _ in range(locks):
        bot.play(run.game, bot.route(run.game))
        journal.record_move()
        journal.write_move()
        run.game.finish_resolution()
