"""What an RP2040's or RP2350's boot ROM does with the blocks of a UF2 that is copied to it."""

import struct

from support.install.drives import RP2040

SECTOR = 4096


def write_blocks(flash, data, family):
    """Change `flash`, and return whether the ROM then had all the blocks and restarted.

    Programming only clears bits. The RP2040's ROM notes what it has erased by the block's number,
    and not by its address (erratum E14), so a block may erase a sector again or not at all.
    """
    erased, written, total = set(), set(), None
    for *magic, flags, address, size, number, count, its_family, page, end in struct.iter_unpack(
        "<8I256s220xI", data
    ):
        if (*magic, end, its_family) != (0x0A324655, 0x9E5D5157, 0x0AB16F30, family):
            continue
        assert (flags, size, address % 256) == (0x2000, 256, 0)
        if count != total:  # It takes this for the start of another file.
            erased, written, total = set(), set(), count
        offset = address - 0x10000000
        sector = number // 16 if family == RP2040 else offset // SECTOR
        if sector not in erased:
            erased.add(sector)
            start = offset - offset % SECTOR
            flash[start : start + SECTOR] = b"\xff" * SECTOR
        old = int.from_bytes(flash[offset : offset + 256])
        flash[offset : offset + 256] = (old & int.from_bytes(page)).to_bytes(256)
        written.add(number)
        if len(written) == total:
            return True
    return False
