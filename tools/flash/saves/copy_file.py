"""The file on the drive in which the console keeps a second copy of the saves during an erase."""

from hw.memory.layout import BLOCK, BLOCKS, CHIP, MARK, RELEASES, SECTOR_BLOCKS

NAME = "save-copy.bin"


def fresh() -> bytes:
    """The file as the installer makes it."""
    return MARK.ljust(BLOCK, b"\0") * BLOCKS


def is_usable(data: bytes) -> bool:
    """Whether to keep a file of that name. Power cuts may have spoilt up to two of its sectors."""
    return len(data) == BLOCKS * BLOCK and len(_marked(data)) >= BLOCKS - 2 * SECTOR_BLOCKS


def protection(data: bytes | None, version: tuple[int, ...], chip: str) -> tuple[bool, str]:
    """Whether a power cut in an erase is harmless on a board, and a sentence that says why.

    `data` is the file on its drive, if it is there. `chip` is as boot_out.txt names it.
    """
    risk = "a power cut while the console says to keep the power on can lose the saves"
    if CHIP not in chip.lower():
        return False, f"The second copy of the saves needs an {CHIP.upper()}, so {risk}."
    if tuple(version[:2]) not in RELEASES:
        releases = " or ".join(f"{major}.{minor}" for major, minor in RELEASES)
        return False, f"The second copy of the saves needs CircuitPython {releases}, so {risk}."
    if data is None or not is_usable(data):
        state = "missing" if data is None else "damaged"
        return False, f"{NAME} is {state}, so {risk}; run `pocketwell flash` to make it."
    tried = any(block[len(MARK) + 1] == 1 for block in _marked(data))
    return True, (
        f"{NAME} protects the saves from power cuts while no computer is attached"
        + (", and the console has used it." if tried else ". The console has not used it yet.")
    )


def _marked(data: bytes) -> list[bytes]:
    blocks = (data[at : at + BLOCK] for at in range(0, len(data), BLOCK))
    return [block for block in blocks if block.startswith(MARK)]
