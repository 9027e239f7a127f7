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
centres = ((6, 24), (22, 24), (14, 16), (14, 32), (76, 21), (65, 30), (26, 5), (20, 42))
case, screen = (84, 52, "#6b4fa8"), (43, 28, 26)

sound = "pio"  # The speaker's pin is on the same PWM channel as the backlight.
sound_pins = ("SPEAKER", "SPEAKER_ENABLE")

battery = ("VOLTAGE_MONITOR", 2, 2900, 3700)
charging = "CHARGE_STAT"
