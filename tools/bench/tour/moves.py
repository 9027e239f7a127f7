"""What a tour tries on a screen: its lines or its keys, and on a few screens some skill."""

from collections.abc import Callable
from typing import Any, NamedTuple

from console.registry import SETTINGS

from .steps import CURSOR, Tour

_RESULT_MS = 1100  # The score counts up, and the menu waits for a pause in the presses.
_THINKING_MS = 1200  # Enough for a bot to make up its mind.
_ROOM_TO_LOSE = 400  # Bytes of save memory, so that no compaction comes between the drops.
_MOST_DROPS = 40
_MOST_PAGES = 80
_MOST_ALIKE = 4  # Of more lines that do the same kind of thing, only the first and last are tried.


class Move(NamedTuple):
    """A function that is given the tour and `values`."""

    function: Callable[..., None]
    values: tuple[Any, ...] = ()

    def make(self, tour: Tour) -> None:
        self.function(tour, *self.values)


def is_setting(item: object) -> bool:
    """Whether left and right change the line's value."""
    return "step" in vars(type(item)) and type(item).__base__ is not object


def settle(tour: Tour) -> None:
    """Wait until the screen takes keys."""
    if tour.screen == "result" and tour.steps[-1].change != CURSOR:
        tour.wait(_RESULT_MS)
    elif tour.screen in ("puzzle", "practice"):
        _await_piece(tour)


def arrive(tour: Tour) -> list[Move]:
    """Look at a screen for the first time, and give its moves. The one that leaves it is last."""
    if tour.is_moving and tour.screen not in _SKILLS:
        tour.wait(2 * _THINKING_MS)
    if tour.screen == "play":
        for side in ("left", "right"):  # They land apart, so that they cannot score.
            _await_piece(tour)
            tour.tap("up", side, side, "drop")
        tour.wait(_THINKING_MS)
    if tour.screen in _SKILLS:
        return _SKILLS[tour.screen]
    if tour.screen == "question" and tour.console.route[0] == SETTINGS:  # It would erase the saves.
        return [_keys("back")]
    items = getattr(tour.console.screen, "items", [])
    moves = _lines(items) or [_keys("drop"), _keys("up"), _keys("left"), Move(_scroll)]
    moves += [_keys(key) for key in ("hold", "pause")]
    tour.random.shuffle(moves)
    return moves + [Move(_turn_pages)] * (not any(map(is_setting, items))) + [_keys("back")]


def _keys(*keys: str) -> Move:
    return Move(Tour.tap, keys)


def _lines(items: list[Any]) -> list[Move]:
    alike: dict[object, list[int]] = {}
    for index, item in enumerate(items):
        alike.setdefault(getattr(item.action, "__code__", None), []).append(index)
    tried = (each if len(each) <= _MOST_ALIKE else (each[0], each[-1]) for each in alike.values())
    return [Move(_choose, (index, items[index].label)) for indexes in tried for index in indexes]


def _choose(tour: Tour, index: int, label: str = "") -> None:
    """A setting is taken round to the value that it had."""
    index = tour.lines.index(label) if label in tour.lines else min(index, len(tour.lines) - 1)
    tour.point_at(index)
    item = tour.console.screen.items[index]
    value = item.value
    tour.tap("drop")
    while is_setting(item) and tour.console.screen.items[index].value != value:
        tour.tap("drop")


def _scroll(tour: Tour) -> None:
    screen = tour.screen
    for _ in range(8):
        if tour.screen == screen:
            tour.tap("down")


def _turn_pages(tour: Tour) -> None:
    """Press `right` for as long as that brings a new page like the others."""
    screen, seen = tour.screen, [tour.handheld.image()]
    for _ in range(_MOST_PAGES if screen in ("guide", "records") else 2):
        tour.tap("right")
        image = tour.handheld.image()
        if tour.steps[-1].change != "screen" or image in seen or tour.screen != screen:
            return
        if tour.is_new_place():
            return
        seen.append(image)
        tour.wait(tour.random.choice(tour.reading_ms) * tour.is_moving)


def _read_guide(tour: Tour) -> None:
    tour.tap("hold")
    _choose(tour, 0)
    _turn_pages(tour)


def _open_size(tour: Tour, size: int) -> None:
    tour.tap(*["down"] * ((size // 2 - 2 - tour.console.screen._cursor) % 3), "drop")
    tour.catalog_size = size


def _await_piece(tour: Tour) -> None:
    game = tour.console.screen.seats[0].game
    tour.wait_until(lambda: game.over or not (game.wait or game.paused))


def end_run(tour: Tour) -> None:
    """Fill the well if no run of this app has yet been lost, and else stop from the pause menu."""
    run = tour.console.run
    if run.app not in tour.lost and tour.console.saves.log.room() > _ROOM_TO_LOSE:
        tour.lost.add(run.app)
        for _ in range(_MOST_DROPS):
            _await_piece(tour)
            if not run.game.over:
                tour.tap("drop")
    if run.game.over:
        tour.wait_until(lambda: tour.screen == "result")
    else:
        _await_piece(tour)
        tour.tap(*["drop"] * (not run.game.pieces), "pause")  # A replay needs a move.
        tour.choose(*["Give Up" if run.mode.is_match else "Stop & Bank"] * 2)


def _solve_puzzle(tour: Tour) -> None:
    """Undo a wrong move, and then follow the hints."""
    tour.tap("left", "drop")
    _await_piece(tour)
    tour.tap("hold")
    while tour.screen == "puzzle":
        tour.tap("pause")
        tour.choose("Hint")
        tour.tap("drop")
        _await_piece(tour)


def _build_square(tour: Tour) -> None:
    """Drop the example's pieces. Where one has to be slid in, this gives up."""
    game = tour.console.screen.game
    for pose, x, _ in game.example:
        _await_piece(tour)
        for _ in range(3):
            tour.tap(*["up"] * (game.pose != pose))
        if game.pose != pose:
            return
        shift = x + game.left - game.x
        tour.tap(*["left"] * -shift, *["right"] * shift, "drop")
    _await_piece(tour)
    tour.wait_until(lambda: not game.over or tour.screen != "practice")


#: The moves of the screens on which trying every key would not do.
_SKILLS = {
    "play": [_keys("pause"), Move(end_run)],
    "demo": [Move(Tour.wait, (2 * _THINKING_MS,)), _keys("back")],
    "guide": [Move(_read_guide), _keys("hold"), _keys("back")],
    "puzzle": [_keys("pause"), Move(_solve_puzzle)],
    "practice": [_keys("pause"), Move(_build_square)],
    "catalog": [*(Move(_open_size, (size,)) for size in (4, 6, 8)), _keys("back")],
    "hardware": [_keys("left", "back", "back")],
    "ask-button": [_keys("back")],
}
