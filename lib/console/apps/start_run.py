"""Starts a mode's run or brings back its suspended one, and opens the app that plays it."""

from __future__ import annotations

from engine.game import PAUSE

from ..core.preferences import COACH, ON
from ..core.run import Run
from ..core.screen import Screen
from ..kit.dates import date_text
from ..kit.launch import ASK, CONTINUE
from ..kit.saves.journal import finish
from ..kit.saves.records import Records
from ..kit.saves.runs import begin, resume
from ..kit.ui.menu import Item
from ..kit.ui.question import Question
from ..registry import NOTICE, PAUSE_MENU, RESULT, game_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.console import Console
    from ..registry import Mode


def start(console: Console, mode: Mode, day: int, suspended: int) -> Screen:
    """`suspended` says what to do about the mode's suspended run, if it has one."""
    days = dict(console.saves.suspended())
    if mode.number in days and suspended == ASK:
        which = date_text(days[mode.number]) if mode.dated else mode.title
        text = f"Your {which} run is not finished. A new one discards it."
        answers = [
            Item("Continue it", lambda: _continue(console, mode)),
            Item("Start afresh", lambda: _begin(console, mode, day)),
        ]
        return Question(console, "Run in progress", text, answers)
    if suspended == CONTINUE:
        _continue(console, mode)
    else:
        _begin(console, mode, day)
    return Screen()


def _begin(console: Console, mode: Mode, day: int) -> None:
    seed = date_text(day).encode() if mode.dated else console.clock.entropy()
    run = Run(mode, console.contract, console.contract.new(mode, seed), day)
    run.coached = bool(game_of(mode).coach) and COACH.value(console.saves.settings) == ON
    begin(console.saves, run)
    _adopt(console, run)
    console.replace(run.app)


def _continue(console: Console, mode: Mode) -> None:
    run = resume(console.saves, mode, console.contract)
    if run is None:
        console.home()
        console.open(NOTICE, "Saves", ["That run is damaged and cannot go on."])
    elif run.game.over:  # The power went between its last lock and its result.
        console.run = run
        finish(console.saves, run)
        console.replace(RESULT)
    else:
        run.game.press(PAUSE)
        run.game.release(PAUSE)
        _adopt(console, run)
        console.replace(PAUSE_MENU)


def _adopt(console: Console, run: Run) -> None:
    """Make a run the console's, with its score to beat and the app that plays it."""
    records = Records(console.saves).of(run.mode)
    run.best = records.best[0][0] if records.best else 0
    if run.mode.dated:
        run.best = dict(records.days).get(run.day, run.best)
    if run.coached:
        run.app = game_of(run.mode).coach
    console.run = run
