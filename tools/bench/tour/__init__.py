"""Measuring the screens, by a tour that is planned on the shim and taken on the emulator."""
