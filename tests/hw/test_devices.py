"""The whole console on each device and each home-made variant."""

from unittest.mock import Mock

import pytest
from PIL import ImageOps
from pocketwell.build.drive import drive_files
from pocketwell.common.errors import UserError
from pocketwell.content import device_pictures
from pocketwell.models.controllers.sh1107 import SH1107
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
    handheld, profile = played(device=device), DEVICES[device].profile()
    assert handheld.state() == played().state()
    assert handheld.state()["pieces"] == 1
    assert handheld.image().size == (DEVICES[device].width, DEVICES[device].height)
    assert bool(handheld.tones) == bool(profile.piezo or profile.sound)
    assert handheld.serial == ""


def test_the_hat_s_turned_glass_shows_what_the_picosystem_does():
    assert played(device="pico-lcd-1.3").image() == played(device="picosystem").image()


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_variant_shows_what_the_reference_does(variant):
    handheld = played(settings=settings(variant))
    assert (handheld.image(), handheld.serial) == (played().image(), "")


@pytest.mark.parametrize("device", DEVICES)
def test_every_key_is_on_its_circuit_s_pin_and_has_a_label(device):
    profile, circuit = DEVICES[device].profile(), DEVICES[device]
    assert tuple(circuit.pins[name] for name in profile.buttons) == circuit.key_pins
    assert len(set(profile.labels)) == len(profile.centres) == 8
    assert max(map(len, profile.labels)) <= 5


@pytest.mark.parametrize("device", DEVICES)
def test_a_restart_shows_the_menu_again(device):
    handheld = Handheld(device=device)
    menu = handheld.image()
    handheld.restart()
    assert handheld.image() == menu


@pytest.mark.parametrize(("wide", "square"), [("sprig", "thumby-color"), ("picopad", "picosystem")])
@pytest.mark.parametrize("typed", ["", "POCKETWELL_X = 1"], ids=["menu", "notice by displayio"])
def test_a_wide_panel_shows_the_square_s_picture_in_a_border(wide, square, typed):
    def picture(device):
        handheld = Handheld(device=device, settings=typed)
        handheld.console.buttons.labels = DEVICES[square].profile().labels
        handheld.console.battery = None
        handheld.console.screen.redraw()
        handheld.wait(5)
        return handheld.image()

    image, size = picture(wide), DEVICES[square].size
    left = (image.width - size) // 2
    assert image.crop((left, 0, left + size, size)) == picture(square)
    border = image.crop((0, 0, left, size))
    assert ImageOps.mirror(border) == image.crop((left + size, 0, image.width, size))
    assert sorted(count // size for count, _ in border.getcolors()) == [1, 1, 1, 1, 2, left - 6]


@pytest.mark.parametrize(
    ("device", "empty", "full"),
    [("picosystem", 2.8, 4.1), ("thumby-color", 2.9, 3.7), ("picopad", 3.1, 4.2)],
)
def test_the_battery_is_measured_by_its_maker_s_figures(device, empty, full):
    handheld = Handheld(device=device)
    for volts, percent in ((empty, 0), ((empty + full) / 2, 50), (full, 100)):
        handheld.circuit.battery_volts = volts + 0.005
        assert handheld.console.battery.percent() == percent


@pytest.mark.parametrize("device", ["picosystem", "thumby-color"])
def test_a_battery_is_charging_only_with_a_cable_and_until_it_is_full(device):
    handheld = Handheld(device=device)
    for plugged_in, charging in ((False, False), (True, True), (True, False)):
        handheld.circuit.plugged_in, handheld.circuit.charging = plugged_in, charging
        assert handheld.console.battery.is_charging() == charging


@pytest.mark.parametrize("device", ["pico-oled", "thumby-color", "sprig"])
def test_each_sound_driver_gives_the_pitch_and_the_volume(bench, device):
    handheld = bench(device=device)
    buzzer, heard = handheld.console.buzzer, []
    for hertz, duty in ((110, 0x8000), (4186, 0x8000), (440, 0x8000), (440, 0x1000)):
        buzzer.tone(hertz, duty)
        assert handheld.tones[-1].hertz == pytest.approx(hertz, rel=0.003)
        heard.append(handheld.tones[-1].loudness)
    assert heard[:3] == pytest.approx([1, 1, 1], abs=0.02) and 0.1 < heard[3] < 0.25
    buzzer.sleep()
    assert handheld.tones[-1].hertz == 0
    buzzer.tone(440)
    assert handheld.tones[-1].hertz == 440


def test_a_piezo_on_the_backlight_s_pwm_slice_is_named(bench):
    problems = bench(device="pico-lcd-1.3", settings="POCKETWELL_PIEZO = GP28").console.problems
    assert problems == ["POCKETWELL_PIEZO = GP28: the display has this pin or its PWM slice"]


def test_a_pico_s_drive_drives_no_pin_of_a_board_with_a_display_of_its_own(tmp_path):
    for path, data in drive_files(None, "pico-oled").items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_bytes(data)
    with pytest.raises(UserError, match="names no device that this can be"):
        Handheld(device="sprig", root=tmp_path)


def test_a_fault_in_drawing_is_not_laid_to_the_wiring(monkeypatch):
    monkeypatch.setattr(SH1107, "data", Mock(side_effect=ValueError("a fault of ours")))
    with pytest.raises(ValueError, match="a fault of ours"):
        Handheld()


def test_the_manual_s_pictures_are_current():
    pictures = {path.stem: path.read_text() for path in device_pictures.FOLDER.iterdir()}
    assert pictures and pictures == {name: device_pictures.svg(DEVICES[name]) for name in pictures}


def test_a_feather_s_wrong_button_pin_is_named_on_the_panel():
    handheld = Handheld(pins=FEATHER, settings=settings(FEATHER_WIRING + "; DC=A1; ROWS=D10 D99"))
    assert handheld.screen == "notice"
    assert handheld.serial.splitlines() == [
        "settings.toml: POCKETWELL_ROWS = D10, D99: this board has no pin D99"
    ]


def test_a_feather_s_wrong_display_pin_is_named_without_a_traceback():
    with pytest.raises(UserError, match=r"^settings.toml: POCKETWELL_DC = A9: .* A9. Pocketwell"):
        Handheld(pins=FEATHER, settings=settings(FEATHER_WIRING + "; DC=A9; ROWS=D10 D11"))
