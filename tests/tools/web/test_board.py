"""The stand-ins as the page runs them: shrunk by the build, and under MicroPython."""

from binascii import crc32

import pytest
from pocketwell.web import drive

from console.registry import NOTICE
from support.handheld import Handheld
from support.runtimes import micropython

OPEN_NOTICE = f"h.console.open({NOTICE!r}, 'Title', ['Words, in a label.']); h.wait(200)"


@pytest.mark.parametrize("model", drive.MODELS)
def test_adafruit_s_labels_give_the_shim_s_pixels(model):
    device, settings = drive.MODELS[model]
    h = Handheld(device=device, settings=settings)
    exec(OPEN_NOTICE)
    program = f"""
        import binascii
        from pocketwell.web.board.handheld import Handheld
        h = Handheld({model!r}, b"\\xff" * 4096, None)
        {OPEN_NOTICE}
        print(h.screen, binascii.crc32(h.panel.ram))"""
    files = {"/" + path: data for path, data in drive.files().items()}
    assert micropython.run(program, files=files).split() == ["notice", str(crc32(h.panel.ram))]
