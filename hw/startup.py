"""Opens the parts of the device at boot, and loads only the drivers that it needs."""

from __future__ import annotations

import os

import board
import busio
import displayio
import microcontroller
from fourwire import FourWire
from pwmio import PWMOut

from .buttons.events import Buttons
from .drive import TOO_LONG, read_text
from .profile import Profile, device_files
from .sound.buzzer import Buzzer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from busdisplay import BusDisplay

    from .battery import Battery
    from .panels.contract import Panel

_REFUSALS = (AttributeError, RuntimeError, ValueError)  # How the board turns down a pin.


def read_flash_date() -> str:
    return read_text("/pocketwell-date.txt").strip()[:32]


def open_parts(problems: list[str]) -> tuple[Panel, Buttons, Buzzer, Battery | None]:
    """Open the parts of the device. What is wrong with the settings goes in `problems`.

    A part whose pins cannot be used is left out. Without a display there is nothing to run, so
    the problems are printed and the program ends.
    """
    profile = _read_profile(problems)
    if profile.cpu_mhz:
        # This comes first, since it changes the clock that the buses are derived from.
        microcontroller.cpu.frequency = profile.cpu_mhz * 1_000_000
    panel = _open_panel(profile, problems)
    buttons, buzzer, battery = Buttons(), Buzzer(), None
    try:
        buttons = _open_buttons(profile) or buttons
    except _REFUSALS as error:
        names = "BUTTONS" if profile.buttons else "ROWS and COLUMNS"
        problems.append(f"The buttons did not open ({error}); see POCKETWELL_{names}")
    buttons.labels = profile.labels
    if profile.piezo:
        try:
            buzzer = Buzzer(PWMOut(_pin(profile.piezo), variable_frequency=True))
        except _REFUSALS:
            cause = "the display has this pin or its PWM slice"  # Our other pins were checked.
            problems.append(f"POCKETWELL_PIEZO = {profile.piezo}: {cause}")
    elif profile.sound:
        buzzer = _open_speaker(profile)
    if profile.battery:
        from .battery import Battery

        sense, divider, empty, full = profile.battery
        status, usb = _pin(profile.charging), _pin(profile.usb_power)
        battery = Battery(_pin(sense), divider, empty, full, status, usb)
    for problem in problems:
        print("settings.toml:", problem)
    if panel is None:
        print("Pocketwell has stopped, as it has no display.")
        raise SystemExit
    return panel, buttons, buzzer, battery


def _find_device() -> Profile:
    """The device that the board's id tells or, on a Pico, the one that the drive names."""
    devices = [Profile(file) for file in device_files(os.listdir("/hw/devices"))]
    named = read_text("/pocketwell-device.txt", "pico-oled").strip().lower()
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
    text = read_text("/settings.toml")
    has_pins = profile.display == "built-in" or hasattr(board, "GP18")
    if "POCKETWELL" in text.upper() or text.endswith(TOO_LONG) or not has_pins:
        from .settings import apply

        chip = os.uname().sysname.lower()
        problems += apply(text, profile, lambda name: _identify(name, chip), chip)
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


def _open_panel(profile: Profile, problems: list[str]) -> Panel | None:
    """Only a bus that does not open is laid to the wiring. Any other fault is ours, and raises."""
    if profile.display == "built-in":
        return _colour_panel(_pin("DISPLAY"), profile.address_modes)
    displayio.release_displays()
    try:
        wires, bus = _open_bus(profile)
    except _REFUSALS as error:
        names = "SDA, SCL and ADDRESS" if profile.sda else "SCK, MOSI, CS, DC and RESET"
        problems.append(f"The display did not open ({error}); see POCKETWELL_{names}")
        return None
    if bus is None:
        return None
    if profile.display == "st7789":
        from .panels.st7789 import open_display

        mode, backlight = profile.address_modes[0], _pin(profile.backlight)
        return _colour_panel(open_display(bus, profile.width, profile.height, mode, backlight), ())
    from .panels.sh1107 import MonoPanel

    i2c = wires if profile.sda else None
    return MonoPanel(bus, profile.rotation, profile.offset, i2c, profile.address)


def _open_bus(profile: Profile) -> tuple[Any, Any]:
    """The I2C or SPI, and the display's bus on it. Until there is a display, keep hold of both."""
    reset = _pin(profile.reset)
    if profile.sda and profile.scl:
        from i2cdisplaybus import I2CDisplayBus

        i2c = busio.I2C(_pin(profile.scl), _pin(profile.sda), frequency=profile.baudrate)
        return i2c, I2CDisplayBus(i2c, device_address=profile.address, reset=reset)
    if not (profile.sck and profile.mosi and profile.dc):
        return None, None
    spi = busio.SPI(_pin(profile.sck), MOSI=_pin(profile.mosi))
    dc, cs = _pin(profile.dc), _pin(profile.cs)
    return spi, FourWire(spi, command=dc, chip_select=cs, reset=reset, baudrate=profile.baudrate)


def _colour_panel(display: BusDisplay, address_modes: tuple[int, ...]) -> Panel:
    if display.width == display.height and display.width in (128, 240) and not address_modes:
        from .panels.colour import ColourPanel

        return ColourPanel(display)
    from .panels.bordered import BorderedPanel

    return BorderedPanel(display, address_modes)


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


def _open_speaker(profile: Profile) -> Buzzer:
    pins = [_pin(name) for name in profile.sound_pins]
    if profile.sound == "i2s":
        from .sound.i2s import I2sSpeaker

        return I2sSpeaker(*pins)
    from .sound.pio import PioSpeaker

    return PioSpeaker(*pins)
