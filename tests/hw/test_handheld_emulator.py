"""The real board: its refusals, which the shim only imitates, and what a note allocates."""

import pytest

from support.runtimes.emulator import emulated

SETTINGS = b"""
[pocketwell]
POCKETWELL_SCK = "GP10"
POCKETWELL_CS = "GP99"
POCKETWELL_DC = "STEMMA_I2C"
POCKETWELL_ROWS = "GP26, A0"
POCKETWELL_PIEZO = "GP18"
"""


def test_each_refused_pin_is_named_by_its_key():
    with emulated(mpy=True, files={"settings.toml": SETTINGS}, usb=True) as pico:
        pico.wait(500)
        serial = pico.serial
    assert not pico.errors
    assert [
        line.split("settings.toml: ")[1] for line in serial.splitlines() if ".toml: " in line
    ] == [
        "POCKETWELL_SCK = GP10 and POCKETWELL_MOSI = GP19: they are not one SPI bus",
        "POCKETWELL_CS = GP99: this board has no pin GP99",
        "POCKETWELL_DC = STEMMA_I2C: this board has no pin STEMMA_I2C",
        "POCKETWELL_ROWS = GP26, A0: A0 is used twice, also by ROWS",
        "POCKETWELL_PIEZO = GP18: GP18 is used twice, also by SCK",
    ]


NOTES = """
    import gc
    from hw.handheld import Handheld

    def allocated(buzzer):
        gc.collect()
        gc.disable()
        before = gc.mem_alloc()
        for hertz in (0, 65, 440, 8000, 0):
            buzzer.tone(hertz, 0x8000)
            buzzer.tone(hertz, 100)
        buzzer.sleep()
        return gc.mem_alloc() - before

    print("allocated", allocated(Handheld().buzzer), "bytes")
"""


@pytest.mark.parametrize("device", ["sprig", "thumby-color"])
def test_a_note_allocates_nothing(device):
    with emulated(NOTES, mpy=True, device=device, boot=False) as pico:
        assert "allocated 0 bytes" in pico.wait_for(" bytes")
