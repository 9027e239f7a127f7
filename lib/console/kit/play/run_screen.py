"""Plays the console's run: it is saved as it goes, it can be paused, and it ends in a result."""

from __future__ import annotations

from engine.game import ENDED, ENTERED, FELL, FINISHED, LOCKED, MOVED, PAUSE

from ...core.objects import free_constructors
from ...core.sounds import COUNT, GO, LOSE, WIN
from ...registry import PAUSE_MENU, RESULT
from ..saves.journal import Journal
from .screen import Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.console import Console
    from .screen import Seat

_NUMBER_MS = 500  # For each of 3, 2 and 1.
_COUNT_MS = 3 * _NUMBER_MS
_LAST_WELL_MS = 1000  # The last well stays up this long, and keys meant for it do no harm.
_PIECES_A_BATTERY_CHECK = 16
_WARNING_MS = 3000


class RunScreen(Play):
    """The play screen of `console.run`, whose game is that of the first seat.

    `tune` is the game's music.

    A run that is paused starts with a count-in. Pausing does not restart the count: it goes on
    where it was, and is only whole again once a piece has locked or the game has run for as long as
    a count lasts.
    """

    def __init__(self, console: Console, seats: list[Seat], tune: int = 0) -> None:
        super().__init__(console, seats)
        assert console.run
        self.run = console.run
        self._view = seats[0].view
        self._journal = Journal(console.saves, self.run)
        self._tune = tune
        self._refill_ms = _COUNT_MS  # Of play, until the count-in is whole again.
        self._last_well_ms = 0
        self._counting = self.run.game.paused
        if self._counting:
            self._set_paused(True)
            self._show_count(self._count_number())
        else:
            console.sound.play_tune(tune)
        console.panel.free_font()  # A sidebar has letters of its own.
        # All of these are the app's, whose code is loaded afresh the next time.
        free_constructors(self, self._journal, seats[0], seats[0].player)

    def pause(self) -> None:
        if not self.run.game.over:
            self._set_paused(True)
            self._journal.pause()
            self.console.replace(PAUSE_MENU)

    def stop_and_bank(self) -> None:
        """Go to the result at once, which ends the run. The window and the browser call this."""
        self._journal.pause()
        self.console.replace(RESULT)

    def advance(self, ms: int) -> None:
        run = self.run
        if self._counting:
            ms = self._count_down(ms)
        if not run.game.over:
            run.played_ms += ms
        else:
            self._last_well_ms += ms
            if self._last_well_ms >= _LAST_WELL_MS:
                self.console.replace(RESULT)
        if run.counted_ms and not self._counting:
            self._refill_ms -= ms
            if self._refill_ms <= 0:
                run.counted_ms = 0
        Play.advance(self, ms)

    def on_seat_events(self, seat: Seat, events: int) -> None:
        if events <= MOVED | FELL or seat.game is not self.run.game:
            return
        if self._journal.on_events(events):
            self._journal.pause()
            self._set_paused(True)  # The loop compacts the saves, and opens play again.
        if events & LOCKED:
            self.run.counted_ms = 0
        if events & ENDED:
            self.console.sound.play_tune(0)
            self.console.sound.play(WIN if seat.game.over == FINISHED else LOSE)
        elif events & ENTERED:
            self._check_battery()

    def after_lock(self) -> bool:
        return self._journal.write_move()

    def on_idle(self) -> bool:
        return self._journal.work()

    def _check_battery(self) -> None:
        if self.run.game.pieces % _PIECES_A_BATTERY_CHECK == 1 and self.console.battery_is_low():
            self._view.show_message(b"LOW", b"POWER", _WARNING_MS)

    def _show_count(self, number: int) -> None:
        self._busy = True
        self.console.sound.play(COUNT if number else GO)
        for seat in self.seats:
            seat.view.show_count(number)

    def _set_paused(self, paused: bool) -> None:
        for seat in self.seats:
            if seat.game.paused != paused:
                seat.game.press(PAUSE)
                seat.game.release(PAUSE)

    def _count_number(self) -> int:
        return max(1, 3 - self.run.counted_ms // _NUMBER_MS)

    def _count_down(self, ms: int) -> int:
        """Returns the milliseconds that are left over for the game."""
        run = self.run
        shown = self._count_number()
        spare_ms = run.counted_ms + ms - _COUNT_MS
        run.counted_ms = min(run.counted_ms + ms, _COUNT_MS)
        if spare_ms < 0:
            if self._count_number() != shown:
                self._show_count(self._count_number())
            return 0
        self._counting = False
        self._show_count(0)
        self.console.sound.play_tune(self._tune)
        self._set_paused(False)
        for seat in self.seats:
            seat.player.resume()
            self.dispatch_events(seat)
        return spare_ms
