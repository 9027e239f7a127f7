"""Turns keys, gamepads and fingers into the handheld's contacts, for the window and the browser.

MicroPython runs this file too.
"""

from __future__ import annotations

from console.kit.play.controls import key_actions
from engine.game import BACK, DROP, HOLD, LEFT, PAUSE, RIGHT, SOFT, TURN
from hw.profile import KEYS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Hashable
    from typing import Any, Protocol

    class Handheld(Protocol):
        """The shim's handheld or the browser's."""

        @property
        def console(self) -> Any: ...  # noqa: ANN401
        @property
        def panel(self) -> Any: ...  # noqa: ANN401
        @property
        def clock(self) -> Any: ...  # noqa: ANN401
        @property
        def held(self) -> Any: ...  # noqa: ANN401
        @property
        def screen(self) -> str: ...
        def press(self, key: str) -> None: ...
        def release(self, key: str) -> None: ...
        def wait(self, ms: int) -> None: ...


DIRECTIONS = ("up", "left", "right", "down")

#: The keys that mean one contact on every screen, by pygame's names for their places.
CONTACTS = {
    "left": "left",
    "a": "left",
    "right": "right",
    "d": "right",
    "up": "up",
    "w": "up",
    "down": "down",
    "s": "down",
    "x": "up",
    "space": "drop",
    "z": "back",
    "c": "hold",
    "left shift": "hold",
    "right shift": "hold",
    "p": "pause",
}
#: A gamepad's buttons, by SDL's names for them.
GAMEPAD_CONTACTS = {
    "dpad_left": "left",
    "dpad_right": "right",
    "dpad_up": "up",
    "dpad_down": "down",
    "a": "drop",
    "b": "back",
    "x": "up",
    "y": "hold",
    "leftshoulder": "hold",
    "rightshoulder": "hold",
    "start": "pause",
}
_STICK_CONTACTS = (("left", "right"), ("up", "down"))
# The two differ, so that a stick that rests near one does not press again and again.
_PRESS_TILT, _RELEASE_TILT = 0.61, 0.37
_ACTION_NAMES = {
    LEFT: "Left",
    RIGHT: "Right",
    TURN: "Turn",
    SOFT: "Lower",
    DROP: "Drop",
    BACK: "Turn back",
    HOLD: "Hold",
    PAUSE: "Pause",
}
_SCREENS_WITH_A_PIECE = ("play", "practice", "puzzle")
_SCREENS_WITH_A_GUIDE = ("ready", "pause")
# Events can reach us in a bunch. Edges of a contact any closer than this would be taken for bounce.
_EDGE_GAP_MS = 9
_PRESS_GAP_MS = 21  # A press any sooner after a release would be taken for a worn contact.


class Controls:
    """A source is a key, a finger or the mouse. A contact is closed while any source holds it.

    `wait_out_gap` passes the milliseconds between a contact's edges, in place of `handheld.wait`.
    """

    def __init__(
        self, handheld: Handheld, wait_out_gap: Callable[[int], None] | None = None
    ) -> None:
        self._handheld = handheld
        self._wait_out_gap = wait_out_gap or handheld.wait
        self._sources: dict[Hashable, str] = {}
        self._pointers: set[Hashable] = set()
        self._last_edges: dict[str, int] = {}

    @property
    def playing(self) -> bool:
        """Whether the keys steer a piece."""
        return self._handheld.screen in _SCREENS_WITH_A_PIECE

    @property
    def asleep(self) -> bool:
        return not self._handheld.panel.awake

    def touch(self) -> bool:
        """A press that is on no button still wakes the screen or ends a demo. Returns whether."""
        idle = self.asleep or self._handheld.screen == "demo"
        if idle:
            self._tap("pause")
        return idle

    def key_down(self, source: Hashable, name: str) -> bool:
        """Returns whether the key is one of ours. It is named as its place is in the US."""
        playing = self.playing
        if name in CONTACTS:
            self.hold(source, CONTACTS[name])
        elif name == "escape":
            self.hold(source, self._pause_contact() if playing else "back")
        elif name in ("return", "enter") and not playing:
            self.hold(source, "drop")
        elif self.touch():
            pass
        elif name == "h":
            self.pause()
            if self._handheld.screen in _SCREENS_WITH_A_GUIDE:
                self._tap("hold")
        else:
            return False
        return True

    def gamepad_down(self, source: Hashable, name: str) -> None:
        if name in GAMEPAD_CONTACTS:
            self.hold(source, GAMEPAD_CONTACTS[name])
        else:
            self.touch()

    def tilt(self, source: Hashable, axis: int, amount: float) -> None:
        """A stick has moved. Axis 0 runs from -1 at the left to 1, and axis 1 from the top."""
        contact = _STICK_CONTACTS[axis][int(amount > 0)]
        if abs(amount) < _RELEASE_TILT or self._sources.get(source) != contact:
            self.let_go(source)
        if abs(amount) > _PRESS_TILT:
            self.hold(source, contact)

    def pointer_down(self, pointer: Hashable, button: str | None) -> None:
        self.let_go(pointer)
        if button:
            self._pointers.add(pointer)
            self.hold(pointer, button)

    def pointer_move(self, pointer: Hashable, button: str | None) -> None:
        """A thumb may roll round the cross, but it never drops a piece by sliding."""
        if pointer in self._pointers and button != self._sources.get(pointer):
            self.let_go(pointer)
            if button and button in DIRECTIONS:
                self.hold(pointer, button)

    def pointer_up(self, pointer: Hashable) -> None:
        self._pointers.discard(pointer)
        self.let_go(pointer)

    def hold(self, source: Hashable, contact: str) -> None:
        if source not in self._sources:
            self._sources[source] = contact
            self._set(contact, True)

    def let_go(self, source: Hashable) -> None:
        contact = self._sources.pop(source, None)
        if contact and contact not in self._sources.values():
            self._set(contact, False)

    def pause(self) -> None:
        """Release every key, and stop a game that is in play."""
        self._pointers.clear()
        for source in list(self._sources):
            self.let_go(source)
        if self._handheld.screen == "play":
            self._tap(self._pause_contact())

    def stop_label(self) -> str:
        """The name of what `stop_and_bank` does now, or nothing if there is no run to stop."""
        console = self._handheld.console
        if not hasattr(console.screen, "stop_and_bank"):
            return ""
        return "Give Up" if console.run.mode.is_match else "Stop & Bank"

    def stop_and_bank(self) -> None:
        if self.stop_label():
            self._handheld.console.screen.stop_and_bank()
            self._handheld.wait(1)

    def labels(self) -> tuple[str, ...]:
        """What each of KEYS does on the screen that is in front."""
        screen = self._handheld.screen
        if self.playing:
            return self.play_labels()
        hold = "Guide" if screen in _SCREENS_WITH_A_GUIDE else "Hold"
        return ("", "", "", "", "Select", "Back", hold, "Resume" if screen == "pause" else "Pause")

    def play_labels(self) -> tuple[str, ...]:
        """What each of KEYS does in play, with the player's own settings."""
        return tuple(_ACTION_NAMES[action] for action in self._actions())

    def _actions(self) -> list[int]:
        return key_actions(self._handheld.console.saves.settings)

    def _pause_contact(self) -> str:
        return KEYS[self._actions().index(PAUSE)]

    def _tap(self, contact: str) -> None:
        self._set(contact, True)
        self._set(contact, False)

    def _set(self, contact: str, closed: bool) -> None:
        handheld = self._handheld
        if closed == (contact in handheld.held):
            return
        gap = _PRESS_GAP_MS if closed else _EDGE_GAP_MS
        self._wait_out_gap(self._last_edges.get(contact, 0) + gap - handheld.clock.now)
        (handheld.press if closed else handheld.release)(contact)
        self._last_edges[contact] = handheld.clock.now
        # One frame, so that the next key meets the screen that this one has led to.
        handheld.wait(1)
