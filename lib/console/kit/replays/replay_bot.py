"""The bot that makes the moves of a replay."""

from __future__ import annotations

from engine.bots.bot import Bot
from engine.game import BACK, DROP, TURN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from engine.game import Game

    from ...core.contracts import ReplayContract

_NEVER_MS = 1 << 29


class ReplayBot(Bot):
    """A bot whose choice for each piece is given. A replay has no keys, so it finds its own."""

    def __init__(self, game: Game, contract: ReplayContract[Any], moves: list[int]) -> None:
        super().__init__(game)
        game.GROUND_LIMIT = _NEVER_MS  # No piece may lock by itself.
        self._contract, self._moves = contract, moves
        self._y = 0
        self._pieces = -1

    def start(self) -> None:
        game = self.game
        if game.pieces != self._pieces:  # A piece enters after a hold too.
            super().start()
            self._pieces = game.pieces
            if game.pieces < len(self._moves):
                found = self._contract.placement(game, self._moves[game.pieces])
                assert found
                self.hold, self.pose, self.x, self._y = found
                self.ready = True

    def think(self) -> bool:
        return False

    def tap(self) -> None:
        """A piece that was slid or turned into its place is put there, in place of the drop."""
        game = self.game
        is_above = game.pose == self.pose and game.x == self.x and game.landing == self._y
        if is_above or self.next_action() != DROP:
            super().tap()
        else:
            game.place(self.pose, self.x, self._y)

    def clearance(self) -> int:
        return self.game.HEIGHT

    def _turn_action(self) -> int:
        return BACK if (self.pose - self.game.pose) % 4 == 3 else TURN

    def _search(self) -> Iterator[None]:
        return iter(())
