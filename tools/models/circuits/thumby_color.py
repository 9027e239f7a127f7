"""From CircuitPython's board files and TinyCircuits' game engine."""

from ..circuit import Circuit, numbered
from ..controllers.colour import gc9107

CIRCUIT = Circuit(
    flash=(0xFF000, 0x100000, 30720),
    controller=gc9107,
    init_sequence=b"\xfe\x00\xef\x00\x3a\x01\x05\x11\x00\x29\x00",
    pins=numbered(
        "BUTTON_LEFT=0 BUTTON_UP=1 BUTTON_RIGHT=2 BUTTON_DOWN=3 BUTTON_BUMPER_LEFT=6 "
        "SPEAKER_ENABLE=20 BUTTON_A=21 BUTTON_BUMPER_RIGHT=22 SPEAKER=23 CHARGE_STAT=24 "
        "BUTTON_B=25 BUTTON_MENU=26 VOLTAGE_MONITOR=29"
    ),
    display_pins=numbered("sck=18 mosi=19 cs=17 dc=16 reset=4 backlight=7"),
    key_pins=(0, 2, 1, 3, 21, 25, 6, 26),
    speaker=23,
    speaker_enable=20,
    battery=(29, 2),
    charging=(24, False),
)
