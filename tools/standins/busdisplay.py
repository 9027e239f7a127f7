"""`busdisplay`, for an SH1107 or a colour controller, refreshed only when it is asked."""

from __future__ import annotations

import struct

from ..models.controllers.colour import ColourController
from .bus import SPI, DisplayBus, FourWire
from .gpio import claim_pwm

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .circuit import LiveCircuit, Pin
    from .displayio import Box, Group

_BRING_UP_MS = 220
_BACKLIGHT_HERTZ = 50_000
_HAS_DELAY = 0x80  # In the count of an init sequence's step.
_COLUMN_HIGH, _PAGE, _CONTRAST = 0x10, 0xB0, 0x81
_COLUMNS, _ROWS, _PIXELS = 0x2A, 0x2B, 0x2C


class BusDisplay:
    """Like the real one, it cannot see what others send, and sends only what has changed."""

    def __init__(
        self,
        bus: DisplayBus,
        init_sequence: bytes,
        *,
        width: int,
        height: int,
        rotation: int = 0,
        backlight_pin: Pin | None = None,
        brightness: float = 1.0,
        auto_refresh: bool = True,
        SH1107_addressing: bool = False,
        **pixel_format: object,
    ) -> None:
        self.bus = bus
        self.width, self.height = width, height
        self.auto_refresh = auto_refresh
        self._rotation = rotation
        self._paged = SH1107_addressing
        self._root_group: Group | None = None
        self._shown: set[Box] | None = None
        if backlight_pin:
            claim_pwm("backlight", backlight_pin, _BACKLIGHT_HERTZ)
            bus.circuit.display_pins.append(backlight_pin)
        if self._paged:
            bus.circuit.rotation = rotation  # A home-made device's glass is turned to suit.
        at = 0
        while at < len(init_sequence):
            command, count = bytes(init_sequence[at : at + 1]), init_sequence[at + 1]
            end = at + 2 + (count & ~_HAS_DELAY)
            data = bytes(init_sequence[at + 2 : end])
            bus.write(*((command + data, b"") if self._paged else (command, data)))
            at = end + bool(count & _HAS_DELAY)
        self.brightness = brightness
        bus.circuit.clock.elapse(_BRING_UP_MS)

    @property
    def brightness(self) -> float:
        return self._brightness

    @brightness.setter
    def brightness(self, brightness: float) -> None:
        if not 0 <= brightness <= 1:
            raise ValueError("brightness must be 0-1")
        self._brightness = brightness
        circuit = self.bus.circuit
        if self._paged:
            self.bus.write(bytes((_CONTRAST, int(0xFF * brightness))), b"")
        elif isinstance(circuit.panel, ColourController) and circuit.is_wired("backlight"):
            circuit.panel.backlight = brightness

    @property
    def root_group(self) -> Group | None:
        return self._root_group

    @root_group.setter
    def root_group(self, group: Group | None) -> None:
        if group is not self._root_group:
            self._root_group, self._shown = group, None

    def refresh(self) -> None:
        if self.auto_refresh:
            raise NotImplementedError("the stand-in has no auto_refresh")
        painted: list[Box] = []
        if self._root_group is not None:
            self._root_group.paint(painted, self._root_group.x, self._root_group.y, 1)
        boxes = [box for box in map(self._turned, painted) if box[2] > 0 and box[3] > 0]
        whole = self._turned((0, 0, self.width, self.height, 0))
        changed = {whole} if self._shown is None else self._shown ^ set(boxes)
        self._shown = set(boxes)
        (self._send_pages if self._paged else self._send_windows)(whole, boxes, changed)

    def _turned(self, box: Box) -> Box:
        """The part of a box that is on the panel, as the controller addresses it."""
        across, down = self.width, self.height
        x, y = max(box[0], 0), max(box[1], 0)
        width, height = min(box[0] + box[2], across) - x, min(box[1] + box[3], down) - y
        for _ in range(self._rotation // 90):
            x, y, width, height, across, down = down - y - height, x, height, width, down, across
        return x, y, width, height, box[4]

    def _send_pages(self, whole: Box, boxes: list[Box], changed: set[Box]) -> None:
        pages = [bytearray(whole[2]) for _ in range(whole[3] // 8)]
        for x, y, width, height, colour in boxes:
            lit = (colour >> 16) * 19 + (colour >> 8 & 255) * 182 + (colour & 255) * 54 >= 128 * 255
            for line in range(y, y + height):
                page, bit = pages[line >> 3], 1 << (line & 7)
                for column in range(x, x + width):
                    page[column] = page[column] | bit if lit else page[column] & ~bit
        for x, y, width, height, _ in changed:
            for number in range(y >> 3, (y + height + 7) >> 3):
                place = bytes((_COLUMN_HIGH | x >> 4, x & 15, _PAGE | number))
                self.bus.write(place, bytes(pages[number][x : x + width]))

    def _send_windows(self, whole: Box, boxes: list[Box], changed: set[Box]) -> None:
        lines = [bytearray(2 * whole[2]) for _ in range(whole[3])]
        for x, y, width, height, colour in boxes:
            word = colour >> 8 & 0xF800 | colour >> 5 & 0x7E0 | colour >> 3 & 0x1F
            pixels = struct.pack(">H", word) * width
            for line in lines[y : y + height]:
                line[2 * x : 2 * (x + width)] = pixels
        for x, y, width, height, _ in changed:
            self.bus.write(bytes((_COLUMNS,)), struct.pack(">HH", x, x + width - 1))
            self.bus.write(bytes((_ROWS,)), struct.pack(">HH", y, y + height - 1))
            parts = [bytes(line[2 * x : 2 * (x + width)]) for line in lines[y : y + height]]
            self.bus.write(bytes((_PIXELS,)), b"".join(parts))


def built_in_display(circuit: LiveCircuit) -> object:
    """`board.DISPLAY`. It is brought up at power-on, and a restart leaves it as it was."""
    if not circuit.built_in_display:
        device = circuit.device
        pins = {role: circuit.gpio[number] for role, number in device.display_pins.items()}
        spi = SPI(pins["sck"], pins["mosi"])
        circuit.built_in_display = BusDisplay(
            FourWire(spi, command=pins["dc"], chip_select=pins["cs"], reset=pins["reset"]),
            device.init_sequence,
            width=device.width,
            height=device.height,
            rotation=device.displayio_rotation,
            backlight_pin=pins["backlight"],
        )
    return circuit.built_in_display
