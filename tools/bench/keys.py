"""Taps keys on the emulator, and waits for the firmware to answer each."""

from typing import NamedTuple

from ..emulator.pico import Pico
from .budgets import ScenarioError

_STEP_MS = 10
_PRESS_US, _RELEASE_US = 1000, 20_000
_REST_US = 25_000  # A press any sooner after a release would be the same press.
_LIMIT_MS = 30_000
_IDLE_US = 2000  # No frame that has nothing to do is as long as this.
_MOVING_US = 70_000  # A tap takes a little less on the shim, so the board's game is never behind.


class Answer(NamedTuple):
    """What came of a tap."""

    #: From the contact to the last pixel that its frame changed. None if that changed none.
    ms: float | None
    #: When that frame ended, in microseconds since power-on.
    end_us: float


def tap(pico: Pico, key: str, moving: bool = False) -> Answer:
    """Tap a key, and wait until the loop is idle or, if the screen is `moving`, for a moment."""
    with pico.record() as trace:
        pico.press(key, after_us=_PRESS_US)
        pico.release(key, after_us=_RELEASE_US)
        rested_us = pico.now_us + _RELEASE_US + _REST_US
        for _ in range(0, _LIMIT_MS, _STEP_MS):
            pico.wait(_STEP_MS)
            frames = trace.frames
            keyed = next((frame for frame in frames if frame.keyed), None)
            if keyed and pico.now_us > rested_us:
                # A compaction takes the two frames that follow.
                later = [frame for frame in frames if frame.start_us >= keyed.end_us][2:]
                if moving and later and pico.now_us > later[0].start_us + _MOVING_US:
                    break
                if not moving and later and later[-1].start_us > pico.now_us - _IDLE_US:
                    break
            check_serial(pico, f"after `{key}`")
        else:
            raise ScenarioError(f"the firmware did not answer `{key}` in {_LIMIT_MS:,} ms")
    check_serial(pico, f"after `{key}`")
    answer = [byte.us for byte in trace.changes if byte.us < keyed.end_us]
    return Answer((answer[-1] - trace.presses[0]) / 1000 if answer else None, keyed.end_us)


def check_serial(pico: Pico, when: str) -> None:
    """Raise if the board has printed an error, even one that the console recovered from."""
    if pico.errors:
        pico.wait(200)  # For the rest of it.
        raise ScenarioError(f"{when}:\n{pico.errors.strip()}")
