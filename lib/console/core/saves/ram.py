"""A save memory in RAM, for when the real one is missing or must be left alone."""

from __future__ import annotations


class Ram:
    """Like a chip that erases on every write, it is given a run only on pause.

    Its methods use no global, as this module is freed with the boot's code.
    """

    def __init__(self, data: bytes = b"") -> None:
        self.size = 4096
        self.appends = False
        self.copy_fault = ""
        self.data = bytearray(self.size)
        self.replace(data)

    def read(self, start: int, stop: int) -> bytearray:
        return self.data[start:stop]

    def write(self, start: int, data: bytes | bytearray) -> None:
        self.data[start : start + len(data)] = data

    def prepare_write(self, start: int, stop: int) -> None:
        pass

    def replace(self, image: bytes) -> None:
        self.data[:] = b"\xff" * self.size
        self.write(0, image)

    def read_copy(self) -> bytes:
        return b""

    def clear_copy(self) -> None:
        pass
