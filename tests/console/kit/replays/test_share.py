"""The QR code, read from the panel by an independent decoder."""

import random

import numpy as np
import pytest
from PIL import Image
from pocketwell.models.devices import DEVICES
from pocketwell.referee.challenge import Challenge
from pocketwell.web.board import links

from console.kit.replays.qr import DARK, MOST_BYTES, QrCode
from console.registry import MODES, game_of
from support import menus
from support.handheld import Handheld
from support.replays import DAILY, bots_run, read_code, words_of

LONGEST_SITE = "https://example.org/".ljust(80, "x")


@pytest.mark.parametrize("length", [1, 134, 135, 154, 155, 192, 193, MOST_BYTES])
def test_every_version_is_read_with_no_error_to_correct(length):
    data = random.Random(length).randbytes(length)
    code = QrCode(data)
    light = np.frombuffer(code.modules, np.uint8).reshape(code.size, -1) & DARK == 0
    found = read_code(
        Image.fromarray(np.pad(light, 4, constant_values=True).repeat(2, 0).repeat(2, 1))
    )
    assert found.bytes == data and found.extra["UEC"] == 1


@pytest.mark.parametrize("site", ["", LONGEST_SITE], ids=["line", "link"])
@pytest.mark.parametrize("device", DEVICES)
def test_a_whole_daily_is_shared_with_a_quiet_zone_and_two_pixels_a_module(device, site):
    run = bots_run(DAILY, 60)
    h = Handheld(device=device, files={"/pocketwell-site.txt": site + "\n"} if site else {})
    links.follow(h.console, words_of(run), lambda: None)
    h.wait(50)
    h.tap("hold")
    code = read_code(h.image())
    assert code.text == (site + "#" if site else "Pocketwell ") + words_of(run)
    first, last = code.position.top_left, code.position.bottom_right
    module = round((last.x - first.x) / (17 + 4 * int(code.extra["Version"])))
    assert module >= 2
    quiet = 4 * module
    box = (first.x - quiet, first.y - quiet, last.x + quiet, last.y + quiet)
    pixels = np.array(h.image().convert("L").crop(box))
    pixels[quiet:-quiet, quiet:-quiet] = 255
    assert pixels.min() == 255


@pytest.mark.parametrize("mode", MODES.values(), ids=lambda mode: mode.title)
def test_hold_on_a_result_shows_its_game_mode_deal_and_score(mode):
    h = Handheld()
    menus.start(h, game_of(mode).title, mode.label)
    h.wait(1600)
    h.tap("drop", "pause")
    stop = "Give Up" if mode.is_match else "Stop & Bank"
    menus.choose(h, stop, stop)
    h.wait(600)
    run = h.console.run
    h.tap("hold")
    shared = Challenge(read_code(h.image()).text)
    assert (shared.mode.number, shared.claim) == (mode.number, run.game.score)
    assert shared.day == run.day if mode.dated else shared.seed == run.seed != b""
    assert bool(shared.replay) == (mode.dated and mode.move_bits > 0)
    h.tap("drop")
    assert h.screen == "result"
