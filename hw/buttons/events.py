"""Clean, timestamped presses and releases, in the order that they happened."""

from __future__ import annotations

import time

import keypad
from microcontroller import disable_interrupts, enable_interrupts
from micropython import const
from supervisor import ticks_ms

from ..clock import TICK_MASK, between

try:
    import alarm
except ImportError:
    alarm = None  # type: ignore[assignment]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

# A key's first edge counts at once. Its bounces are then ignored for this long, and if the contact
# has come to rest the other way, that counts as the next edge.
_BOUNCE_MS = const(8)
# A worn contact opens for a moment while it is held. No finger presses again this soon.
_SAME_PRESS_MS = const(20)


class Buttons:
    """The key events. After `poll` returns True, `key`, `pressed` and `stamp` describe the next.

    Neither a press nor a release is ever delayed. So a contact that opens for a moment gives a
    release, and then an event that is `resumed` and not `pressed`: the key is down again, and
    what it was holding goes on, but it must not act a second time.

    A subclass opens the scanner. This class alone has none, and never gives an event.

    keypad's queue is touched only with interrupts off. A scan that lands in the middle of a read
    spoils its count, and from then on each event comes out only when the next one goes in.
    A restart or Ctrl-C is raised after any method call, and does not switch interrupts on again,
    so a `finally` has to. Otherwise USB and the keys stay dead until the power is cut.
    """

    #: What is printed on each key, as in `Profile`. A window or a page assigns its own.
    labels: tuple[str, ...]
    _scanner: keypad.KeyMatrix | keypad.Keys | None = None
    _wake_pins: list[Pin]  # In light sleep, a key pulls one of these low.

    def __init__(self, places: tuple[int, ...] = (0, 1, 2, 3, 4, 5, 6, 7)) -> None:
        self.key = 0
        self.pressed = self.resumed = False
        self.stamp = 0
        self.down = 0  # Bit k: key k is down, as far as events have told.
        self._places = places  # The scanner's number for each key.
        self._closed = 0  # Bit k: its contact is closed, bounces and all.
        self._released = 0  # Bit k: its time in `_edges` is that of a release.
        self._edges = [ticks_ms() - _BOUNCE_MS] * 8
        self._event = keypad.Event()
        self._event_waits = False
        self._start()

    def _start(self) -> None:
        """Open the scanner, and call `_rescan`, or a key that is already down gives no press."""

    def _rescan(self) -> None:
        if self._scanner:
            disable_interrupts()
            try:
                self._scanner.events.clear()
                self._scanner.reset()
            finally:
                enable_interrupts()

    def peek(self) -> bool:
        """Whether a contact has moved since `poll` last returned False."""
        if not self._scanner:
            return False
        events = self._scanner.events
        if not (self._closed or events):
            self._rescan()
        return bool(events)

    def poll(self, now: int) -> bool:
        if not self._scanner:
            return False
        event, events = self._event, self._scanner.events
        if not (self._closed or events or self._event_waits):
            self._rescan()  # With nothing to forget, this is a scan ahead of the 1 ms timer.
        while True:
            if not self._event_waits:
                disable_interrupts()
                try:
                    found = events.get_into(event)
                finally:
                    enable_interrupts()
                if not found:
                    break
                if event.key_number not in self._places:
                    continue  # A spare key.
            stamp = event.timestamp
            self._event_waits = self._closed != self.down and self._settle(stamp)
            if self._event_waits:
                return True
            key = self._places.index(event.key_number)
            bit = 1 << key
            self._closed = self._closed | bit if event.pressed else self._closed & ~bit
            changed = (self._closed ^ self.down) & bit
            if changed and (stamp - self._edges[key]) & TICK_MASK >= _BOUNCE_MS:
                return self._report(key, stamp)
        if events.overflowed:
            self._recover()
        return self._closed != self.down and self._settle(now)

    def doze(self) -> bool:
        """Save power for a moment. True if a key went down; that press gives no event.

        The moment lasts until a key goes down where the board has light sleep, and else 20 ms.
        """
        # A key that is stuck down would end light sleep at once.
        if alarm and self._scanner and not self.down:
            self._scanner.deinit()
            self._light_sleep()
            self._closed = 0
            self._start()
        else:
            time.sleep(0.02)
            while True:
                if not self.poll(ticks_ms()):
                    return False
                if self.pressed:
                    break
        time.sleep(2 * _BOUNCE_MS / 1000)
        while self.poll(ticks_ms()):
            pass
        return True

    def _light_sleep(self) -> None:
        alarms = [alarm.pin.PinAlarm(pin, value=False, pull=True) for pin in self._wake_pins]
        alarm.light_sleep_until_alarms(*alarms)

    def _settle(self, until: int) -> bool:
        """Report the earliest key whose bounce had ended by `until` with its contact changed."""
        unsettled = self._closed ^ self.down
        earliest = -1
        age = _BOUNCE_MS - 1
        key = 0
        while unsettled >> key:
            if unsettled >> key & 1 and between(self._edges[key], until) > age:
                earliest = key
                age = between(self._edges[key], until)
            key += 1
        return earliest >= 0 and self._report(earliest, self._edges[earliest] + _BOUNCE_MS)

    def _report(self, key: int, stamp: int) -> bool:
        bit, edges, released = 1 << key, self._edges, self._released
        self.down = down = self.down ^ bit
        self.key = key
        gap = (stamp - edges[key]) & TICK_MASK
        self.resumed = resumed = released & bit > 0 and gap <= _SAME_PRESS_MS
        self.pressed = down & bit > 0 and not resumed
        self._released = (released | bit) & ~down
        self.stamp = edges[key] = stamp & TICK_MASK
        return True

    def _recover(self) -> None:
        """Events were lost, so read every contact again.

        All keys count as bouncing meanwhile, so that one that stayed down does not press again.
        """
        self._closed = self._released = 0
        now = ticks_ms()
        for key in range(8):
            self._edges[key] = now
        self._rescan()
