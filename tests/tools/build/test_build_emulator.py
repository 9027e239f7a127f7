"""The builds on real CircuitPython."""

import pytest
from pocketwell.flash.settings_check import LEAST_STACK, STACK

from support.command import pocketwell
from support.navigation.tour import ROUTES, tour
from support.runtimes.emulator import emulated, loaded_images
from support.soak import FULL


def run(program):
    """Run a program that the build has not seen, beside the compiled firmware."""
    with emulated(mpy=True, files={"code.py": program.encode()}, boot=False) as pico:
        pico.wait_for("Code done running")
        return pico.serial


def test_an_owner_s_program_has_the_engine_and_all_of_adafruit_s_library():
    program = """
import terminalio
from adafruit_display_text import bitmap_label, text_box
from engine.game import DROP
from engine.squares import DAILY_PIECES, Squares, daily_bags
game = Squares(daily_bags(2026, 9, 7), limit=DAILY_PIECES)
while not game.over:
    game.press(DROP)
    game.release(DROP)
    game.advance(game.wait)
print(bitmap_label.Label(terminalio.FONT, text="Pieces").text, game.pieces)
"""
    assert "Pieces 12" in run(program)


def test_a_board_s_traceback_leads_to_the_source():
    serial = run("\nfrom engine.squares import Squares\nSquares(None)")
    assert "engine/squares/game.py" not in serial
    said = pocketwell("traceback", stdin=serial).output
    assert 'File "engine/squares/game.py"' in said and ", in __init__\n" in said
    assert said.splitlines()[-1].startswith("AttributeError: 'NoneType' object has no attribute")


def test_the_engine_hides_no_module_of_an_owner_s():
    files = {
        "code.py": b"import engine.game, data\nprint(data.OWNER)",
        "data.py": b"OWNER = 'Mine'",
    }
    with emulated(mpy=True, files=files, boot=False) as pico:
        assert "Mine" in pico.wait_for("Code done running")


@pytest.mark.parametrize("mpy", [True, False] if FULL else [True], ids=["py", "mpy"].__getitem__)
@pytest.mark.parametrize(
    "route", [r for r in ROUTES if "restart" not in r] if FULL else ROUTES[-2:-1]
)
def test_a_tour_fits_the_call_stack_of_circuitpython_9(route, mpy):
    loaded_images()  # Skip before the tour is made.
    steps = tour(route).steps[1:]
    settings = f"{STACK} = {LEAST_STACK}\n"
    if isinstance(steps[0], dict):
        settings += steps.pop(0)["settings"]
    with emulated(mpy=mpy, files={"settings.toml": settings.encode()}, seed=0) as pico:
        for step in steps:
            if isinstance(step, str):
                pico.tap(step)
                pico.boot()  # Until whatever the key asked for has loaded.
            else:
                pico.wait(step)
        assert not pico.errors, pocketwell("traceback", stdin=pico.serial).output
        pico.check_running()
