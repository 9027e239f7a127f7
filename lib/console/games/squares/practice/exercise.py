"""The rules of practice: Squares with an example's pieces, a frame to fill and undo."""

from __future__ import annotations

from engine.game import MOVED
from engine.setup import fixed_deal
from engine.squares import Squares
from engine.squares.pieces import BLOCK_Y, COLUMNS, ENTRY_POSE, KIND, turned
from engine.squares.well import WIDTH, Well

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..catalog.large_pieces import Piece

# More bits for `events`.
REFUSED = 1 << 12
UNDONE = 1 << 13

ENTRY_Y = 9  # Near the frame, yet clear of it in every pose.


class Exercise(Squares):
    """A game whose goal is to fill a frame, which stands on the floor from column `left`.

    `example` and `placed` have (pose, x, y) for each piece, from the frame's lower left.
    """

    def __init__(self, size: int, example: list[Piece]) -> None:
        super().__init__(fixed_deal((), 0), len(example))  # `_next_kind` takes the example's.
        self.size = size
        self.left = (WIDTH - size) // 2
        self.example = example
        self.placed: list[Piece] = []
        self.rewind(0)

    def place(self, pose: int, x: int, y: int) -> None:
        if self._is_inside(pose, x, y):
            self.placed.append((pose, x - self.left, y))
            super().place(pose, x, y)
        else:
            self.events |= REFUSED

    def hold(self) -> None:
        """Undo: lift the piece if it has been lowered, and otherwise take back the last drop."""
        lowered = self.y < ENTRY_Y and not self.over
        self.rewind(self.pieces if lowered else max(0, self.pieces - 1))

    def rewind(self, pieces: int) -> None:
        """Keep the first few drops. Playing them again also melts a square that came later."""
        kept, self.placed = self.placed[:pieces], []
        self.well = Well()
        self.pieces = self.over = self.wait = 0
        for pose, x, y in kept:
            self.place(pose, x + self.left, y)
            self.finish_resolution()
        self._enter_kind(self._next_kind())
        self.events = MOVED | UNDONE

    def next_placement(self) -> Piece | None:
        """Where the example has a piece like this one, unless the player has built otherwise."""
        free = [place for place in self.example if place not in self.placed]
        if len(free) + self.pieces == self.limit:
            for place in free:
                if KIND[place[0]] == KIND[self.pose]:
                    return place
        return None

    def has_room(self, by_drop: bool) -> bool:
        """Whether the piece fits in the frame anywhere, or `by_drop`, straight from above."""
        well = self.well
        pose = first = ENTRY_POSE[KIND[self.pose]]
        while True:
            for x in range(self.left - 1, self.left + self.size):
                if not well.fits(pose, x, ENTRY_Y):
                    continue
                landing = well.landing(pose, x, ENTRY_Y)
                for y in range(landing if by_drop else -1, landing + 1):
                    if self._is_inside(pose, x, y) and well.fits(pose, x, y):
                        return True
            pose = turned(pose, 1)
            if pose == first:
                return False

    def _is_inside(self, pose: int, x: int, y: int) -> bool:
        frame = ((1 << self.size) - 1) << (self.left + 1)
        return not COLUMNS[pose] << (x + 1) & ~frame and y + BLOCK_Y[4 * pose + 3] < self.size

    def _next_kind(self) -> int:
        return KIND[self.example[self.pieces][0]]

    def _enter(self, pose: int, x: int, y: int, pace: int) -> None:
        super()._enter(pose, x, ENTRY_Y, pace)
