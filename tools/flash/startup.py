"""Finds what CircuitPython does before code.py that could stop the console."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from ..common.textfile import decode
from .boards import Board
from .volume import Volume

HEAP, STACK = "CIRCUITPY_HEAP_START_SIZE", "CIRCUITPY_PYSTACK_SIZE"
#: CircuitPython 9's call stack, in bytes. Every screen is tested within it.
LEAST_STACK = 1536
_LEAST_HEAP = 1024


def size_problems(entries: Iterable[tuple[str, str | None, bool]], board: Board) -> Iterator[str]:
    """CircuitPython does not check these sizes, and a wrong one resets or starves the board."""
    if board.chip.startswith("rp2350"):
        most = {HEAP: 393_216, STACK: 131_072}
    elif board.id.endswith("_w"):  # The radio has the heap that a Pico has to spare.
        most = {HEAP: 98_304, STACK: 4_096}
    else:
        most = {HEAP: 131_072, STACK: 32_768}
    least = {HEAP: _LEAST_HEAP, STACK: LEAST_STACK}
    for key, value, in_table in entries:
        if key not in most or in_table:  # CircuitPython reads no key after a table's header.
            continue
        typed = (value or "").strip("\"'")
        with suppress(ValueError):  # CircuitPython ignores all but a positive number.
            size = int(typed, 0)
            if size > 0 and (size % 4 or not least[key] <= size <= most[key]):
                yield (
                    f"{key} = {typed[:20]} can stop the console on this board; remove the line, "
                    f"or use a multiple of 4 from {least[key]} to {most[key]}"
                )


def boot_hints(volume: Volume) -> Iterator[str]:
    for name in ("boot.py", "boot.txt"):
        lines = map(str.strip, decode(volume.read(name) or b"").splitlines())
        if any(line and line[0] != "#" for line in lines):
            yield (
                f"{name} is yours and runs before the console, which it may stop by keeping "
                "memory or a display, or by choosing other code; rename it if the console fails"
            )
