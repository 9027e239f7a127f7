"""The result of a run: how it ended, its score, where that came from, and how long it took."""

from __future__ import annotations

from engine.game import BANK, BANKED, FINISHED, TOPPED_OUT

from ..core import sounds
from ..core.keys import KEY_HOLD, KEY_LEFT, KEY_RIGHT
from ..core.page import COLUMNS, LAST_LINE, LINE_HEIGHT, MARGIN, SIZE
from ..core.screen import Screen
from ..core.theme import ACCENT
from ..kit.dates import date_text
from ..kit.launch import restart
from ..kit.replays.watch import watch
from ..kit.saves.journal import finish
from ..kit.saves.records import Records
from ..kit.saves.replay import replay_of
from ..kit.ui.medals import MEDAL_NAMES, Medals
from ..kit.ui.menu import Item, Menu
from ..kit.ui.numbers import LargeDigits, fitted
from ..kit.ui.prompts import cap_width
from ..registry import SHARE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.console import Console
    from ..core.run import Run
    from ..kit.saves.records import ModeRecords

_TITLES = {TOPPED_OUT: "Game over", BANKED: "Banked", FINISHED: "Complete!"}
_QUIET_MS = 500
_STEPS, _STEP_MS = 16, 60  # Of the count.
_COUNT_MS = _STEPS * _STEP_MS
_SCORE_Y, _AWARD_Y, _FIGURES_Y = 20, 42, 54


def start(console: Console, cursor: int = -1) -> Screen:
    """A run that is not over is banked. With a `cursor`, the player has seen this result before."""
    run = console.run
    assert run
    if not run.game.over:
        run.game.press(BANK)
        console.sound.play(sounds.BANK)
    if not run.is_finished:
        finish(console.saves, run)
    if not run.is_finished:  # The loop compacts the saves, and opens this app again.
        console.saves.is_full = console.switching = True
        return Screen()
    return Result(console, run, cursor)


def _duration(ms: int) -> str:
    """From ten hours on, the seconds would leave no room for the rate."""
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    if hours > 9:
        return f"{hours}h{minutes:02d}"
    return f"{hours}:{minutes:02d}:{seconds:02d}" if hours else f"{minutes}:{seconds:02d}"


def _rate(pieces: int, ms: int) -> str:
    hundredths = min((100_000 * pieces + ms // 2) // max(ms, 1), 9999)
    return f"{hundredths // 100}.{hundredths % 100:02d}/s"


def _award(run: Run, records: ModeRecords | None) -> str:
    """The line under the score."""
    if not records:
        return "Coached: no record" if run.coached else "Enters no record"
    if run.mode.is_match:
        wins, losses = records.wins_and_losses()
        return f"Won {fitted(wins, 4)}, lost {fitted(losses, 4)}"
    rank, medal = records.last_rank, run.mode.medal(run.game.score)
    words = "NEW BEST!" if rank == 1 else f"No. {rank}" if rank else ""
    if medal:
        return MEDAL_NAMES[medal] + (", " + words if words else " medal")
    return words or (f"Bronze is {run.mode.medal_scores[0]:,}" if run.mode.medal_scores else "")


class Result(Menu):
    """The result screen. Its score counts up, and then it shows what the run has won.

    Its menu waits for a pause in the presses, so that hammering cannot skip it.
    """

    name = "result"
    pitch = LINE_HEIGHT

    def __init__(self, console: Console, run: Run, cursor: int) -> None:
        again = Item("Play Again", lambda: restart(console))
        super().__init__(console, [again, Item("Menu", console.home)], cursor=max(cursor, 0))
        replay = replay_of(run) if run.game.pieces else b""
        shared = run.mode, run.day, run.seed, run.game.score, replay
        if replay:
            self.items.append(Item("Watch", lambda: self._watch(replay)))
        self.items.append(self.app_item("Share", SHARE, *shared))
        self.items[-1].shortcut = KEY_HOLD
        self._run = run
        self._digits = LargeDigits(self.page)
        self._quiet_ms = 0 if cursor < 0 else _QUIET_MS
        self._counted_ms = 0 if cursor < 0 and run.game.score else _COUNT_MS
        self._medal = run.mode.medal(run.game.score) if run.is_ranked else 0
        records = Records(console.saves).of(run.mode) if run.is_ranked else None
        self._is_best = bool(records and not run.mode.is_match and records.last_rank == 1)
        self._award = _award(run, records)

    def compose(self) -> None:
        page, run, game = self.page, self._run, self._run.game
        title = _TITLES[game.over]
        if run.mode.is_match:
            title = "You win!" if game.over == FINISHED else "You lose"
        page.heading(title, date_text(run.day) if run.mode.dated else run.mode.title)
        lines = [
            (name, fitted(value, COLUMNS - 1 - len(name)))
            for name, value in run.contract.stats(game)[2]
        ]
        rate = _rate(game.pieces - max(run.moves_taken_over, 0), run.played_ms)
        lines.append(("Time " + _duration(run.played_ms), rate))
        for row, (name, value) in enumerate(lines):
            page.figure(name, value, _FIGURES_Y + row * LINE_HEIGHT)
        self._shown_step = -1
        self.lay_out()

    def row_place(self, row: int) -> tuple[int, int, int]:
        """The lines stand in two columns. Share is last, and is as wide as its cap needs."""
        upper, right = LAST_LINE - LINE_HEIGHT, SIZE - MARGIN
        if row == len(self.items) - 1:
            return right - 34 - cap_width(self.console, KEY_HOLD), LAST_LINE, right
        return ((MARGIN, upper, 66), (MARGIN, LAST_LINE, 48), (80, upper, right))[row]

    def update(self) -> None:
        step = min(self._counted_ms, _COUNT_MS) // _STEP_MS
        if step != self._shown_step:
            self._shown_step = step
            self._draw_score(_STEPS - step)
        if self._quiet_ms >= _QUIET_MS:
            super().update()

    def _watch(self, replay: bytes) -> None:
        self.remember()
        watch(self.console, replay)

    def _draw_score(self, steps_left: int) -> None:
        """The count slows down toward its end."""
        score = self._run.game.score
        width = len(fitted(score, 7 if self._medal else 10))
        text = fitted(score - score * steps_left * steps_left // (_STEPS * _STEPS), width)
        self._digits.draw(" " * (width - len(text)) + text, _SCORE_Y, 28 if self._medal else 0)
        if not steps_left:
            self.page.centred(self._award, _AWARD_Y, ACCENT)
            if self._medal:
                Medals(self.page, True).draw(self._medal, MARGIN + 2, _SCORE_Y - 4)

    def press(self, key: int) -> None:
        if self._quiet_ms < _QUIET_MS:
            self._quiet_ms = 0
        else:
            super().press(key)

    def act(self, key: int) -> None:
        if key in (KEY_LEFT, KEY_RIGHT):
            last = len(self.items) - 1  # Share, which stands beside Menu.
            self.cursor = 1 if self.cursor == last else min(self.cursor ^ 2, last)
            self.changed = True
        else:
            super().act(key)

    def advance(self, ms: int) -> None:
        if self._quiet_ms < _QUIET_MS:
            self._quiet_ms += ms
            self.changed |= self._quiet_ms >= _QUIET_MS
        if self._counted_ms < _COUNT_MS:
            self._counted_ms += ms
            if self._counted_ms % _STEP_MS < ms:
                self.changed = True
                self.console.sound.play(sounds.TALLY)
            if self._counted_ms >= _COUNT_MS and self._is_best:
                self.console.sound.play(sounds.NEW_BEST)
            if self._counted_ms >= _COUNT_MS and self._medal:
                self.console.sound.play(sounds.MEDAL)
        super().advance(ms)

    def close(self) -> None:
        self.console.home()
