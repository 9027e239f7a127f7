"""Reading the fields that bits.py writes. Play does not load this."""

from __future__ import annotations

from .bits import NUMBER_BITS


class Reader:
    """The fields of a body, in the order that they were written. Past its end, every bit is 0.

    A valid check does not prove that an entry makes sense, so all but `take` may raise ValueError.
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
            self.require(shift < NUMBER_BITS)

    def numbers(self, count: int) -> list[int]:
        """Counts that follow whole bytes, read several times as quickly as by `number`."""
        values = [0] * count
        at = self._at
        i = shift = 0
        for byte in self._body[at : at + NUMBER_BITS // 7 * count]:
            at += 1
            values[i] |= (byte & 0x7F) << shift
            if byte < 0x80:
                i += 1
                shift = 0
                if i == count:
                    break
            else:
                shift += 7
                if shift == NUMBER_BITS:
                    self.require(False)
        self._at = at
        return values

    def take_bytes(self, count: int) -> bytes:
        """Bytes that follow whole bytes. No entry holds more than 4,096."""
        self.require(count <= 4096)
        data = self._body[self._at : self._at + count]
        self._at += len(data)
        return data + bytes(count - len(data))

    def rest(self) -> bytes:
        return self._body[self._at :]

    def require(self, condition: object) -> None:
        if not condition:
            raise ValueError("damaged save")
