"""From CircuitPython's board files and Pimoroni's library."""

from ..circuit import Circuit, numbered
from ..controllers.colour import st7789

CIRCUIT = Circuit(
    flash=(0xFF000, 0x100000, 30720),
    controller=st7789,
    init_sequence=b"\x01\x00\x36\x01\x04\x3a\x01\x05\x21\x00\x11\x00\x29\x00",
    pins=numbered(
        "GP0=0 GP1=1 VBUS_DETECT=2 AUDIO=11 SW_Y=16 SW_X=17 SW_A=18 SW_B=19 SW_DOWN=20 "
        "SW_RIGHT=21 SW_LEFT=22 SW_UP=23 CHARGE_STAT=24 BAT_SENSE=26"
    ),
    display_pins=numbered("sck=6 mosi=7 cs=5 dc=9 reset=4 backlight=12"),
    key_pins=(22, 21, 23, 20, 18, 19, 16, 17),
    speaker=11,
    battery=(26, 3),
    charging=(24, False),
    usb_power=2,
)
