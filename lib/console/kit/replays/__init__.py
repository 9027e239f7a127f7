"""Watching a replay, and sharing a run as a line of text or a QR code."""
