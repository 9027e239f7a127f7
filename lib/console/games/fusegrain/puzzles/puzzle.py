"""One puzzle of Fusegrain, and the moves that are made in it.

A move is a byte: 8 times the pair's pose, plus the column of its pivot.
"""

from __future__ import annotations

from engine.fusegrain import Fusegrain
from engine.fusegrain.game import ENTRANCE_X, ENTRANCE_Y, UP, pair_of
from engine.fusegrain.game import LEFT as POSE_LEFT
from engine.fusegrain.well import FAMILY
from engine.game import BACK, LEFT, RIGHT, TURN
from engine.setup import fixed_deal

EMPTY_WELL = 0  # Any other goal is the length of a chain.
MAX_PAIRS = 4

_TURNS = ((), (TURN,), (TURN, TURN), (BACK,))  # From the entrance to each pose.


def move_of(pair: int, pose: int, x: int) -> int:
    """Half a turn does not change a pair of one family, so its moves use the first two poses."""
    if pair & FAMILY == pair >> 2 and pose >= POSE_LEFT:
        x -= pose == POSE_LEFT
        pose -= 2
    return 8 * pose + x


def actions_for(move: int) -> tuple[int, ...]:
    """The presses that take a pair from the entrance to where a move drops it."""
    shift = move % 8 - ENTRANCE_X
    return _TURNS[move // 8] + (RIGHT if shift > 0 else LEFT,) * abs(shift)


class Puzzle:
    """A well, some pairs and a goal, with every way to reach it. The first way is the answer.

    Its record holds, in this order:

    - the goal, the number of pairs and the number of ways, a byte each;
    - each pair, as `pair_of` makes it;
    - each way, as a move for each pair;
    - the well, two bits at a time from the low end of each byte: for each column from the left,
      its families from the floor up and then a 0.
    """

    def __init__(self, record: bytes) -> None:
        self.goal = record[0]
        count = record[1]
        self.pairs = record[3 : 3 + count]
        end = 3 + count + count * record[2]
        self.ways = [record[at : at + count] for at in range(3 + count, end, count)]
        self._well = record[end:]

    def game_after(self, moves: bytes) -> Fusegrain:
        """A new game in which these moves have been made. It is over when the pairs run out."""
        game = Fusegrain(fixed_deal(self.pairs, pair_of(1, 2)), len(self.pairs))
        x = y = 0
        for byte in self._well:
            for shift in (0, 2, 4, 6):
                family = byte >> shift & FAMILY
                if family:
                    game.well.put(x, y, family)
                    y += 1
                else:
                    x += 1
                    y = 0
        game.restart_piece()
        for move in moves:
            # The tiles settle at once, so a lock at the top is as good as any other.
            game.place(move // 8, move % 8, ENTRANCE_Y - (move // 8 == UP))
            game.finish_resolution()
        return game

    def is_solved(self, game: Fusegrain) -> bool:
        return not any(game.well.cells) if self.goal == EMPTY_WELL else game.best_chain >= self.goal

    def hint(self, moves: bytes) -> bytes:
        """As many of these moves as can still lead to the goal, and then the move that follows."""
        kept = min(len(moves), len(self.pairs) - 1)
        while True:
            for way in self.ways:
                if way[:kept] == moves[:kept]:
                    return way[: kept + 1]
            kept -= 1
