"""The apps round a replay: its menu, the keys of its viewer, and its QR code."""
