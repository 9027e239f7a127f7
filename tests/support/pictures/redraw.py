"""Holds a handheld's panel, which is drawn change by change, against a drawing from scratch."""

import numpy as np

from console.core.theme import BACKGROUND

from . import pixels

_QUIET_DRAWS = 250  # A hint for the longest chain thinks for this many frames.
_MESSAGE_Y = 112  # In 128ths of the panel. Only the view in use has heard the message.
_LONGEST_EFFECT_MS = 4000
_ADVICE = (18, 42)  # Practice forgets a refused drop when it is opened again.


class Redraw:
    """Call `check` between two frames. It ends all effects, and takes none of the game's time."""

    def __init__(self, h):
        self._h = h

    def check(self):
        h = self._h
        screen = h.console.screen
        shown = self._caught_up()
        # Only the view in use has heard the coach.
        is_solo = h.screen == "play" and len(screen.seats) == 1 and not h.console.run.coached
        if is_solo and hasattr(screen.seats[0].view, "well"):
            self._check_against_a_new_view(shown, screen.seats[0])
        if h.screen == "play":
            screen.redraw()
        elif h.screen in ("guide", "hardware"):  # Neither can show the same again once left.
            return
        else:
            screen.leave()
        h.console.panel.clear(0xFFFF)
        fresh = self._caught_up()
        if h.screen == "practice":
            advice = slice(*(y * len(fresh) // 128 for y in _ADVICE))
            fresh[advice] = shown[advice]
        self._same(shown, fresh, "the screen, opened afresh")

    def _check_against_a_new_view(self, shown, seat):
        panel, used = self._h.console.panel, seat.view
        panel.clear(BACKGROUND)
        view = type(used)(self._h.console, seat.game)
        view.open()
        self._end_effects(view)
        if getattr(used.well, "gold_landing", False):  # It is in that half of a blink.
            view.well.hint_stale = False
            view.well.set_gold_landing(True)
            while view.draw():
                pass
        while panel.flush():
            pass
        fresh, size = pixels.dots(self._h), panel.size
        message = np.s_[_MESSAGE_Y * size // 128 :, size // 2 :]
        fresh[message] = shown[message]
        self._same(shown, fresh, "a second view")

    def _end_effects(self, view):
        if getattr(view, "_card", None):  # Only the view in use has a new player's controls.
            view._card = None
            view.well.wipe(0)
        for _ in range(3):  # The end of one effect may start another.
            while view.draw():
                pass
            (view.well.effects if hasattr(view, "well") else view).advance(_LONGEST_EFFECT_MS)
        while view.draw():
            pass

    def _caught_up(self):
        h, quiet = self._h, 0
        h.console.screen.draw()
        for seat in getattr(h.console.screen, "seats", ()):
            self._end_effects(seat.view)
            # Opening a screen starts a blink afresh.
            h.console.screen._elapsed_ms = seat.view.blink_ms = 0
        for _ in range(20 * _QUIET_DRAWS):
            traffic = h.panel.traffic
            h.console.screen._busy = True  # Play shows what it has thought of only as time passes.
            h.console.screen.draw()
            quiet = quiet + 1 if h.panel.traffic == traffic else 0
            if quiet == _QUIET_DRAWS:
                return pixels.dots(h)
        raise AssertionError(f"{h.screen} draws for ever")

    def _same(self, shown, fresh, what):
        wrong = np.argwhere(shown != fresh)
        assert not len(wrong), (
            f"{self._h.screen} differs from {what} in {len(wrong)} pixels,"
            f" from (y, x) {wrong.min(axis=0)} to {wrong.max(axis=0)}"
        )
