"""The devices as the computer knows them: each file of hw/devices/, with its circuit."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from typing import TypeVar

import click

from hw.profile import Profile, device_files

from .. import layout
from .circuit import Circuit

#: The file on the drive that holds a device's name. Without it, the board's id decides.
DEVICE_FILE = "pocketwell-device.txt"
DEFAULT = Profile().name

_Command = TypeVar("_Command", bound=Callable[..., object])


@dataclass(frozen=True, kw_only=True)
class Device(Circuit):
    """A device's circuit, and the fields of its profile that most tools need."""

    file: str  # Its module in hw/devices/.
    name: str
    title: str
    board_ids: tuple[str, ...]
    chip: str
    boot_button: str
    width: int
    height: int

    def profile(self) -> Profile:
        """A profile of the caller's own, to lay settings over."""
        return Profile(self.file)

    @property
    def size(self) -> int:
        """The side of the square, in the middle of the panel, that the console draws on."""
        return 240 if min(self.width, self.height) >= 240 else 128

    @property
    def styles(self) -> tuple[str, ...]:
        """Of the art files that its drive carries."""
        if self.controller:
            return (f"colour{self.size}",)
        return ("mono0", "mono90", "mono180", "mono270")


def _load(file: str) -> Device:
    module = f".circuits.{file}"
    if not find_spec(module, __package__):
        raise SystemExit(
            f"hw/devices/{file}.py has no circuit; add tools/models/circuits/{file}.py"
        )
    circuit = vars(import_module(module, __package__).CIRCUIT)
    profile = vars(Profile(file))
    fields = ("name", "title", "board_ids", "chip", "boot_button", "width", "height")
    return Device(file=file, **circuit, **{field: profile[field] for field in fields})


_FOUND = map(_load, device_files(os.listdir(layout.FIRMWARE / "hw" / "devices")))
#: By name, with the default first.
DEVICES = {each.name: each for each in sorted(_FOUND, key=lambda each: each.name != DEFAULT)}


def by_board_id(board_id: str) -> Device | None:
    """The device that a board must be. None for a Pico, which may be either of two."""
    found = [device for device in DEVICES.values() if board_id in device.board_ids]
    return found[0] if len(found) == 1 else None


def device_option(default: str | None = DEFAULT) -> Callable[[_Command], _Command]:
    """The `--device` option. The command is given the device's name as `device`."""
    return click.option(
        "--device",
        type=click.Choice(list(DEVICES), case_sensitive=False),
        default=default,
        show_default=bool(default),
        help="The kind of handheld; `pocketwell devices` describes them.",
    )
