"""Plays a replay through the engine, with pause, speed, steps, and a way to take over."""

from __future__ import annotations

from engine.game import ENDED, ENTERED, PAUSE

from ...core.keys import (
    KEY_BACK,
    KEY_DOWN,
    KEY_DROP,
    KEY_HOLD,
    KEY_LEFT,
    KEY_PAUSE,
    KEY_RIGHT,
    KEY_UP,
)
from ...core.saves.bits import Writer
from ...core.saves.reader import Reader
from ...registry import VIEWER_MENU
from ..launch import take_over
from ..play.bot_player import BotPlayer
from ..play.screen import Play, Seat
from ..play.views.key_caps import key_cap
from .replay_bot import ReplayBot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from engine.game import Game

    from ...core.console import Console
    from ...core.contracts import View
    from ...registry import Mode

    #: A replay's mode, the seed for its contract, its moves and its bytes.
    Watched = tuple[Mode, bytes, list[int], bytes]
    MakeView = Callable[[Console, Any, bytes], View]

_FASTEST = 4
_MOVES_A_SNAPSHOT = 16


class Viewer(Play):
    """The screen of a legal replay. Its keys are those of a menu, whatever they do in play."""

    name = "watch"

    def __init__(
        self, console: Console, make_view: MakeView, watched: Watched,
        moves_made: int = 0, speed: int = 1, playing: bool = True,
    ) -> None:  # fmt: skip
        self._watched, self._speed = watched, speed
        self._mode, seed, self._moves, self._data = watched
        self._contract: Any = console.contract
        game: Game = self._contract.new(self._mode, seed)
        self._snapshots = [self._snapshot(game)]  # A step starts from the last one before it.
        game = self._game = self._game_after(moves_made) if moves_made else game
        super().__init__(console, [Seat(game, self._player(), make_view(console, game, b"REPLAY"))])
        self.pause_key = KEY_PAUSE
        self.set_playing(playing)

    def set_playing(self, playing: bool) -> None:
        game = self._game
        self.game_clock_runs = playing and not self.is_at_end()
        if game.paused == self.game_clock_runs:
            game.press(PAUSE)
            game.release(PAUSE)
        state = "THE END" if self.is_at_end() else f"SPEED X{self._speed}" if playing else "PAUSED"
        prompt = key_cap(self.console.buttons.labels[KEY_PAUSE]) + b"KEYS"
        self.seats[0].view.show_message(state.encode(), prompt)

    def is_at_end(self) -> bool:
        game = self._game
        return game.pieces >= len(self._moves) and not game.wait

    def _moves_to_take_over(self) -> int:
        """From a game that is over, the player takes over its last piece."""
        game = self._game
        return game.pieces - bool(game.pieces == len(self._moves) and (game.over or game.wait))

    def press(self, key: int) -> None:
        game = self._game
        playing = self.game_clock_runs
        if key == KEY_BACK:
            self.console.back()
        elif key == KEY_HOLD:
            take_over(self.console, self._data, self._moves_to_take_over())
        elif key == KEY_PAUSE:
            self.console.remember(self._watched, game.pieces, self._speed, playing)
            self.console.open(VIEWER_MENU, self._data, self._moves_to_take_over())
        elif key in (KEY_LEFT, KEY_RIGHT):
            playing = False
            step = -1 if key == KEY_LEFT else 0 if game.wait else 1
            self._go_to(max(0, min(game.pieces + step, len(self._moves))))
        elif key == KEY_UP:
            self._speed = min(2 * self._speed, _FASTEST)
        elif key == KEY_DOWN:
            self._speed = max(self._speed // 2, 1)
        elif key == KEY_DROP:
            playing = not playing
            if self.is_at_end():
                self._go_to(0)
        self.set_playing(playing)

    def advance(self, ms: int) -> None:
        Play.advance(self, ms * self._speed)

    def on_seat_events(self, seat: Seat, events: int) -> None:
        if events & (ENTERED | ENDED):
            self.set_playing(True)

    def _go_to(self, count: int) -> None:
        """Show the game after so many moves."""
        # The heap has no room for a new view, so the game that this one shows takes the new state.
        for name, value in self._game_after(count).__dict__.items():
            setattr(self._game, name, value)
        self.seats[0].player = self._player()
        self.redraw()

    def _game_after(self, count: int) -> Game:
        contract, snapshots = self._contract, self._snapshots
        body = snapshots[min(count // _MOVES_A_SNAPSHOT, len(snapshots) - 1)]
        game: Game = contract.unpack(self._mode, Reader(body))
        for number in range(game.pieces, count):
            if number == _MOVES_A_SNAPSHOT * len(snapshots):
                snapshots.append(self._snapshot(game))
            contract.apply_move(game, self._moves[number])
            game.finish_resolution()
        game.events = 0
        return game

    def _player(self) -> BotPlayer:
        return BotPlayer(ReplayBot(self._game, self._contract, self._moves))

    def _snapshot(self, game: Game) -> bytes:
        out, step = Writer(), 0
        while not self._contract.pack(game, out, step):
            step += 1
        return out.body()
