"""The file on the drive in which the console keeps a second copy of the saves during an erase."""

from hw.memory.layout import BLOCK, BLOCKS, MARK, NAME, SECTOR_BLOCKS

__all__ = ["MARK", "NAME", "fresh", "is_usable", "protection"]


def fresh() -> bytes:
    """The file as the installer makes it."""
    return MARK.ljust(BLOCK, b"\0") * BLOCKS


def is_usable(data: bytes) -> bool:
    """Whether to keep a file of that name. A power cut may have set bits in one of its sectors."""
    mark = int.from_bytes(MARK)
    marks = [int.from_bytes(data[at : at + len(MARK)]) for at in range(0, len(data), BLOCK)]
    return (
        len(data) == BLOCKS * BLOCK
        and all(found & mark == mark for found in marks)
        and marks.count(mark) >= BLOCKS - SECTOR_BLOCKS
        and mark in (marks[0], marks[-1])
    )


def protection(data: bytes | None, chip: str) -> str:
    """A sentence on whether a power cut in an erase is harmless on a board.

    `data` is the file on its drive, if it is there. `chip` is as boot_out.txt names it.
    """
    risk = "a power cut while the console says to keep the power on can lose the saves"
    if not chip.lower().startswith("rp2"):
        return f"The second copy of the saves needs an RP2040 or RP2350, so {risk}."
    if data is None or not is_usable(data):
        state = "missing" if data is None else "damaged"
        return f"{NAME} is {state}, so {risk}; run `pocketwell flash` to make it."
    return f"{NAME} protects the saves from power cuts."
