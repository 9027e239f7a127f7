"""The result of a run: how it ended, its score, where that came from, and how long it took."""

from __future__ import annotations

from engine.game import BANK, BANKED, FINISHED, TOPPED_OUT

from ..kit.dates import date_text
from ..kit.launch import DISCARD, start_run
from ..kit.saves.journal import finish
from ..kit.saves.records import Records
from ..kit.ui.menu import Item, Menu
from ..kit.ui.numbers import LargeDigits, fitted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.console import Console
    from ..core.run import Run
    from ..core.screen import Screen

_TITLES = {TOPPED_OUT: "Game over", BANKED: "Banked", FINISHED: "Complete!"}
_QUIET_MS = 500


def start(console: Console) -> Screen:
    """A run that is not over is banked."""
    run = console.run
    assert run
    if not run.game.over:
        run.game.press(BANK)
        finish(console.saves, run)
    return Result(console, run)


def _duration(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    if minutes < 60:
        return f"{minutes}:{seconds:02d}"
    return f"{minutes // 60}:{minutes % 60:02d}:{seconds:02d}"


def _rate(pieces: int, ms: int) -> str:
    hundredths = min((100_000 * pieces + ms // 2) // max(ms, 1), 9999)
    return f"{hundredths // 100}.{hundredths % 100:02d}/s"


class Result(Menu):
    """The result screen. Its menu waits for a pause in the presses, so hammering cannot skip it."""

    name = "result"

    def __init__(self, console: Console, run: Run) -> None:
        again = Item("Play Again", lambda: start_run(console, run.mode, run.day, DISCARD))
        super().__init__(console, [again, Item("Menu", console.home)])
        self._run = run
        self._quiet_ms = 0
        self._rank = "coached" if run.coached else ""
        if not run.coached:
            records = Records(console.saves).of(run.mode)
            place = records.last_place
            if run.mode.is_match:
                wins, losses = records.wins_and_losses()
                self._rank = fitted(wins, 5) + "-" + fitted(losses, 5)
            elif place:
                self._rank = "NEW BEST" if place == 1 else f"No. {place}"

    def compose(self) -> None:
        page, run, game = self.page, self._run, self._run.game
        title = _TITLES[game.over]
        if run.mode.is_match:
            title = "You win!" if game.over == FINISHED else "You lose"
        page.heading(title, self._rank)
        lines = [
            (name, fitted(value, 20 - len(name))) for name, value in run.contract.stats(game)[2]
        ]
        lines.append(("Time " + _duration(run.played_ms), _rate(game.pieces, run.played_ms)))
        y = 42
        if run.mode.dated:
            y = 36
            lines.append((date_text(run.day), f"{game.pieces:,} pcs"))
        LargeDigits(page).draw(fitted(game.score, 10), y // 4 * 2 - 4)
        for name, value in lines:
            page.figure(name, value, y)
            y += 12
        page.rule(97)
        self.lay_out(100)

    def update(self) -> None:
        if self._quiet_ms >= _QUIET_MS:
            super().update()

    def press(self, key: int) -> None:
        if self._quiet_ms < _QUIET_MS:
            self._quiet_ms = 0
        else:
            super().press(key)

    def advance(self, ms: int) -> None:
        if self._quiet_ms < _QUIET_MS:
            self._quiet_ms += ms
            self.changed = self._quiet_ms >= _QUIET_MS
        super().advance(ms)

    def close(self) -> None:
        self.console.home()
