"""An exception in any app, on real CircuitPython: the error screen shows, and play goes on."""

import re

import pytest
from pocketwell import layout
from pocketwell.bench.budgets import BALLAST_KB
from pocketwell.emulator.untimed import UntimedPico
from pocketwell.scripting.script import tap

from support import menus
from support.command import pocketwell
from support.handheld import Handheld
from support.runtimes.emulator import emulated
from support.runtimes.side_by_side import Both
from support.saving import ENDLESS
from support.soak import FULL
from support.staging import saved, staged_run

# The console, in which a byte on the serial port makes the screen in front fill the heap.
PROGRAM = """
    import sys, supervisor
    from console.core.loop import Loop
    from hw.handheld import Handheld

    def fill_heap():
        console.screen.filling = None
        while True:
            console.screen.filling = [console.screen.filling, bytearray(200)]

    loop = Loop(Handheld())
    console = loop.console
    while True:
        loop.frame()
        if supervisor.runtime.serial_bytes_available:
            sys.stdin.read(1)
            console.screen.draw = fill_heap
"""
#: From the home menu to each app. A step is a key or a menu's line.
ROUTES = (
    (),
    ("Records",),
    ("Settings",),
    ("Hardware Test",),
    ("Fusegrain",),
    ("Fusegrain", "Daily"),
    ("Fusegrain", "Start"),
    ("Fusegrain", "Daily", "drop", "pause", "Stop & Bank", "Stop & Bank"),
    ("Fusegrain", "Versus", "Hard"),
    ("Fusegrain", "Puzzles", "drop", "drop"),
    ("Fusegrain", "Demo"),
    ("Fusegrain", "Visual Guide", "drop"),
    ("Squares", "Coach", "Quick"),
    ("Squares", "Daily", "drop"),
    ("Squares", "Demo"),
    ("Squares", "Scoring Guide", "drop"),
    ("Squares", "Catalog", "drop", "drop"),
    ("Squares", "Catalog", "drop", "drop", "hold"),
    ("Squares", "Endless", "pause"),
)


def fail():
    raise MemoryError


def crash(h):
    """Fail on both sides, and leave the error screen."""
    h.pico.send(b"!")
    h.pico.wait_for("MemoryError")
    h.console.screen.draw = fail
    h.wait(50)
    assert h.board.state() == h.state() == {"screen": "crash"}
    assert h.board.image().getbbox()
    h.tap("drop")
    assert h.board.state() == h.state() == {"screen": "home"}


@pytest.mark.parametrize("device", ["pico-oled", "pico-lcd-1.3"] if FULL else ["pico-oled"])
def test_after_a_full_heap_in_each_app_a_run_continues(device):
    options = {"device": device, "seed": 5}
    with emulated(PROGRAM, mpy=True, ballast=1024 * BALLAST_KB, **options) as pico:
        h = Both(Handheld(expect_errors=True, **options), pico)
        for route in ROUTES:
            for step in route:
                h.tap(step) if step.islower() else menus.choose(h, step)
            assert pico.screen == h.screen, route
            crash(h)
        h.tap("drop")
        menus.choose(h, "Resume")
        h.wait(3200)
        h.tap("left", "drop")
        h.compare_states()
        assert h.state()["pieces"] == 1
        assert len(re.findall(r"(?m)^\w*Error", pico.errors)) == len(ROUTES)


@pytest.mark.parametrize("mpy", [True, False], ids=["mpy", "py"])
def test_a_traceback_leads_to_the_line_and_the_run_is_kept(mpy):
    damaged = {"lib/console/games/fusegrain/data/cover.mono90.bin": b""}
    nvm = saved(staged_run(ENDLESS, score=1234))
    with emulated(mpy=mpy, files=damaged, nvm=nvm) as pico:
        board = UntimedPico(pico)
        tap(board, "down", "drop")
        assert board.state() == {"screen": "crash"}
        said = pocketwell("traceback", stdin=pico.serial).output
        path, number = re.findall(r'File "(.+)", line (\d+)', said)[-1]
        assert "is damaged" in (layout.FIRMWARE / path).read_text().splitlines()[int(number) - 1]

        while board.state() == {"screen": "crash"}:
            tap(board, "back")
        tap(board, "drop")
        assert board.state()["score"] == 1234
