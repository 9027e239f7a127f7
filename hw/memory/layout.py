"""The layout of the file that holds the second copy. The board and the installer share it.

The file has BLOCKS blocks. The installer cannot know which of them share a sector of the flash, so
each one starts with the mark:

    MARK (14 bytes)   part (1)   unused (1)   data (496)

`part` is 0 in an idle block. The eight blocks of a copy are parts 1 to 8, and their data is

    CRC-32 of the image (4 bytes)   its length (2)   the image
"""

NAME = "save-copy.bin"
MARK = b"Pocketwell sav"
HEADER = 16
BLOCK = 512
BLOCKS = 32
SECTOR_BLOCKS = 8
