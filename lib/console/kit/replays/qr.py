"""Encodes bytes as a QR code, as ISO/IEC 18004 describes, in the few ways that we need.

The code is of version 6 to 9, which all have two blocks of one size. It is in byte mode, at error
correction level L and with mask 0.
"""

from __future__ import annotations

DARK = 1
MOST_BYTES = 230

_FIXED = 2  # The module is part of a pattern, and holds no data.
# For each version: its number, the data bytes and the correction bytes of a block, and its 18 bits
# of version information, which versions before 7 lack.
_VERSIONS = ((6, 68, 18, 0), (7, 78, 20, 0x07C94), (8, 97, 24, 0x085BC), (9, 116, 30, 0x09A99))
_FORMAT = 0x77C4  # The 15 bits that say level L and mask 0.
_FIELD_POLYNOMIAL = 0x11D


class QrCode:
    """The code of some bytes: `size` rows of `size` `modules`, each with or without DARK."""

    def __init__(self, data: bytes) -> None:
        if len(data) > MOST_BYTES:
            raise ValueError("a QR code holds at most 230 bytes")
        version, block_size, correction_size, version_bits = next(
            each for each in _VERSIONS if len(data) <= 2 * each[1] - 2
        )
        self.size = 17 + 4 * version
        self.modules = bytearray(self.size * self.size)
        data = _padded(data, 2 * block_size)
        words = bytearray(2 * (block_size + correction_size))
        for first in range(2):
            block = data[first * block_size : (first + 1) * block_size]
            remainder = bytearray(block) + bytes(correction_size)
            _divide(remainder, correction_size)
            for i, byte in enumerate(block + remainder[block_size:]):
                words[2 * i + first] = byte
        self._add_patterns(version_bits)
        self._add_words(words)

    def _add_patterns(self, version_bits: int) -> None:
        last = self.size - 1
        for i in range(self.size):
            self._set(6, i, ~i)
            self._set(i, 6, ~i)
        # Each bit of a pattern's number says whether one ring is dark, from the centre out.
        for x, y in ((3, 3), (last - 3, 3), (3, last - 3)):
            self._add_rings(x, y, 4, 0b01011)
        centres = (6, last // 2, last - 6) if version_bits else (last - 6,)
        for x in centres:
            for y in centres:
                if (x, y) not in ((6, 6), (6, last - 6), (last - 6, 6)):
                    self._add_rings(x, y, 2, 0b101)
        for i in range(15):
            if i < 8:
                self._set(8, i + (i > 5), _FORMAT >> i)
                self._set(last - i, 8, _FORMAT >> i)
            else:
                self._set(14 - i + (i == 8), 8, _FORMAT >> i)
                self._set(8, last - 14 + i, _FORMAT >> i)
        self._set(8, last - 7, DARK)
        for i in range(18 if version_bits else 0):
            self._set(last - 10 + i % 3, i // 3, version_bits >> i)
            self._set(i // 3, last - 10 + i % 3, version_bits >> i)

    def _add_rings(self, x: int, y: int, radius: int, dark_rings: int) -> None:
        for row in range(max(0, y - radius), min(self.size, y + radius + 1)):
            for column in range(max(0, x - radius), min(self.size, x + radius + 1)):
                self._set(column, row, dark_rings >> max(abs(column - x), abs(row - y)))

    def _set(self, x: int, y: int, bits: int) -> None:
        self.modules[y * self.size + x] = _FIXED | bits & DARK

    def _add_words(self, words: bytearray) -> None:
        """The bits go up and down strips of two columns, from the right."""
        size, modules = self.size, self.modules
        words.append(0)  # Up to seven modules are left over.
        bit = 0
        for strip in range(size // 2):
            right = size - 1 - 2 * strip
            right -= right <= 6  # Column 6 is the timing pattern.
            for step in range(size):
                y = step if strip & 1 else size - 1 - step
                for x in range(right, right - 2, -1):
                    if not modules[y * size + x]:
                        modules[y * size + x] = (words[bit >> 3] >> (~bit & 7) ^ ~(x + y)) & DARK
                        bit += 1


def _padded(data: bytes, size: int) -> bytes:
    """The mode's four bits, the length, the data and four zero bits, and then padding."""
    bits = (4 << 8 | len(data)) << 8 * len(data) | int.from_bytes(data, "big")
    return ((bits << 4).to_bytes(len(data) + 2, "big") + b"\xec\x11" * (size // 2))[:size]


def _divide(words: bytearray, degree: int) -> None:
    """Leave the Reed-Solomon remainder in the last `degree` bytes, which start as zeros."""
    powers, logs = bytearray(510), bytearray(256)
    value = 1
    for i in range(255):
        powers[i] = powers[i + 255] = value
        logs[value] = i
        value = value << 1 ^ (_FIELD_POLYNOMIAL if value & 0x80 else 0)
    divisor = bytearray(degree + 1)  # The product of (x - 2 ** i). No coefficient is zero.
    divisor[0] = 1
    for i in range(degree):
        for j in range(i + 1, 0, -1):
            divisor[j] ^= powers[logs[divisor[j - 1]] + i]
    divisor_logs = bytes([logs[coefficient] for coefficient in divisor])
    for start in range(len(words) - degree):
        if words[start]:
            factor, at = logs[words[start]], start
            for log in divisor_logs:
                words[at] ^= powers[factor + log]
                at += 1
