"""The save memory: the 4,096 bytes of `microcontroller.nvm`, and a second copy during an erase."""

from __future__ import annotations

import os

import microcontroller

SIZE = 4096

_ERASE_FLAG = bytes(16)


class _Slices:
    """`_Slices()[start:stop]` gives a slice, as the board's `slice` cannot be called."""

    def __getitem__(self, span: slice) -> slice:
        return span


_SLICES = _Slices()


class Memory:
    """The board's save memory. `size` is 0 on a board without enough nvm.

    Where `appends` is true, a write onto bytes that are all 0xFF leaves the rest untouched. Any
    other write, and every write on other chips, erases and rewrites all of the memory.

    `copy_fault` is empty, or says why the second copy could not be used and what cures that.
    """

    def __init__(self) -> None:
        nvm = microcontroller.nvm
        self.size = 0
        if nvm is not None and len(nvm) >= SIZE:
            self._nvm = nvm
            self.size = SIZE
        self.appends = os.uname().sysname.lower().startswith("rp2")
        self.copy_fault = ""
        self._keeps_copy = self.appends
        try:
            import memorymap  # noqa: F401
        except ImportError:  # Every RP2 board has it. A browser has not, and needs no copy.
            self._keeps_copy = False
        self._copy_in_use = False
        self.prepare_write(0, 0)

    def read(self, start: int, stop: int) -> bytearray:
        return self._nvm[start:stop]

    def write(self, start: int, data: bytes | bytearray) -> None:
        if start == self._start and start + len(data) == self._stop:
            self._nvm[self._span] = data
        else:
            self._nvm[start : start + len(data)] = data

    def prepare_write(self, start: int, stop: int) -> None:
        """Make the slice for a write of these bytes, which then allocates nothing."""
        self._start, self._stop, self._span = start, stop, _SLICES[start:stop]

    def replace(self, image: bytes) -> None:
        """Erase, and write `image`. Where it can be, the image is on the drive meanwhile.

        The last bytes are set first, so that an erase which has barely begun can be recognized.
        """
        self._copy_in_use = self._keeps_copy and self._write_copy(image)
        padded = image + b"\xff" * (SIZE - len(image))
        flag_at = SIZE - len(_ERASE_FLAG)
        if self._copy_in_use and min(self.read(flag_at, SIZE)) == 0xFF:
            self.write(flag_at, _ERASE_FLAG)
        self.write(0, padded)
        self.clear_copy()

    def read_copy(self) -> bytes:
        """The image that an interrupted `replace` left on the drive, or nothing.

        A copy is read only from a file from which it can be removed again. So none outlasts the
        next boot, and an older one cannot come back.
        """
        if not self._keeps_copy:
            return b""
        from .second_copy import Unusable, read_copy

        try:
            image = read_copy()
        except Unusable as fault:
            self.copy_fault = str(fault)
            return b""
        self._copy_in_use = image is not None
        return image or b""

    def clear_copy(self) -> None:
        """Remove the image from the drive, so that it can never replace later saves."""
        if self._copy_in_use:
            self._copy_in_use = not self._write_copy(b"")

    def _write_copy(self, image: bytes) -> bool:
        from .second_copy import Unusable, write_copy

        try:
            write_copy(image)
        except Unusable as fault:
            self.copy_fault = str(fault)
            return False
        return True
