"""A model of the ST7789, the ST7735 and the GC9107, which share the MIPI commands."""

from .noise import noise

#: The bits of MADCTL.
MIRROR_Y, MIRROR_X, EXCHANGE, BGR = 0x80, 0x40, 0x20, 0x08

_RESET, _SLEEP_IN, _SLEEP_OUT = 0x01, 0x10, 0x11
_INVERSION_OFF, _INVERSION_ON, _DISPLAY_OFF, _DISPLAY_ON = 0x20, 0x21, 0x28, 0x29
_COLUMNS, _ROWS, _WRITE, _MADCTL, _COLOUR_MODE, _CONTINUE = 0x2A, 0x2B, 0x2C, 0x36, 0x3A, 0x3C
_PIXEL_COMMANDS = (_WRITE, _CONTINUE)


class ColourController:
    """A controller with `columns` by `rows` of RAM, whose `glass` shows the first so many.

    `ram` has RGB565 pixels, high byte first, in `height` lines of `width`. They lie as the bus
    addresses them under the present `madctl`, so that a write is one slice for each line.
    `glass_inverts` is true of glass that shows true colours only with inversion on.
    """

    def __init__(
        self, columns: int, rows: int, glass: tuple[int, int], glass_inverts: bool
    ) -> None:
        self.glass = glass
        self.size = min(glass)
        self.glass_inverts = glass_inverts
        self.width, self.height = columns, rows
        self.ram = noise(2 * columns * rows)
        self.madctl = 0
        self.backlight = 0.0  # From 0 to 1. It is a pin, and no part of the controller.
        self.command_bytes = self.data_bytes = 0
        self._written = False
        self.reset()

    def reset(self) -> None:
        """The registers take their power-on values, and RAM stays."""
        self.sleeping = True
        self.display_on = self.inverted = False
        self.colour_mode = 6  # 18 bits a pixel. RGB565 is 5.
        self._turn(0)
        self._left = self._top = self._x = self._y = 0
        self._right, self._bottom = self.width - 1, self.height - 1
        self._command = 0
        self._arguments = b""

    @property
    def awake(self) -> bool:
        return self.display_on and not self.sleeping

    @property
    def light(self) -> float:
        """How bright the glass looks, from 0 to 1. The console's usual setting looks full."""
        return min(1, 0.4 + 2 * self.backlight) if self.awake and self.backlight else 0

    @property
    def traffic(self) -> int:
        """Every byte so far. While this and `backlight` stand still, so does the picture."""
        return self.command_bytes + self.data_bytes

    def index_of(self, column: int, row: int) -> int:
        """Where `ram` now has a pixel of the glass."""
        exchanged = self.madctl & EXCHANGE
        columns, rows = (self.height, self.width) if exchanged else (self.width, self.height)
        return _address(self.madctl, column, row, columns, rows)

    def command(self, data: bytes | bytearray) -> None:
        """Bytes sent with D/C low."""
        self.command_bytes += len(data)
        for byte in data:
            self._command, self._arguments = byte, b""
            if byte == _WRITE:
                self._x, self._y = self._left, self._top
            elif byte > _DISPLAY_ON:
                pass  # It acts when its data comes. Most commands are of this kind.
            elif byte == _RESET:
                self.reset()
            elif byte in (_SLEEP_IN, _SLEEP_OUT):
                self.sleeping = byte == _SLEEP_IN
            elif byte in (_INVERSION_OFF, _INVERSION_ON):
                self.inverted = byte == _INVERSION_ON
            elif byte in (_DISPLAY_OFF, _DISPLAY_ON):
                self.display_on = byte == _DISPLAY_ON

    def data(self, data: bytes | bytearray) -> None:
        """Bytes sent with D/C high: pixels, or the arguments of the last command."""
        self.data_bytes += len(data)
        command = self._command
        data = self._arguments + data
        if command in _PIXEL_COMMANDS:
            self._arguments = self._write(data if self.colour_mode == 5 else _from_18_bits(data))
            return
        self._arguments = data
        if command == _COLUMNS and len(data) >= 4:
            self._left, self._right = data[0] << 8 | data[1], data[2] << 8 | data[3]
        elif command == _ROWS and len(data) >= 4:
            self._top, self._bottom = data[0] << 8 | data[1], data[2] << 8 | data[3]
        elif command == _MADCTL and data:
            self._turn(data[0])
        elif command == _COLOUR_MODE and data:
            self.colour_mode = data[0] & 7

    def copy_lines(self, data: bytes, x: int, y: int, width: int, height: int) -> None:
        """Fill a rectangle that lies within RAM. The browser puts a quicker copy in its place."""
        ram, line, step = self.ram, 2 * width, 2 * self.width
        start = y * step + 2 * x
        for at in range(0, line * height, line):
            ram[start : start + line] = data[at : at + line]
            start += step

    def _write(self, data: bytes) -> bytes:
        """Fill the window, going round at its end. Returns the byte of an unfinished pixel."""
        left, right, x, y = self._left, self._right, self._x, self._y
        if left > right or self._top > self._bottom or x > right:
            return b""
        self._written = True
        ram, width, at, end = self.ram, self.width, 0, len(data) & -2
        line = 2 * (right + 1 - left)
        if x == left and right < width:
            lines = min(end // line, self._bottom + 1 - y, self.height - y)
            if lines > 0:
                self.copy_lines(data, x, y, line >> 1, lines)
                at = line * lines
                y = y + lines if y + lines <= self._bottom else self._top
        while at < end:
            count = min(2 * (right + 1 - x), end - at)
            kept = min(count, 2 * (width - x))  # What lies outside RAM is lost.
            if kept > 0 and y < self.height:
                start = 2 * (y * width + x)
                ram[start : start + kept] = data[at : at + kept]
            at += count
            x += count >> 1
            if x > right:
                x, y = left, y + 1 if y < self._bottom else self._top
        self._x, self._y = x, y
        return data[end:]

    def _turn(self, madctl: int) -> None:
        """Lay `ram` out for a new MADCTL. Each pixel keeps its place on the glass."""
        old, self.madctl = self.madctl, madctl
        columns, rows = (self.height, self.width) if old & EXCHANGE else (self.width, self.height)
        self.width, self.height = (rows, columns) if madctl & EXCHANGE else (columns, rows)
        if self._written and (old ^ madctl) & (MIRROR_X | MIRROR_Y | EXCHANGE):
            before = bytes(self.ram)
            for row in range(rows):
                for column in range(columns):
                    source = _address(old, column, row, columns, rows)
                    target = _address(madctl, column, row, columns, rows)
                    self.ram[target : target + 2] = before[source : source + 2]


def st7789() -> ColourController:
    """An ST7789 with 240x240 IPS glass."""
    return ColourController(240, 320, (240, 240), True)


def st7789_320() -> ColourController:
    """An ST7789 with IPS glass over all of its RAM."""
    return ColourController(240, 320, (240, 320), True)


def st7735() -> ColourController:
    """An ST7735 with 128x160 glass."""
    return ColourController(128, 160, (128, 160), False)


def gc9107() -> ColourController:
    """A GC9107 with 128x128 glass."""
    return ColourController(128, 160, (128, 128), False)


def _address(madctl: int, column: int, row: int, columns: int, rows: int) -> int:
    x = columns - 1 - column if madctl & MIRROR_X else column
    y = rows - 1 - row if madctl & MIRROR_Y else row
    return 2 * (x * rows + y if madctl & EXCHANGE else y * columns + x)


def _from_18_bits(data: bytes) -> bytes:
    pixels = bytearray()
    for at in range(0, len(data) - 2, 3):
        pixels.append(data[at] & 0xF8 | data[at + 1] >> 5)
        pixels.append(data[at + 1] << 3 & 0xE0 | data[at + 2] >> 3)
    return bytes(pixels)
