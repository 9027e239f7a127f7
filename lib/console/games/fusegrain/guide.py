"""The app that shows Fusegrain's guide, with this game's pictures and demos."""

from __future__ import annotations

from engine.fusegrain.game import UP, Fusegrain, pair_of
from engine.game import BANKED
from engine.setup import fixed_deal, load_well

from ...kit.ui.guide.scene import Scene, figure
from ...kit.ui.guide.screens import open_guide
from ...registry import SAVED_FUSEGRAIN_GUIDE
from .layout import GUIDE_WELL
from .pictures import (
    BLOCKER_TILE,
    COVER,
    EMPTY,
    ENTRANCE,
    HIGHLIGHT,
    JOIN_DOWN,
    JOIN_LEFT,
    JOIN_RIGHT,
    JOIN_UP,
    LANDING,
    PIVOT,
    SATELLITE,
    TILES,
)
from .well_view import FusegrainWellView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.console import Console
    from ...core.screen import Screen

_FILE = "/lib/console/games/fusegrain/data/guide.txt"
# The letters of a picture: three of each kind of tile, by family, and then the other cells.
_LETTERS = "123ABCabcijkxyz#:v"
_KINDS = (0, HIGHLIGHT, PIVOT, SATELLITE, LANDING)
_OTHERS = (BLOCKER_TILE, EMPTY, ENTRANCE)
_JOINS = ((-1, 0, JOIN_LEFT), (1, 0, JOIN_RIGHT), (0, 1, JOIN_DOWN), (0, -1, JOIN_UP))


def start(console: Console) -> Screen:
    scene = FusegrainScene(console)
    return open_guide(console, "Visual Guide", _FILE, SAVED_FUSEGRAIN_GUIDE, scene)


class FusegrainScene(Scene):
    """A scene with Fusegrain's tiles."""

    TILES = TILES
    COVER = COVER

    game: Fusegrain

    def draw(self, command: str, rest: str) -> None:
        if command != "picture":
            super().draw(command, rest)
            return
        words = rest.split()
        x, y = int(words[0]), int(words[1])
        rows = [word + "." for word in words[2:]]  # A margin, which an index of -1 finds too.
        rows.append("." * len(rows[0]))
        for row, letters in enumerate(rows):
            for column, letter in enumerate(letters):
                if letter == ".":
                    continue
                index = _LETTERS.index(letter)
                picture = _OTHERS[index - 15] if index >= 15 else _KINDS[index // 3] + 1 + index % 3
                if index < 3:
                    for right, down, join in _JOINS:
                        if rows[row + down][column + right] == letter:
                            picture += join
                self.draw_tile(picture, x, y, column, row)

    def new_game(self, deal: list[str], rows: list[str]) -> None:
        pairs = [pair_of(int(pair[0]), int(pair[1])) for pair in deal]
        self.game = Fusegrain(fixed_deal(pairs, pairs[0]))
        self._passes: list[str] = []
        load_well(self.game, rows)
        self.game.restart_piece()

    def new_view(self) -> FusegrainWellView:
        return FusegrainWellView(self.console, self.game, self.sheet, GUIDE_WELL)

    def highest(self, rows: int) -> int:
        # Over an empty well the pair waits lower, so that there is room to turn.
        return rows - 1 - (self.game.pose == UP or not any(self.game.well.cells))

    def report(self) -> list[str]:
        game = self.game
        if game.over == BANKED:
            return [figure("Banked", str(game.score))]
        if game.passes > len(self._passes):
            self._passes.append(figure(f"Pass {game.passes}", str(game.pass_points)))
        return self._passes + [figure("Score", str(game.score))] if game.score else []
