"""The example game's side of the game contract. docs/adding-a-game.md puts it on the menu."""

from __future__ import annotations

from engine.example import Example

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.contracts import Stats
    from ...core.saves.bits import Writer
    from ...core.saves.reader import Reader
    from ...registry import Mode


def new(mode: Mode, seed: bytes) -> Example:
    return Example()


def pack(game: Example, out: Writer, step: int) -> bool:
    out.number(game.score)
    out.number(game.pieces)
    for height in game.heights:
        out.put(height, 4)
    return True


def unpack(mode: Mode, source: Reader) -> Example:
    game = Example()
    game.score = source.number()
    game.pieces = source.number()
    for x in range(game.WIDTH):
        game.heights[x] = source.below(game.HEIGHT + 1, 4)
    game.restart_piece()
    return game


def last_move(game: Example) -> int:
    return game.locked_x


def apply_move(game: Example, move: int) -> bool:
    if not game.fits(0, move, game.HEIGHT - 1):
        return False
    game.place(0, move, game.heights[move])
    return True


def stats(game: Example) -> Stats:
    tallest = max(game.heights)
    return (game.pieces, tallest), [], [("Blocks", game.pieces), ("Tallest", tallest)]
