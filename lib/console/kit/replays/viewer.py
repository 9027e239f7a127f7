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
from ...core.page import LINE_HEIGHT, MARGIN
from ...core.saves.bits import Writer
from ...core.saves.reader import Reader
from ...core.theme import TEXT
from ..launch import take_over
from ..play.bot_player import BotPlayer
from ..play.controls_card import key_cap
from ..play.screen import Play, Seat
from ..saves.replay import Replay
from ..saves.runs import deal
from ..ui.menu import Item, Menu
from ..ui.prompts import draw_prompt
from .replay_bot import ReplayBot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from engine.game import Game

    from ...core.console import Console
    from ...core.contracts import View

    MakeView = Callable[[Console, Any, bytes], View]

_FASTEST = 4
_MOVES_A_SNAPSHOT = 8


class Viewer(Play):
    """The screen of a legal replay. Its keys are those of a menu, whatever they do in play."""

    name = "watch"

    def __init__(self, console: Console, data: bytes, make_view: MakeView) -> None:
        replay = self._replay = Replay(data)
        self._contract: Any = console.contract
        game = self._game = deal(replay.mode, self._contract, replay.day, replay.seed).game
        super().__init__(console, [Seat(game, self._player(), make_view(console, game, b"REPLAY"))])
        self.pause_key = KEY_PAUSE
        self._data = data
        self._speed = 1
        self._snapshots = [self._snapshot(game)]  # A step starts from the last one before it.
        self.set_playing(True)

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
        return game.pieces >= len(self._replay.moves) and not game.wait

    def take_over(self) -> None:
        """From a game that is over, the player takes over its last piece."""
        game = self._game
        is_last = game.pieces == len(self._replay.moves) and (game.over or game.wait)
        take_over(self.console, self._data, game.pieces - bool(is_last))

    def press(self, key: int) -> None:
        game = self._game
        playing = self.game_clock_runs
        if key == KEY_BACK:
            self.console.back()
        elif key == KEY_HOLD:
            self.take_over()
        elif key == KEY_PAUSE:
            self.console.show(_Keys(self))
        elif key in (KEY_LEFT, KEY_RIGHT):
            playing = False
            step = -1 if key == KEY_LEFT else 0 if game.wait else 1
            self._go_to(max(0, min(game.pieces + step, len(self._replay.moves))))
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
        replay, contract, snapshots = self._replay, self._contract, self._snapshots
        body = snapshots[min(count // _MOVES_A_SNAPSHOT, len(snapshots) - 1)]
        game = contract.unpack(replay.mode, Reader(body))
        for number in range(game.pieces, count):
            if number == _MOVES_A_SNAPSHOT * len(snapshots):
                snapshots.append(self._snapshot(game))
            contract.apply_move(game, replay.moves[number])
            game.finish_resolution()
        game.events = 0
        # The heap has no room for a new view, so the game that this one shows takes the new state.
        for name, value in game.__dict__.items():
            setattr(self._game, name, value)
        self.seats[0].player = self._player()
        self.redraw()

    def _player(self) -> BotPlayer:
        return BotPlayer(ReplayBot(self._game, self._contract, self._replay.moves))

    def _snapshot(self, game: Game) -> bytes:
        out, step = Writer(), 0
        while not self._contract.pack(game, out, step):
            step += 1
        return out.body()


class _Keys(Menu):
    """What the viewer's keys do, above a menu."""

    name = "watch-menu"

    def __init__(self, viewer: Viewer) -> None:
        items = [
            Item("Watch on", self.close, shortcut=KEY_PAUSE),
            Item("Take over", viewer.take_over, shortcut=KEY_HOLD),
            Item("Leave", viewer.console.back),
        ]
        super().__init__(viewer.console, items, viewer)

    def compose(self) -> None:
        self.page.heading("Replay")
        prompts = ("[drop] Pause or play", "[left][right] Step", "[up][down] Speed")
        for row, prompt in enumerate(prompts):
            draw_prompt(self.console, prompt, 20 + row * (LINE_HEIGHT + 2), MARGIN, TEXT)
        self.page.rule(66)
        self.lay_out(72)
