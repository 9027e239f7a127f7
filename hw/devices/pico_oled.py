"""The reference build, which its owner solders. settings.toml can move any of its wires."""

name = "pico-oled"
title = "The reference: a Pico, a 128x128 OLED and eight buttons"

display = "sh1107"
sck, mosi, cs, dc, reset = "GP18", "GP19", "GP17", "GP20", "GP21"
baudrate = 4_000_000  # The driver's default, 24 MHz, is far beyond the SH1107's rating.
rotation = 90

rows = ("GP2", "GP3")
columns = ("GP4", "GP5", "GP6", "GP7")
labels = ("<", ">", "^", "v", "DROP", "BACK", "HOLD", "PAUSE")
centres = ((7, 30), (25, 30), (16, 21), (16, 39), (90, 19), (77, 28), (74, 45), (89, 45))
case, screen = (100, 56, "#1f6b4a"), (50, 22, 32)

piezo = "GP15"
