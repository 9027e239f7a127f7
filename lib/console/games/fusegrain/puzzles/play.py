"""Playing a puzzle: no clock, a goal, undo and a hint."""

from __future__ import annotations

from engine.game import ENDED, HOLD, LOCKED, MOVED

from ....core.keys import KEY_BACK, KEY_DROP, KEY_HOLD, KEY_PAUSE
from ....core.page import MARGIN, SIZE
from ....core.screen import THINKING_MS
from ....core.sounds import LOSE, SOLVED
from ....core.theme import ACCENT, DIM, ON_ACCENT, WARNING
from ....kit.play.screen import Play, Seat
from ....kit.play.untimed_player import UntimedPlayer
from ....kit.play.views.view import View
from ....kit.ui.menu import Item, Menu
from ..well_view import standard_well
from .puzzle import EMPTY_WELL, actions_for, move_of
from .sidebar import PuzzleSidebar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from ....core.console import Console
    from .puzzle import Puzzle

    class Picker(Protocol):
        """The screen from which a puzzle was chosen."""

        def mark_solved(self) -> None: ...

        def play_next(self) -> None: ...

        def show(self) -> None: ...


def goal_text(puzzle: Puzzle) -> str:
    if puzzle.goal == EMPTY_WELL:
        return "Empty the well"
    return "Clear four alike" if puzzle.goal == 1 else f"Make a chain of {puzzle.goal}"


class PuzzlePlay(Play):
    """The screen of one puzzle after another, so that their art is read only once.

    Its state is the puzzle and the moves so far. Undo and the hint make the game afresh from those.
    """

    name = "puzzle"
    game_clock_runs = False
    dim_ms = THINKING_MS

    def __init__(self, console: Console, picker: Picker, first: Puzzle) -> None:
        self._game = first.game_after(b"")
        self._well = standard_well(console, self._game)
        self._sidebar = PuzzleSidebar(console.panel, self._well.sheet)
        self._view = View(self._well, self._sidebar)
        super().__init__(console, [])
        self.picker = picker
        self._has_banner = self._has_hint = False
        self.load(first, 0)

    def load(self, puzzle: Puzzle, number: int) -> None:
        self.puzzle = puzzle
        self.number = number
        self._sidebar.show_puzzle(puzzle, number)
        self.go_to(b"")
        self.redraw()

    def go_to(self, moves: bytes) -> None:
        """Put the game where it is after these moves."""
        if self._has_banner:
            self.redraw()
        self.name = PuzzlePlay.name
        self._moves = moves
        game = self._game = self._well.game = self._sidebar.game = self.puzzle.game_after(moves)
        game.events = 0
        self.seats = [Seat(game, UntimedPlayer(self.console, game), self._view)]
        self._busy = True
        self._well.invalidate()
        self._sidebar.refresh()
        self._sidebar.show_lines()
        self._show_key(0, self.actions.index(HOLD), b"UNDO")
        self._show_key(1, self.pause_key, b"MENU")

    def show_hint(self) -> None:
        """Take back the moves that cannot lead to the goal, and steer the pair to its place."""
        hint = self.puzzle.hint(self._moves)
        undone = len(self._moves) + 1 - len(hint)
        self.go_to(hint[:-1])
        for action in actions_for(hint[-1]):
            self._game.press(action)
            self._game.release(action)
        self._game.events = 0
        self._has_hint = True
        if undone:
            self._sidebar.show_lines("TOOK BACK", _counted(undone, "MOVE") + ".", "DROP HERE.")
        else:
            self._sidebar.show_lines("DROP HERE.")

    def press(self, key: int) -> None:
        """Once the last pair has been played the buttons are those of a menu."""
        if not self._game.over:
            if self.actions[key] == HOLD:
                self.go_to(self._moves[:-1])
            else:
                super().press(key)
        elif key == KEY_HOLD:
            self.go_to(self._moves[:-1])
        elif key in (KEY_PAUSE, KEY_BACK):
            self.pause()
        elif key == KEY_DROP and self.puzzle.is_solved(self._game):
            self.picker.play_next()
        elif key == KEY_DROP:
            self.go_to(b"")

    def pause(self) -> None:
        self.console.show(PuzzleMenu(self))

    def on_seat_events(self, seat: Seat, events: int) -> None:
        game = self._game
        if self._has_hint and events & (MOVED | LOCKED):
            self._has_hint = False
            self._sidebar.show_lines()
        if events & LOCKED:
            pair = self.puzzle.pairs[len(self._moves)]
            self._moves += bytes([move_of(pair, game.locked_pose, game.locked_x)])
            if self._moves in self.puzzle.ways:  # The power may go before its chain has ended.
                self.picker.mark_solved()
        if events & ENDED:
            self._show_result()

    def compose(self) -> None:
        self._has_banner = False
        super().compose()

    def on_idle(self) -> bool:
        """The banner lies over the well, so it waits until the well has been painted."""
        if self._game.over and not self._has_banner:
            self._has_banner = True
            page, well = self.console.page, self._well
            x = (well.x + 3 * well.sheet.width) * SIZE // page.panel.size - 26
            if self.puzzle.is_solved(self._game):
                page.box(x, 16, 52, 18, ACCENT)
                page.text("Solved!", x + 6, 20, ON_ACCENT, ACCENT)
            else:
                page.box(x, 16, 52, 18, WARNING)
                page.box(x + 1, 17, 50, 16)
                page.text("Not yet", x + 6, 20, WARNING)
            return True
        return False

    def _show_result(self) -> None:
        game, goal = self._game, self.puzzle.goal
        self.name = "puzzle-result"
        self._well.invalidate()  # This ends its effects, which would rub the banner out.
        if self.puzzle.is_solved(game):
            self.console.sound.play(SOLVED)
            self._show_key(0, KEY_DROP, b"NEXT")
            self._show_key(1, KEY_PAUSE, b"MENU")
            return
        self.console.sound.play(LOSE)
        if goal == EMPTY_WELL:
            tiles = sum(cell > 0 for cell in game.well.cells)
            self._sidebar.show_lines(_counted(tiles, "TILE"), "LEFT OVER")
        elif game.best_chain:
            self._sidebar.show_lines(f"CHAIN {game.best_chain}", f"{goal - game.best_chain} SHORT")
        else:
            self._sidebar.show_lines("NOTHING", "CLEARED")
        self._show_key(0, KEY_HOLD, b"UNDO")
        has_room = len(self.console.buttons.labels[KEY_DROP]) < 5
        self._show_key(1, KEY_DROP, b"RETRY" if has_room else b"REDO")

    def _show_key(self, line: int, key: int, effect: bytes) -> None:
        self._sidebar.show_key(line, self.console.buttons.labels[key], effect)


class PuzzleMenu(Menu):
    """The pause menu of a puzzle."""

    name = "puzzle-menu"

    def __init__(self, play: PuzzlePlay) -> None:
        self._play = play
        items = [
            Item("Resume", self.close, "", KEY_PAUSE),
            Item("Hint", self._hint),
            Item("Start over", self._start_over),
            Item("Next puzzle", play.picker.play_next),
            Item("Choose a puzzle", play.picker.show),
            Item("Leave", play.console.back),
        ]
        super().__init__(play.console, items, play)

    def compose(self) -> None:
        self.page.heading(f"Puzzle {self._play.number + 1}")
        self.page.text(goal_text(self._play.puzzle), MARGIN, 18, DIM)
        self.page.rule(33)
        self.lay_out(38)

    def _hint(self) -> None:
        self._play.show_hint()
        self.close()

    def _start_over(self) -> None:
        self._play.go_to(b"")
        self.close()


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}" + ("" if count == 1 else "S")
