"""The open parts of the device, as the console is handed them."""

from __future__ import annotations

import sys

from .buttons.events import Buttons
from .clock import Clock
from .memory.nvm import Memory
from .sound.buzzer import Buzzer


class Handheld:
    """Every part of the device. `problems` lists the settings that could not be used."""

    #: These outlast the boot's code that makes them, so they are loaded before it.
    _KEPT_LOADED = Buttons, Buzzer

    def __init__(self) -> None:
        self.problems: list[str] = []
        self.memory = Memory()
        before = list(sys.modules)
        # Imported here, so that nothing refers to it afterwards and it can leave the heap.
        from .startup import open_parts, read_flash_date

        #: The modules that only the boot needs, for the console to free.
        self.boot_modules = [name for name in sys.modules if name not in before]
        self.clock = Clock(read_flash_date())
        self.panel, self.buttons, self.buzzer, self.battery = open_parts(self.problems)
        self.boot_modules += [n for n in sys.modules if n == "hw.settings" or ".devices" in n]
