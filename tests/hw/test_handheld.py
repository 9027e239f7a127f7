"""The wiring, and the small parts: clock, save memory and buzzer."""

from datetime import datetime

import pytest
from pocketwell.scripting.script import entropy
from pocketwell.shim.drive import Drive

from support.handheld import Handheld


def test_the_reference_build_s_pins(bench):
    assert bench().pins == {
        **dict.fromkeys(("GP2", "GP3"), "row"),
        **dict.fromkeys(("GP4", "GP5", "GP6", "GP7"), "column"),
        **{"GP15": "piezo", "GP17": "cs", "GP18": "sck", "GP19": "mosi", "GP20": "dc"},
        "GP21": "reset",
    }


def test_settings_move_the_pins(bench):
    handheld = bench(settings='POCKETWELL_SCK = "GP10"\nPOCKETWELL_MOSI = "GP11"')
    assert (handheld.pins["GP10"], handheld.pins["GP11"]) == ("sck", "mosi")
    assert handheld.console.problems == []


NO_BUS = "POCKETWELL_SCK = GP10 and POCKETWELL_MOSI = GP19: they are not one SPI bus"


def no_pin(key, value, pin=None):
    return f"POCKETWELL_{key} = {value}: this board has no pin {pin or value}"


@pytest.mark.parametrize(
    ("settings", "problems"),
    [
        (['SCK = "GP10"'], [NO_BUS]),
        (['MOSI = "GP9"'], [NO_BUS.replace("GP10", "GP18").replace("GP19", "GP9")]),
        *[
            ([f'{key} = "GP99"'], [no_pin(key, "GP99")])
            for key in ("SCK", "MOSI", "CS", "DC", "RESET", "PIEZO")
        ],
        (['ROWS = "GP8, GP40"'], [no_pin("ROWS", "GP8, GP40", "GP40")]),
        (["COLUMNS = GP8 GP9 X GP10"], [no_pin("COLUMNS", "GP8, GP9, X, GP10", "X")]),
        (["CS = GP98", "DC = GP99"], [no_pin("CS", "GP98"), no_pin("DC", "GP99")]),
        (["SCK = GP10", "CS = GP99"], [NO_BUS, no_pin("CS", "GP99")]),
        (
            ["SCK = GP10", "PIEZO = GP18"],
            [NO_BUS, "POCKETWELL_PIEZO = GP18: GP18 is used twice, also by SCK"],
        ),
    ],
)
def test_a_pin_that_the_board_refuses_is_named_and_it_still_works(bench, settings, problems):
    handheld = bench(settings="\n".join("POCKETWELL_" + setting for setting in settings))
    assert handheld.console.problems == problems
    assert all(problem in handheld.serial for problem in problems)
    handheld.tap("drop")
    assert len(handheld.console.events) == 2
    assert handheld.panel.awake


def test_a_refused_pin_costs_no_setting_but_its_part_s_pins(bench):
    handheld = bench(settings="POCKETWELL_CS = GP99\nPOCKETWELL_ROTATION = 270")
    assert (handheld.pins["GP17"], handheld.circuit.rotation) == ("cs", 270)
    assert "piezo" not in bench(settings="POCKETWELL_PIEZO = GP99").pins.values()


@pytest.mark.parametrize("settings", ["", "POCKETWELL_CS = GP9", "POCKETWELL_CS = GP99"])
def test_the_code_for_settings_does_not_stay_on_the_heap(settings):
    modules = Handheld(settings=settings).modules
    assert not {"hw.settings", "hw.startup", "hw.profile"} & set(modules)
    assert not {"settings", "startup", "profile"} & set(vars(modules["hw"]))


@pytest.mark.parametrize(
    ("settings", "needed"), [("", set()), ("POCKETWELL_CS = GP9", {"settings.py"})]
)
def test_the_code_for_settings_is_loaded_only_when_it_is_needed(
    bench, monkeypatch, settings, needed
):
    sought, locate = set(), Drive.locate

    def spy(drive, path):
        sought.add(path.rpartition("/")[2].removesuffix(".py") + ".py")
        return locate(drive, path)

    monkeypatch.setattr(Drive, "locate", spy)
    bench(settings=settings)
    assert sought & {"settings.py"} == needed


def test_time_runs_on_across_the_wrap(bench):
    handheld = bench(ticks=-300)
    clock = handheld.console.clock
    before = handheld.clock.ticks
    handheld.wait(100)
    after = handheld.clock.ticks
    assert after < before
    assert (clock.between(before, after), clock.between(after, before)) == (100, -100)


def test_the_calendar_counts_only_when_it_is_set(bench):
    assert bench().console.clock.today() is None
    handheld = bench(calendar=datetime(2028, 2, 28, 23, 59, 59))
    assert handheld.console.clock.today() == (2028, 2, 28)
    handheld.wait(1000)
    assert handheld.console.clock.today() == (2028, 2, 29)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_flash_date_is_read_however_it_was_saved(bench, encoding):
    files = {"/pocketwell-date.txt": "2027-03-01".encode(encoding)}
    assert bench(files=files).console.clock.flash_date() == "2027-03-01"


def test_there_may_be_no_flash_date(bench):
    assert bench().console.clock.flash_date() == ""


def test_entropy_is_new_each_time(bench):
    clock = bench(seed=7).console.clock
    assert [clock.entropy(), clock.entropy()] == [entropy(7, 0, 16), entropy(7, 1, 16)]


@pytest.mark.parametrize(("chip", "erases"), [("rp2040", 0), ("rp2350", 0), ("samd51", 2)])
def test_memory_knows_whether_its_chip_can_append(bench, chip, erases):
    handheld = bench(chip=chip)
    memory = handheld.console.memory
    memory.write(10, b"ab")
    memory.write(12, memoryview(b"c"))
    assert memory.read(9, 14) == b"\xffabc\xff"
    assert (memory.appends, handheld.nvm.erases) == (erases == 0, erases)


@pytest.mark.parametrize(
    ("nvm", "size"), [(None, 0), (bytes(256), 0), (bytes(8192), 4096)], ids=["none", "256", "8192"]
)
def test_memory_is_4096_bytes_or_nothing(bench, nvm, size):
    assert bench(nvm=nvm).console.memory.size == size


def test_a_tone_sounds_until_the_next_and_takes_no_time(bench):
    handheld = bench()
    start = handheld.clock.now
    for hertz in (440, 880, 0):
        handheld.console.jobs.append(lambda hertz=hertz: handheld.console.buzzer.tone(hertz))
        handheld.wait(30)
    assert handheld.tones == [(start, 440, 1), (start + 30, 880, 1), (start + 60, 0, 0)]


def test_no_piezo_is_fine(bench):
    handheld = bench(settings='POCKETWELL_PIEZO = "none"')
    handheld.console.buzzer.tone(440)
    assert handheld.tones == []
    assert "GP15" not in handheld.pins
