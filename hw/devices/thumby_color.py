"""TinyCircuits' Thumby Color. Its right shoulder button is spare."""

name = "thumby-color"
title = "TinyCircuits' Thumby Color: 128x128, speaker, battery"
board_ids = ("tinycircuits_thumby_color",)
chip = "rp2350"
boot_button = "down"

buttons = (
    "BUTTON_LEFT", "BUTTON_RIGHT", "BUTTON_UP", "BUTTON_DOWN",
    "BUTTON_A", "BUTTON_B", "BUTTON_BUMPER_LEFT", "BUTTON_MENU",
)  # fmt: skip
labels = ("<", ">", "^", "v", "A", "B", "L", "MENU")

piezo = "SPEAKER"

battery = ("VOLTAGE_MONITOR", 2, 3300, 4100)
charging = "CHARGE_STAT"
