"""Waveshare's Pico-LCD-1.3, a hat with a stick and four keys. It has no speaker."""

name = "pico-lcd-1.3"
title = "A Pico with Waveshare's 240x240 Pico-LCD-1.3"

display = "st7789"
width, height = 240, 240
address_modes = (0x70,)  # This puts the stick on the left.
sck, mosi, cs, dc, reset, backlight = "GP10", "GP11", "GP9", "GP8", "GP12", "GP13"
baudrate = 62_500_000

buttons = ("GP16", "GP20", "GP2", "GP18", "GP15", "GP17", "GP19", "GP21")
labels = ("<", ">", "^", "v", "A", "B", "X", "Y")
centres = ((6, 22), (22, 22), (14, 14), (14, 30), (67, 7), (67, 17), (67, 27), (67, 37))
case, screen = (84, 44, "#1d4f91"), (43, 22, 30)
