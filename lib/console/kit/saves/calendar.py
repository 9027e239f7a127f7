"""The medal of each date that a dated mode was played on, in three dates to a byte.

A date is a digit in base 6: 0 if it was not played, and otherwise 1 more than its medal. The bytes
are kept in spans:   number of the first byte, which is day // 3 (16 bits)   count (8)   the bytes
"""

from __future__ import annotations

NOT_PLAYED = -1

_WEIGHTS = (1, 6, 36)
_SPAN_HEAD = 3
_SPARE_BYTES = 16  # A calendar that is cut down gets room for 48 more dates.


class Calendar:
    """One mode's medals, from 0 for none to 4."""

    def __init__(self, spans: bytes = b"") -> None:
        self._spans = spans
        self._changed: dict[int, int] = {}

    def medal(self, day: int) -> int:
        return self._byte(day // 3) // _WEIGHTS[day % 3] % 6 - 1

    def award(self, day: int, medal: int) -> None:
        """Note that a date was played. It keeps the better of its medals."""
        gain = medal - self.medal(day)
        if gain > 0:
            self._changed[day // 3] = self._byte(day // 3) + gain * _WEIGHTS[day % 3]

    def streak(self, day: int) -> int:
        """The dates played in a row up to this one or, if it is not played yet, the one before."""
        last = day = day - (self.medal(day) == NOT_PLAYED)
        while self.medal(day) != NOT_PLAYED:
            day -= 3 if day % 3 == 2 and self._is_full(day // 3) else 1
        return last - day

    def days(self) -> list[int]:
        """Every date that was played, in order."""
        days = [3 * number + i for number in sorted(self._all()) for i in range(3)]
        return [day for day in days if self.medal(day) != NOT_PLAYED]

    def pack(self, most: int, day: int) -> tuple[bytes, bool]:
        """At most so many bytes, and whether the dates furthest from `day` had to be left out."""
        found = self._all()
        spans = _spans_of(found)
        if len(spans) <= most:
            return spans, False
        numbers = sorted(found, key=lambda number: abs(number - day // 3))
        while len(spans) > most - _SPARE_BYTES:
            # One number takes at most a span of its own.
            for _ in range(1 + (len(spans) - most + _SPARE_BYTES - 1) // (_SPAN_HEAD + 1)):
                del found[numbers.pop()]
            spans = _spans_of(found)
        return spans, True

    def _is_full(self, number: int) -> bool:
        byte = self._byte(number)
        return byte % 6 > 0 and byte % 36 >= 6 and byte % 216 >= 36

    def _byte(self, number: int) -> int:
        if number in self._changed:
            return self._changed[number]
        spans, at = self._spans, 0
        while at + _SPAN_HEAD < len(spans):
            offset = number - (spans[at] | spans[at + 1] << 8)
            if 0 <= offset < min(spans[at + 2], len(spans) - at - _SPAN_HEAD):
                return spans[at + _SPAN_HEAD + offset] % 216
            at += _SPAN_HEAD + spans[at + 2]
        return 0

    def _all(self) -> dict[int, int]:
        found = {}
        spans = self._spans
        while len(spans) > _SPAN_HEAD:
            first, stop = spans[0] | spans[1] << 8, _SPAN_HEAD + spans[2]
            for number, byte in enumerate(spans[_SPAN_HEAD:stop], first):
                if byte:
                    found[number & 0xFFFF] = byte
            spans = spans[stop:]
        found.update(self._changed)
        return found


def _spans_of(found: dict[int, int]) -> bytes:
    """A gap that is no longer than the head of a span is filled with zeros."""
    spans = bytearray()
    count_at = following = -1
    for number in sorted(found):
        gap = number - following
        if not spans or gap > _SPAN_HEAD or spans[count_at] + gap >= 0xFF:
            spans.extend(bytes((number & 0xFF, number >> 8, 0)))
            count_at, gap = len(spans) - 1, 0
        spans.extend(bytes(gap) + bytes((found[number],)))
        spans[count_at] += gap + 1
        following = number + 1
    return bytes(spans)
