"""The stand-ins, under the names by which the firmware imports them."""

from __future__ import annotations

from . import bus, busdisplay, displayio, gpio, i2s, keypad, pio
from .circuit import LiveCircuit, Pin


class Namespace:
    """A module, or any other object that has only attributes."""

    def __init__(self, **members: object) -> None:
        for name, value in members.items():
            setattr(self, name, value)


def modules(
    circuit: LiveCircuit, font: bytes, nvm: object, chip: str
) -> dict[str, dict[str, object]]:
    """The members of each module for one boot. Its interpreter adds the rest to `os` and `time`."""
    board: dict[str, object] = {"board_id": circuit.device.board_ids[0]}
    board.update(circuit.pins)
    if circuit.device.init_sequence:
        board["DISPLAY"] = busdisplay.built_in_display(circuit)
    return {
        "analogio": {"AnalogIn": gpio.AnalogIn},
        "audiobusio": {"I2SOut": i2s.I2SOut},
        "board": board,
        "busdisplay": {"BusDisplay": busdisplay.BusDisplay},
        "busio": {"SPI": bus.SPI, "I2C": bus.I2C},
        "digitalio": {"DigitalInOut": gpio.DigitalInOut, "Pull": gpio.Pull},
        "displayio": {
            "Bitmap": displayio.Bitmap,
            "Group": displayio.Group,
            "Palette": displayio.Palette,
            "TileGrid": displayio.TileGrid,
            "release_displays": circuit.release_displays,
        },
        "fourwire": {"FourWire": bus.FourWire},
        "i2cdisplaybus": {"I2CDisplayBus": bus.I2CDisplayBus},
        "keypad": {"Event": keypad.Event, "KeyMatrix": keypad.KeyMatrix, "Keys": keypad.Keys},
        "microcontroller": {
            "nvm": nvm,
            "Pin": Pin,
            "pin": Namespace(**{f"GPIO{pin.number}": pin for pin in circuit.gpio}),
            "cpu": Namespace(frequency=150_000_000 if chip == "rp2350" else 125_000_000),
            "disable_interrupts": circuit.disable_interrupts,
            "enable_interrupts": circuit.enable_interrupts,
        },
        "os": {"uname": lambda: Namespace(sysname="rp2350a" if chip == "rp2350" else chip)},
        "pwmio": {"PWMOut": gpio.PWMOut},
        "rp2pio": {"StateMachine": pio.StateMachine},
        "supervisor": {"ticks_ms": circuit.clock.ticks_ms},
        "synthio": {"Note": i2s.Note, "Synthesizer": i2s.Synthesizer},
        "terminalio": {"FONT": displayio.Font(font)},
        "time": {"sleep": circuit.clock.sleep},
    }
