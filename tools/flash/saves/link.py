"""The save memory of a board, reached through CircuitPython's raw REPL."""

import errno
import os
import re
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import serial
from serial.tools import list_ports

from ...common.errors import UserError
from ...common.savefile import SIZE

PATIENCE_S = 10.0
_VENDORS = (0x239A, 0x2E8A)  # Adafruit, whose number CircuitPython has on a Pico, and Raspberry Pi.
_CHUNK = 256


def find_port() -> str:
    """Ports are told apart by their USB numbers, so nothing is sent to another kind of device."""
    ports = sorted(port.device for port in list_ports.comports() if port.vid in _VENDORS)
    if not ports:
        raise UserError("no board was found; plug it in and switch it on, or name it with --port")
    if len(ports) > 1:
        raise UserError(f"there are several boards ({', '.join(ports)}); name one with --port")
    return ports[0]


class Link:
    def __init__(self, port: serial.Serial) -> None:
        self._port = port

    def read(self) -> bytes:
        answer = self._run(
            f"d = nvm[0:{SIZE}]\nprint(binascii.crc32(d), binascii.hexlify(d).decode())"
        )
        with suppress(ValueError):
            check, digits = answer.split()
            data = bytes.fromhex(digits)
            if len(data) == SIZE and zlib.crc32(data) == int(check):
                return data
        raise self._error("the saves were garbled on the way; try again")

    def write(self, data: bytes) -> None:
        """The board gathers and checks all the bytes before it writes any."""
        self._run("d = b''")
        for start in range(0, SIZE, _CHUNK):
            self._run(f"d += binascii.unhexlify('{data[start : start + _CHUNK].hex()}')")
        self._run(f"if binascii.crc32(d) == {zlib.crc32(data)}: nvm[0:{SIZE}] = d")
        if self.read() != data:
            raise self._error("the board did not take the saves; try again")

    def enter(self) -> None:
        # Ctrl-C stops the console, the next key opens the REPL, and Ctrl-A makes it raw. A board
        # drops what is typed while it changes from one to the next, so keep asking.
        deadline = time.monotonic() + PATIENCE_S
        heard = b""
        while b"raw REPL; CTRL-B to exit\r\n>" not in heard:
            if time.monotonic() > deadline:
                raise self._error("CircuitPython does not answer; is this the handheld's port?")
            self._port.write(b"\x03")
            heard = self._listen(0.2)
            self._port.write(b"\r\x01")
            heard += self._listen(0.3)
        size = self._run("import binascii\nfrom microcontroller import nvm\nprint(len(nvm or ''))")
        if not size.isdigit() or int(size) < SIZE:
            raise self._error("this board has no save memory")

    def leave(self) -> None:
        """Ctrl-B leaves the raw REPL, and Ctrl-D starts the console again."""
        with suppress(OSError):
            self._port.write(b"\x02")
            self._listen(0.2)
            self._port.write(b"\x04")
            self._listen(0.2)

    def _run(self, code: str) -> str:
        # The tags set our answer apart from late prompts and the terminal's title.
        self._port.write(f"print(end='<' + '<')\n{code}\nprint(end='>' + '>')\x04".encode())
        deadline = time.monotonic() + PATIENCE_S
        heard = b""
        while heard.partition(b"<<")[2].count(b"\x04") < 2 or b"\x04>" not in heard:
            if time.monotonic() > deadline:
                raise self._error("the board stopped answering; check the cable and try again")
            heard += self._port.read(self._port.in_waiting or 1)
        output, error, _ = heard.partition(b"<<")[2].decode(errors="replace").split("\x04", 2)
        if error.strip():
            raise self._error(f"the board says {error.strip().splitlines()[-1]!r}")
        return output.partition(">>")[0].strip()

    def _listen(self, seconds: float) -> bytes:
        deadline = time.monotonic() + seconds
        heard = b""
        while time.monotonic() < deadline:
            heard += self._port.read(self._port.in_waiting or 1)
        return heard

    def _error(self, cause: str) -> UserError:
        return UserError(f"{self._port.port}: {cause}")


def _cause(error: Exception) -> str:
    """Why a port did not open. On Windows pyserial has the error's number only in its message."""
    quoted = re.search(r"could not open port .*Error\((\d+),", str(error))
    number = getattr(error, "errno", None) or (int(quoted[1]) if quoted else 0)
    # Windows lets one program open a port, and tells the next that access is denied.
    if number in (errno.EBUSY, errno.EAGAIN) or (quoted and number == errno.EACCES):
        return "another program is using it"
    return os.strerror(number) if number else "not a serial port"


@contextmanager
def connected(name: str | None) -> Iterator[Link]:
    """Stop the console on the board, and start it again afterwards."""
    name = name or find_port()
    try:
        port = serial.Serial(name, 115200, timeout=0.05, write_timeout=PATIENCE_S, exclusive=True)
    except (OSError, ValueError) as error:
        raise UserError(
            f"{name}: cannot be opened ({_cause(error)}); check the name and your access to it, "
            "and close any serial terminal"
        ) from None
    with port:
        link = Link(port)
        try:
            link.enter()
            yield link
        except OSError:
            raise UserError(f"{name}: the link broke; check the cable and try again") from None
        finally:
            link.leave()
