"""The generators of the firmware's data files and the manual's drawings."""
