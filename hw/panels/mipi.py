"""The commands that colour controllers such as the ST7789, ST7735 and GC9107 have in common."""

SLEEP_IN = 0x10
SLEEP_OUT = 0x11
INVERSION_ON = 0x21
DISPLAY_ON = 0x29
COLUMNS = 0x2A  # The first and the last of a window, as big-endian words.
ROWS = 0x2B
PIXELS = 0x2C
ADDRESS_MODE = 0x36  # MADCTL, which turns and mirrors what is written.
PIXEL_FORMAT = 0x3A
