"""The one loop. It owns time, input, sleep and errors, and serves the screen that is in front."""

from __future__ import annotations

import gc
import traceback

from ..registry import COMPACT_SAVES, GAMES, HARDWARE_TEST, HOME, NOTICE, PAUSE_MENU, RESULT
from .console import Console
from .loader import Loader
from .objects import free_constructors, grow_tables
from .page import DATA
from .screen import DIM_MS, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hw.handheld import Handheld

SLEEP_MS = 90_000  # From the last press, on a screen that dims after DIM_MS.
STALL_MS = 30  # No frame in play is this long.
_DIMMED_PERCENT = 1
_TICK_MASK = 0x1FFFFFFF
# A compaction that can wait does not come before these apps, as players then reach for the switch.
_NO_COMPACTION = (HOME, PAUSE_MENU, RESULT, NOTICE, COMPACT_SAVES)
_NO_SCREEN = Screen()


class Loop:
    """The main loop. Making one opens and draws the first app. Then call `frame` for ever.

    The home menu comes after any notices and, if a key is held at power-on, the hardware test.
    """

    def __init__(self, handheld: Handheld) -> None:
        # First, so that it frees the code that the saves need at boot.
        self._loader = Loader(handheld.boot_modules)
        console = self.console = Console(handheld)
        self._app = ""
        self._tick = console.clock.now()  # How far the screen's time has come.
        self._idle_ms = 0
        self._dimmed = self._asleep = False
        console.set_brightness()
        while console.buttons.poll(self._tick):
            pass
        if console.buttons.down:
            console.open(HARDWARE_TEST)
        if console.saves.notice:
            console.open(NOTICE, "Saves", [console.saves.notice])
        if handheld.problems:
            console.open(NOTICE, "settings.toml", handheld.problems)
        free_constructors(
            self, self._loader, console, console.saves, console.sound, GAMES[0], GAMES[0].modes[0],
            handheld, handheld.memory, handheld.clock, handheld.panel, handheld.buttons,
            handheld.buzzer,
        )  # fmt: skip
        grow_tables(console.buttons)
        try:
            console.panel.load_font(DATA + "font")
            console.sound.open()
            self._show_app()
        except Exception as error:
            self._show_error(error)

    def frame(self) -> None:
        """Handle each key at the moment when it happened, advance to the present, and draw.

        The time that a screen takes to load is discarded, so that a game does not jump. Keys that
        are pressed meanwhile reach a menu, but not a game, where they would act on an unseen piece.
        Play looks for a key again before it draws, so that none waits for a whole frame's work.
        """
        console = self.console
        try:
            if self._dimmed:
                if self._idle_ms >= SLEEP_MS:
                    self._sleep()
                    return
                console.clock.rest(0.01)
            buttons = console.buttons
            now = console.frame_start = console.clock.now()
            had_key = console.move_waits
            stalled = has_key = stepped = console.move_waits = False
            if console.screen_is_new or console.switching:
                stalled = console.clock.between(self._tick, now) > STALL_MS
                if stalled:
                    self._tick = now
                console.screen_is_new = False
            while True:
                if console.switching:
                    self._close_app()
                    # The collector takes any stale word on the stack for a pointer. In a deeper
                    # call, one that the old screen has left would keep most of its app alive.
                    gc.collect()
                    self._open_app()
                elif has_key:
                    has_key = False
                    self._deliver_key(stalled)
                elif buttons.poll(now):
                    has_key = had_key = True
                    # A contact that moved between this frame's two scans, which are a tick apart,
                    # is as likely to have moved in the first. That saves advancing again.
                    if buttons.stamp != self._tick and not (stepped and buttons.stamp == now + 1):
                        self._advance_to(buttons.stamp)
                else:
                    if now != self._tick and not stepped:
                        stepped = console.screen.game_clock_runs and not had_key
                        if stepped and console.sound.busy:
                            console.sound.step(now)
                        self._advance_to(now)
                        if stepped and buttons.peek():
                            continue
                    console.switching |= console.saves.is_full
                    if not console.switching:
                        break
            console.screen.draw()
            if console.screen.background:
                self._work_in_background()
            if not (stepped or had_key) and console.sound.busy:
                console.sound.step(console.clock.now())
        except Exception as error:
            # The error may be a full heap, so the screen and the run are freed first, as above.
            console.screen = _NO_SCREEN
            console.run = None
            gc.collect()
            self._show_error(error)

    def _deliver_key(self, stalled: bool) -> None:
        console = self.console
        buttons, screen = console.buttons, console.screen
        if self._idle_ms:
            self._reset_idle()
        if buttons.pressed:
            if not screen.game_clock_runs:
                console.screen_is_new = True
                screen.press(buttons.key)
            elif not (stalled or console.screen_is_new) or buttons.key == screen.pause_key:
                screen.press(buttons.key)
        elif buttons.resumed:
            screen.undo_release(buttons.key)
        else:
            screen.release(buttons.key)

    def _advance_to(self, tick: int) -> None:
        console = self.console
        ms = (tick - self._tick) & _TICK_MASK
        # An event that is stamped before the screen's time acts without rewinding it.
        if not ms or ms > _TICK_MASK // 2 or console.screen_is_new:
            return
        self._tick = tick
        if not console.screen.game_clock_runs:
            self._idle_ms += ms
            if not self._dimmed and self._idle_ms >= console.screen.dim_ms:
                self._dimmed = True
                self._idle_ms -= console.screen.dim_ms - DIM_MS
                console.panel.set_brightness(_DIMMED_PERCENT)
        console.screen.advance(ms)

    def _work_in_background(self) -> None:
        screen = self.console.screen
        for _ in screen.background or ():
            return
        screen.background = None

    def _close_app(self) -> None:
        self.console.show(_NO_SCREEN)
        self.console.sound.stop()
        self._loader.unload(self.console)

    def _open_app(self) -> None:
        """Open the app that the console asks for. Its `start` may ask for yet another."""
        console = self.console
        may_compact = self._app != COMPACT_SAVES and console.route[0] not in _NO_COMPACTION
        if console.saves.start_compaction(may_compact):
            console.open(COMPACT_SAVES)
        console.switching = False
        self._app = console.route[0]
        console.screen = self._loader.load(console).start(console, *console.route[1])

    def _show_app(self) -> None:
        """Open and draw the first app, or the error screen."""
        self._close_app()
        gc.collect()
        self._open_app()
        self.console.screen.draw()

    def _reset_idle(self) -> None:
        if self._dimmed:
            self.console.set_brightness()
        self._dimmed = False
        self._idle_ms = 0

    def _sleep(self) -> None:
        """One frame with the panel off. The press that ends this state does nothing else."""
        console = self.console
        if not self._asleep:
            self._asleep = True
            for key in range(8):
                console.screen.release(key)
            console.panel.sleep()
            console.buzzer.sleep()
        if console.buttons.doze():
            self._asleep = False
            console.panel.wake()
            self._reset_idle()
            self._tick = console.clock.now()

    def _show_error(self, error: Exception) -> None:
        """If even this fails, the error ends the program and so does not come round again."""
        console = self.console
        console.screen = _NO_SCREEN
        traceback.print_exception(error)
        console.home()
        console.open(NOTICE, "Something broke", error)
        self._show_app()
