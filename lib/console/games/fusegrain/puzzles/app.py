"""The app of Fusegrain's puzzles: the list of sets, and the ten puzzles of a set."""

from __future__ import annotations

from ....core.keys import KEY_DOWN, KEY_DROP, KEY_LEFT, KEY_RIGHT, KEY_UP
from ....core.page import COLUMNS, LAST_LINE, LINE_HEIGHT, MARGIN, SIZE
from ....core.screen import Screen
from ....core.theme import ACCENT, BACKGROUND, CARD, DIM, ON_ACCENT, TEXT
from ....kit.ui.menu import Item, Menu, TextScreen
from ....kit.ui.wrap import wrap
from ....registry import NOTICE, SAVED_PUZZLES
from .file import SET_SIZE, PuzzleFile, PuzzleFileError
from .play import PuzzlePlay, goal_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....core.console import Console

_ACROSS = 5  # Puzzles in a row of the picker.
_STEPS = {KEY_LEFT: -1, KEY_RIGHT: 1, KEY_UP: -_ACROSS, KEY_DOWN: _ACROSS}


def start(console: Console, number: int = -1) -> Screen:
    """Open the list of sets, or the puzzle that was asked for when the saves had to make room."""
    try:
        puzzles = PuzzleFile()
    except PuzzleFileError as error:
        text = f"{error}. Your progress is safe.\n\nTo put it back, run pocketwell flash"
        console.replace(NOTICE, "Puzzles", [text])
        return Screen()
    sets = SetMenu(console, puzzles)
    return sets if number < 0 else sets.picker.load(number)


class Progress:
    """Which puzzles have been solved."""

    def __init__(self, console: Console) -> None:
        self._saves = console.saves
        self._marks = self._saves.marks(SAVED_PUZZLES)

    def has(self, number: int) -> bool:
        return self._marks[number // 8] >> number % 8 & 1 > 0

    def add(self, number: int) -> None:
        if not self.has(number):
            self._saves.mark(SAVED_PUZZLES, number)
            self._marks = self._saves.marks(SAVED_PUZZLES)

    def count(self, set_index: int) -> int:
        first = set_index * SET_SIZE
        return sum(self.has(number) for number in range(first, first + SET_SIZE))

    def first_unsolved(self, first: int, count: int) -> int:
        """Of `count` puzzles from `first` on. If all are solved, it is `first`."""
        for number in range(first, first + count):
            if not self.has(number):
                return number
        return first


class SetMenu(Menu):
    """The sets, each with how many of its puzzles are solved."""

    name = "puzzle-sets"

    def __init__(self, console: Console, puzzles: PuzzleFile) -> None:
        self._progress = Progress(console)
        items = [Item(puzzles.name(index), self._open_set) for index in range(puzzles.sets)]
        first = self._progress.first_unsolved(0, len(items) * SET_SIZE)
        super().__init__(console, items, None, first // SET_SIZE)
        self.picker = PuzzlePicker(console, self, puzzles, self._progress)

    def compose(self) -> None:
        total = 0
        for index, item in enumerate(self.items):
            solved = self._progress.count(index)
            item.value = "Done" if solved == SET_SIZE else f"{solved}/{SET_SIZE}"
            total += solved
        self.page.heading("Puzzles", f"{total}/{len(self.items) * SET_SIZE}")
        self.lay_out()

    def _open_set(self) -> None:
        self.picker.open_set(self.cursor)


class PuzzlePicker(TextScreen):
    """The idea of a set, and its puzzles by number. Those that are solved are filled in."""

    name = "puzzle-picker"

    def __init__(
        self, console: Console, sets: SetMenu, puzzles: PuzzleFile, progress: Progress
    ) -> None:
        super().__init__(console, sets)
        self._sets = sets
        self._puzzles = puzzles
        self._progress = progress
        self._number = self._framed = 0
        self._play = PuzzlePlay(console, self, puzzles.puzzle(0))

    def open_set(self, set_index: int) -> None:
        self._select(self._progress.first_unsolved(set_index * SET_SIZE, SET_SIZE))
        self.show()

    def show(self) -> None:
        self.console.show(self)

    def load(self, number: int) -> PuzzlePlay:
        self._select(number)
        self._play.load(self._puzzles.puzzle(number), number)
        return self._play

    def mark_solved(self) -> None:
        self._progress.add(self._number)

    def play_next(self) -> None:
        """A new set begins with its idea, and the last is followed by the list of sets."""
        number = self._number + 1
        if number % SET_SIZE:
            self._start(number)
        elif number // SET_SIZE < self._puzzles.sets:
            self.open_set(number // SET_SIZE)
        else:
            self.close()

    def act(self, key: int) -> None:
        if key in _STEPS:
            place = self._number % SET_SIZE
            self._number += (place + _STEPS[key]) % SET_SIZE - place
            self.changed = True
        elif key == KEY_DROP:
            self._start(self._number)
        else:
            super().act(key)

    def compose(self) -> None:
        page, set_index = self.page, self._number // SET_SIZE
        page.heading(self._puzzles.name(set_index), f"{self._progress.count(set_index)}/{SET_SIZE}")
        y = 18
        for line in wrap(self._puzzles.idea(set_index), COLUMNS):
            page.text(line, MARGIN, y)
            y += LINE_HEIGHT
        for number in range(set_index * SET_SIZE, (set_index + 1) * SET_SIZE):
            x, y = _corner(number)
            text = str(number + 1)
            ink, fill = (ON_ACCENT, ACCENT) if self._progress.has(number) else (TEXT, CARD)
            page.box(x, y, 20, LINE_HEIGHT + 2, fill)
            page.text(text, x + 11 - 3 * len(text), y + 2, ink, fill)
        self._framed = self._number

    def update(self) -> None:
        self._draw_frame(self._framed, BACKGROUND)
        self._framed = self._number
        self._draw_frame(self._number, TEXT)
        self.page.box(0, LAST_LINE, SIZE, LINE_HEIGHT)
        self.page.centred(goal_text(self._puzzles.puzzle(self._number)), LAST_LINE, DIM)

    def _select(self, number: int) -> None:
        self._number = number
        self._sets.cursor = number // SET_SIZE

    def _start(self, number: int) -> None:
        self.console.show(self.load(number))
        self.console.remember(number)

    def _draw_frame(self, number: int, colour: int) -> None:
        x, y = _corner(number)
        for offset in (-2, 21):
            self.page.box(x + offset, y - 2, 1, 18, colour)
        for offset in (-2, 15):
            self.page.box(x - 2, y + offset, 24, 1, colour)


def _corner(number: int) -> tuple[int, int]:
    """The top left of a puzzle's box in the picker."""
    return 6 + number % _ACROSS * 24, 72 + number % SET_SIZE // _ACROSS * 20
