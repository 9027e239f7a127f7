"""The board behind a drive: what it says about itself, and whether it can run Pocketwell."""

import re
from dataclasses import dataclass
from pathlib import Path

from ..build import boards, stubs
from ..common.errors import UserError
from ..models.devices import DEVICES
from . import drives

#: Chips with 128 KB of RAM or less, which leaves less heap than the console needs.
_SMALL_CHIPS = (
    *("samd21", "samd51g18", "samd51j18", "cortex-m0", "nrf52833", "imxrt1011", "imxrt1015"),
    *("stm32l433", "stm32f401", "stm32f411", "stm32f446"),
)
_PIN = re.compile(r"^(\w+): microcontroller\.Pin +# (\w+)", re.MULTILINE)


@dataclass(frozen=True)
class Board:
    """A board that runs CircuitPython."""

    version: str
    id: str
    chip: str

    @classmethod
    def of(cls, root: Path) -> "Board":
        """The board whose drive is mounted at `root`."""
        if not drives.runs_circuitpython(root):
            raise UserError(
                f"{root} is not a CircuitPython drive, as it has no {drives.BOOT_OUT}; "
                "give --drive the CIRCUITPY drive, or if this is it, plug the board in again"
            )
        text = drives.read_start(root / drives.BOOT_OUT)
        if not (version := boards.version_in(text)):
            raise UserError(
                f"{root / drives.BOOT_OUT} names no CircuitPython version; "
                "plug the board in again, which writes it afresh"
            )
        banner = re.split("Board ID|[\r\n]", text.lstrip())[0]  # What boot.py prints comes later.
        chip = drives.word_after(r"(?s:.*)\swith\s", banner)
        return cls(version, drives.word_after(r"Board ID\s*:", text), chip)

    def __str__(self) -> str:
        return f"CircuitPython {self.version} on {self.id or 'an unnamed board'}"

    @property
    def is_rp2(self) -> bool:
        return self.chip.startswith("rp2")

    def pins(self) -> dict[str, str]:
        """The chip's name for each pin in the `board` module. Empty for an unknown board."""
        return dict(_PIN.findall(stubs.board_module(self.id)))

    def fault(self) -> str:
        """Why its chip or its CircuitPython cannot work, and what to do; or nothing."""
        if self.chip.startswith(_SMALL_CHIPS):
            return f"this board's {self.chip} has too little RAM; use an RP2040 or an RP2350"
        if boards.is_supported(self.version):
            return ""
        if self.is_rp2:
            known = (each.boot_button for each in DEVICES.values() if self.id in each.board_ids)
            cure = (
                f"hold {next(known, 'its BOOT button')} while you plug in or switch on, then run "
                f"pocketwell flash{f' --board {self.id}' if self.id else ''}"
            )
        else:
            page = f"board/{self.id}" if self.id else "downloads"
            cure = f"install CircuitPython 10 as circuitpython.org/{page} says"
        has = f"the board has CircuitPython {self.version}"
        return f"{has} and Pocketwell needs {boards.NEEDED}; {cure}"
