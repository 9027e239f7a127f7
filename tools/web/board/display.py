"""`fourwire` and `busdisplay`, with the model of the controller at their far end."""

from __future__ import annotations

import framebuf

from ...models.controllers.colour import ColourController

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...models.controllers.sh1107 import SH1107
    from .displayio import Group

_HAS_DELAY = 0x80
_CONTRAST = 0x81


class Bus:
    def __init__(self, controller: SH1107 | ColourController) -> None:
        self.controller = controller

    def send(self, command: int, data: bytes | bytearray | memoryview) -> None:
        self.controller.command(bytes((command,)))
        if data:
            self.controller.data(bytes(data))


class BusDisplay:
    """A colour display that is not turned, or an SH1107 that is turned by 90 degrees."""

    def __init__(
        self, bus: Bus, init_sequence: bytes, *, width: int, brightness: float, **options: object
    ) -> None:
        self.bus = bus
        self.width = width
        self.root_group: Group | None = None
        self._is_colour = isinstance(bus.controller, ColourController)
        at = 0
        while at < len(init_sequence):
            command, count = init_sequence[at], init_sequence[at + 1]
            end = at + 2 + (count & ~_HAS_DELAY)
            if self._is_colour:
                bus.send(command, init_sequence[at + 2 : end])
            else:
                bus.controller.command(bytes((command,)) + init_sequence[at + 2 : end])
            at = end + bool(count & _HAS_DELAY)
        self.brightness = brightness

    @property
    def brightness(self) -> float:
        return self._brightness

    @brightness.setter
    def brightness(self, brightness: float) -> None:
        self._brightness = brightness
        controller = self.bus.controller
        if isinstance(controller, ColourController):
            controller.backlight = brightness
        else:
            controller.command(bytes((_CONTRAST, int(0xFF * brightness))))

    def refresh(self) -> None:
        """Send the whole picture, where the board sends what has changed."""
        if self.root_group is not None:
            (self._send_colour if self._is_colour else self._send_pages)(self.root_group)

    def _send_colour(self, root: Group) -> None:
        size = self.width
        pixels = bytearray(2 * size * size)
        frame = framebuf.FrameBuffer(pixels, size, size, framebuf.RGB565)

        def fill(x: int, y: int, width: int, height: int, colour: int) -> None:
            word = colour >> 8 & 0xF800 | colour >> 5 & 0x7E0 | colour >> 3 & 0x1F
            frame.fill_rect(x, y, width, height, word >> 8 | (word & 255) << 8)

        root.paint(fill, root.x, root.y, 1)
        limits = bytes((0, 0, 0, size - 1))
        self.bus.send(0x2A, limits)
        self.bus.send(0x2B, limits)
        self.bus.send(0x2C, pixels)

    def _send_pages(self, root: Group) -> None:
        size = self.width
        pixels = bytearray(size * size // 8)
        frame = framebuf.FrameBuffer(pixels, size, size, framebuf.MONO_VLSB)

        def fill(x: int, y: int, width: int, height: int, colour: int) -> None:
            frame.fill_rect(size - y - height, x, height, width, colour >> 15 & 1)

        root.paint(fill, root.x, root.y, 1)
        for page in range(size // 8):
            self.bus.controller.command(bytes((0x10, 0, 0xB0 | page)))
            self.bus.controller.data(pixels[page * size : (page + 1) * size])
