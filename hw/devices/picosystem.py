"""Pimoroni's PicoSystem."""

name = "picosystem"
title = "Pimoroni's PicoSystem: 240x240, piezo, battery"
board_ids = ("pimoroni_picosystem",)
boot_button = "X"

width, height = 240, 240

buttons = ("SW_LEFT", "SW_RIGHT", "SW_UP", "SW_DOWN", "SW_A", "SW_B", "SW_Y", "SW_X")
labels = ("<", ">", "^", "v", "A", "B", "Y", "X")
centres = ((7, 21), (25, 21), (16, 12), (16, 30), (90, 21), (80, 30), (70, 21), (80, 11))
case, screen = (97, 43, "#26282e"), (48, 21, 28)

piezo = "AUDIO"

battery = ("BAT_SENSE", 3, 2800, 4100)
charging = "CHARGE_STAT"  # It is also low while the cable is out.
usb_power = "VBUS_DETECT"
