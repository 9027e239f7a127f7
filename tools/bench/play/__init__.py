"""Measuring play: the time from a key to its pixels, and the length of frames."""
