"""The same keys give the same pixels, state and saves on the emulator as on the shim."""

import pytest
from pocketwell import layout
from pocketwell.scripting import script

from support import menus
from support.runtimes.side_by_side import both
from support.saving import ENDLESS
from support.soak import FULL
from support.staging import saved, staged_run

I2C = 'POCKETWELL_SDA = "GP26"\nPOCKETWELL_SCL = "GP27"\nPOCKETWELL_ADDRESS = 0x3D\n'
VARIANTS = {
    "i2c": I2C + "POCKETWELL_ROTATION = 180",
    "no cs, buttons to ground": """
POCKETWELL_CS = "none"
POCKETWELL_BUTTONS = "GP0, GP1, GP2, GP3, GP4, GP5, GP6, GP28"
""",
    "second spi, spare keys, turned diodes, 200 MHz": """
POCKETWELL_SCK = "GP10"
POCKETWELL_MOSI = "GP11"
POCKETWELL_ROWS = "GP1, GP2, GP3"
POCKETWELL_KEYS = "11, 9, 7, 5, 3, 1, 0, 2"
POCKETWELL_DIODES = "row2col"
POCKETWELL_CPU_MHZ = 200
""",
}
DEVICES = ("pico-oled", "pico-lcd-1.3", *("picosystem", "sprig") * FULL)
TRAIL_MS = 300  # The two clocks differ by a few ms, which shows until a drop's effect has ended.
FORMS = pytest.mark.parametrize("mpy", [True, False], ids=["mpy", "py"])


def play_with_every_key(h):
    menus.start(h, "Squares", "Endless")
    h.tap("left", "up", "drop")
    h.wait(300)
    h.tap("hold", "right", "right", "back", "down", "drop")
    h.wait(300)
    h.compare("play")
    assert h.state()["pieces"] == 2
    h.tap("pause")
    h.compare("pause")


@pytest.mark.parametrize(
    ("device", "mpy"),
    [(device, True) for device in DEVICES] + [(device, False) for device in DEVICES * FULL],
)
def test_a_tour_of_the_apps(device, mpy):
    with both(mpy, device=device) as h:
        h.compare("home")
        menus.choose(h, "Hardware Test")
        h.compare("hardware")
        h.tap("back", "back")
        menus.choose(h, "Settings")
        h.tap("down", "right")
        h.compare("settings")
        h.tap("back")
        menus.choose(h, "Fusegrain", "Visual Guide")
        h.compare("guide-contents")
        h.tap("drop")
        h.compare("guide")
        h.tap("back")
        menus.choose(h, "Start")
        h.tap("left", "up", "drop")
        h.wait(2020)  # The rate on the result screen is then the same for 24 ms either way.
        h.compare("play")
        menus.bank(h)
        h.compare("result")
        menus.choose(h, "Menu", "Records")
        h.compare("records")
        h.tap("back")
        play_with_every_key(h)
        menus.choose(h, "Catalog")
        h.compare("catalog")
        for screen in ("catalog-mixes", "catalog-example"):
            h.tap("drop")
            h.wait(200)
            h.compare(screen)
        h.tap("hold", "left", "drop")
        h.wait(300)
        h.compare("practice")


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_home_made_variant(variant):
    with both(settings=VARIANTS[variant]) as h:
        h.compare("home")
        play_with_every_key(h)


def test_looking_at_a_match_takes_no_time_from_the_player():
    with both(has_match=True) as h:
        menus.start(h, "Fusegrain", "Hard")
        for _ in range(8):
            h.wait(700)
            h.compare_states()
        h.wait(2000)
        assert h.pico.evaluate("console.run.game.y") == h.console.run.game.y


@FORMS
def test_a_suspended_run_continues(mpy):
    with both(mpy, nvm=saved(staged_run(ENDLESS))) as h:
        h.tap("drop")
        h.wait(150)
        h.compare("pause")
        menus.choose(h, "Resume")
        h.wait(700)
        h.compare("play")
        h.wait(1300)
        h.tap("left", "drop")
        h.wait(TRAIL_MS)
        h.compare("play")


@FORMS
@pytest.mark.parametrize("runs", [[], [ENDLESS]], ids=["start", "continue"])
def test_keys_that_do_not_wait_for_loading(runs, mpy):
    with both(mpy, nvm=saved(*map(staged_run, runs))) as h:
        h.tap("drop", "drop", "left", "drop")
        h.wait(2000)
        h.tap("left", "drop")
        h.wait(TRAIL_MS)
        h.compare("play")


@pytest.mark.parametrize("device", DEVICES if FULL else ["picosystem"])
def test_the_manuals_pictures(device):
    with both(device=device, seed=3, has_match=True) as h:
        for step in script.read(layout.FIRMWARE / "docs/images/screens.txt"):
            if step.command == "shot":
                # The opponent takes time to think on the board, and none on the shim.
                width, height = h.image().size
                players_half = (0, 0, width // 2, height)
                h.compare(h.screen, players_half if step.path.stem == "match" else None)
            else:
                script.play([step], h.board)
                script.play([step], h.shim)
