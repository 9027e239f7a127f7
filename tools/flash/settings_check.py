"""Judges a drive's settings.toml with the firmware's own parser and the board's own pins."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress

from hw import settings
from hw.drive import decode

from ..models.devices import DEVICES
from .board import Board
from .volume import Volume

FILE = "settings.toml"
HEAP, STACK = "CIRCUITPY_HEAP_START_SIZE", "CIRCUITPY_PYSTACK_SIZE"
#: CircuitPython 9's call stack, in bytes. Every screen is tested within it.
LEAST_STACK = 1536

_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
_PICO_HEADER = (*range(23), 26, 27, 28)


class SettingsCheck:
    """What is wrong with the settings. Each finding says what to do.

    With a `fatal` problem the console cannot be used at all. With the other `problems` it can.
    """

    def __init__(self, volume: Volume, board: Board, device: str) -> None:
        self._volume, self._board, self._pins = volume, board, board.pins()
        data = volume.read(FILE) or b""
        text = decode(data)  # Just what the board will see.
        entries = list(settings.entries(text))
        self._names = {
            name.strip("\"' ").upper() for name, value, _ in entries if value is not None
        }
        self._device = DEVICES[device]
        self._profile = self._device.profile()
        found = settings.apply(text, self._profile, self._identify, board.chip)
        fatal = list(_size_problems(entries, board))
        if not self._has_display_and_buttons():
            keys = [problem.partition(" ")[0] for problem in found]
            unset = [key for key in keys if key in self._lacking_defaults()]
            found = [problem for key, problem in zip(keys, found, strict=True) if key not in unset]
            if unset:
                found.append(
                    f"this board's pins must be set, as {board.id} lacks the defaults of "
                    f"{', '.join(unset)}; its pins are {', '.join(self._pins)}"
                )
            fatal, found = fatal + found, []
        if data.startswith(_MARKS):
            found.append(
                "it starts with a byte-order mark, which hides a key from CircuitPython, though "
                "not from Pocketwell; save it as UTF-8 without one"
            )
        found += self._circuit_problems()
        self.fatal = [f"{FILE}: {problem}" for problem in fatal]
        self.problems = [f"{FILE}: {problem}" for problem in found]
        if volume.read(f"{FILE}.txt") is not None:
            self.problems.append(f"{FILE}.txt is never read; rename it to {FILE}")

    def hints(self) -> Iterator[str]:
        """What may be no fault, but the owner should know."""
        if self._board.chip and not self._board.is_rp2:
            yield (
                f"Pocketwell is made for the RP2040 and RP2350, and has not been tried on a "
                f"{self._board.chip}, where every save may erase the save memory and wear it out"
            )
        for name in ("boot.py", "boot.txt"):
            if re.search(r"(?m)^\s*[^#\s]", decode(self._volume.read(name) or b"")):
                yield (
                    f"{name} is yours and runs before the console, which it may stop by keeping "
                    "memory or a display, or by choosing other code; rename it if the console fails"
                )
        if not self._pins:
            yield (
                f"the pins of {self._board.id or 'this board'} are not known here; unless they "
                f"are named as a Pico's are, they must be set in {FILE}"
            )
        # Keys that would be ours with the prefix may be another program's, so they are no fault.
        for key in settings.ALL_KEYS:
            if key in self._names and settings.PREFIX + key not in self._names:
                yield (
                    f"{FILE}: Pocketwell ignores {key}; "
                    f"if it is meant for the console, write {settings.PREFIX}{key}"
                )

    def _identify(self, name: str) -> object:
        if not self._pins:
            return settings.number_of(name) if self._board.is_rp2 else name
        pin = self._pins.get(name)
        if pin and pin.startswith("GPIO") and self._board.is_rp2:
            return int(pin.removeprefix("GPIO"))
        return pin

    def _lacking_defaults(self) -> set[str]:
        """The keys that are not set, and whose default pins this board does not have."""
        defaults = self._device.profile()
        return {
            settings.PREFIX + key
            for key in settings.PIN_KEYS
            if None in map(self._identify, settings.pins(defaults, key))
        } - self._names

    def _has_display_and_buttons(self) -> bool:
        wired = self._profile
        on_spi, on_i2c = wired.sck and wired.mosi and wired.dc, wired.sda and wired.scl
        display = wired.display == "built-in" or on_spi or on_i2c
        return bool(display and (wired.buttons or (wired.rows and wired.columns)))

    def _circuit_problems(self) -> Iterator[str]:
        """What only the circuit or the chip's own limits tell."""
        profile = self._profile
        piezo, backlight = (
            name and self._identify(name) for name in (profile.piezo, profile.backlight)
        )
        if profile.display == "built-in":
            backlight = self._device.display_pins.get("backlight")
        if isinstance(piezo, int) and isinstance(backlight, int) and not (piezo ^ backlight) & 14:
            yield (
                f"{settings.PREFIX}PIEZO = {profile.piezo}: it shares PWM slice {piezo // 2 % 8} "
                f"with the backlight on GP{backlight}, so it would be silent; use another pin"
            )
        if self._board.chip.startswith("rp2350") and not self._profile.columns_to_anodes:
            yield (
                f"{settings.PREFIX}DIODES = row2col does not work on an RP2350; "
                "turn the diodes round and remove the setting"
            )
        if self._pins and self._board.id.startswith("raspberry_pi_pico"):
            for key in settings.PIN_KEYS:
                for name in settings.pins(self._profile, key):
                    if self._identify(name) not in _PICO_HEADER:
                        yield (
                            f"{settings.PREFIX}{key} = {name}: a Pico's header has no such pin; "
                            "use GP0-GP22 or GP26-GP28"
                        )


def _size_problems(entries: list[tuple[str, str | None, bool]], board: Board) -> Iterator[str]:
    """CircuitPython does not check these sizes, and a wrong one resets or starves the board."""
    if board.chip.startswith("rp2350"):
        most = {HEAP: 393_216, STACK: 131_072}
    elif board.id.endswith("_w"):  # The radio has the heap that a Pico has to spare.
        most = {HEAP: 98_304, STACK: 4_096}
    else:
        most = {HEAP: 131_072, STACK: 32_768}
    least = {HEAP: 1024, STACK: LEAST_STACK}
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
