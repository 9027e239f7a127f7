"""From Waveshare's example for the Pico-LCD-1.3."""

from ..circuit import Circuit, numbered
from ..controllers.colour import st7789

CIRCUIT = Circuit(
    controller=st7789,
    rotation=90,
    display_pins=numbered("sck=10 mosi=11 cs=9 dc=8 reset=12 backlight=13"),
    key_pins=(16, 20, 2, 18, 15, 17, 19, 21),
)
