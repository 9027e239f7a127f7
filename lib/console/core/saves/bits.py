"""The fields of a snapshot or a record, packed from the lowest bit of each byte up."""

from __future__ import annotations

_NUMBER_BITS = 56
_LARGEST_NUMBER = (1 << _NUMBER_BITS) - 1  # A count stays at this.


class Writer:
    """A body of up to `size` bytes, built field by field. Only `body` allocates."""

    def __init__(self, size: int) -> None:
        self._data = bytearray(size)
        self.clear()

    def clear(self) -> None:
        self._at = 0
        self._bits = self._count = 0  # What does not fill a byte yet.

    def put(self, value: int, width: int) -> None:
        """Add a field of up to 22 bits."""
        bits = self._bits | value << self._count
        count = self._count + width
        while count >= 8:
            self._data[self._at] = bits & 0xFF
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

    def body(self) -> bytes:
        """The fields so far, without the zero bytes at their end."""
        return (bytes(self._data[: self._at]) + bytes((self._bits,))).rstrip(b"\0")


class Reader:
    """The fields of a body, in the order that they were written. Past its end, every bit is 0.

    A valid check does not prove that an entry makes sense, so `below`, `number` and `require`
    raise ValueError.
    """

    def __init__(self, body: bytes) -> None:
        self._body = body
        self._at = self._bits = self._count = 0

    def take(self, width: int) -> int:
        bits, count = self._bits, self._count
        while count < width:
            if self._at < len(self._body):
                bits |= self._body[self._at] << count
                self._at += 1
            count += 8
        self._bits = bits >> width
        self._count = count - width
        return bits & (1 << width) - 1

    def below(self, limit: int, width: int) -> int:
        value = self.take(width)
        self.require(value < limit)
        return value

    def number(self) -> int:
        value = shift = 0
        while True:
            group = self.take(8)
            value |= (group & 0x7F) << shift
            if group < 0x80:
                return value
            shift += 7
            self.require(shift < _NUMBER_BITS)

    def require(self, condition: object) -> None:
        if not condition:
            raise ValueError("damaged save")
