"""What the console asks of a game, a view and a player.

This file is for mypy, and never goes on the board. The contract of an app is in loader.py.
"""

from __future__ import annotations

from typing import Protocol, TypeVar

from engine.game import Game

from ..registry import Mode
from .saves.bits import Writer
from .saves.reader import Reader

G = TypeVar("G", bound=Game)

#: The two figures of a best score, the counts for the totals, and the lines of the result screen.
Stats = tuple[tuple[int, int], list[int], list[tuple[str, int]]]


class GameContract(Protocol[G]):
    """A module that starts, saves and sums up the runs of a game. Usually it is the package."""

    def new(self, mode: Mode, seed: bytes) -> G:
        """A new run. The seed of a dated mode is its date, as in b"2026-09-07"."""

    def pack(self, game: G, out: Writer, step: int) -> bool:
        """Write one short step of a snapshot, without allocating. True after the last step."""

    def unpack(self, mode: Mode, source: Reader) -> G:
        """The game that `pack` wrote. Raises ValueError if the snapshot makes no sense."""

    def last_move(self, game: G) -> int:
        """The latest lock, as a number below 0x7F00. See also `SHORT_MOVE` in run.py."""

    def apply_move(self, game: G, move: int) -> bool:
        """Make a move again. False if it cannot have been made in this game."""

    def stats(self, game: G) -> Stats: ...


class ReplayContract(GameContract[G], Protocol[G]):
    """The contract of a mode that has `move_bits`."""

    def placement(self, game: G, move: int) -> tuple[bool, int, int, int] | None:
        """Whether a move holds first, and then its pose, x and y. None if it cannot be made."""


class View(Protocol):
    """The picture of one game in play. Only `open`, `draw` and `draw_move` touch the panel."""

    def open(self) -> None:
        """Draw everything, from the game alone, on a panel that has just been cleared."""

    def on_events(self, events: int) -> None:
        """Take in the bits of `Game.events`. This is called after every lock at the least."""

    def advance(self, ms: int) -> None: ...

    def draw_move(self) -> None:
        """Answer a key that has moved the piece, if that is quick. Its event follows."""

    def draw(self) -> bool:
        """Do the most urgent short piece of drawing. False if there was none."""

    def show_message(self, first: bytes, second: bytes, ms: int = 0) -> None:
        """Show two lines of up to ten capitals for `ms`, or else until the next message."""

    def show_count(self, number: int) -> None:
        """Show a number of the count-in, or 0 as play starts."""


class Player(Protocol):
    """What turns time into presses on one game: the buttons or a bot. No method allocates."""

    def press(self, key: int) -> None:
        """A button has gone down. A bot ignores it."""

    def release(self, key: int) -> None: ...

    def undo_release(self, key: int) -> None:
        """The button that was released a moment ago is still held."""

    def on_events(self, events: int) -> None:
        """Take in the bits of `Game.events`."""

    def advance(self, ms: int) -> int:
        """Press what is due now, and return how much of `ms` may pass before the next call.

        The result is at least 1, and that much time then passes in the game.
        """

    def resume(self) -> None:
        """The count-in is over, and the game runs again."""

    def think(self) -> bool:
        """Use a moment in which nothing needs drawing. False if there was nothing to do."""
