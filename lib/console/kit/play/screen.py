"""The screen of all play: keys and time go to the games, and their events to the views."""

from __future__ import annotations

import gc

from engine.game import CLEARED, LOCKED, MOVED, PAUSE, VANISHED

from ...core.objects import grow_tables
from ...core.screen import Screen
from .controls import key_actions

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Game

    from ...core.console import Console
    from ...core.contracts import Player, View

# With no work left and no event, play looks for more only this often. Its frames are then short, so
# a key is seen sooner.
_REST_MS = 8
_MS_AFTER_A_LOCK = 20  # By then the locked piece and the next one are on the panel.
_LATE_MS = 10  # From this far into a frame, a move is left for the next one to draw.
_LATE_BESIDE_A_BOT_MS = 6  # In colour, where a bot's part of a lock makes that frame the longest.


class Seat:
    """A game with its player and its view."""

    def __init__(self, game: Game, player: Player, view: View) -> None:
        self.game = game
        self.player = player
        self.view = view


class Play(Screen):
    """The screen that plays a list of seats. The first is drawn first.

    A subclass gives it a purpose, through `pause`, `on_seat_events`, `after_lock` and `on_idle`.
    """

    name = "play"
    game_clock_runs = True

    def __init__(self, console: Console, seats: list[Seat]) -> None:
        self.console = console
        self.seats = seats
        self.actions = key_actions(console.saves.settings)
        self.pause_key = self.actions.index(PAUSE)
        self._elapsed_ms = 0  # The time that the views have yet to be given.
        self._opened = False
        self._busy = self._thinking = True  # There may be drawing, or other work, to do.
        self._frame_budget_spent = False  # It has locked a piece or drawn a move.
        self._ms_to_after_lock = 0
        for seat in seats:
            seat.game.events = 0

    def pause(self) -> None:
        """The pause key has been pressed."""

    def on_seat_events(self, seat: Seat, events: int) -> None:
        """A seat's game has done something, which its view knows already."""

    def after_lock(self) -> bool:
        """Use a frame once no piece waits to be drawn. False if it had no use."""
        return False

    def on_idle(self) -> bool:
        """Use a frame in which nothing is drawn and no player thinks. False if it had no use."""
        return False

    def compose(self) -> None:
        """Draw everything, on a panel that has just been cleared."""
        for seat in self.seats:
            seat.view.open()

    def redraw(self) -> None:
        self._opened = False

    def press(self, key: int) -> None:
        if key == self.pause_key:
            self.pause()
            return
        for seat in self.seats:
            seat.player.press(key)
            events = seat.game.events
            if events:
                if events == MOVED and self._opened:
                    if self._frame_budget_spent and self._is_late():
                        self.console.move_waits = True
                    else:
                        seat.view.draw_move()
                        self._frame_budget_spent = True
                self.dispatch_events(seat)

    def release(self, key: int) -> None:
        for seat in self.seats:
            seat.player.release(key)

    def undo_release(self, key: int) -> None:
        for seat in self.seats:
            seat.player.undo_release(key)

    def advance(self, ms: int) -> None:
        self._elapsed_ms += ms
        # A stride ends where the first seat could next lock, and that seat takes it last. So no
        # lock is missed, and the seats' locks come in the order of their milliseconds.
        seats = self.seats
        while ms > 0:
            stride = ms
            if ms > 1:
                first = seats[0].game
                due = first.ms_to_next_lock()
                if due < ms and not (first.over or first.paused):
                    stride = due
            ms -= stride
            i = len(seats)
            while i:
                i -= 1
                seat = seats[i]
                game, left = seat.game, stride
                if game.wait:  # Its view is animating.
                    self._busy = True
                while left > 0:
                    step = seat.player.advance(left)
                    if game.events:
                        self.dispatch_events(seat)
                    game.advance(step)
                    if game.events:
                        self.dispatch_events(seat)
                    left -= step

    def draw(self) -> None:
        if not self._opened:
            self._opened = self._busy = self.console.screen_is_new = True
            self.console.page.clear()
            self.compose()
            grow_tables(self, self.seats[0].view)
            self.console.page.flush()
            gc.collect()  # Otherwise the garbage of opening could force a collection in play.
        if self._frame_budget_spent:
            self._frame_budget_spent = False
            return
        if self._busy or self._elapsed_ms >= _REST_MS:
            self._busy = self._draw_views()
            self._thinking = True
            if self._busy or self.console.buttons.peek():
                return
        if self._thinking:
            self._thinking = self._think()

    def leave(self) -> None:
        """A game gets no releases while another screen is in front, so release all now."""
        self.redraw()
        for key in range(8):
            self.release(key)

    def dispatch_events(self, seat: Seat) -> None:
        """Pass on a game's events. A player may answer them with presses, which cause more."""
        game = seat.game
        while game.events:
            events = game.events
            game.events = 0
            self._busy = True
            seat.view.on_events(events)
            if events & LOCKED:
                self._ms_to_after_lock = 1 if game.wait else _MS_AFTER_A_LOCK
            if events & (LOCKED | CLEARED | VANISHED):
                self._frame_budget_spent = True
            self.on_seat_events(seat, events)
            seat.player.on_events(events)

    def _is_late(self) -> bool:
        console, run = self.console, self.console.run
        has_bot = console.panel.has_colour and run and (run.coached or run.mode.is_match)
        spent_ms = console.clock.between(console.frame_start, console.clock.now())
        return spent_ms >= (_LATE_BESIDE_A_BOT_MS if has_bot else _LATE_MS)

    def _draw_views(self) -> bool:
        """Do the one most urgent piece of drawing. False if there was none."""
        ms, self._elapsed_ms = self._elapsed_ms, 0
        for seat in self.seats:
            seat.view.advance(ms)
        if self._ms_to_after_lock:
            key_waits = self.console.buttons.peek()  # These frames are long, so a key goes first.
            self._ms_to_after_lock = max(self._ms_to_after_lock - ms, key_waits)
            if key_waits or (not self._ms_to_after_lock and self.after_lock()):
                return True
        for seat in self.seats:
            if seat.view.draw():
                return True
        return self.console.panel.flush()

    def _think(self) -> bool:
        for seat in self.seats:
            if seat.player.think():
                return True
        return self.on_idle()
