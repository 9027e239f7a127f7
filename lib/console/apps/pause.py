"""The pause menu. It hides the well and the queue, so that a pause is no time to plan."""

from __future__ import annotations

from ..core.keys import KEY_HOLD, KEY_PAUSE
from ..kit.dates import date_text
from ..kit.launch import DISCARD, start_run
from ..kit.ui.battery import draw_battery
from ..kit.ui.menu import Item, Menu
from ..kit.ui.question import Question
from ..registry import RESULT, SETTINGS, game_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..core.console import Console
    from ..core.run import Run
    from ..core.screen import Screen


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
        stop = "Give Up" if run.mode.opponent_strength else "Stop & Bank"
        items = [
            Item("Resume", self.close, "", KEY_PAUSE),
            Item(stop, self._ask_to_stop),
        ] + references
        items.append(Item("Restart", self._ask_to_restart))
        items.append(self.app_item("Settings", SETTINGS))
        items.append(Item("Suspend", console.home))
        super().__init__(console, items, None, cursor)

    def stop_and_bank(self) -> None:
        self.console.replace(RESULT)

    def compose(self) -> None:
        run = self._run
        self.page.heading("Paused", date_text(run.day) if run.mode.dated else run.mode.title)
        self.page.figure("Score", f"{run.game.score:,}", 16)
        self.page.rule(29)
        self.lay_out(30, 116 if self.console.battery else 128)
        draw_battery(self.console, 116)

    def close(self) -> None:
        self.console.replace(self._run.app)

    def _ask_to_stop(self) -> None:
        game = self._run.game
        if self._run.mode.opponent_strength:
            self._ask("Give Up", "The match counts as lost.", self.stop_and_bank)
            return
        text = f"The run ends with {game.score:,} points."
        if game.unpaid():
            text += f" You give up the {game.unpaid():,} that is DUE."
        self._ask("Stop & Bank", text, self.stop_and_bank)

    def _ask_to_restart(self) -> None:
        self._ask("Restart", "This run is discarded, and enters no record.", self._restart)

    def _restart(self) -> None:
        start_run(self.console, self._run.mode, self._run.day, DISCARD)

    def _ask(self, label: str, text: str, action: Callable[[], None]) -> None:
        answers = [Item("Keep playing", self.close), Item(label, action)]
        self.console.show(Question(self.console, label + "?", text, answers, self))
