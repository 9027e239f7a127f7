"""The devices as the computer knows them. Their profiles for the board are in hw/devices.py."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

import click

from .controllers.colour import ColourController, gc9107, st7789

#: The file on the drive that holds a device's name. Without it, the board's id decides.
DEVICE_FILE = "pocketwell-device.txt"
DEFAULT = "pico-oled"

_PICOS = ("raspberry_pi_pico", "raspberry_pi_pico_w", "raspberry_pi_pico2", "raspberry_pi_pico2_w")
#: The Pico's header. GP23 to GP25 are wired on the board itself.
_PICO_PINS = {f"GP{number}": number for number in (*range(23), 26, 27, 28)}

_Command = TypeVar("_Command", bound=Callable[..., object])


@dataclass(frozen=True)
class Device:
    """A device and its circuit, by GPIO number, as its maker's sources give it.

    The circuit is stated apart from the firmware's profile, so that the shim can show a wrong
    profile to be wrong. A home-made device has none, and is wired as its settings say.
    """

    name: str
    title: str
    board_ids: tuple[str, ...]  # The first is the usual one.
    chip: str
    styles: tuple[str, ...]  # Of the art files that its drive carries.
    tried_on: str
    size: int = 128
    controller: Callable[[], ColourController] | None = None  # None is the SH1107.
    rotation: int = 0  # Of the glass, clockwise from upright.
    init_sequence: bytes = b""  # What its CircuitPython sends to `board.DISPLAY`, in essence.
    pins: Mapping[str, int] = field(default_factory=lambda: _PICO_PINS)  # The names in `board`.
    display_pins: Mapping[str, int] = field(default_factory=dict)
    key_pins: tuple[int, ...] = ()  # In the order of the key numbers.
    speaker: int | None = None
    speaker_enable: int | None = None
    battery: tuple[int, int] | None = None  # The pin, and what the voltage is divided by.
    charging: tuple[int, bool] | None = None  # The pin, and its level while charging.


def _pins(text: str) -> dict[str, int]:
    return {name: int(number) for name, number in (pair.split("=") for pair in text.split())}


DEVICES = {
    device.name: device
    for device in (
        Device(
            DEFAULT,
            "The reference: a Pico, a 128x128 OLED and eight buttons",
            _PICOS,
            "rp2040",
            ("mono0", "mono90", "mono180", "mono270"),
            "shim, emulator",
        ),
        Device(
            "pico-lcd-1.3",
            "A Pico with Waveshare's 240x240 Pico-LCD-1.3",
            _PICOS,
            "rp2040",
            ("colour240",),
            "shim, emulator",
            size=240,
            controller=st7789,
            rotation=90,
            display_pins=_pins("sck=10 mosi=11 cs=9 dc=8 reset=12 backlight=13"),
            key_pins=(16, 20, 2, 18, 15, 17, 19, 21),
        ),
        Device(
            "picosystem",
            "Pimoroni's PicoSystem: 240x240, piezo, battery",
            ("pimoroni_picosystem",),
            "rp2040",
            ("colour240",),
            "shim, emulator",
            size=240,
            controller=st7789,
            init_sequence=b"\x01\x00\x36\x01\x04\x3a\x01\x05\x21\x00\x11\x00\x29\x00",
            pins=_pins(
                "GP0=0 GP1=1 VBUS_DETECT=2 AUDIO=11 SW_Y=16 SW_X=17 SW_A=18 SW_B=19 SW_DOWN=20 "
                "SW_RIGHT=21 SW_LEFT=22 SW_UP=23 CHARGE_STAT=24 BAT_SENSE=26"
            ),
            display_pins=_pins("sck=6 mosi=7 cs=5 dc=9 reset=4 backlight=12"),
            key_pins=(22, 21, 23, 20, 18, 19, 16, 17),
            speaker=11,
            battery=(26, 3),
            charging=(24, False),
        ),
        Device(
            "thumby-color",
            "TinyCircuits' Thumby Color: 128x128, speaker, battery",
            ("tinycircuits_thumby_color",),
            "rp2350",
            ("colour128",),
            "shim",
            controller=gc9107,
            init_sequence=b"\xfe\x00\xef\x00\x3a\x01\x05\x11\x00\x29\x00",
            pins=_pins(
                "BUTTON_LEFT=0 BUTTON_UP=1 BUTTON_RIGHT=2 BUTTON_DOWN=3 BUTTON_BUMPER_LEFT=6 "
                "SPEAKER_ENABLE=20 BUTTON_A=21 BUTTON_BUMPER_RIGHT=22 SPEAKER=23 CHARGE_STAT=24 "
                "BUTTON_B=25 BUTTON_MENU=26 VOLTAGE_MONITOR=29"
            ),
            display_pins=_pins("sck=18 mosi=19 cs=17 dc=16 reset=4 backlight=7"),
            key_pins=(0, 2, 1, 3, 21, 25, 6, 26),
            speaker=23,
            speaker_enable=20,
            battery=(29, 2),
            charging=(24, False),
        ),
    )
}


def by_board_id(board_id: str) -> Device | None:
    """The device that a board must be. None for a Pico, which may be either of two."""
    found = [device for device in DEVICES.values() if board_id in device.board_ids]
    return found[0] if len(found) == 1 else None


def device_option(
    default: str | None = DEFAULT,
    callback: Callable[[click.Context, click.Parameter, str | None], str | None] | None = None,
) -> Callable[[_Command], _Command]:
    """The `--device` option. The command is given the device's name as `device`."""
    return click.option(
        "--device",
        type=click.Choice(list(DEVICES), case_sensitive=False),
        default=default,
        show_default=bool(default),
        callback=callback,
        help="The kind of handheld; `pocketwell devices` describes them.",
    )
