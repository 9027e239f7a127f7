"""Plays a script on the emulator in the shim's time, in which loading takes none."""

from collections.abc import Callable

from PIL import Image

from console.core.loop import STALL_MS
from console.core.screen import DIM_MS

from ..scripting.script import TAP_HOLD_MS, TAP_REST_MS
from .pico import BOOT_LIMIT_MS, Pico

_SCAN_US = 1200  # The board has noticed a contact by then.
# With nothing to do, the loop runs this many frames in this time. With work left, it does not.
_IDLE_FRAMES, _IDLE_US = 4, 4000


class UntimedPico:
    """A `script.Device`. The script stands still while the board loads what a key has asked for.

    The firmware discards that time too, so both stay in step with the shim.
    """

    def __init__(self, pico: Pico) -> None:
        self._pico = pico
        self._pressed_us = pico.now_us
        self._press_is_new = False
        self._ahead_ms = 0  # What the board has run beyond the script. Later waits make up for it.
        # How long the board must still run at the script's pace, after a contact has moved.
        # The firmware takes a shorter press or gap for the chatter of a worn key.
        self._steady_ms = 0

    def press(self, key: str, /) -> None:
        self._pico.press(key)
        self._pressed_us = self._pico.now_us
        self._press_is_new = True
        self._steady_ms = TAP_HOLD_MS

    def release(self, key: str, /) -> None:
        self._pico.release(key)
        self._steady_ms = TAP_REST_MS

    def wait(self, ms: int) -> None:
        if self._press_is_new:
            self._press_is_new = False
            self._run_until(self._has_handled_press)
        made_up = min(self._ahead_ms, max(0, ms - self._steady_ms))
        self._ahead_ms -= made_up
        self._run(ms - made_up)

    def restart(self) -> None:
        self._pico.restart()
        self._pressed_us = self._pico.now_us
        self._ahead_ms = 0

    def image(self) -> Image.Image:
        """The panel, once the board has nothing left to load or draw."""
        self._run_until(self._is_idle)
        return self._pico.image()

    def state(self) -> dict[str, object]:
        self._run_until(self._is_idle)
        return self._pico.state()

    def _has_handled_press(self) -> bool:
        return any(us > self._pressed_us + _SCAN_US for us in self._pico.frame_starts_us)

    def _is_idle(self) -> bool:
        now_us = self._pico.now_us
        recent = [us for us in self._pico.frame_starts_us if us > now_us - _IDLE_US]
        dimmed = now_us > self._pressed_us + 1000 * DIM_MS  # Then frames are long and yet empty.
        return dimmed or len(recent) >= _IDLE_FRAMES

    def _run_until(self, done: Callable[[], bool]) -> None:
        """The board gets ahead by this time, but for the long frames that the firmware discards."""
        frames_ms = [0]
        for _ in range(BOOT_LIMIT_MS):
            if done():
                break
            starts = self._pico.frame_starts_us
            self._run(1)
            frames_ms[-1] += 1
            if self._pico.frame_starts_us != starts:
                frames_ms.append(0)
        self._ahead_ms += sum(ms for ms in frames_ms if ms <= STALL_MS)

    def _run(self, ms: int) -> None:
        self._pico.wait(ms)
        self._steady_ms = max(0, self._steady_ms - ms)
        self._pico.check_running()
