"""A whole handheld on the computer: contacts and milliseconds go in, and pixels come out."""

import io
import itertools
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any, Self

from PIL import Image

from engine.setup import picture as well_picture
from hw.drive import MAX_BYTES, decode
from hw.profile import Profile
from hw.settings import apply

from ..common.errors import UserError
from ..common.savefile import BLANK
from ..models.controllers.pictures import picture
from ..models.devices import DEFAULT, DEVICE_FILE, DEVICES
from ..scripting.script import entropy, tap
from ..standins.circuit import LiveCircuit
from .clock import POWER_ON_TICKS, Clock
from .drive import Drive
from .flash import Flash
from .runtime import new_importer

_RESET_CALENDAR = datetime(2000, 1, 1)


class Handheld:
    """A device on the shim. Making one switches it on, and runs code.py through its first frame.

    device        the name of a device; it is also put on the drive, unless `root` is given
    pins          the names in `board` and their GPIO numbers, for a board other than its own
    seed          makes `os.urandom` repeatable
    nvm           the save memory: its bytes, a `Flash` to share between boots, or None for none
    settings      the text of settings.toml
    files         more files for the drive, by their paths on it
    root          a folder that is the whole drive, in place of the installed firmware
    chip          its name in `os.uname()`; all but the RP2 chips erase on every write
    alarm         whether there is light sleep; by default there is, except on an RP2350
    calendar      the date and time at power-on
    ticks         `supervisor.ticks_ms()` at power-on
    frame_ms      how long a frame takes; `clock.frame_ms` changes it later
    held          keys that are down at power-on
    glass_offset  the display offset that the panel needs
    """

    def __init__(
        self,
        *,
        device: str = DEFAULT,
        pins: Mapping[str, int] | None = None,
        seed: int | None = None,
        nvm: Flash | bytes | bytearray | None = BLANK,
        settings: str | bytes | None = None,
        files: Mapping[str, str | bytes] | None = None,
        root: Path | None = None,
        chip: str | None = None,
        alarm: bool | None = None,
        calendar: datetime = _RESET_CALENDAR,
        ticks: int = POWER_ON_TICKS,
        frame_ms: int = 1,
        held: Iterable[str] = (),
        glass_offset: int = 0,
    ) -> None:
        self.device = DEVICES[device]
        chip = chip or self.device.chip
        alarm = chip != "rp2350" if alarm is None else alarm
        files = {**({} if root else {DEVICE_FILE: device}), **(files or {})}
        if settings is not None:
            files["/settings.toml"] = settings
        drive = Drive(root, files)
        self.clock = Clock(ticks, frame_ms)
        wiring = _settings(drive)
        self.circuit = LiveCircuit(
            self.clock, self.device, pins, wiring.keys, wiring.address, glass_offset
        )
        self.panel = self.circuit.panel
        self.tones = self.circuit.tones
        self.nvm = Flash(nvm) if isinstance(nvm, bytes | bytearray) else nvm
        calls = itertools.count()
        self._serial = io.StringIO()
        self._new_importer = partial(
            new_importer,
            self.circuit,
            self.clock,
            drive,
            self.nvm,
            chip=chip,
            has_alarm=alarm,
            urandom=os.urandom if seed is None else lambda n: entropy(seed, next(calls), n),
            calendar=calendar,
            serial=self._serial,
        )
        for key in held:
            self.circuit.set_contact(key, True)
        self._boot()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        """Cut the power. The save memory, the last picture and `console` can still be read."""
        self.clock.switch_off()

    def restart(self) -> None:
        """Stop code.py and boot it again with the power on, as a write to the drive does."""
        self.clock.interrupt()
        self.circuit.reset_pins()
        self._boot()

    def wait(self, ms: int) -> None:
        """Let time pass. Raises `PowerCut`, or whatever the firmware failed to catch."""
        self.clock.run(ms)

    def press(self, key: str, bounce_ms: int = 0) -> None:
        """Close a contact. Only bouncing takes time: the contact flips every millisecond."""
        self._move(key, True, bounce_ms)

    def release(self, key: str, bounce_ms: int = 0) -> None:
        self._move(key, False, bounce_ms)

    def tap(self, *keys: str) -> None:
        tap(self, *keys)

    def image(self) -> Image.Image:
        """The panel, upright, in mode "1" or, on a colour device, "RGB"."""
        return picture(self.panel, self.circuit.rotation)

    def state(self) -> dict[str, object]:
        state: dict[str, object] = {"screen": self.screen}
        if self.console.run is not None:
            game = self.console.run.game
            state.update(game=game.NAME, score=game.score, pieces=game.pieces)
            state.update(well=well_picture(game))
        return state

    @property
    def console(self) -> Any:  # noqa: ANN401
        """The global of that name in code.py."""
        return self.modules["__main__"].console

    @property
    def screen(self) -> str:
        return str(self.console.screen.name)

    @property
    def serial(self) -> str:
        """All that the firmware has printed."""
        return self._serial.getvalue()

    @property
    def held(self) -> set[str]:
        return self.circuit.held

    @property
    def pins(self) -> dict[str, str]:
        """What each pin in use is used for."""
        return {name: pin.role for name, pin in self.circuit.pins.items() if pin.role}

    def _boot(self) -> None:
        importer = self._new_importer()
        #: The firmware's modules. Each boot has its own, and none is the computer's `engine`.
        self.modules = importer.modules
        try:
            self.clock.boot(lambda: importer.run_main("/code.py"), self._has_started)
        except SystemExit:
            lines = self.serial.splitlines()
            raise UserError(" ".join(line.rstrip(".") + "." for line in lines)) from None

    def _has_started(self) -> bool | None:
        """Whether our code.py has made its loop. None for any other program."""
        names = vars(self.modules["__main__"])
        return "loop" in names if "Loop" in names else None

    def _move(self, key: str, closed: bool, bounce_ms: int) -> None:
        for ms in range(bounce_ms):
            self.circuit.set_contact(key, closed == (ms % 2 == 0))
            self.wait(1)
        self.circuit.set_contact(key, closed)


def _settings(drive: Drive) -> Profile:
    profile = Profile()
    with suppress(OSError), drive.open("/settings.toml", "rb") as file:
        apply(decode(file.read(MAX_BYTES + 1)), profile)
    return profile
