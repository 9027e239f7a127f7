"""Writing the fields of a snapshot or a record, packed from the lowest bit of each byte up."""

from __future__ import annotations

NUMBER_BITS = 56
_LARGEST_NUMBER = (1 << NUMBER_BITS) - 1  # A count stays at this.


class Writer:
    """A body, built field by field. Within `size` bytes, `put` and `number` never allocate."""

    def __init__(self, size: int = 0) -> None:
        self._data = bytearray(size)
        self.clear()

    def clear(self) -> None:
        self._at = 0
        self._bits = self._count = 0  # What does not fill a byte yet.

    def put(self, value: int, width: int) -> None:
        """Add a field of up to 22 bits."""
        data = self._data
        bits = self._bits | value << self._count
        count = self._count + width
        while count >= 8:
            if self._at == len(data):
                data.append(0)
            data[self._at] = bits & 0xFF
            self._at += 1
            bits >>= 8
            count -= 8
        self._bits = bits
        self._count = count

    def number(self, value: int) -> None:
        """Add a count, seven bits at a time. An eighth bit says that more follow."""
        if value > _LARGEST_NUMBER:
            value = _LARGEST_NUMBER
        while value > 0x7F:
            self.put(value & 0x7F | 0x80, 8)
            value >>= 7
        self.put(value, 8)

    def put_bytes(self, data: bytes) -> None:
        """Add bytes, after fields that fill whole bytes."""
        self._data[self._at : self._at + len(data)] = data
        self._at += len(data)

    def size_in_bits(self) -> int:
        return 8 * self._at + self._count

    def body(self) -> bytes:
        return bytes(self._data[: self._at]) + (bytes((self._bits,)) if self._count else b"")
