"""The sector of flash behind `microcontroller.nvm`, and power cuts while it is written."""

import random
from collections.abc import Callable
from dataclasses import dataclass

from ..common.savefile import BLANK
from .clock import Clock
from .sectors import Sectors

ERASE_MS = 50


@dataclass(frozen=True)
class Write:
    start: int
    length: int
    erased: bool


class Flash:
    """The flash chip: `data` is nvm, and `sectors` is the drive.

    It outlives a handheld: hand the same one to the next, and the power has been cycled.
    """

    def __init__(self, data: bytes | bytearray = BLANK, sectors: Sectors | None = None) -> None:
        self.data = bytearray(data)
        self.sectors = sectors or Sectors()
        #: Erases and programs so far, of nvm and of the drive. The counts below are of nvm alone.
        self.operations = 0
        self.writes: list[Write] = []
        self.erases = 0
        #: Bytes programmed so far. `cut_after` counts the same way.
        self.programmed = 0
        #: Called with all the bytes after each write that was not cut.
        self.on_write: Callable[[bytes], None] | None = None
        self._cut_at: int | None = None
        self._torn_bits = 0
        self._erase_cut: float | None = None
        self._operation_cut: tuple[int, float, int | None] | None = None

    def cut_after(self, count: int, torn_bits: int = 0) -> None:
        """Cut the power once `count` more bytes are programmed and another is due.

        Of that next byte, only the bits in `torn_bits` are programmed.
        """
        self._cut_at = self.programmed + count
        self._torn_bits = torn_bits

    def cut_in_erase(self, progress: float) -> None:
        """Cut the power in the next erase, when this share of the bits has turned to 1."""
        self._erase_cut = progress

    def cut_in_operation(self, count: int, progress: float, seed: int | None = None) -> None:
        """Let `count` erases and programs finish, and cut the power part of the way into the next.

        With a seed, that share of the bits has changed, at random. Without one, that share of the
        bytes has, in order.
        """
        self._operation_cut = (self.operations + count, progress, seed)

    def disarm(self) -> None:
        self._cut_at = self._erase_cut = self._operation_cut = None

    def tear(self, data: bytearray, start: int, result: bytes) -> bool:
        """Count an operation. If the power is cut in it, do a part of it and return True."""
        self.operations += 1
        if self._operation_cut is None or self._operation_cut[0] >= self.operations:
            return False
        _, progress, seed = self._operation_cut
        self.disarm()
        if seed is None:
            count = int(progress * len(result))
            data[start : start + count] = result[:count]
        else:
            _change_some_bits(data, start, result, progress, seed)
        return True

    def write(self, start: int, data: bytes, always_erase: bool = False) -> bool:
        """Returns False if the power was cut.

        The RP2040 only programs bytes that are all blank. For any other write it erases the
        sector and programs all of it again.
        """
        stop = start + len(data)
        erase = always_erase or self.data.count(0xFF, start, stop) < len(data)
        self.writes.append(Write(start, len(data), erase))
        if erase:
            sector = bytes(self.data[:start] + data + self.data[stop:])
            whole = self._erase() and self._program(0, sector.rstrip(b"\xff"))
        else:
            whole = self._program(start, data)
        if not whole:
            self.disarm()
        elif self.on_write:
            self.on_write(bytes(self.data))
        return whole

    def _erase(self) -> bool:
        self.erases += 1
        if self.tear(self.data, 0, b"\xff" * len(self.data)):
            return False
        if self._erase_cut is None:
            self.data[:] = b"\xff" * len(self.data)
            return True
        _change_some_bits(self.data, 0, b"\xff" * len(self.data), self._erase_cut, seed=0)
        return False

    def _program(self, start: int, data: bytes) -> bool:
        if self.tear(self.data, start, data):
            return False
        count = len(data)
        if self._cut_at is not None:
            count = min(count, self._cut_at - self.programmed)
        self.data[start : start + count] = data[:count]
        self.programmed += count
        if count < len(data):
            self.data[start + count] &= data[count] | ~self._torn_bits
        return count == len(data)


def _change_some_bits(data: bytearray, start: int, result: bytes, share: float, seed: int) -> None:
    chance = random.Random(seed)
    for index, byte in enumerate(result, start):
        if different := data[index] ^ byte:
            data[index] ^= different & sum(1 << bit for bit in range(8) if chance.random() < share)


class ByteArray:
    """`microcontroller.nvm` itself. As on the board, it is no buffer and cannot change length."""

    def __init__(self, flash: Flash, clock: Clock, always_erase: bool) -> None:
        self._flash = flash
        self._clock = clock
        self._always_erase = always_erase

    def __len__(self) -> int:
        return len(self._flash.data)

    def __getitem__(self, index: int | slice) -> int | bytearray:
        if isinstance(index, slice):
            span = self._span(index)
            return self._flash.data[span.start : span.stop]
        return self._flash.data[index]

    def __setitem__(self, index: int | slice, value: int | bytes) -> None:
        if isinstance(index, int) and isinstance(value, int):
            self._write(range(len(self))[index], bytes([value]))
        elif isinstance(index, int) or isinstance(value, int | list | tuple | str):
            raise NotImplementedError("array/bytes required on right side")
        elif len(self._span(index)) != len(bytes(value)):
            raise ValueError("Slice and value different lengths.")
        else:
            self._write(self._span(index).start, bytes(value))

    def _span(self, index: slice) -> range:
        if index.step not in (None, 1):
            raise NotImplementedError("only slices with step=1 (aka None) are supported")
        return range(len(self))[index]

    def _write(self, start: int, data: bytes) -> None:
        if not self._clock.powered:
            return
        erases = self._flash.erases
        if not self._flash.write(start, data, self._always_erase):
            self._clock.cut_power()
        # The time passes afterwards, so that only an armed cut can tear a write.
        if self._flash.erases > erases:
            self._clock.elapse(ERASE_MS)
