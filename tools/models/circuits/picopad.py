"""From CircuitPython's board files and Pajenicko's libraries. Its image needs a Pico W's radio."""

from ..circuit import PICO_PINS, Circuit, numbered
from ..controllers.colour import st7789_320

CIRCUIT = Circuit(
    tried_on="shim",
    flash=(0x180000, 0x181000, 1016),
    has_radio=True,
    controller=st7789_320,
    rotation=90,
    init_sequence=b"\x01\x00\x36\x01\x60\x3a\x01\x05\x21\x00\x11\x00\x29\x00",
    pins=PICO_PINS
    | numbered(
        "SW_RIGHT=2 SW_LEFT=3 SW_UP=4 SW_DOWN=5 SW_B=6 SW_A=7 SW_Y=8 SW_X=9 AUDIO=15 BAT_SENSE=29"
    ),
    display_pins=numbered("sck=18 mosi=19 cs=21 dc=17 reset=20 backlight=16"),
    key_pins=(3, 2, 4, 5, 7, 6, 8, 9),
    speaker=15,
    battery=(29, 3),
    battery_drop=0.311,
)
