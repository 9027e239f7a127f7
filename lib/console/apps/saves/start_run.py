"""Starts a mode's run or brings back its suspended one, and opens the app that plays it."""

from __future__ import annotations

from engine.game import BANK, PAUSE

from ...core.preferences import COACH, ON
from ...core.screen import Screen
from ...kit.dates import date_text
from ...kit.launch import ASK, CONTINUE
from ...kit.saves.journal import finish
from ...kit.saves.race import race_scores
from ...kit.saves.records import Records
from ...kit.saves.replay import Replay
from ...kit.saves.runs import begin, deal, make_move, resume
from ...kit.ui.menu import Item
from ...kit.ui.question import Question
from ...registry import NOTICE, PAUSE_MENU, RESULT, game_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.console import Console
    from ...core.run import Run
    from ...registry import Mode


def start(
    console: Console, mode: Mode, day: int, suspended: int, level: int, rival: bytes, moves: int
) -> Screen:
    """`suspended` says what to do about the mode's suspended run, if it has one.

    With a `rival`, the run has that replay's deal. It races the replay, or starts after its `moves`
    if they are not below zero.
    """
    replay = Replay(rival) if rival else None
    is_saved = not replay or (mode.dated and moves < 0)

    def afresh() -> None:
        seed = replay.seed if replay else b"" if mode.dated else console.clock.entropy()
        first_level = level if mode.has_levels else 1
        run = deal(mode, console.contract, replay.day if replay else day, seed, first_level)
        run.is_saved, run.rival, run.moves_taken_over = is_saved, rival, moves
        _begin(console, run, replay)

    days = dict(console.saves.suspended())
    if suspended == CONTINUE:
        _continue(console, mode)
    elif suspended == ASK and is_saved and mode.number in days:
        which = date_text(days[mode.number]) if mode.dated else mode.title
        cost = "A new one counts it as lost." if mode.is_match else "A new one discards it."
        answers = [Item("Continue it", lambda: _continue(console, mode))]
        answers.append(Item("Start afresh", afresh))
        text = f"Your {which} run is not finished. {cost}"
        return Question(console, "Run in progress", text, answers)
    else:
        afresh()
    return Screen()


def _begin(console: Console, run: Run, replay: Replay | None) -> None:
    saves, mode = console.saves, run.mode
    trace = b""
    if replay and run.moves_taken_over >= 0:
        for move in replay.moves[: run.moves_taken_over]:
            make_move(run, move)
        _pause(run)  # For a count-in.
    elif replay:
        trace = _trace_of(replay, run) if replay.moves else b""
    else:
        run.coached = bool(game_of(mode).coach) and COACH.value(saves.settings) == ON
    given_up = resume(saves, mode, run.contract) if mode.is_match else None
    if given_up:
        given_up.game.press(BANK)
        finish(saves, given_up)
    if run.is_saved:
        begin(saves, run, True)
    _adopt(console, run, trace)
    console.replace(RESULT if run.game.over else run.app)


def _trace_of(replay: Replay, like: Run) -> bytes:
    run = deal(like.mode, like.contract, like.day, like.seed)
    for move in replay.moves:
        make_move(run, move)
    assert run.history
    run.history.add_checkpoint(run.game.score)
    return run.history.trace.body()


def _continue(console: Console, mode: Mode) -> None:
    run = resume(console.saves, mode, console.contract)
    if run is None:
        console.home()
        console.open(NOTICE, "Saves", ["That run is damaged and cannot go on."])
        return
    _adopt(console, run, b"")
    _pause(run)
    # It is over if the power went between its last lock and its result.
    console.replace(RESULT if run.game.over else PAUSE_MENU)


def _pause(run: Run) -> None:
    run.game.press(PAUSE)
    run.game.release(PAUSE)


def _adopt(console: Console, run: Run, trace: bytes) -> None:
    """Make a run the console's. Without a rival's `trace`, it races the best that it is to beat."""
    best = 0
    if run.is_ranked and not run.mode.is_match:
        records = Records(console.saves).of(run.mode)
        best = records.best_on(run.day) or 0
        trace = trace or (records.race(run.day) if best and run.history else b"")
    run.set_target(best, race_scores(run.mode, trace))
    run.is_first = not (best or Records(console.saves).has_any(game_of(run.mode)))
    if run.coached:
        run.app = game_of(run.mode).coach
    console.run = run
