"""Stand-ins for CircuitPython's hardware modules, and the circuit that they reach.

They run under CPython in the shim, and under MicroPython in the browser and the heap tests. Each
has only what the firmware uses, and refuses what the board refuses.
"""
