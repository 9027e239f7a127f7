"""Pajenicko's Picopad."""

name = "picopad"
title = "Pajenicko's Picopad: 320x240, speaker, battery"
board_ids = ("pajenicko_picopad",)

width, height = 320, 240

buttons = ("SW_LEFT", "SW_RIGHT", "SW_UP", "SW_DOWN", "SW_A", "SW_B", "SW_Y", "SW_X")
labels = ("<", ">", "^", "v", "A", "B", "Y", "X")

piezo = "AUDIO"

battery = ("BAT_SENSE", 3, 3100 - 311, 4200 - 311)  # A diode before the sensor takes 311 mV.
