"""Hack Club's Sprig. Its maker gives no range for its two AAA cells, so it shows no gauge."""

name = "sprig"
title = "Hack Club's Sprig: 160x128, speaker"
board_ids = ("hack_club_sprig",)

width, height = 160, 128
address_modes = (0x60, 0xC0)

buttons = (
    "BUTTON_A", "BUTTON_D", "BUTTON_W", "BUTTON_S", "BUTTON_L", "BUTTON_K", "BUTTON_J", "BUTTON_I",
)  # fmt: skip
labels = ("A", "D", "W", "S", "L", "K", "J", "I")
centres = ((9, 31), (31, 31), (20, 18), (20, 44), (111, 31), (100, 44), (89, 31), (100, 18))
case, screen = (120, 58, "#1c7a45"), (60, 27, 42)

sound = "i2s"
sound_pins = ("AUDIO_BCLK", "AUDIO_LRCLK", "AUDIO_DIN")
