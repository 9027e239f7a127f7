"""The open parts of the device, as the console is handed them."""

from __future__ import annotations

import sys

from .clock import Clock
from .memory.nvm import Memory

_BOOT_MODULES = ("hw.startup", "hw.profile", "hw.settings", "hw.drive")


class Handheld:
    """Every part of the device. `problems` lists the settings that could not be used."""

    def __init__(self) -> None:
        self.problems: list[str] = []
        self.memory = Memory()
        # Imported here, so that nothing refers to them afterwards and they can leave the heap.
        from .drive import read_text
        from .startup import open_parts

        self.clock = Clock(read_text("/pocketwell-date.txt").strip()[:32])
        self.panel, self.buttons, self.buzzer, self.battery = open_parts(self.problems)
        #: The modules that only the boot needs, for the console to free.
        self.boot_modules = [n for n in sys.modules if n in _BOOT_MODULES or "hw.devices" in n]
