"""Scripts of key presses, which `run` plays on the shim and `emulate` on the emulator."""

import hashlib
import json
import os
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple, Protocol

from PIL import Image

from hw.profile import KEYS

from ..common.textfile import Line, read_lines

MAX_BYTES = 1_000_000
MAX_MS = 3_600_000
MAX_SHOTS = 10_000

# Both halves of a tap are longer than a worn key's 20 ms, and a held move repeats only at 150 ms.
TAP_HOLD_MS = 25
TAP_REST_MS = 25
#: What a restart counts for against the limits. CircuitPython waits 750 ms, and then boots.
RESTART_MS = 1500


class Step(NamedTuple):
    """A line's command, with its key or its picture's path if it has one."""

    line: Line
    command: str
    ms: int = 0  #: What it counts for against the limit of time.
    key: str = ""
    path: Path = Path()


class Device(Protocol):
    """A handheld that has booted. Its time passes only in `wait`."""

    def wait(self, ms: int) -> None: ...

    def press(self, key: str, /) -> object: ...

    def release(self, key: str, /) -> object: ...

    def restart(self) -> None:
        """Stop code.py and boot it again with the power on, as a write to the drive does."""

    def image(self) -> Image.Image:
        """The panel, upright."""

    def state(self) -> dict[str, object]:
        """`screen` and, while a run exists, `game`, `score`, `pieces` and `well`."""


def read(path: str | Path, max_ms: int = MAX_MS) -> list[Step]:
    """Every step of a script file. A fault on any line refuses the whole script."""
    return parse(read_lines(path, MAX_BYTES), max_ms)


def parse(lines: Iterable[Line], max_ms: int = MAX_MS) -> list[Step]:
    steps = []
    ms = shots = 0
    for line in lines:
        step = _step(line)
        if step is None:
            continue
        ms += step.ms
        shots += step.command == "shot"
        if ms > max_ms:
            raise line.error(f"the script passes the limit of {max_ms:,} ms here; shorten it")
        if shots > MAX_SHOTS:
            raise line.error(f"the script passes the limit of {MAX_SHOTS:,} shots here")
        steps.append(step)
    return steps


def play(
    steps: Iterable[Step], device: Device, echo: Callable[[str], object] = print, scale: int = 1
) -> None:
    """Act the steps out. `echo` is given each `state` as a line of JSON."""
    for step in steps:
        match step.command:
            case "wait":
                device.wait(step.ms)
            case "tap":
                tap(device, step.key)
            case "press":
                device.press(step.key)
            case "release":
                device.release(step.key)
            case "shot":
                _save(enlarged(device.image(), scale), step)
            case "state":
                echo(json.dumps(device.state()))
            case "restart":
                device.restart()


def tap(device: Device, *keys: str) -> None:
    for key in keys:
        device.press(key)
        device.wait(TAP_HOLD_MS)
        device.release(key)
        device.wait(TAP_REST_MS)


def enlarged(image: Image.Image, scale: int) -> Image.Image:
    return image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)


def entropy(seed: int, call_index: int, n: int) -> bytes:
    """What `os.urandom(n)` returns under `--seed`. The first call after power-on has index 0."""
    return hashlib.shake_128(f"pocketwell {seed} {call_index}".encode()).digest(n)


def _save(image: Image.Image, shot: Step) -> None:
    try:
        image.save(shot.path, "PNG", optimize=True)
    except OSError as error:
        raise shot.line.error(f"{shot.path} cannot be written: {error.strerror}") from None


def _step(line: Line) -> Step | None:
    # A # inside a word is not a comment in a file's name.
    comment = r"\s#|(?<=\.png)#" if line.text.lower().startswith("shot") else "#"
    words = re.split(comment, line.text, maxsplit=1, flags=re.IGNORECASE)[0].split(maxsplit=1)
    if not words:
        return None
    argument = words[1].strip() if len(words) > 1 else ""
    match command := words[0].lower():
        case "wait":
            return Step(line, command, _milliseconds(line, argument))
        case "tap":
            return Step(line, command, TAP_HOLD_MS + TAP_REST_MS, _key(line, argument))
        case "press" | "release":
            return Step(line, command, key=_key(line, argument))
        case "shot":
            return Step(line, command, path=_picture_path(line, argument))
        case "state" | "restart" if argument:
            raise line.error(f"{command} takes nothing after it, but has {_quoted(argument)}")
        case "state":
            return Step(line, command)
        case "restart":
            return Step(line, command, RESTART_MS)
    commands = "wait, tap, press, release, shot, state or restart"
    raise line.error(f"{_quoted(words[0])} is not a command; use {commands}")


def _milliseconds(line: Line, text: str) -> int:
    if not re.fullmatch(r"[0-9]+", text):
        raise line.error(f"wait needs a whole number of milliseconds, not {_quoted(text)}")
    # Any dozen digits are past every limit, and int() refuses thousands of them.
    return int(text.lstrip("0")[:12] or "0")


def _key(line: Line, text: str) -> str:
    if text.lower() not in KEYS:
        raise line.error(f"expected one key of {', '.join(KEYS)}, not {_quoted(text)}")
    return text.lower()


def _picture_path(line: Line, text: str) -> Path:
    name = text[1:-1] if text[:1] in ("'", '"') and text[0] == text[-1] else text
    if not name.lower().endswith(".png"):
        raise line.error(f"shot needs a file name that ends in .png, not {_quoted(text)}")
    path = Path(os.path.expanduser(name))
    try:
        found = path.parent.is_dir()
    except OSError:
        found = False
    if not found:
        raise line.error(f"there is no folder {_quoted(str(path.parent))}; make it first")
    return path


def _quoted(text: str) -> str:
    if not text:
        return "nothing"
    return repr(text if len(text) <= 60 else text[:57] + "...")
