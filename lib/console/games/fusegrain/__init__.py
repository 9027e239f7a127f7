"""Fusegrain's side of the game contract: how its runs are started, saved and summed up."""

from __future__ import annotations

from engine.fusegrain import DAILY_SEED, Fusegrain, Pairs
from engine.generator import Generator

from .snapshot import apply_move, last_move, pack, placement, unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.contracts import Stats
    from ...registry import Mode

__all__ = ["apply_move", "last_move", "new", "pack", "placement", "stats", "unpack"]


def new(mode: Mode, seed: bytes) -> Fusegrain:
    return Fusegrain(Pairs(Generator(DAILY_SEED + seed if mode.dated else seed)), mode.limit)


def stats(game: Fusegrain) -> Stats:
    lines = [("Best chain", game.best_chain), ("Tiles cleared", game.tiles), ("Pairs", game.pieces)]
    return (game.best_chain, game.pieces), [game.tiles], lines
