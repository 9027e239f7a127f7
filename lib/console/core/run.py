"""The run in progress, which outlasts the app that plays it."""

from __future__ import annotations

from .saves.bits import Writer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from engine.game import Game

    from ..registry import Mode
    from .contracts import GameContract

#: In a mode with replays, the moves from this one up are short: they fit the mode's `move_bits`.
SHORT_MOVE = 0x7E00
LONG_MOVE_BITS = 15

_EVERY_PIECE = 126  # A race has a checkpoint at each of so many pieces, and then fewer.
_PIECES_A_CHECKPOINT = 21
_TRACE_SIZE = 256


def checkpoint_at(pieces: int) -> int:
    """The number of a race's latest checkpoint, once so many pieces are played."""
    later = pieces - _EVERY_PIECE
    return _EVERY_PIECE + later // _PIECES_A_CHECKPOINT if later > 0 else pieces


def put_move(out: Writer, move: int, bits: int) -> None:
    """Add a move to a replay. One that is not short follows a field of all ones."""
    if move >= SHORT_MOVE:
        out.put(move - SHORT_MOVE, bits)
    else:
        out.put((move + 1 << bits) - 1, bits + LONG_MOVE_BITS)


class History:
    """A run's past: its `moves` for a replay, and a `trace` of its score for a race.

    The trace has the points gained up to each checkpoint. `score` is that at the last `checkpoint`.
    """

    def __init__(self, checkpoint: int = 0, score: int = 0) -> None:
        self.moves = Writer()
        self.trace = Writer(_TRACE_SIZE)
        self.checkpoint = checkpoint
        self.score = score

    def add_checkpoint(self, score: int) -> None:
        self.trace.put(score > self.score, 1)
        if score > self.score:
            self.trace.number(score - self.score)
        self.checkpoint += 1
        self.score = score

    def pack(self, out: Writer) -> None:
        out.number(self.checkpoint)
        out.number(self.score)
        for part in (self.moves, self.trace):
            out.number(part.size_in_bits())
            out.put_bytes(part.body())


class Run:
    """A game with what the console knows about it.

    `contract` is the module with its game contract, and `app` plays it. A dated mode is dealt from
    its `day`, in days since 2000-01-01, and any other from its `seed`. A run that an earlier
    release began has no seed and no `history`. `counted_ms` is how much of the count-in is used up.

    `best` is the score to beat, or 0: in a dated mode, that of the same date. `race` is empty, or
    has the score at each checkpoint of the run that is raced, and `lead` is how far this one is
    ahead of it. `rival` is empty, or the replay that is raced or was taken over after
    `moves_taken_over`.
    """

    def __init__(
        self, mode: Mode, contract: GameContract[Any], game: Game,
        day: int = 0, seed: bytes = b"", level: int = 1,
    ) -> None:  # fmt: skip
        self.mode = mode
        self.contract = contract
        self.game = game
        self.day = day
        self.seed = seed
        self.level = level  # At its start.
        self.app = mode.app
        self.history: History | None = None
        self.is_saved = True
        self.is_finished = False  # The saves have its end.
        self.coached = False
        self.is_first = False  # The player has yet to finish a run of this game.
        self.played_ms = self.counted_ms = 0
        self.rival = b""
        self.moves_taken_over = -1
        self.set_target(0, [])

    @property
    def is_ranked(self) -> bool:
        """Whether it enters the records, and can earn a medal."""
        return self.is_saved and not self.coached

    def set_target(self, best: int, race: list[int]) -> None:
        self.best = best
        self.race = race
        self.lead = 0
        self.on_entry()

    def on_move(self, move: int) -> None:
        if self.history and self.mode.move_bits:
            put_move(self.history.moves, move, self.mode.move_bits)

    def on_entry(self) -> None:
        """A piece has entered, so all before it are paid for. This does not allocate."""
        history, game = self.history, self.game
        if history and not game.wait:
            if history.checkpoint < checkpoint_at(game.pieces):
                history.add_checkpoint(game.score)
            if self.race:
                self.lead = history.score - self.race[min(history.checkpoint, len(self.race) - 1)]
