"""The whole console on each device and each home-made variant."""

import pytest
from pocketwell.common.errors import UserError
from pocketwell.models.devices import DEVICES

from support.handheld import Handheld

VARIANTS = [
    "BUTTONS = GP0 GP1 GP2 GP3 GP4 GP5 GP6 GP7",
    "ROWS = GP2 GP3 GP8; KEYS = 11 1 2 3 9 5 6 0",
    "CS = none",
    "SDA = GP0; SCL = GP1; ADDRESS = 0x3D",
    "CPU_MHZ = 200",
]
FEATHER = {"SCK": 18, "MOSI": 19, "A0": 26, "A1": 27, **{f"D{n}": n for n in range(6, 14)}}
FEATHER_WIRING = "SCK=SCK; MOSI=MOSI; CS=A0; RESET=none; PIEZO=none; COLUMNS=D6 D7 D8 D9"


def settings(text):
    return "\n".join("POCKETWELL_" + line.strip() for line in text.split(";"))


def played(**options):
    handheld = Handheld(**options)
    handheld.tap("drop", "drop", "left", "up", "drop")
    handheld.wait(600)
    return handheld


@pytest.mark.parametrize("device", DEVICES)
def test_every_device_plays_the_same_game_at_its_own_size(device):
    handheld = played(device=device)
    assert handheld.state() == played().state()
    assert handheld.state()["pieces"] == 1
    assert handheld.image().size == (DEVICES[device].size,) * 2
    assert bool(handheld.tones) == (device != "pico-lcd-1.3")


def test_the_hat_s_turned_glass_shows_what_the_picosystem_does():
    assert played(device="pico-lcd-1.3").image() == played(device="picosystem").image()


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_variant_shows_what_the_reference_does(variant):
    handheld = played(settings=settings(variant))
    assert (handheld.image(), handheld.serial) == (played().image(), "")


@pytest.mark.parametrize(("device", "half"), [("picosystem", 3.455), ("thumby-color", 3.705)])
def test_the_battery_is_measured(device, half):
    handheld = Handheld(device=device)
    battery = handheld.console.battery
    for volts, charging, percent in ((2.5, False, 0), (half, True, 50), (4.2, False, 100)):
        handheld.circuit.battery_volts, handheld.circuit.charging = volts, charging
        assert (battery.percent(), battery.is_charging()) == (percent, charging)


def test_a_feather_s_wrong_button_pin_is_named_on_the_panel():
    handheld = Handheld(pins=FEATHER, settings=settings(FEATHER_WIRING + "; DC=A1; ROWS=D10 D99"))
    assert handheld.screen == "notice"
    assert handheld.serial.splitlines() == [
        "settings.toml: POCKETWELL_ROWS = D10, D99: this board has no pin D99"
    ]


def test_a_feather_s_wrong_display_pin_is_named_without_a_traceback():
    with pytest.raises(UserError, match=r"^settings.toml: POCKETWELL_DC = A9: .* A9. Pocketwell"):
        Handheld(pins=FEATHER, settings=settings(FEATHER_WIRING + "; DC=A9; ROWS=D10 D11"))
