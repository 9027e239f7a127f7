"""Simulated time. The firmware runs in a greenlet, and stops wherever its time is up."""

from collections.abc import Callable
from typing import NoReturn

from greenlet import getcurrent, greenlet

TICK_MASK = 2**29 - 1
#: The board starts its ticks here, so that they first wrap 65.5 s after power-on.
POWER_ON_TICKS = 2**29 - 65_536

_BOOT_LIMIT_MS = 60_000
# A loop that only reads the clock, or only the keys, must also see time pass.
_SPINS_A_MILLISECOND = 100


class PowerCut(Exception):
    """The handheld is off: an armed cut has struck, or it was closed."""


class Clock:
    """The simulated clock.

    Code takes no time here. Sleeps take theirs, and a frame takes `frame_ms`.

    A frame ends when the firmware has found the key queue empty and next reads the clock. By then
    it has painted, so whoever waits sees a whole picture.
    """

    def __init__(self, ticks: int, frame_ms: int) -> None:
        self.now = 0  # Milliseconds since power-on.
        self.frame_ms = frame_ms
        self.powered = True
        self._first_tick = ticks
        self._deadline = _BOOT_LIMIT_MS
        self._booted = False
        self._ready: Callable[[], bool | None] = lambda: None
        self._polled = False
        self._spins = 0
        self._firmware = self._host = getcurrent()

    @property
    def ticks(self) -> int:
        return (self._first_tick + self.now) & TICK_MASK

    # The computer's side.

    def boot(self, program: Callable[[], None], ready: Callable[[], bool | None]) -> None:
        """Run `program` to the end of its first frame.

        `ready` says whether it has reached its loop, and None leaves that to its first key poll.
        """
        self._ready = ready
        self._booted = self._polled = False
        self._deadline = self.now + _BOOT_LIMIT_MS
        self._firmware = greenlet(program)
        self._resume()
        if not self._booted and not self._firmware.dead:
            self.switch_off()
            raise TimeoutError(f"the firmware read no key in its first {_BOOT_LIMIT_MS} ms")

    def run(self, ms: int) -> None:
        if not self.powered:
            raise PowerCut
        if ms > 0:
            self._deadline = self.now + ms
            self._resume()
            self.now = self._deadline

    def interrupt(self) -> None:
        """End the program as CircuitPython does for a reload, so that its `finally` blocks run."""
        if not self.powered:
            raise PowerCut
        self._deadline = self.now + _BOOT_LIMIT_MS
        self._host = getcurrent()
        if self._firmware:
            self._firmware.throw()

    def switch_off(self) -> None:
        self.powered = False
        if self._firmware:
            self._firmware.throw()

    def _resume(self) -> None:
        self._host = getcurrent()
        self._firmware.switch()
        if not self.powered:
            self.switch_off()
            raise PowerCut

    # The firmware's side.

    def ticks_ms(self) -> int:
        if self._polled:
            self._end_frame()
        else:
            self._spin()
        return (self._first_tick + self.now) & TICK_MASK

    def found_no_key(self) -> None:
        if self._polled:
            self._spin()
        self._polled = True

    def sleep(self, seconds: float) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        if self._polled:
            self._finish_booting()
        self._polled = False
        self.elapse(round(seconds * 1000))

    def sleep_until(self, woken: Callable[[], bool]) -> None:
        """Only the computer's side can end this sleep, so time leaps from wait to wait."""
        self._finish_booting()
        while not woken():
            self.elapse(self._deadline - self.now)

    def elapse(self, ms: int) -> None:
        self._spins = 0
        end = self.now + ms
        # A test may also call into the firmware between waits. That takes no time.
        if getcurrent() is not self._firmware:
            return
        while end >= self._deadline and self.powered:
            self.now = self._deadline
            self._host.switch()
        self.now = end

    def cut_power(self) -> NoReturn:
        """Stop the firmware where it stands. It gets no chance to catch anything."""
        self.powered = False
        if getcurrent() is self._firmware:
            self._host.switch()
        raise PowerCut

    def _end_frame(self) -> None:
        self._polled = False
        if self._booted:
            self.elapse(self.frame_ms)
        else:
            self._finish_booting()

    def _finish_booting(self) -> None:
        if not self._booted and self._ready() is not False:
            self._booted = True
            self._host.switch()

    def _spin(self) -> None:
        self._spins += 1
        if self._spins >= _SPINS_A_MILLISECOND:
            if self._polled or self._ready():
                self._finish_booting()
            self.elapse(1)
