"""Squares' side of the game contract: how its runs are started, saved and summed up."""

from __future__ import annotations

from engine.generator import Generator
from engine.squares import Bags, Squares
from engine.squares.deal import DAILY_SEED
from engine.squares.game import SPIN_POINTS

from ...registry import import_by_name
from .snapshot import last_move, pack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.contracts import Stats
    from ...core.saves.reader import Reader
    from ...registry import Mode

__all__ = ["apply_move", "last_move", "new", "pack", "placement", "stats", "unpack"]

# Only the apps that bring a run back pay the heap for that.
_RESTORE = "console.games.squares.restore"


def new(mode: Mode, seed: bytes) -> Squares:
    return Squares(Bags(Generator(DAILY_SEED + seed if mode.dated else seed)), mode.limit)


def unpack(mode: Mode, source: Reader) -> Squares:
    game: Squares = import_by_name(_RESTORE).unpack(mode, source)
    return game


def placement(game: Squares, move: int) -> tuple[bool, int, int, int] | None:
    found: tuple[bool, int, int, int] | None = import_by_name(_RESTORE).placement(game, move)
    return found


def apply_move(game: Squares, move: int) -> bool:
    found = placement(game, move)
    if found:
        if found[0]:
            game.hold()
        game.place(found[1], found[2], found[3])
    return bool(found)


def stats(game: Squares) -> Stats:
    """The lines of the result say what earned the score, in points."""
    squares = sum(game.made)
    spin_points = game.spins * SPIN_POINTS
    lines = [
        (_count(game.rows, "row"), game.score - game.square_points - spin_points),
        (_count(squares, "square"), game.square_points),
        (_count(game.spins, "spin"), spin_points),
    ]
    return (game.rows, squares), [game.rows, game.spins] + list(game.made), lines


def _count(number: int, thing: str) -> str:
    return f"{number} {thing}" + ("" if number == 1 else "s")
