"""A model of the SH1107 controller: the bytes on its bus go in, and the lit pixels come out."""

import math

from .noise import noise

SIZE = 128

_TAKE_AN_ARGUMENT = frozenset((0x81, 0xA8, 0xAD, 0xD3, 0xD5, 0xD9, 0xDB, 0xDC))


class SH1107:
    """A model of the SH1107.

    `ram[page * 128 + column]` holds eight pixels of a column, with bit 0 the top one.

    `glass_offset` is the display offset that this glass is wired for. With any other offset
    the picture wraps round, as it does on a real panel.
    """

    size = SIZE

    def __init__(self, glass_offset: int = 0) -> None:
        self.glass_offset = glass_offset
        self.ram = noise(SIZE * SIZE // 8)
        self.command_bytes = 0
        self.data_bytes = 0
        self.reset()

    def reset(self) -> None:
        """A pulse on the reset pin: the registers take their power-on values, and RAM stays."""
        self.awake = False
        self.contrast = 0x80
        self.page = 0
        self.column = 0
        self.offset = 0
        self.start_line = 0
        self.multiplex = SIZE - 1
        self.vertical_addressing = False
        self.segments_remapped = False
        self.scan_reversed = False
        self.inverted = False
        self.all_lit = False
        self._awaiting_argument = 0

    def command(self, data: bytes | bytearray) -> None:
        """Bytes sent with D/C low. A command's argument is one of these too."""
        self.command_bytes += len(data)
        for byte in data:
            if self._awaiting_argument:
                self._set(self._awaiting_argument, byte)
                self._awaiting_argument = 0
            elif byte < 0x10:
                self.column = self.column & 0x70 | byte
            elif byte < 0x18:
                self.column = self.column & 0x0F | (byte & 7) << 4
            elif 0xB0 <= byte < 0xC0:
                self.page = byte & 0x0F
            elif byte in _TAKE_AN_ARGUMENT:
                self._awaiting_argument = byte
            else:
                self._switch(byte)

    def data(self, data: bytes | bytearray) -> None:
        """Bytes sent with D/C high. Either the column or the page advances, and never both."""
        count = len(data)
        self.data_bytes += count
        if not self.vertical_addressing and self.column + count <= SIZE:
            start = self.page * SIZE + self.column
            self.ram[start : start + count] = data
            self.column = (self.column + count) % SIZE
            return
        for byte in data:
            self.ram[self.page * SIZE + self.column] = byte
            if self.vertical_addressing:
                self.page = (self.page + 1) % 16
            else:
                self.column = (self.column + 1) % SIZE

    def i2c_write(self, data: bytes | bytearray) -> None:
        """The bytes of one I2C write, after the address.

        In a control byte, 0x40 marks data, and 0x80 says that another control byte follows the
        next byte. Without 0x80, the rest of the write is of one kind.
        """
        at = 0
        while at < len(data):
            control = data[at]
            end = at + 2 if control & 0x80 else len(data)
            (self.data if control & 0x40 else self.command)(data[at + 1 : end])
            at = end

    @property
    def light(self) -> float:
        """How bright a lit pixel looks, from 0 to 1.

        An OLED still glows at contrast 0, and the eye sees little gain past a third of full.
        """
        return 1 - 0.7 * math.exp(-self.contrast / 30) if self.awake else 0

    @property
    def traffic(self) -> int:
        """Every byte so far. While this stands still, so does the picture."""
        return self.command_bytes + self.data_bytes

    def _set(self, command: int, value: int) -> None:
        # The other commands with an argument tune the clock and the voltages.
        if command == 0x81:
            self.contrast = value
        elif command == 0xA8:
            self.multiplex = value & 0x7F
        elif command == 0xD3:
            self.offset = value & 0x7F
        elif command == 0xDC:
            self.start_line = value & 0x7F

    def _switch(self, command: int) -> None:
        on = bool(command & 1)
        if command in (0x20, 0x21):
            self.vertical_addressing = on
        elif command in (0xA0, 0xA1):
            self.segments_remapped = on
        elif command in (0xA4, 0xA5):
            self.all_lit = on
        elif command in (0xA6, 0xA7):
            self.inverted = on
        elif command in (0xAE, 0xAF):
            self.awake = on
        elif 0xC0 <= command < 0xD0:
            self.scan_reversed = bool(command & 8)
