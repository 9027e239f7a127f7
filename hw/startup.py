"""Opens the parts of the device at boot, and loads only the drivers that it needs."""

from __future__ import annotations

import os

import board
import busio
import displayio
import microcontroller
from digitalio import DigitalInOut
from fourwire import FourWire
from pwmio import PWMOut

from .buttons.events import Buttons
from .drive import MAX_BYTES, read_bytes, read_text
from .profile import Profile, device_files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .battery import Battery
    from .panels.contract import Panel
    from .sound.buzzer import Buzzer

_REFUSALS = (AttributeError, RuntimeError, ValueError)  # How the board turns down a pin.


def open_parts(buzzer: Buzzer, problems: list[str]) -> tuple[Panel, Buttons, Battery | None]:
    """Connect the buzzer and open the rest. What is wrong with the settings goes in `problems`.

    A part whose pins cannot be used is left out. Without a display there is nothing to run, so
    the problems are printed and the program ends.
    """
    profile = _read_profile(problems)
    if profile.cpu_mhz:
        # This comes first, since it changes the clock that the buses are derived from.
        microcontroller.cpu.frequency = profile.cpu_mhz * 1_000_000
    panel = battery = None
    buttons = Buttons()
    try:
        panel = _open_panel(profile)
    except _REFUSALS as error:
        names = "SDA, SCL and ADDRESS" if profile.sda else "SCK, MOSI, CS, DC and RESET"
        problems.append(f"The display did not open ({error}); see POCKETWELL_{names}")
    try:
        buttons = _open_buttons(profile) or buttons
    except _REFUSALS as error:
        names = "BUTTONS" if profile.buttons else "ROWS and COLUMNS"
        problems.append(f"The buttons did not open ({error}); see POCKETWELL_{names}")
    buttons.labels = profile.labels
    try:
        _connect_buzzer(profile, buzzer)
    except _REFUSALS as error:
        problems.append(f"POCKETWELL_PIEZO = {profile.piezo}: {error}")
    if profile.battery and hasattr(board, profile.battery[0]):
        from .battery import Battery

        sense, divider, empty, full = profile.battery
        battery = Battery(_pin(sense), divider, empty, full, _pin(profile.charging))
    for problem in problems:
        print("settings.toml:", problem)
    if panel is None:
        print("Pocketwell has stopped, as it has no display.")
        raise SystemExit
    return panel, buttons, battery


def _find_device() -> Profile:
    """The device that the board's id tells or, on a Pico, the one that the drive names."""
    devices = [Profile(file) for file in device_files(os.listdir("/hw/devices"))]
    named = read_text("/pocketwell-device.txt", b"pico-oled").strip().lower()
    for device in devices:
        if device.display == "built-in":
            if board.board_id in device.board_ids:
                return device
        elif device.name == named and not hasattr(board, "DISPLAY"):
            return device
    # The pins of a guess could be shorted by the keys of what is really there.
    print("pocketwell-device.txt names no device that this can be; flash again with --device.")
    raise SystemExit


def _read_profile(problems: list[str]) -> Profile:
    profile = _find_device()
    data = read_bytes("/settings.toml")
    has_pins = profile.display == "built-in" or hasattr(board, "GP18")
    if b"POCKETWELL" in data.replace(b"\0", b"").upper() or len(data) > MAX_BYTES or not has_pins:
        from .settings import apply, decode

        chip = os.uname().sysname.lower()
        problems += apply(decode(data), profile, lambda name: _identify(name, chip), chip)
    return profile


def _identify(name: str, chip: str) -> object:
    """What all names of a pin have in common: on an RP2 chip its number, and else the pin."""
    pin = getattr(board, name, None)
    if not isinstance(pin, microcontroller.Pin):
        return None
    for number in range(48 if chip.startswith("rp2") else 0):
        name = f"GPIO{number}"
        if getattr(microcontroller.pin, name, None) is pin:  # type: ignore[attr-defined]
            return number
    return pin


def _pin(name: str | None) -> Any:  # noqa: ANN401
    return getattr(board, name) if name else None


def _open_panel(profile: Profile) -> Panel | None:
    if profile.display == "built-in":
        from .panels.colour import ColourPanel

        return ColourPanel(_pin("DISPLAY"))
    displayio.release_displays()
    # Until a display exists, only the variables `i2c` and `spi` keep a bus from being collected.
    if profile.sda and profile.scl:
        from i2cdisplaybus import I2CDisplayBus

        from .panels.sh1107 import MonoPanel

        i2c = busio.I2C(_pin(profile.scl), _pin(profile.sda), frequency=profile.baudrate)
        two_wire = I2CDisplayBus(i2c, device_address=profile.address, reset=_pin(profile.reset))
        return MonoPanel(two_wire, profile.rotation, profile.offset, i2c, profile.address)
    if not (profile.sck and profile.mosi and profile.dc):
        return None
    spi = busio.SPI(_pin(profile.sck), MOSI=_pin(profile.mosi))
    bus = FourWire(
        spi,
        command=_pin(profile.dc),
        chip_select=_pin(profile.cs),
        reset=_pin(profile.reset),
        baudrate=profile.baudrate,
    )
    if profile.display == "st7789":
        from .panels.colour import ColourPanel
        from .panels.st7789 import open_display

        return ColourPanel(open_display(bus, _pin(profile.backlight)))
    from .panels.sh1107 import MonoPanel

    return MonoPanel(bus, profile.rotation, profile.offset)


def _open_buttons(profile: Profile) -> Buttons | None:
    if profile.buttons:
        from .buttons.pins import PinButtons

        return PinButtons([_pin(name) for name in profile.buttons])
    if not (profile.rows and profile.columns):
        return None
    from .buttons.matrix import MatrixButtons

    rows = [_pin(name) for name in profile.rows]
    columns = [_pin(name) for name in profile.columns]
    return MatrixButtons(rows, columns, profile.columns_to_anodes, profile.keys)


def _connect_buzzer(profile: Profile, buzzer: Buzzer) -> None:
    if profile.piezo:
        buzzer.pwm = PWMOut(_pin(profile.piezo), variable_frequency=True)
        if profile.speaker_enable:
            buzzer.enable = DigitalInOut(_pin(profile.speaker_enable))
            buzzer.enable.switch_to_output(False)
