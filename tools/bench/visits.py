"""The parts of a tour. Each leads from the home menu back to it, so they go in any order."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from console.registry import CATALOG, GAMES, MODES, GameEntry, Mode, game_of
from engine.squares.pieces import turned

from .tour import Step, Tour

_RESULT_MS = 600  # The result's menu waits for a pause in the presses.
_THINKING_MS = 1200  # Enough for a bot to make up its mind.
_ROOM_TO_LOSE = 400  # Bytes of save memory, so that no compaction comes between the drops.
_MOST_DROPS = 40


def plan(names: Iterable[str], **options: Any) -> list[Step]:  # noqa: ANN401
    """The steps of these visits, from power-on. `options` are those of `Tour`."""
    tour = Tour(**options)
    with tour.handheld:
        while tour.screen == "notice":
            tour.tap("drop")
        for name in names:
            tour.visit = name
            VISITS[name](tour)
            tour.leave_to("home")
    return tour.steps


def _start(tour: Tour, mode: Mode, coached: bool = False) -> None:
    tour.choose(game_of(mode).title)
    if coached:
        tour.choose("Coach")
    if mode.opponent_strength:
        tour.choose("Versus")
    tour.choose(mode.label)
    if mode.dated:
        tour.tap("up", "right", "down", "drop")
    if tour.screen == "question":
        tour.choose("Start afresh")


def _await_piece(tour: Tour) -> None:
    game = tour.console.run.game
    tour.wait_until(lambda: game.over or not (game.wait or game.paused))


def _drop_two(tour: Tour) -> None:
    """They land apart, so that they cannot score."""
    for side in ("left", "right"):
        _await_piece(tour)
        tour.tap("up", side, side, "drop")


def _stop(tour: Tour) -> None:
    """From the pause menu to the result's."""
    tour.choose("Give Up" if "Give Up" in tour.lines else "Stop & Bank")
    tour.choose(tour.lines[-1])  # Yes.
    tour.wait(_RESULT_MS)


def _short_run(mode: Mode, tour: Tour) -> None:
    _start(tour, mode)
    _drop_two(tour)
    tour.wait(_THINKING_MS * bool(mode.opponent_strength))
    tour.tap("pause")
    _stop(tour)
    tour.choose("Menu")


def _lost_run(game: GameEntry, tour: Tour) -> None:
    """Continue the game's first mode if it is suspended, and drop pieces until the well is full."""
    mode = game.modes[0]
    if f"Continue {mode.title}" in tour.lines:
        tour.choose(f"Continue {mode.title}", "Resume")
    else:
        _start(tour, mode)
    run = tour.console.run
    for _ in range(_MOST_DROPS if tour.console.saves.log.room() > _ROOM_TO_LOSE else 0):
        _await_piece(tour)
        if not run.game.over:
            tour.tap("drop")
    if run.game.over:
        tour.wait_until(lambda: tour.screen == "result")
        tour.wait(_RESULT_MS)
    else:
        tour.tap("pause")
        _stop(tour)
    tour.choose("Play Again")
    tour.tap("pause")
    tour.choose("Suspend")


def _pause_menu(mode: Mode, tour: Tour, coached: bool = False) -> None:
    """Open all that a paused run offers, suspend it, and come back to it."""
    game = game_of(mode)
    _start(tour, mode, coached)
    _drop_two(tour)
    tour.wait(_THINKING_MS * (coached or mode.opponent_strength > 0))
    tour.tap("pause")
    for label, app in game.references:
        tour.choose(label)
        if app == CATALOG:
            _open_mix(tour, 6)
            tour.tap("hold", "drop", "pause")
            tour.choose("Back to catalog")
        else:
            _open_contents(tour)
            tour.choose(tour.random.choice(tour.lines))
            _read(tour, 2)
        tour.leave_to("pause")
    tour.choose("Settings")
    tour.tap("back")
    tour.choose("Resume")
    tour.tap("pause")
    tour.choose("Restart", "Restart")
    tour.tap("pause")
    tour.choose("Suspend", game.title)
    if coached:
        tour.choose("Coach")
    if mode.opponent_strength:
        tour.choose("Versus")
    tour.choose(mode.label, "Continue it", "Suspend")


def _demo(game: GameEntry, tour: Tour) -> None:
    tour.choose(game.title, "Demo")
    tour.wait(2 * _THINKING_MS)


def _open_contents(tour: Tour) -> None:
    if tour.screen == "guide":  # It opens at the page where it was left.
        tour.tap("hold")


def _read(tour: Tour, pages: int) -> None:
    for page in range(pages):
        tour.tap(*["right"] * (page > 0))
        tour.wait(tour.random.choice(tour.reading_ms))


def _guide(game: GameEntry, tour: Tour) -> None:
    tour.choose(game.title, game.references[0][0])
    _open_contents(tour)
    pages = tour.console.screen.file.starts[-1]
    tour.tap("up", "down")
    tour.choose(tour.lines[0])
    _read(tour, pages)


def _puzzles(tour: Tour) -> None:
    """Fail a puzzle of the last set, solve it by its hints, and open the next."""
    tour.choose("Fusegrain", "Puzzles")
    tour.choose(tour.lines[-1])
    tour.tap("right", "down", "drop", "left", "drop")
    puzzle = tour.console.screen
    tour.wait_until(lambda: not puzzle.seats[0].game.wait)
    tour.tap("hold")
    while not puzzle.seats[0].game.over:
        tour.tap("pause")
        tour.choose("Hint")
        tour.tap("drop")
        tour.wait_until(lambda: not puzzle.seats[0].game.wait)
    tour.tap("drop", "pause")
    tour.choose("Leave")


def _open_size(tour: Tour, size: int) -> None:
    """From the catalog's first screen, whose cursor is on 4x4."""
    tour.tap(*["down"] * (size // 2 - 2), "drop")


def _open_mix(tour: Tour, size: int) -> None:
    _open_size(tour, size)
    tour.tap("drop")


def _catalog(tour: Tour) -> None:
    tour.choose("Squares", "Catalog")
    for _ in range(3):
        tour.tap("drop", "down", "right", "left", "left", "pause")  # The table.
        tour.tap("drop", "right", "down", "drop", "back", "back")  # A mix, and its value.
        tour.tap("pause", "hold", "up", "right", "up", "drop")  # The dial.
        tour.leave_to("catalog")
        tour.tap("down")


def _practice(tour: Tour) -> None:
    tour.choose("Squares", "Catalog")
    _open_mix(tour, 4)
    tour.tap("hold", "pause")
    tour.choose(tour.lines[1])  # The outline.
    game = tour.console.screen.game
    for pose, x, _ in game.example:
        tour.wait_until(lambda: not game.wait)
        turning = game.pose
        while turning != pose:
            turning = turned(turning, 1)
            tour.tap("up")
        shift = x + game.left - game.x
        tour.tap(*["left"] * -shift, *["right"] * shift, "drop")
    tour.wait_until(lambda: tour.screen == "practice-result")
    tour.choose("Explain the value")
    tour.tap("back")
    tour.choose("Next mix")
    tour.tap("pause")
    tour.choose("Back to catalog")


def _records(tour: Tour) -> None:
    tour.choose("Records")
    first = tour.handheld.image()
    tour.tap("right")
    while tour.handheld.image() != first:
        tour.tap("right")


def _settings(tour: Tour) -> None:
    """Only Hints ends up changed."""
    tour.choose("Settings")
    tour.tap("right", "left")
    tour.choose("Hints", "Controls", "Buttons", "Move left")
    tour.tap("left")
    tour.tap("back")
    tour.choose("Layout", "Layout")
    tour.tap("back")
    tour.choose("Erase records", "Keep them")


def _hardware_test(tour: Tour) -> None:
    tour.choose("Hardware Test")
    tour.tap("left")


_SQUARES = GAMES[1]
_HARDEST = max(MODES.values(), key=lambda mode: mode.opponent_strength)

VISITS: dict[str, Callable[[Tour], None]] = {
    **{f"{game.name} guide": partial(_guide, game) for game in GAMES},
    "catalog": _catalog,
    "practice": _practice,
    "puzzles": _puzzles,
    **{f"{game.name} paused": partial(_pause_menu, game.modes[0]) for game in GAMES},
    "match paused": partial(_pause_menu, _HARDEST),
    "coach paused": partial(_pause_menu, _SQUARES.modes[0], coached=True),
    **{f"{game.name} lost": partial(_lost_run, game) for game in GAMES},
    **{
        f"{game.name} {mode.label.lower()}": partial(_short_run, mode)
        for game in GAMES
        for mode in game.modes[1:]
    },
    **{f"{game.name} demo": partial(_demo, game) for game in GAMES},
    "records": _records,
    "settings": _settings,
    "hardware test": _hardware_test,
}
