"""Why a serial port did not open, as pyserial says it on each system."""

import errno

import pytest
import serial
from pocketwell.common.errors import UserError
from pocketwell.flash.saves import link

WINDOWS = "could not open port 'COM3': {}Error({}, 'In the owner\\'s language.', None, 5)"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([WINDOWS.format("Permission", 13)], "another program is using it"),
        ([WINDOWS.format("FileNotFound", 2)], "No such file"),
        ([errno.EAGAIN, "Could not exclusively lock port"], "another program is using it"),
        ([errno.EACCES, "could not open port /dev/ttyACM0"], "Permission denied"),
        (["Could not configure port"], "not a serial port"),
    ],
)
def test_the_cause_is_named(monkeypatch, arguments, cause):
    def fail(*_, **__):
        raise serial.SerialException(*arguments)

    monkeypatch.setattr(serial, "Serial", fail)
    with pytest.raises(UserError, match=cause), link.connected("COM3"):
        pass
