"""The game contract of a match. The run's game is the player's side, which knows the opponent's.

A match follows from the order of its locks, and a lock from its *place*: 4 * x + pose. So that a
match fills the saves no faster than any other run, the opponent's locks wait to be saved with the
player's next one, or until there are three. A move is up to three locks, the oldest first:

    (first * 25 + second) * 48 + third

The first two are 0 for none, or 1 plus a place of the opponent's. The third is a place of the
player's, or 24 plus one of the opponent's.
"""

from __future__ import annotations

from engine.fusegrain import Pairs
from engine.fusegrain.game import UP
from engine.fusegrain.versus import Versus
from engine.fusegrain.well import BLOCKER, FAMILY, GROUPED, HEIGHT, STRIDE, WIDTH
from engine.game import FINISHED
from engine.generator import Generator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....core.contracts import Stats
    from ....core.saves.bits import Writer
    from ....core.saves.reader import Reader
    from ....registry import Mode

LOCKS_A_MOVE = 3
_PLACES = 4 * WIDTH


class SavedVersus(Versus):
    """One side of a match that is saved. `unsaved` counts its locks since the latest move."""

    opponent: SavedVersus

    def __init__(self, seed: bytes) -> None:
        super().__init__(Pairs(Generator(seed)))
        self.unsaved = self.move = 0
        self.places = 0  # Of its latest three locks, five bits each, with the latest lowest.

    def _lock(self, pose: int, x: int, y: int) -> None:
        self.places = (self.places & 0x3FF) << 5 | 4 * x + pose
        self.unsaved += 1
        Versus._lock(self, pose, x, y)


def new(mode: Mode, seed: bytes) -> SavedVersus:
    game = SavedVersus(seed)
    game.face(SavedVersus(seed))
    return game


def stats(game: SavedVersus) -> Stats:
    won = int(game.over == FINISHED)
    lines = [("Best chain", game.best_chain), ("Blockers sent", game.sent), ("Pairs", game.pieces)]
    return (game.best_chain, game.pieces), [won, 1 - won], lines


def last_move(game: SavedVersus) -> int:
    """The locks since the previous move, or -1 if they are more than a move holds."""
    opponent = game.opponent
    count, places = opponent.unsaved, opponent.places
    if game.unsaved > 1 or game.unsaved + count > LOCKS_A_MOVE:
        game.move = -1
    elif game.unsaved or count:
        third = game.places & 31
        if not game.unsaved:
            third = _PLACES + (places & 31)
            places >>= 5
            count -= 1
        second = 1 + (places & 31) if count else 0
        first = 1 + (places >> 5 & 31) if count > 1 else 0
        game.move = (first * (_PLACES + 1) + second) * 2 * _PLACES + third
    game.unsaved = opponent.unsaved = 0
    return game.move


def apply_move(game: SavedVersus, move: int) -> bool:
    earlier, third = divmod(move, 2 * _PLACES)
    first, second = divmod(earlier, _PLACES + 1)
    for place in (first - 1, second - 1, third - _PLACES):
        if place < 0:
            continue
        if game.opponent.unsaved:  # The snapshot has this lock already.
            game.opponent.unsaved -= 1
        elif not _lock_again(game.opponent, place):
            return False
    return third >= _PLACES or _lock_again(game, third)


def _lock_again(side: SavedVersus, place: int) -> bool:
    """Tiles settle as they lock, so a pair may as well lock at the top of its columns."""
    if side.over:  # A chain that ended the match was still running when this lock was made.
        return True
    pose, x = place & 3, place >> 2
    y = HEIGHT - 1 - (pose == UP)
    if not side.fits(pose, x, y):
        return False
    side.place(pose, x, y)
    side.finish_resolution()
    side.unsaved = 0
    return True


def pack(game: SavedVersus, out: Writer, step: int) -> bool:
    """The opponent plays on between steps, so the first takes all that its locks can change."""
    if step:
        _pack_side(game, out)
    else:
        out.put(min(game.opponent.unsaved, LOCKS_A_MOVE + 1), 3)
        out.number(game.waiting)
        out.number(game.opponent.waiting)
        _pack_side(game.opponent, out)
    return step > 0


def _pack_side(side: SavedVersus, out: Writer) -> None:
    for half in side.deal.generator.state:
        out.put(half, 16)
    out.put(side.pair | side.next_pair << 4, 8)
    out.number(side.passes if side.wait else 0)
    out.number(side.score)
    out.number(side.pieces)
    out.number(side.best_chain)
    out.number(side.attack)
    out.number(side.sent)
    cells = side.well.cells
    for x in range(WIDTH):
        tiles = count = 0
        for y in range(HEIGHT):
            cell = cells[y * STRIDE + x]
            if cell and not cell & GROUPED:  # A highlighted tile has been paid for.
                tiles |= (cell & FAMILY) << 2 * count
                count += 1
        out.put(count, 4)
        out.put(tiles & (1 << count) - 1, count)  # In halves, as a field has 22 bits at most.
        out.put(tiles >> count, count)


def unpack(mode: Mode, source: Reader) -> SavedVersus:
    game = new(mode, b"")
    opponent = game.opponent
    opponent.unsaved = source.take(3)
    game.waiting, opponent.waiting = source.number(), source.number()
    _unpack_side(opponent, source)
    _unpack_side(game, source)
    for side in (opponent, game):
        if not side.over:
            side.wait = 1 if side.passes else 0
            side.finish_resolution()
        if not side.over:
            side.restart_piece()
    return game


def _unpack_side(side: SavedVersus, source: Reader) -> None:
    for i in range(8):
        side.deal.generator.state[i] = source.take(16)
    side.pair, side.next_pair = source.take(4), source.take(4)
    for pair in (side.pair, side.next_pair):
        source.require(pair & FAMILY and pair >> 2)
    side.passes = source.number()
    side.score = source.number()
    side.pieces = source.number()
    side.best_chain = source.number()
    side.attack = source.number()
    side.sent = source.number()
    for x in range(WIDTH):
        for y in range(source.below(HEIGHT + 1, 4)):
            side.well.put(x, y, source.take(2) or BLOCKER)
