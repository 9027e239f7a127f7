"""Handhelds for tests, on which an error that the console catches still fails the test."""

import shutil
import textwrap

import numpy as np
from pocketwell import layout, shim
from pocketwell.shim.drive import installed

_TRACEBACK = "Traceback (most recent call last)"

#: Every handheld that is still switched on. conftest.py closes them after each test.
switched_on = []


class Handheld(shim.Handheld):
    """The shim's handheld, seeded by default. `expect_errors` allows tracebacks on serial."""

    def __init__(self, *, seed=0, expect_errors=False, **options):
        self.expect_errors = expect_errors
        self._serial_read = 0
        super().__init__(seed=seed, **options)
        switched_on.append(self)
        self._check_serial()

    def wait(self, ms):
        try:
            super().wait(ms)
        finally:
            self._check_serial()

    def wait_until(self, done, limit_ms=10_000, step_ms=10):
        """Wait until `done()` is true or, given a name, until that screen is in front."""
        for _ in range(0, limit_ms + 1, step_ms):
            if self.screen == done if isinstance(done, str) else done():
                return
            self.wait(step_ms)
        raise AssertionError(f"still waiting for {done!r} after {limit_ms} ms")

    def close(self):
        super().close()
        if self in switched_on:
            switched_on.remove(self)

    def _check_serial(self):
        __tracebackhide__ = True
        serial = self._serial
        if serial.tell() != self._serial_read and not self.expect_errors:
            printed = serial.getvalue()[self._serial_read :]
            self._serial_read = serial.tell()
            assert _TRACEBACK not in printed, f"the firmware reported an error:\n{printed}"


def drive_with(folder, program):
    """Make `folder` a drive with hw/, Adafruit's libraries and `program` as its code.py."""
    skip = shutil.ignore_patterns("__pycache__")
    shutil.copytree(layout.FIRMWARE / "hw", folder / "hw", ignore=skip)
    text = installed("adafruit_display_text")
    shutil.copytree(text, folder / "lib" / text.name, ignore=skip)
    shutil.copy(installed("adafruit_displayio_sh1107"), folder / "lib")
    (folder / "code.py").write_text(textwrap.dedent(program))
    return folder


def rows(image):
    """A picture as rows of `#` and `.`."""
    grey = image.convert("L")
    text = grey.tobytes().replace(b"\0", b".").replace(b"\xff", b"#").decode()
    return [text[start : start + grey.width] for start in range(0, len(text), grey.width)]


def lit(image):
    """The (x, y) of every lit pixel."""
    return {(x, y) for y, x in np.argwhere(np.asarray(image.convert("L"))).tolist()}
