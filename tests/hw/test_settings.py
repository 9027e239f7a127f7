import pytest
from hypothesis import given
from hypothesis import settings as examples
from hypothesis import strategies as st

from hw.drive import decode
from hw.profile import Profile
from hw.settings import PIN_KEYS, apply, pins

DEFAULTS = vars(Profile())
EVERY_KEY = """\
POCKETWELL_SCK = "GP10"
POCKETWELL_MOSI = "GP11"
POCKETWELL_CS = "GP9"
POCKETWELL_DC = "GP8"
POCKETWELL_RESET = "GP12"
POCKETWELL_ROWS = "GP18, GP19, GP20, GP21"
POCKETWELL_COLUMNS = "GP0, GP1"
POCKETWELL_DIODES = "row2col"
POCKETWELL_PIEZO = "none"
POCKETWELL_OFFSET = 96
POCKETWELL_ROTATION = 270
POCKETWELL_BAUDRATE = 1000000
"""


def read(text):
    """What differs from the defaults, and the messages."""
    profile = Profile()
    problems = apply(decode(text.encode()), profile)
    return {key: value for key, value in vars(profile).items() if value != DEFAULTS[key]}, problems


@pytest.mark.parametrize(
    "save",
    [
        str,
        str.lower,
        str.upper,
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace('"', ""),
        lambda text: text.replace('"', "'"),
        lambda text: text.replace('"', "").replace("= ", '= "').replace("\n", '"\n'),
        lambda text: text.replace(" ", ""),
        lambda text: text.replace(",", ""),
        lambda text: text.replace("\n", "  # was = 3\n\n\t "),
        lambda text: text.replace('"GP0, GP1"', '["GP0", "GP1"]'),
        lambda text: text.replace("96", "0x60").replace("1000000", "1_000_000"),
        lambda text: f'WIFI = "pocketwell=#"\n# POCKETWELL_CS = "GP1"\n[table]\n{text}',
        lambda text: text + text,
        lambda text: "[pocketwell]\n" + text,
        lambda text: ' [[ POCKETWELL.pins ]]  # a = b\n["pocketwell_keys"]\n' + text,
    ],
)
def test_every_key_reads_the_same_however_it_is_typed(save):
    assert read(save(EVERY_KEY)) == (
        {
            "sck": "GP10",
            "mosi": "GP11",
            "cs": "GP9",
            "dc": "GP8",
            "reset": "GP12",
            "rows": ("GP18", "GP19", "GP20", "GP21"),
            "columns": ("GP0", "GP1"),
            "columns_to_anodes": False,
            "piezo": None,
            "offset": 96,
            "rotation": 270,
            "baudrate": 1_000_000,
        },
        [],
    )


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("ROTATION = 45", "use 0, 90, 180 or 270"),
        ("ROTATION = 360", "use 0, 90, 180 or 270"),
        ("ROTATION = true", "use 0, 90, 180 or 270"),
        ("OFFSET = 128", "use 0 to 127"),
        ("OFFSET = -1", "use 0 to 127"),
        ('OFFSET = ""', "use 0 to 127"),
        ("BAUDRATE = 4 MHz", "use 100000 to 24000000"),
        ("SCK = 18", "name a pin, as in GP9"),
        ("DC = none", "name a pin, as in GP9"),
        ("PIEZO = GP 9", "name a pin, as in GP9, or none"),
        ("ROWS = 2, 3", "list pins, as in GP2, GP3"),
        ("ROWS = GP8", "rows times columns must be 8 or more"),
        ("ROWS = GP8, GP8", "GP8 is used twice, also by ROWS"),
        ("CS = GP20", "GP20 is used twice, also by DC"),
        ("CPU_MHZ = 133", "use 125 or 200"),
        ("DIODES = yes", "use col2row or row2col"),
        ("ROTATE = 180", "no such setting"),
    ],
)
def test_a_bad_value_is_named_and_the_default_stays(setting, cause):
    text = f"POCKETWELL_{setting}\nPOCKETWELL_RESET = GP22"
    assert read(text) == ({"reset": "GP22"}, [f"POCKETWELL_{setting}: {cause}"])


def test_a_line_without_an_equals_sign_is_named():
    assert read("pocketwell_cs gp9") == ({}, ["POCKETWELL_CS GP9: the = is missing"])


def test_the_first_of_two_values_counts():
    assert read("POCKETWELL_OFFSET=1\nPOCKETWELL_OFFSET=2") == (
        {"offset": 1},
        ["POCKETWELL_OFFSET = 2: it is set twice"],
    )


def test_two_pins_can_change_places():
    assert read("POCKETWELL_CS=GP20\nPOCKETWELL_DC=GP17") == ({"cs": "GP20", "dc": "GP17"}, [])


def test_a_button_takes_the_piezo_s_default_pin():
    assert read("POCKETWELL_ROWS = GP14, GP15") == (
        {"rows": ("GP14", "GP15"), "piezo": None},
        ["POCKETWELL_PIEZO is not set: GP15 is used twice, also by ROWS"],
    )


def test_a_piezo_on_a_pin_that_is_taken_stays_silent():
    problem = "POCKETWELL_PIEZO = GP4: GP4 is used twice, also by COLUMNS"
    assert read("POCKETWELL_PIEZO = GP4") == ({"piezo": None}, [problem])


def test_a_default_that_comes_back_displaces_no_good_value():
    changed, problems = read("POCKETWELL_SCK = GP2\nPOCKETWELL_MOSI = GP3\nPOCKETWELL_ROWS = 8, 9")
    assert (changed["sck"], changed["mosi"], changed["rows"]) == ("GP2", "GP3", ())
    assert problems == ["POCKETWELL_ROWS = 8, 9: list pins, as in GP2, GP3"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_dash_is_a_minus_in_every_encoding(encoding):
    text = decode("POCKETWELL_OFFSET = \u201332".encode(encoding))
    assert read(text) == ({}, ["POCKETWELL_OFFSET = -32: use 0 to 127"])


@pytest.mark.parametrize("before", ['TOWN = "a#b"', "export ", "`", "- "])
def test_a_key_that_does_not_start_its_line_is_named(before):
    problem = "POCKETWELL_ROTATION: it must start a line of its own"
    assert read(before + "POCKETWELL_ROTATION = 270") == ({}, [problem])


_KEYS = st.sampled_from([*PIN_KEYS, "DIODES", "OFFSET", "ROTATION", "BAUDRATE", "", "X" * 30])
_PINS = st.lists(st.integers(0, 22).map("GP{}".format), min_size=1, max_size=4).map(",".join)
_VALUES = _PINS | st.integers(-5, 300).map(str) | st.text() | st.sampled_from(["none", "9" * 5000])
_LINES = st.builds("POCKETWELL_{} = {}".format, _KEYS, _VALUES) | st.text().map(
    "POCKETWELL".__add__
)


@examples(max_examples=200)
@given(st.lists(_LINES, max_size=12))
def test_any_text_leaves_a_usable_profile_and_messages_that_fit_the_panel(lines):
    profile = Profile()
    problems = apply("\n".join(lines), profile)
    used = [pin for key in PIN_KEYS for pin in pins(profile, key)]
    assert len(used) == len(set(used))
    has_display = all((profile.sck, profile.mosi, profile.dc)) or all((profile.sda, profile.scl))
    has_buttons = len(profile.rows) * len(profile.columns) >= 8 or len(profile.buttons) == 8
    assert problems or (has_display and has_buttons)
    assert profile.rotation in (0, 90, 180, 270)
    assert profile.offset in range(128)
    assert profile.baudrate in range(100_000, 24_000_001)
    for problem in problems:
        assert problem.startswith("POCKETWELL")
        assert problem.isascii() and problem.isprintable()
        assert len(problem) <= 5 * 21
        assert max(map(len, problem.split())) <= 21
