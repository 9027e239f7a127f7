import shutil

import pytest
from pocketwell.flash.plan import STUB

from hw.settings import ALL_KEYS
from support.command import pocketwell, refusal
from support.install.drives import boot_out, bootloader_drive, circuitpy, contents, fill


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    drive = circuitpy(tmp_path_factory.mktemp("built"))
    pocketwell("build", drive)
    return drive


@pytest.fixture
def drive(built, tmp_path):
    return shutil.copytree(built, tmp_path / "CIRCUITPY")


def problems(drive):
    before = contents(drive)
    result = pocketwell("doctor", "--drive", drive)
    found = [line[9:] for line in result.output.splitlines() if line.startswith("problem: ")]
    assert result.exit_code == bool(found)
    assert contents(drive) == before
    return found


def test_a_good_drive(drive):
    settings = b"POCKETWELL_SCK = GP10\r\npocketwell_mosi = 'gp27_a1'\r\n" + b"# A note.\n" * 700
    fill(drive, {"settings.toml": settings, "hw/._panel.py": b"tags", "notes.txt": b""})
    assert problems(drive) == []
    assert (
        "CircuitPython 10.2.1 on raspberry_pi_pico" in pocketwell("doctor", "--drive", drive).output
    )


@pytest.mark.parametrize(
    ("path", "data", "finding"),
    [
        ("boot_out.txt", boot_out("8.2.10"), "the board has CircuitPython 8.2.10"),
        ("hw/profile.py", b"\xff", "hw/profile.py is damaged or edited"),
        ("code.py", STUB, "the last install was cut short"),
        ("pocketwell-files.json", b"{", "pocketwell-files.json is damaged"),
        ("code.txt", b"", "code.txt has the name of a part of Pocketwell"),
        ("console/a/b.py", b"", "console has the name of a part of Pocketwell"),
        ("settings.toml.txt", b"", "settings.toml.txt is never read"),
    ],
)
def test_a_damaged_drive(drive, path, data, finding):
    (problem,) = problems(fill(drive, {path: data}))
    assert problem.startswith(finding)


def test_installing_again_mends_what_doctor_finds(drive):
    (drive / "hw/clock.py").unlink()
    fill(drive, {"hw/profile.py": b"", "console.py": b""})
    assert "hw/clock.py is missing; run pocketwell flash" in problems(drive)
    pocketwell("build", drive)
    assert problems(drive) == []


def test_a_board_with_a_display_of_its_own_and_no_profile_is_not_told_to_set_pins(drive):
    fill(drive, {"boot_out.txt": boot_out(board="pybadge", chip="samd51j19")})
    assert "has a display of its own" in refusal("doctor", "--drive", drive)


def test_a_board_without_pocketwell(tmp_path):
    assert problems(circuitpy(tmp_path / "a")) == [
        "Pocketwell is not installed; run pocketwell flash"
    ]
    assert "in bootloader mode" in refusal("doctor", "--drive", bootloader_drive(tmp_path / "b"))


@pytest.mark.parametrize(
    ("settings", "finding"),
    [
        ("POCKETWELL_OFFSET = 96".encode("utf-8-sig"), "starts with a byte-order mark"),
        ("POCKETWELL_OFFSET = 96".encode("utf-16"), "starts with a byte-order mark"),
        (b"POCKETWELL_ROTATION = 45", "POCKETWELL_ROTATION = 45: use 0, 90"),
        (b"POCKETWELL_CS = GP4", "GP4 is used twice"),
        (b"POCKETWELL_CS = GP26\nPOCKETWELL_DC = A0", "DC = A0: A0 is used twice, also by CS"),
        (b"POCKETWELL_CS = GP40", "POCKETWELL_CS = GP40: this board has no pin GP40"),
        (b"POCKETWELL_CS = GP25", "POCKETWELL_CS = GP25: a Pico's header has no such pin"),
        (b"POCKETWELL_SCK = GP10", "GP10 and POCKETWELL_MOSI = GP19: they are not one SPI bus"),
        (b"POCKETWELL_SCK = GP19\nPOCKETWELL_MOSI = GP18", "are not one SPI bus"),
        (b"# A note.\n" * 900 + b"POCKETWELL_OFFSET = 96", "Only the first 8192 bytes are read"),
        ("POCKETWELL_OFFSET = \u221232".encode(), "POCKETWELL_OFFSET = -32: use 0 to 127"),
        (b'TOWN = "a"POCKETWELL_ROTATION = 270', "ROTATION: it must start a line of its own"),
        (b"export POCKETWELL_ROTATION=270", "ROTATION: it must start a line of its own"),
        (b"CIRCUITPY_HEAP_START_SIZE = 3000000", "3000000 can stop the console"),
        (b'CIRCUITPY_HEAP_START_SIZE="0x40000"\r\n', "0x40000 can stop the console"),
        (b"CIRCUITPY_HEAP_START_SIZE = 8", "8 can stop the console"),
        (b"CIRCUITPY_PYSTACK_SIZE = 512 # Small", "512 can stop the console"),
        (b"CIRCUITPY_PYSTACK_SIZE = 2049", "use a multiple of 4 from 1536"),
        (b"CIRCUITPY_PYSTACK_SIZE = 100_000", "100_000 can stop the console"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_settings_that_will_not_work(drive, settings, finding):
    (problem,) = problems(fill(drive, {"settings.toml": settings}))
    assert problem.startswith("settings.toml: ") and finding in problem


def test_what_works_depends_on_the_board(drive):
    fill(drive, {"settings.toml": b"POCKETWELL_DIODES = row2col"})
    assert problems(drive) == []
    fill(drive, {"boot_out.txt": boot_out(board="raspberry_pi_pico2", chip="rp2350a")})
    assert "does not work on an RP2350" in problems(drive)[0]


def test_another_board_s_pins_must_be_set_and_a_wrong_one_is_named(drive):
    fill(drive, {"boot_out.txt": boot_out(board="adafruit_feather_rp2040")})
    (problem,) = problems(drive)
    assert "this board's pins must be set" in problem and "its pins are A0, A1" in problem
    pins = "SCK=SCK MOSI=MOSI CS=D9 DC=D10 RESET=none PIEZO=none ROWS=D5,D6 COLUMNS=A0,A1,A2,A3"
    settings = "".join(f"POCKETWELL_{pin}\n" for pin in pins.split())
    assert problems(fill(drive, {"settings.toml": settings.encode()})) == []
    (problem,) = problems(fill(drive, {"settings.toml": settings.replace("D10", "D7").encode()}))
    assert "POCKETWELL_DC = D7: this board has no pin D7" in problem


def test_art_for_another_device_is_found(drive):
    fill(drive, {"pocketwell-device.txt": b"pico-lcd-1.3\r\n"})
    assert problems(drive) == ["the art is not that of a pico-lcd-1.3; run pocketwell flash"]


def test_it_says_whether_the_saves_are_protected(drive):
    assert "save-copy.bin protects the saves" in pocketwell("doctor", "--drive", drive).output
    (drive / "save-copy.bin").unlink()
    assert "save-copy.bin is missing" in pocketwell("doctor", "--drive", drive).output


def test_a_boot_py_that_does_something_gets_a_hint(drive):
    assert hints(fill(drive, {"boot.py": b"# Nothing.\n"}), "") == []
    (hint,) = hints(fill(drive, {"boot.py": b"import usb_hid\n"}), "")
    assert hint.startswith("boot.py is yours and runs before the console")


def hints(drive, settings):
    """They never fail a drive."""
    assert problems(fill(drive, {"settings.toml": settings.encode()})) == []
    output = pocketwell("doctor", "--drive", drive).output
    found = [line[6:] for line in output.splitlines() if line.startswith("hint: ")]
    assert ("its settings are good" in output) == (not found)
    return found


@pytest.mark.parametrize("line", ["{} = 1\n", "\t{}=1\r", '"{}" = 1 # Mine\r\n'])
@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_each_key_without_its_prefix_gets_a_hint(drive, line, case):
    keys = ALL_KEYS
    found = hints(drive, case("[pocketwell]\n" + "".join(map(line.format, keys))))
    assert sorted(found) == [
        f"settings.toml: Pocketwell ignores {key}; "
        f"if it is meant for the console, write POCKETWELL_{key}"
        for key in sorted(keys)
    ]


@pytest.mark.parametrize(
    "settings",
    [
        'CIRCUITPY_WIFI_SSID = "ROTATION = 1"\nTZ_OFFSET = 2\nROWS_SHOWN = 3\n[reset]',
        "# ROTATION = 270",
        "CIRCUITPY_PYSTACK_SIZE = 4000\nCIRCUITPY_HEAP_START_SIZE = 65536",
        "# CIRCUITPY_PYSTACK_SIZE = 4\n[other]\nCIRCUITPY_PYSTACK_SIZE = 4",
        "ROTATION = 45\nPOCKETWELL_ROTATION = 270",
    ],
)
def test_an_owner_s_other_settings_get_no_hint(drive, settings):
    assert hints(drive, settings) == []


@pytest.mark.parametrize(("pin", "clashes"), [("GP28", True), ("GP22", False)])
def test_a_piezo_on_the_backlight_s_pwm_slice_is_named(drive, pin, clashes):
    settings = f"POCKETWELL_PIEZO = {pin}".encode()
    fill(drive, {"pocketwell-device.txt": b"pico-lcd-1.3", "settings.toml": settings})
    named = [each for each in problems(drive) if "PWM slice 6 with the backlight on GP13" in each]
    assert len(named) == clashes
