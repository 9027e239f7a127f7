"""The handheld that a scenario runs on."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from threading import Lock

from ..build.drive import ENTRY
from ..emulator.drive import fresh_files
from ..emulator.images import Images
from ..emulator.pico import Pico, free_heap
from ..models.devices import DEFAULT, DEVICES
from .budgets import COLOUR, I2C, OLED, ROTATIONS, STOCK_FREE_BYTES

SEED = 1  # Of the deals, on the emulator and on the shim.

_PROGRAMS = Path(__file__).with_name("board")
_BUILDING = Lock()


@dataclass(frozen=True, repr=False)
class Setup:
    """A device with its settings, and the game to measure on it.

    `surplus` is the bytes of heap that the image has over a stock one, which are taken away.
    """

    images: Images
    mpy_cross: Path
    device: str = DEFAULT
    i2c: bool = False
    rotation: int = ROTATIONS[0]
    game: str = ""
    cpu_mhz: int = 0
    surplus: int = 0

    @property
    def kind(self) -> str:
        """Whose budgets apply."""
        return COLOUR if DEVICES[self.device].controller else I2C if self.i2c else OLED

    @property
    def title(self) -> str:
        """That of its column in a report."""
        turned = f", rotation {self.rotation}" if self.rotation != ROTATIONS[0] else ""
        return self.device + " over I2C" * self.i2c + turned

    @property
    def glass_rotation(self) -> int:
        return DEVICES[self.device].rotation if self.kind == COLOUR else self.rotation

    @property
    def settings(self) -> str:
        """The text of settings.toml, which is empty where the defaults do."""
        lines = []
        if self.rotation != ROTATIONS[0]:
            lines.append(f"POCKETWELL_ROTATION = {self.rotation}\n")
        if self.i2c:
            lines += ['POCKETWELL_SDA = "GP16"\n', 'POCKETWELL_SCL = "GP17"\n']
        if self.cpu_mhz:
            lines.append(f"POCKETWELL_CPU_MHZ = {self.cpu_mhz}\n")
        return "".join(lines)

    def with_a_picos_heap(self) -> "Setup":
        free = free_heap(self.images, self.device)
        return replace(self, surplus=max(0, free - STOCK_FREE_BYTES))

    def files(self, mpy: bool = True, program: str = "") -> dict[str, bytes]:
        """The drive, with a program of board/ in place of code.py if one is named."""
        with _BUILDING:
            return dict(_drive(self.mpy_cross if mpy else None, self.device, program))

    def power_on(
        self,
        nvm: bytes | None = None,
        *,
        mpy: bool = True,
        program: str = "",
        usb: bool = False,
        ballast: int = 0,
        more_settings: str = "",
    ) -> Pico:
        """A Pico that has yet to boot."""
        files = self.files(mpy, program)
        if settings := self.settings + more_settings:
            files["settings.toml"] = settings.encode()
        return Pico(
            self.images, files, device=self.device, ballast=self.surplus + ballast,
            nvm=nvm, seed=SEED, usb=usb, boot=False,
        )  # fmt: skip


@cache
def _drive(mpy_cross: Path | None, device: str, program: str) -> dict[str, bytes]:
    replacing = {ENTRY: (_PROGRAMS / f"{program}.py").read_bytes()} if program else {}
    return fresh_files(mpy_cross, device, replacing=replacing)
