"""`busio`, `fourwire` and `i2cdisplaybus`, with the model of the controller at their far end."""

import errno

from ..models.controllers.sh1107 import SH1107
from .circuit import Circuit, Pin, claim

_COMMAND = 0


class _Port:
    def __init__(self, roles: list[tuple[str, Pin | None]]) -> None:
        self._pins = claim(roles)
        self.circuit = self._pins[0].circuit

    def deinit(self) -> None:
        while self._pins:
            self._pins.pop().release()


class SPI(_Port):
    def __init__(self, clock: Pin, MOSI: Pin | None = None, MISO: Pin | None = None) -> None:
        # The RP2040's two SPI blocks take turns every eight pins, in the order MISO, CS, SCK, MOSI.
        for pin, place in ((clock, 2), (MOSI, 3), (MISO, 0)):
            if pin and (pin.number % 4 != place or (pin.number ^ clock.number) & 8):
                raise ValueError("Invalid pins")
        super().__init__([("sck", clock), ("mosi", MOSI), ("miso", MISO)])


class I2C(_Port):
    def __init__(self, scl: Pin, sda: Pin, *, frequency: int = 100_000) -> None:
        # Its two I2C blocks take turns every two pins, in the order SDA, SCL.
        if sda.number % 2 or scl.number % 4 != sda.number % 4 + 1:
            raise ValueError("Invalid pins")
        super().__init__([("scl", scl), ("sda", sda)])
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
        panel = self.circuit.panel
        if address != self.circuit.i2c_address or not isinstance(panel, SH1107):
            raise OSError(errno.ENODEV, "No such device")
        panel.i2c_write(bytes(memoryview(buffer)[start:end]))


class DisplayBus:
    """What the two buses share. The methods with an underscore are those that Blinka asks for."""

    def __init__(self, port: _Port, roles: list[tuple[str, Pin | None]]) -> None:
        self.circuit: Circuit = port.circuit
        if self.circuit.display_releases:
            raise RuntimeError("Too many display busses; forgot displayio.release_displays() ?")
        pins = claim(roles)
        self.circuit.display_releases += [port.deinit, *(pin.release for pin in pins)]
        self._locked = False
        if dict(roles)["reset"]:
            self.reset()

    def reset(self) -> None:
        self.circuit.panel.reset()

    def _send(self, kind: int, chip_select: int, data: bytes) -> None:
        raise NotImplementedError

    def _free(self) -> bool:
        return not self._locked

    def _begin_transaction(self) -> bool:
        # Blinka's constructor locks until it fails, so a lock that always succeeds hangs it.
        was_free, self._locked = not self._locked, True
        return was_free

    def _end_transaction(self) -> None:
        self._locked = False


class FourWire(DisplayBus):
    def __init__(
        self,
        spi_bus: SPI,
        *,
        command: Pin,
        chip_select: Pin | None = None,
        reset: Pin | None = None,
        baudrate: int = 24_000_000,
        polarity: int = 0,
        phase: int = 0,
    ) -> None:
        super().__init__(spi_bus, [("dc", command), ("cs", chip_select), ("reset", reset)])
        self.baudrate = baudrate
        self._panel = self.circuit.panel
        self._connected = all(map(self.circuit.is_wired, ("sck", "mosi", "cs", "dc")))

    def send(self, command: int, data: bytes, *, toggle_every_byte: bool = False) -> None:
        if self._connected:
            self._panel.command(bytes((command,)))
            if data := bytes(memoryview(data)):
                self._panel.data(data)

    def _send(self, kind: int, chip_select: int, data: bytes) -> None:
        if self._connected:
            (self._panel.command if kind == _COMMAND else self._panel.data)(bytes(data))


class I2CDisplayBus(DisplayBus):
    def __init__(self, i2c_bus: I2C, *, device_address: int, reset: Pin | None = None) -> None:
        if device_address != i2c_bus.circuit.i2c_address:
            raise ValueError(f"Unable to find I2C Display at {device_address:x}")
        super().__init__(i2c_bus, [("reset", reset)])
        self._i2c, self._address = i2c_bus, device_address

    def send(self, command: int, data: bytes) -> None:
        """As on the board, all of the bytes go as commands."""
        self._send(_COMMAND, 0, bytes((command,)) + bytes(data))

    def _send(self, kind: int, chip_select: int, data: bytes) -> None:
        commands = bytes(part for byte in data for part in (0x80, byte))
        if not self._i2c.try_lock():
            raise RuntimeError("the I2C bus was left locked")
        self._i2c.writeto(self._address, commands if kind == _COMMAND else b"\x40" + bytes(data))
        self._i2c.unlock()
