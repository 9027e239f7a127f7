"""The drive's sectors of flash, as far as the second copy of the saves can reach them."""

from collections.abc import Sequence

from hw.memory.layout import BLOCK, BLOCKS, SECTOR_BLOCKS

from ..flash.saves import copy_file

SECTOR = SECTOR_BLOCKS * BLOCK
DIRECTORY = 1  # The sector after the FAT's.
_IN_A_ROW = range(19, 19 + BLOCKS)  # As on a real drive, the file starts in mid-sector.


class Sectors:
    """A small drive, on which the file of the second copy has the given blocks, in order.

    With no blocks there is no such file. All other bytes stand for the FAT, the directory and other
    files.
    """

    def __init__(self, blocks: Sequence[int] = _IN_A_ROW, contents: bytes | None = None) -> None:
        self.blocks = list(blocks)
        #: The number of each sector that has been erased, in order.
        self.erased: list[int] = []
        self.data = bytearray(b"not ours" * (SECTOR // 8) * (max(blocks, default=16) // 8 + 2))
        contents = copy_file.fresh() if contents is None else contents
        for index, block in enumerate(blocks):
            part = contents[index * BLOCK : (index + 1) * BLOCK]
            self.data[block * BLOCK : (block + 1) * BLOCK] = part.ljust(BLOCK, b"\0")

    def file(self) -> bytes:
        return b"".join(self.data[block * BLOCK : (block + 1) * BLOCK] for block in self.blocks)

    def others(self) -> bytes:
        """All that is not the file's."""
        blocks = set(range(len(self.data) // BLOCK)) - set(self.blocks)
        return b"".join(self.data[block * BLOCK : (block + 1) * BLOCK] for block in sorted(blocks))
