"""`busio`, `fourwire` and `i2cdisplaybus`, with the model of the controller at their far end."""

from __future__ import annotations

import errno

from ..models.controllers.sh1107 import SH1107
from .circuit import LiveCircuit, Pin, claim


class SPI:
    def __init__(self, clock: Pin, MOSI: Pin) -> None:
        # The RP2040's two SPI blocks take turns every eight pins, in the order MISO, CS, SCK, MOSI.
        if clock.number % 4 != 2 or MOSI.number % 4 != 3 or (MOSI.number ^ clock.number) & 8:
            raise ValueError("Invalid pins")
        self.pins = claim([("sck", clock), ("mosi", MOSI)])


class I2C:
    def __init__(self, scl: Pin, sda: Pin, *, frequency: int = 100_000) -> None:
        # Its two I2C blocks take turns every two pins, in the order SDA, SCL.
        if sda.number % 2 or scl.number % 4 != sda.number % 4 + 1:
            raise ValueError("Invalid pins")
        self.pins = claim([("scl", scl), ("sda", sda)])
        self.frequency = frequency
        self._locked = False

    def try_lock(self) -> bool:
        was_free, self._locked = not self._locked, True
        return was_free

    def unlock(self) -> None:
        self._locked = False

    def writeto(
        self, address: int, buffer: bytes, *, start: int = 0, end: int | None = None
    ) -> None:
        if not self._locked:
            raise RuntimeError("Function requires lock")
        circuit = self.pins[0].circuit
        if address != circuit.i2c_address or not isinstance(circuit.panel, SH1107):
            raise OSError(errno.ENODEV, "No such device")
        circuit.panel.i2c_write(bytes(buffer[start:end]))


class DisplayBus:
    """What the two buses share."""

    def __init__(self, port: SPI | I2C, roles: list[tuple[str, Pin | None]]) -> None:
        self.circuit: LiveCircuit = port.pins[0].circuit
        if self.circuit.display_pins:
            raise RuntimeError("Too many display busses; forgot displayio.release_displays() ?")
        self.circuit.display_pins = port.pins + claim(roles)
        if dict(roles)["reset"]:
            self.circuit.panel.reset()

    def write(self, commands: bytes, data: bytes) -> None:
        """The way in for `BusDisplay`, which can send several commands, and data on I2C."""
        raise NotImplementedError


class FourWire(DisplayBus):
    def __init__(
        self,
        spi: SPI,
        *,
        command: Pin,
        chip_select: Pin | None = None,
        reset: Pin | None = None,
        baudrate: int = 24_000_000,
    ) -> None:
        super().__init__(spi, [("dc", command), ("cs", chip_select), ("reset", reset)])
        self.baudrate = baudrate
        self._connected = all(map(self.circuit.is_wired, ("sck", "mosi", "cs", "dc")))

    def send(self, command: int, data: bytes) -> None:
        self.write(bytes((command,)), bytes(memoryview(data)))

    def write(self, commands: bytes, data: bytes) -> None:
        if self._connected:
            self.circuit.panel.command(commands)
            if data:
                self.circuit.panel.data(data)


class I2CDisplayBus(DisplayBus):
    def __init__(self, i2c: I2C, *, device_address: int, reset: Pin | None = None) -> None:
        if device_address != i2c.pins[0].circuit.i2c_address:
            raise ValueError(f"Unable to find I2C Display at {device_address:x}")
        super().__init__(i2c, [("reset", reset)])
        self._i2c, self._address = i2c, device_address

    def send(self, command: int, data: bytes) -> None:
        """As on the board, all of the bytes go as commands."""
        self.write(bytes((command,)) + bytes(data), b"")

    def write(self, commands: bytes, data: bytes) -> None:
        if not self._i2c.try_lock():
            raise RuntimeError("the I2C bus was left locked")
        marked = bytes([part for byte in commands for part in (0x80, byte)])
        self._i2c.writeto(self._address, marked + b"\x40" + data if data else marked)
        self._i2c.unlock()
