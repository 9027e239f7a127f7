"""What a device is made of. Each file in hw/devices/ sets some of these fields."""

from __future__ import annotations

#: The buttons, in the order of their key numbers.
KEYS = ("left", "right", "up", "down", "drop", "back", "hold", "pause")


def device_files(listing: list[str]) -> list[str]:
    """The modules that a listing of hw/devices/ holds, compiled or not."""
    return sorted({file.partition(".")[0] for file in listing if file[0].isalpha()})


class Profile:
    """The device that the module `file` of hw/devices/ describes. settings.toml may change it.

    Pins go by their names in `board`, and None is no such wire.
    """

    def __init__(self, file: str = "pico_oled") -> None:
        self.name = ""  # For `--device` and pocketwell-device.txt.
        self.title = ""
        #: CircuitPython's ids of the boards that it is built on, the usual one first.
        self.board_ids: tuple[str, ...] = tuple(
            "raspberry_pi_pico" + model for model in ("", "_w", "2", "2_w")
        )
        self.chip = "rp2040"  # Of the usual board.
        self.boot_button = "BOOTSEL"  # Held at power-on, it starts the bootloader.

        self.display = "built-in"  # That is `board.DISPLAY`. Or "sh1107" or "st7789", on pins.
        self.width = self.height = 128
        #: For a colour controller, the MADCTL that makes its picture upright. A built-in display
        #: needs this only if displayio turns it, and then second the one that the board had set.
        self.address_modes: tuple[int, ...] = ()
        self.sck: str | None = None
        self.mosi: str | None = None
        self.cs: str | None = None
        self.dc: str | None = None
        self.reset: str | None = None
        self.backlight: str | None = None
        self.sda: str | None = None  # With this and `scl`, the SH1107 is on I2C.
        self.scl: str | None = None
        self.address = 0x3C
        self.baudrate = 0
        self.offset = 0  # Of the SH1107. Its driver's default, 0x60, is for 128x64 glass.
        self.rotation = 0  # Of the SH1107.

        self.buttons: tuple[str, ...] = ()  # A pin for each of KEYS, or else a matrix:
        self.rows: tuple[str, ...] = ()
        self.columns: tuple[str, ...] = ()
        self.columns_to_anodes = True  # Each diode's cathode is toward its row.
        self.keys = tuple(range(8))  # The place of each of KEYS in the matrix, row by row.
        #: What is printed on each of KEYS, in up to five letters. "<>^v" stand for arrows.
        self.labels: tuple[str, ...] = ()

        #: For the device's picture, roughly and in millimetres from the top left of its front:
        self.case = (0, 0, "")  # Its width, height and colour.
        self.screen = (0, 0, 0)  # The middle of the glass, and its width.
        self.centres: tuple[tuple[int, int], ...] = ()  # The middle of each of KEYS.

        self.piezo: str | None = None  # A piezo or a speaker on PWM. Without one, there may be:
        self.sound = ""  # A driver, "pio" or "i2s".
        self.sound_pins: tuple[str, ...] = ()  # As that driver takes them.

        self.battery: tuple[str, int, int, int] | None = None  # As `Battery` takes them.
        self.charging: str | None = None  # A pin that is low while the battery charges.
        self.usb_power: str | None = None  # A pin that must be high too, if that one is not enough.
        self.cpu_mhz = 0  # Zero leaves the chip at its usual speed.

        device = __import__("hw.devices." + file, None, None, ["name"])
        for field, value in device.__dict__.items():  # On the board, `dir` takes 20 ms.
            if field[0] != "_":
                getattr(self, field)  # A misspelt field raises.
                setattr(self, field, value)
