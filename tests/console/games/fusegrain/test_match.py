"""A match comes back from its snapshot and its moves, whenever the snapshot was taken."""

from random import Random

import pytest

from console.core.saves.bits import Writer
from console.core.saves.reader import Reader
from console.games.fusegrain import match
from console.kit.saves.journal import SNAPSHOT_SIZE, TIME
from engine.game import BANK, FINISHED
from engine.setup import picture
from support.rules.games import tap


def packed(game):
    out = Writer(SNAPSHOT_SIZE)
    step = 0
    while not match.pack(game, out, step):
        step += 1
    return out.body()


def state(game):
    sides = (game, game.opponent)
    for side in sides:
        side.finish_resolution()
    names = ("score", "pieces", "pair", "next_pair", "attack", "waiting", "sent", "best_chain")
    # A winner stops where it is, even in the middle of a chain.
    return [
        s.over == FINISHED or (picture(s), s.over, *(getattr(s, name) for name in names))
        for s in sides
    ]


def lock_anywhere(side, random):
    """In the lowest of three places, so that the match lasts."""
    places = [(random.randrange(4), random.randrange(6)) for _ in range(3)]
    landings = [
        (y, pose, x) for pose, x in places for y in range(12)
        if all(side.fits(pose, x, above) for above in {y, max(y, 10)})
    ]  # fmt: skip
    y, pose, x = min(landings, default=(side.landing, side.pose, side.x))
    side.place(pose, x, y)


@pytest.mark.parametrize("seed", range(25))
def test_any_snapshot_with_the_later_moves_gives_the_same_match(seed):
    random = Random(seed)
    game = match.new(None, bytes([seed]))
    opponent = game.opponent
    moves, snapshots = [], []
    while not game.over and game.pieces < 70:
        side = random.choice([game, opponent])
        if side.wait:
            side.advance(random.choice([100, 400]))
        else:
            lock_anywhere(side, random)
            if side is game or opponent.unsaved == match.LOCKS_A_MOVE:
                moves.append(match.last_move(game))
        if random.random() < 0.1 and not game.over:
            snapshots.append((packed(game), len(moves)))
    if opponent.unsaved:
        moves.append(match.last_move(game))

    assert snapshots
    assert all(0 <= move < TIME for move in moves)
    assert len(moves) < 1.4 * game.pieces
    for body, known in snapshots:
        assert len(body) <= 100
        again = match.unpack(None, Reader(body))
        assert all(match.apply_move(again, move) for move in moves[known:])
        assert state(again) == state(game)


def test_more_locks_than_a_move_holds_cannot_be_told():
    game = match.new(None, b"")
    for x in range(4):
        game.opponent.place(3, x, 0)
        game.opponent.finish_resolution()
    assert match.last_move(game) == -1


def test_a_move_that_cannot_have_been_made_is_refused():
    off_the_right, off_the_left = 4 * 5, 2
    for move in (off_the_right, 24 + off_the_left, 25 * 25 * 48):
        assert not match.apply_move(match.new(None, b""), move)


def test_strange_bytes_are_a_match_or_an_error():
    random, refused = Random(1), 0
    body = packed(match.new(None, b""))
    for _ in range(200):
        damaged = bytearray(body + random.randbytes(40))
        damaged[random.randrange(len(body))] ^= 1 << random.randrange(8)
        try:
            game = match.unpack(None, Reader(bytes(damaged)))
        except ValueError:
            refused += 1
        else:
            game.advance(60_000)
            assert game.pieces or game.over
    assert 0 < refused < 200


def test_giving_up_counts_as_a_loss():
    game = match.new(None, b"")
    tap(game, BANK)
    assert (match.stats(game)[1], match.stats(game.opponent)[1]) == ([0, 1], [1, 0])
