"""Real CircuitPython for tests. The images are the user's, so without them these tests skip."""

import os
from functools import cache
from pathlib import Path
from textwrap import dedent

import pytest
from pocketwell.build.drive import drive_files
from pocketwell.emulator import images
from pocketwell.emulator.pico import Pico
from pocketwell.models.devices import DEFAULT


def supplied(variable):
    """The path in an environment variable. Skips the test if there is none."""
    if not os.environ.get(variable):
        pytest.skip(f"{variable} is not set, and the emulator needs the file that it names")
    return Path(os.environ[variable])


@cache
def loaded_images(device=DEFAULT):
    variable = "POCKETWELL_PICOSYSTEM_FIRMWARE" if device == "picosystem" else "POCKETWELL_FIRMWARE"
    return images.load(supplied(variable), supplied("POCKETWELL_BOOTROM"), device)


@cache
def _built(mpy, device, code):
    program = {} if code is None else {"code.py": dedent(code).encode()}
    if mpy:  # The firmware's private names exist only while it is built.
        return drive_files(supplied("POCKETWELL_MPY_CROSS"), device, replacing=program)
    return drive_files(None, device) | program


def emulated(code=None, *, mpy=False, device=DEFAULT, settings=None, files=None, **options):
    """A `Pico` with the built firmware on its drive, and `code`, if given, as its code.py."""
    loaded = loaded_images(device)
    drive = _built(mpy, device, code) | (files or {})
    if settings is not None:
        drive["settings.toml"] = dedent(settings).encode()
    return Pico(loaded, drive, device=device, **options)
