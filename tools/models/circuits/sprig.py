"""From CircuitPython's board files and Hack Club's firmware."""

from ..circuit import PICO_PINS, Circuit, numbered
from ..controllers.colour import st7735

CIRCUIT = Circuit(
    flash=(0xFF000, 0x100000, 2048),
    controller=st7735,
    rotation=90,
    init_sequence=b"\x01\x00\x11\x00\x20\x00\x3a\x01\x05\x29\x00\x36\x01\xc0",
    displayio_rotation=270,
    pins=PICO_PINS
    | numbered(
        "BUTTON_W=5 BUTTON_A=6 BUTTON_S=7 BUTTON_D=8 AUDIO_DIN=9 AUDIO_BCLK=10 AUDIO_LRCLK=11 "
        "BUTTON_I=12 BUTTON_J=13 BUTTON_K=14 BUTTON_L=15"
    ),
    display_pins=numbered("sck=18 mosi=19 cs=20 dc=22 reset=26 backlight=17"),
    key_pins=(6, 8, 5, 7, 15, 14, 13, 12),
    i2s_pins=(10, 11, 9),
)
