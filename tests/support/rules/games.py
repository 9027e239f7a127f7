"""Games set up from pictures, and played through the engine's keys."""

from pocketwell.referee.cases import piece_move
from pocketwell.referee.opening import start
from pocketwell.referee.timed import piece_cells

from engine.fusegrain.game import ENTRANCE_Y, UP, pair_of
from engine.game import DROP, LEFT, RIGHT, TURN
from engine.setup import picture
from engine.squares.pieces import LETTERS


def fusegrain(well="", queue="", pairs=0):
    """`queue` is pairs such as "12 33", each with its pivot first."""
    game = start("fusegrain", well.split(), [_pair(pair) for pair in queue.split()])
    game.pieces = pairs
    game.restart_piece()
    return game


def squares(well="", queue="", rows=0):
    """`#` is a loose block, and the letters are pieces to `lock`. After `queue` come I pieces."""
    loose = ["".join(c if c == "#" else "." for c in row) for row in well.split()]
    game = start("squares", loose, [LETTERS.index(letter) for letter in queue])
    game.rows = rows
    game.restart_piece()
    lock(game, well)
    return game


def lock(game, pieces, x=0, y=0):
    """Lock the pieces of a picture whose lower left is (x, y), in the order of their letters.

    The wait after the last one is left to run.
    """
    cells = {}
    for up, row in enumerate(reversed(pieces.split())):
        for along, letter in enumerate(row):
            if letter.isalpha():
                cells.setdefault(letter, []).append([x + along, y + up])
    for letter in sorted(cells):
        game.finish_resolution()
        move = piece_move(cells[letter], f"piece {letter}")
        assert y >= 20 or game.fits(move.pose, move.x, move.y), f"piece {letter} does not fit"
        game.place(move.pose, move.x, move.y)


def drop(game, pair, column, satellite, resolve=True):
    """Steer a Fusegrain pair with the keys, and drop it."""
    game.pair = _pair(pair)
    while game.pose != satellite:
        if satellite == UP and game.y == ENTRANCE_Y:
            game.advance(game.pace)  # The top row has no room for a satellite above.
        tap(game, TURN)
    tap(game, *[LEFT if column < game.x else RIGHT] * abs(column - game.x))
    assert game.x == column
    tap(game, DROP)
    if resolve:
        game.finish_resolution()


def tap(game, *actions):
    for action in actions:
        game.press(action)
        game.release(action)


def piece(game):
    """The cells of the piece in play, in the referee's order, or None."""
    cells = piece_cells(game)
    return cells and [tuple(cell) for cell in cells]


def assert_well(game, expected):
    __tracebackhide__ = True
    found, wanted = "\n".join(picture(game)), "\n".join(expected.split())
    assert found == wanted, f"the well is\n{found}\nand should be\n{wanted}"


def after(game, ms, read):
    """What `read(game)` gives one millisecond before `ms` have passed, and then when they have."""
    game.advance(ms - 1)
    before = read(game)
    game.advance(1)
    return before, read(game)


def _pair(text):
    return pair_of(int(text[0]), int(text[1]))
