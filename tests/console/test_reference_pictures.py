"""Every screen that the buttons lead to, against the sheets of pictures in reference/.

After changing a screen on purpose, run this with POCKETWELL_PICTURES=update and look at the sheets.
"""

import os
from pathlib import Path

import pytest
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from console.registry import MODES
from support.navigation.crawler import Crawler
from support.staging import PANELS

REFERENCE = Path(__file__).parent / "reference"
COLUMNS = 8
GAP = 4
MODE_TITLES = ", ".join(mode.title for mode in MODES.values())


def box(number, size):
    row, column = divmod(number, COLUMNS)
    left, top = GAP + column * (size + GAP), GAP + row * (size + GAP)
    return left, top, left + size, top + size


def contact_sheet(pictures):
    size = pictures[0].width
    width, height = box(COLUMNS - 1, size)[2], box(len(pictures) - 1, size)[3]
    sheet = Image.new("RGB", (width + GAP, height + GAP), "grey")
    for number, picture in enumerate(pictures):
        sheet.paste(picture, box(number, size))
    return sheet


@pytest.mark.parametrize("device", PANELS)
def test_every_screen_is_legible_and_looks_as_it_did(device):
    crawler = Crawler()
    crawler.crawl(device=device)
    assert sorted(crawler.faults) == []
    path = REFERENCE / f"{device}.png"
    sheet = contact_sheet(list(crawler.pictures.values()))
    if os.environ.get("POCKETWELL_PICTURES") == "update":
        notes = PngInfo()
        notes.add_text("modes", MODE_TITLES)
        sheet.save(path, optimize=True, pnginfo=notes)
    with Image.open(path) as reference:
        if reference.info["modes"] != MODE_TITLES:
            pytest.skip("the sheets show other games or modes; update them")
        assert sheet.size == reference.size
        changed = [
            place
            for number, (place, picture) in enumerate(crawler.pictures.items())
            if reference.crop(box(number, picture.width)).tobytes()
            != picture.convert("RGB").tobytes()
        ]
    assert changed == []
