"""The save memory: the 4,096 bytes of `microcontroller.nvm`, and a second copy during an erase."""

from __future__ import annotations

import os

import microcontroller

SIZE = 4096

#: The file that holds the second copy. memory_copy.py has its layout.
COPY_PATH = "/save-copy.bin"
_PART_AT = 14

_ERASE_FLAG = bytes(16)


class Memory:
    """The board's save memory. `size` is 0 on a board without enough nvm.

    Where `appends` is true, a write onto bytes that are all 0xFF leaves the rest untouched. Any
    other write, and every write on other chips, erases and rewrites all of the memory.
    """

    def __init__(self) -> None:
        nvm = microcontroller.nvm
        self.size = 0
        if nvm is not None and len(nvm) >= SIZE:
            self._nvm = nvm
            self.size = SIZE
        self.appends = os.uname().sysname.lower().startswith("rp2")
        self._copy_in_use = False

    def read(self, start: int, stop: int) -> bytearray:
        return self._nvm[start:stop]

    def write(self, start: int, data: bytes | bytearray) -> None:
        self._nvm[start : start + len(data)] = data

    def replace(self, image: bytes) -> None:
        """Erase, and write `image`. Where it can be, the image is on the drive meanwhile.

        The last bytes are set first, so that an erase which has barely begun can be recognized.
        """
        padded = image + b"\xff" * (SIZE - len(image))
        if self.appends:
            from .second_copy import write_copy

            self._copy_in_use = write_copy(COPY_PATH, image)
        flag_at = SIZE - len(_ERASE_FLAG)
        if self._copy_in_use and min(self.read(flag_at, SIZE)) == 0xFF:
            self.write(flag_at, _ERASE_FLAG)
        self.write(0, padded)
        self.clear_copy()

    def read_copy(self) -> bytes:
        """The image that an interrupted `replace` left on the drive, or nothing.

        Every boot asks, so this looks at one block in eight before it loads more code.
        """
        try:
            with open(COPY_PATH, "rb") as file:
                for at in range(_PART_AT, 4 * SIZE, SIZE):
                    file.seek(at)
                    self._copy_in_use |= any(file.read(1))
        except OSError:
            return b""
        if not self._copy_in_use:
            return b""
        from .second_copy import read_copy

        return read_copy(COPY_PATH)

    def clear_copy(self) -> None:
        """Remove the image from the drive, so that it can never replace later saves."""
        if self._copy_in_use:
            from .second_copy import write_copy

            self._copy_in_use = not write_copy(COPY_PATH, b"")
