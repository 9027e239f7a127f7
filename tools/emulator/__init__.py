"""Real CircuitPython on an emulated RP2040 or RP2350 in a device's circuit. node/ is the chip."""
