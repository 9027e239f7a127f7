"""The pause menu. It hides the well and the queue, so that a pause is no time to plan."""

from __future__ import annotations

from ..core.keys import KEY_HOLD, KEY_LEFT, KEY_PAUSE
from ..core.page import COLUMNS
from ..core.theme import CARD
from ..kit.dates import date_text
from ..kit.launch import restart, suspend
from ..kit.ui.battery import draw_battery
from ..kit.ui.menu import Item, Menu
from ..kit.ui.numbers import fitted
from ..kit.ui.question import Question
from ..registry import RESULT, SETTINGS, game_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.console import Console
    from ..core.run import Run
    from ..core.screen import Screen

_MATCH_IS_LOST = "The match counts as lost."


def start(console: Console, cursor: int = 0) -> Screen:
    assert console.run
    return PauseMenu(console, console.run, cursor)


class PauseMenu(Menu):
    """The menu of a paused run."""

    name = "pause"

    def __init__(self, console: Console, run: Run, cursor: int) -> None:
        self._run = run
        references = [self.app_item(*line) for line in game_of(run.mode).references]
        if references:
            references[0].shortcut = KEY_HOLD
        stop = "Give Up" if run.mode.is_match else "Stop & Bank"
        items = [Item("Resume", self.close, "", KEY_PAUSE), Item(stop, self._ask_to_stop)]
        items += references
        items.append(Item("Restart", self._ask_to_restart, "", KEY_LEFT))
        items.append(self.app_item("Settings", SETTINGS))
        items.append(Item("Suspend" if run.is_saved else "Leave", lambda: suspend(console)))
        super().__init__(console, items, None, cursor)

    def stop_and_bank(self) -> None:
        self.console.replace(RESULT)

    def compose(self) -> None:
        console, page, run = self.console, self.page, self._run
        title = "Paused, coached" if run.coached else "Paused"
        page.heading("Battery low" if console.battery_is_low() else title)
        draw_battery(console, 2, CARD)
        name = date_text(run.day) if run.mode.dated else run.mode.title
        page.figure(name, fitted(run.game.score, COLUMNS - 1 - len(name)), 16)
        self.lay_out(30)

    def close(self) -> None:
        self.console.replace(self._run.app)

    def _ask_to_stop(self) -> None:
        run, game = self._run, self._run.game
        if run.mode.is_match:
            self._ask(Item("Give Up", self.stop_and_bank), _MATCH_IS_LOST)
            return
        text = f"The run ends with {game.score:,} points."
        if game.unpaid():
            text += f" You give up {game.unpaid():,} that it has yet to pay."
        self._ask(Item("Stop & Bank", self.stop_and_bank), text)

    def _ask_to_restart(self) -> None:
        """Its shortcut is `hold`, which a player who has paused by mistake is unlikely to press."""
        text = "This run is discarded, and enters no record."
        yes = Item("Restart", lambda: restart(self.console), "", KEY_HOLD)
        self._ask(yes, _MATCH_IS_LOST if self._run.mode.is_match else text)

    def _ask(self, yes: Item, text: str) -> None:
        answers = [Item("Keep playing", self.close), yes]
        self.console.show(Question(self.console, yes.label + "?", text, answers, self))
