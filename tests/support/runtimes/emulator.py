"""Real CircuitPython for tests, from the download cache. Without it these tests skip."""

import os
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from textwrap import dedent
from unittest.mock import patch

import pytest
from pocketwell.build import downloads
from pocketwell.common import cache as cache_folder
from pocketwell.common.errors import UserError
from pocketwell.emulator import images, process
from pocketwell.emulator.drive import fresh_files
from pocketwell.emulator.pico import Pico
from pocketwell.models.devices import DEFAULT, DEVICES

from support.programs import needed

_CACHE = cache_folder.folder()
_VARIABLES = {
    "raspberry_pi_pico": "POCKETWELL_FIRMWARE",
    "pimoroni_picosystem": "POCKETWELL_PICOSYSTEM_FIRMWARE",
}


@contextmanager
def _from_the_cache():
    """Look in the user's cache, even in a test that has one of its own. Skips on a miss."""
    with patch.object(cache_folder, "folder", lambda: _CACHE):
        try:
            yield
        except UserError as error:
            if "not in the cache" not in str(error):
                raise
            pytest.skip(f"{str(error).partition(' and --offline')[0]}; run `tools/dev.py images`")


def _given(variable):
    return Path(os.environ[variable]) if os.environ.get(variable) else None


def real_mpy_cross():
    with _from_the_cache():
        return _given("POCKETWELL_MPY_CROSS") or downloads.mpy_cross(downloads.PINNED, offline=True)


@cache
def loaded_images(device=DEFAULT, board=None):
    """`board` is the device's usual one unless it is given, as "pico2" may be."""
    if os.environ.get("POCKETWELL_EMULATOR") == "off":
        pytest.skip("POCKETWELL_EMULATOR is off")
    usual = board is None and _VARIABLES.get(DEVICES[device].board_ids[0])
    firmware = _given(usual) if usual else None
    bootrom = _given("POCKETWELL_BOOTROM") if usual else None
    with _from_the_cache():
        loaded = images.load(device, firmware, bootrom, offline=True, board=board)
        needed("node", "the emulator needs Node.js")
        process.installed()
    return loaded


@cache
def _built(mpy, device, code):
    program = {} if code is None else {"code.py": dedent(code).encode()}
    if mpy:  # The firmware's private names exist only while it is built.
        return fresh_files(real_mpy_cross(), device, program)
    return fresh_files(None, device) | program


def emulated(
    code=None, *, mpy=False, device=DEFAULT, board=None, settings=None, files=None, **options
):
    """A `Pico` with the built firmware on its drive, and `code`, if given, as its code.py."""
    loaded = loaded_images(device, board)
    drive = _built(mpy, device, code) | (files or {})
    if settings is not None:
        drive["settings.toml"] = dedent(settings).encode()
    return Pico(loaded, drive, device=device, **options)
