"""The circuit of each device, in a file named as its profile in hw/devices/ is."""
