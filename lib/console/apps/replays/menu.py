"""What can be done with a replay: watch it, play the same pieces against it, or share it."""

from __future__ import annotations

from ...core.keys import KEY_HOLD
from ...core.theme import DIM
from ...kit.dates import date_text
from ...kit.launch import race
from ...kit.replays.watch import watch
from ...kit.saves.replay import Replay
from ...kit.ui.menu import Item, Menu
from ...kit.ui.numbers import LargeDigits, fitted
from ...registry import SHARE, game_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.console import Console
    from ...core.screen import Screen

_SCORE_Y, _DEAL_Y, _MENU_Y = 24, 48, 78


def start(console: Console, title: str, score: int, data: bytes, cursor: int = 0) -> Screen:
    """The replay must be legal. One with no moves is only a deal, and its score is only a claim."""
    return ReplayMenu(console, title, score, data, cursor)


class ReplayMenu(Menu):
    """A replay's score and deal, above its menu."""

    name = "replay"

    def __init__(self, console: Console, title: str, score: int, data: bytes, cursor: int) -> None:
        super().__init__(console, [], cursor=cursor)
        self._title, self._score, self._data = title, score, data
        replay = self._replay = Replay(data)
        self.items.append(Item("Play the same pieces", lambda: self._leave_by(race)))
        if replay.moves:
            share = self.app_item("Share", SHARE, replay.mode, replay.day, replay.seed, score, data)
            share.shortcut = KEY_HOLD
            self.items = [Item("Watch", lambda: self._leave_by(watch)), self.items[0], share]

    def remember(self) -> None:
        self.console.remember(self._title, self._score, self._data, self.cursor)

    def compose(self) -> None:
        page, replay = self.page, self._replay
        mode = replay.mode
        page.heading(self._title, game_of(mode).title)
        LargeDigits(page).draw(fitted(self._score, 10), _SCORE_Y)
        page.centred(
            mode.label + " " + date_text(replay.day) if mode.dated else mode.title, _DEAL_Y
        )
        pieces = f"{len(replay.moves)} of {mode.limit} {game_of(mode).totals[1].lower()}"
        page.centred(pieces if replay.moves else "A claim: no replay", _DEAL_Y + 12, DIM)
        self.lay_out(_MENU_Y)

    def _leave_by(self, way: Callable[[Console, bytes], None]) -> None:
        self.remember()
        way(self.console, self._data)
