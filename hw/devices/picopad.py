"""Pajenicko's Picopad."""

name = "picopad"
title = "Pajenicko's Picopad: 320x240, speaker, battery"
board_ids = ("pajenicko_picopad",)

width, height = 320, 240

buttons = ("SW_LEFT", "SW_RIGHT", "SW_UP", "SW_DOWN", "SW_A", "SW_B", "SW_Y", "SW_X")
labels = ("<", ">", "^", "v", "A", "B", "Y", "X")
centres = ((7, 27), (25, 27), (16, 18), (16, 36), (103, 27), (93, 37), (83, 27), (93, 16))
case, screen = (110, 54, "#2f3340"), (55, 26, 44)

piezo = "AUDIO"

battery = ("BAT_SENSE", 3, 3100 - 311, 4200 - 311)  # A diode before the sensor takes 311 mV.
