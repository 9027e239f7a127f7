"""Says whether a board can run Pocketwell, and what its owner can do if it cannot."""

import re
from dataclasses import dataclass

from ..build import stubs
from ..common.errors import UserError
from ..models.devices import DEVICES

NEEDED = "9.2.1 or later, up to 10.x"
_OLDEST, _TOO_NEW = (9, 2, 1), (11, 0, 0)
_ADVISED = (9, 2, 5)  # Before this, some clocks stay off after a light sleep.
#: The RAM, in KB, of the chips that leave less heap than the console needs.
_SMALL_CHIPS = {
    "samd21": 32, "samd51g18": 128, "samd51j18": 128, "cortex-m0": 32, "stm32l433": 64,
    "stm32f401": 96, "stm32f411": 128, "stm32f446": 128, "nrf52833": 128, "imxrt1011": 128,
    "imxrt1015": 128,
}  # fmt: skip
_PIN = re.compile(r"^(\w+): microcontroller\.Pin +# (\w+)", re.MULTILINE)


@dataclass(frozen=True)
class Board:
    """A board that runs CircuitPython."""

    version: str
    id: str
    chip: str

    def __str__(self) -> str:
        return f"CircuitPython {self.version} on {self.id or 'an unnamed board'}"

    @property
    def release(self) -> tuple[int, ...]:
        return _release(self.version)

    def pins(self) -> dict[str, str]:
        """The chip's name for each pin in the `board` module. Empty for an unknown board."""
        if not re.fullmatch(r"\w[\w.-]*", self.id):
            return {}
        folders = (stubs.folder() / "board_definitions").iterdir()
        stub = next((f / "__init__.pyi" for f in folders if f.name.lower() == self.id), None)
        return dict(_PIN.findall(stub.read_text(encoding="utf-8"))) if stub else {}


def _release(version: str) -> tuple[int, ...]:
    return tuple(map(int, version.partition("-")[0].split(".")))


def is_supported(version: str) -> bool:
    return _OLDEST <= _release(version) < _TOO_NEW


def check(board: Board) -> None:
    """Refuse a board whose chip or CircuitPython cannot work."""
    for chip, ram in _SMALL_CHIPS.items():
        if board.chip.startswith(chip):
            raise UserError(
                f"this board's {board.chip} has {ram} KB of RAM, too little for Pocketwell; "
                "use a board with an RP2040 or RP2350"
            )
    if not is_supported(board.version):
        raise UserError(
            f"the board has CircuitPython {board.version} and Pocketwell needs {NEEDED}; "
            + how_to_update(board)
        )


def hints(board: Board) -> list[str]:
    """What the owner should know about a board that is not refused."""
    found = []
    if _OLDEST <= board.release < _ADVISED:
        found.append(
            f"CircuitPython {board.version} may misbehave after the console has slept, which "
            f"9.2.5 mends; to update, {how_to_update(board)}"
        )
    if board.chip and not board.chip.startswith("rp2"):
        found.append(
            f"Pocketwell is made for the RP2040 and RP2350, and has not been tried on a "
            f"{board.chip}, where every save may erase the save memory and wear it out"
        )
    return found


def how_to_update(board: Board) -> str:
    if board.chip.startswith("rp2"):
        known = (device.boot_button for device in DEVICES.values() if board.id in device.board_ids)
        button = next(known, "its BOOT or BOOTSEL button")
        option = f" --board {board.id}" if board.id else ""
        return f"hold {button} while you plug in or switch on, then run pocketwell flash{option}"
    page = f"circuitpython.org/board/{board.id}" if board.id else "circuitpython.org/downloads"
    if board.chip.startswith(("nrf", "sam")):
        return (
            f"get CircuitPython 10 from {page}, press the board's reset button twice, "
            "and copy the UF2 file to the drive that appears"
        )
    return f"install CircuitPython 10 as {page} says"
