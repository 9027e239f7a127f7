"""`pocketwell flash`, as its user meets it."""

import datetime
import errno
import os
import ssl
import sys
import threading
from types import SimpleNamespace

import pytest
import truststore
from pocketwell.build import downloads
from pocketwell.build.drive import drive_files
from pocketwell.flash import bootloader, choice, installer, volume
from pocketwell.flash.saves import copy_file
from pocketwell.flash.volume import Volume

from support.command import pocketwell, refusal
from support.install import download_sites
from support.install.download_sites import FIRMWARE
from support.install.drives import (
    RP2350,
    boot_out,
    bootloader_drive,
    circuitpy,
    compiler_script,
    contents,
    fill,
    needs_sh,
    stock_image,
    uf2_image,
)

COMPILER = "/compiler/linux-amd64/mpy-cross-linux-amd64-9.2.9.static"
PICO = FIRMWARE.format("raspberry_pi_pico")
FILES = {"code.py": b"from hw import pins;pins", "hw/__init__.py": b"pins = []"}


@pytest.fixture(autouse=True)
def computer(monkeypatch, tmp_path):
    with download_sites.computer(monkeypatch, tmp_path) as computer:
        yield computer


@pytest.fixture(autouse=True)
def _small_firmware(monkeypatch, tmp_path):
    monkeypatch.setattr("pocketwell.layout.FIRMWARE", fill(tmp_path / "firmware", FILES))


@pytest.fixture
def drive(computer, tmp_path):
    computer.mounts[tmp_path / "CIRCUITPY"] = "vfat"
    return circuitpy(tmp_path / "CIRCUITPY", version="9.2.9")


@pytest.fixture
def bootsel(computer, monkeypatch, tmp_path):
    """A bootloader that restarts as CIRCUITPY when a UF2 is synced, and keeps what it was given."""
    board = SimpleNamespace(
        root=bootloader_drive(tmp_path / "RPI-RP2"), drive=tmp_path / "CIRCUITPY", image=None
    )
    computer.mounts[board.root] = "vfat"

    def vanish(_):
        (file,) = board.root.glob("*.uf2")
        board.image = file.read_bytes()
        (board.root / "INFO_UF2.TXT").unlink()
        del computer.mounts[board.root]
        computer.mounts[circuitpy(board.drive)] = "vfat"
        raise OSError(errno.EIO, "Input/output error")

    monkeypatch.setattr(bootloader, "os", SimpleNamespace(fsync=vanish))
    monkeypatch.setattr(bootloader, "_RESTART_SECONDS", 0.05)
    return board


def device_of(drive):
    return (drive / "pocketwell-device.txt").read_text().strip()


@pytest.mark.parametrize(
    ("name", "kind"), [("CIRCUITPY", "vfat"), ("MY PICO", "msdos"), ("E", "FAT"), ("P", "lifs")]
)
def test_it_finds_the_drive_and_leaves_the_date(computer, tmp_path, name, kind):
    drive = circuitpy(tmp_path / name)
    computer.mounts = {drive: kind, fill(tmp_path / "CAMERA", {}): "vfat", tmp_path: "ext4"}
    days = {datetime.date.today()}
    result = pocketwell("flash", "--offline")
    days.add(datetime.date.today())
    assert result.exit_code == 0
    assert "CircuitPython 10.2.1 on raspberry_pi_pico" in result.output
    assert "back up your code.py as pocketwell-backup/1/code.py" in result.output
    assert (drive / "code.py").read_bytes() == FILES["code.py"] + b"\n"
    assert (drive / "pocketwell-date.txt").read_text() in {f"{day}\n" for day in days}
    assert computer.requests == []


def test_a_dry_run_shows_the_plan_and_writes_nothing(drive):
    before = contents(drive)
    lines = pocketwell("flash", "--dry-run", "--offline").output.splitlines()
    assert "would back up your code.py as pocketwell-backup/1/code.py" in lines
    assert "would copy hw/__init__.py" in lines
    assert contents(drive) == before


def test_a_dry_run_ends_with_what_happens_to_the_owner_s_files(drive):
    folder = "adafruit_display_text"  # At the top, it would be imported in place of the library.
    fill(drive, {f"{folder}/mine.py": b"mine"})
    lines = pocketwell("flash", "--dry-run", "--offline").output.splitlines()
    assert lines[-6:-1] == [
        "would copy code.py",
        f"would remove {folder}/mine.py",
        f"would remove folder {folder}",
        f"would back up your {folder}/mine.py as pocketwell-backup/1/{folder}/mine.py",
        "would back up your code.py as pocketwell-backup/1/code.py",
    ]
    tally = f"{len(drive_files()) - 1} copied, 0 unchanged, 1 removed, 2 backed up."
    assert lines[-1] == f"Dry run, so nothing was written. The plan: {tally}"
    output = pocketwell("flash", "--offline").output
    assert f"Pocketwell for a pico-oled is on {drive}, read back: {tally}\nEject the" in output


@needs_sh
def test_the_compiler_for_the_board_s_version_is_fetched_once(computer, drive):
    pocketwell("flash", "--offline")
    computer.pages[COMPILER] = compiler_script()
    for flags in [], [], ["--offline"]:
        assert "Using .py" not in pocketwell("flash", *flags).output
        assert [path.name for path in (drive / "lib/console").iterdir()] == ["a0.mpy"]
    assert computer.requests == [COMPILER]


@needs_sh
@pytest.mark.parametrize(
    ("page", "cause"),
    [
        (None, "HTTP 404"),
        (b"<html>Sign in to this network</html>", "sent a wrong or damaged file"),
        (compiler_script("M\\006"), "sent a wrong or damaged file"),
    ],
    ids=["missing", "a web page", "MicroPython's"],
)
def test_without_a_compiler_it_says_why_and_copies_sources(computer, drive, tmp_path, page, cause):
    computer.pages[COMPILER] = page
    result = pocketwell("flash")
    assert result.exit_code == 0
    assert "Using .py files" in result.output and cause in result.output
    assert (drive / "hw/__init__.py").exists()
    assert not list(tmp_path.glob("cache/downloads/*.static"))


def test_an_unusual_computer_gets_sources(computer, drive, monkeypatch):
    monkeypatch.setattr(downloads.platform, "machine", lambda: "riscv64")
    assert "no mpy-cross download is known for Linux riscv64" in pocketwell("flash").output
    assert computer.requests == []


def test_no_drive_and_two_drives(computer, tmp_path):
    assert "no board's drive is mounted; plug the board in" in refusal("flash")
    computer.mounts = {circuitpy(tmp_path / name): "vfat" for name in "AB"}
    assert f"({tmp_path / 'A'}, {tmp_path / 'B'}); choose one with --drive" in refusal("flash")
    assert pocketwell("flash", "--offline", "--drive", tmp_path / "B").exit_code == 0
    assert not (tmp_path / "A/hw").exists()


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"letter.txt": b""}, "is not a CircuitPython drive"),
        ({"boot_out.txt": b"\0\xff"}, "names no CircuitPython version"),
        ({"boot_out.txt": boot_out("9.1.4")}, "needs 9.2.5 or later, up to 10.x; hold BOOTSEL"),
        ({"boot_out.txt": boot_out("9.2.4")}, "9.2.4 and Pocketwell needs 9.2.5"),
        ({"boot_out.txt": boot_out("8.2.1", "tft", "ESP32S3")}, "circuitpython.org/board/tft says"),
        ({"boot_out.txt": boot_out("9.0.0", "pimoroni_picosystem")}, "hold X while"),
        ({"boot_out.txt": boot_out(board="trinket_m0", chip="samd21e18")}, "has too little RAM"),
        ({"boot_out.txt": boot_out(board="pimoroni_tiny2040")}, "this board's pins must be set"),
        (
            {"boot_out.txt": boot_out(), "settings.toml": b"CIRCUITPY_HEAP_START_SIZE = 3000000"},
            "3000000 can stop the console",
        ),
        ({"boot_out.txt": boot_out(), "pocketwell-device.txt": b"hat"}, "names no device"),
        ({"boot_out.txt": boot_out(board="pybadge", chip="samd51j19")}, "display of its own"),
        ({"boot_out.txt": boot_out("9.0.0", "tinycircuits_thumby")}, "that work are pico-oled, "),
        ({"boot_out.txt": boot_out("11.0.0-alpha.1")}, "11.0.0-alpha.1 and Pocketwell needs"),
        ({"boot_out.txt": boot_out(), "hw": b""}, "hw is where Pocketwell needs a folder"),
        ({"boot_out.txt": boot_out(), "code.py/a": b""}, "is where Pocketwell needs a file"),
        ({"INFO_UF2.TXT": b"Board-ID: SAMD51"}, "is not the bootloader of an RP2040"),
    ],
)
def test_a_wrong_folder_is_refused_untouched(tmp_path, files, cause):
    files = {"pocketwell-device.txt": b"pico-oled"} | files
    folder = fill(tmp_path / "folder", files)
    assert cause in refusal("flash", "--drive", folder)
    assert contents(folder) == files


def test_a_missing_folder(tmp_path):
    assert "is not a folder" in refusal("flash", "--drive", tmp_path / "nowhere")


@pytest.mark.parametrize(
    ("method", "answer", "cause"), [("writable", False, "is read-only"), ("free", 0, "is too full")]
)
def test_a_read_only_or_full_drive_is_refused_untouched(drive, monkeypatch, method, answer, cause):
    before = contents(drive)
    monkeypatch.setattr(Volume, method, lambda _: answer)
    assert cause in refusal("flash")
    assert contents(drive) == before


def test_sources_that_do_not_fit_lead_to_the_compiler(drive, monkeypatch):
    monkeypatch.setattr(Volume, "free", lambda _: 0)
    assert "or give --mpy-cross" in refusal("flash", "--offline")


@pytest.mark.parametrize(
    ("number", "advice"),
    [(errno.EROFS, "is read-only"), (errno.ENOSPC, "make room"), (errno.EIO, "again to finish")],
)
def test_a_write_that_fails_is_one_line(drive, monkeypatch, number, advice):
    def fail(*_):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(Volume, "write", fail)
    assert advice in refusal("flash")


def test_two_flashes_do_not_share_a_drive(drive):
    with installer.working_on(Volume(drive)):
        assert "another pocketwell is using" in refusal("flash")


def test_a_bootloader_gets_the_given_uf2_and_then_pocketwell(bootsel, tmp_path):
    file = fill(tmp_path, {"mine.uf2": uf2_image()}) / "mine.uf2"
    assert pocketwell("flash", "--uf2", file, "--offline").exit_code == 0
    assert bootsel.image == uf2_image()
    assert (bootsel.drive / "hw/__init__.py").exists()


def test_another_board_is_not_taken_for_the_one_that_restarted(computer, bootsel, tmp_path):
    computer.pages[PICO] = uf2_image()
    computer.mounts[circuitpy(tmp_path / "ANOTHER")] = "vfat"
    assert pocketwell("flash", "--drive", bootsel.root, "--board", "pico").exit_code == 0
    assert (bootsel.drive / "hw").exists() and not (tmp_path / "ANOTHER/hw").exists()


def test_it_asks_which_board_it_is(computer, bootsel, monkeypatch):
    assert "say which; give --board raspberry_pi_pico, raspberry_pi_pico_w" in refusal("flash")
    monkeypatch.setattr(choice, "can_ask", lambda: True)
    computer.pages[FIRMWARE.format("raspberry_pi_pico_w")] = uf2_image()
    said = pocketwell("flash", stdin="\nPICO-LCD-1.3\n Pico W\n").output
    assert "Which device is this" in said and "Which board is this" in said
    assert "picosystem" in said and "thumby-color" not in said
    assert (bootsel.image, device_of(bootsel.drive)) == (uf2_image(), "pico-lcd-1.3")


def test_circuitpython_is_fetched_once_and_again_if_the_cache_is_damaged(
    computer, bootsel, tmp_path
):
    computer.pages[PICO] = uf2_image()
    assert "--offline is set" in refusal("flash", "--board", "pico", "--offline")
    for flags in [], [], ["--offline"]:
        assert pocketwell("flash", "--board", "pico", "--dry-run", *flags).exit_code == 0
    assert (computer.requests, bootsel.image) == ([PICO], None)
    (cached,) = tmp_path.glob("cache/downloads/*.uf2")
    cached.write_bytes(uf2_image()[:512])
    pocketwell("flash", "--board", "pico")
    assert bootsel.image == uf2_image()


@pytest.mark.parametrize(
    ("page", "cause"),
    [
        (None, "HTTP 404"),
        (lambda site: None, "closed connection"),
        (lambda site: threading.Event().wait(0.6), "timed out"),
        (lambda site: site.answer(uf2_image()[:512], 2048), "it was cut short"),
        (lambda site: site.answer(b"", 1 << 30), "over the limit of 16 MB"),
        (uf2_image(RP2350), "sent a wrong or damaged file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_failed_download_is_one_line(computer, bootsel, monkeypatch, tmp_path, page, cause):
    if cause == "timed out":
        monkeypatch.setattr(downloads, "_SILENCE_SECONDS", 0.05)
    computer.pages[PICO] = page
    line = refusal("flash", "--board", "pico")
    assert cause in line and line.endswith("give it with --uf2")
    assert bootsel.image is None and not list(tmp_path.glob("cache/downloads/*"))


def test_a_wrong_board_or_uf2_is_refused_before_it_is_copied(computer, bootsel, tmp_path):
    file = fill(tmp_path, {"pico2.uf2": uf2_image(RP2350)}) / "pico2.uf2"
    assert "is for an RP2350, not an RP2040" in refusal("flash", "--uf2", file)
    assert "cannot be read" in refusal("flash", "--uf2", tmp_path / "missing.uf2")
    assert "this board has an RP2040" in refusal("flash", "--board", "pico2")
    assert "display of its own" in refusal("flash", "--board", "tinycircuits_thumby")
    assert "is not a board's name" in refusal("flash", "--board", "my/board")
    assert (computer.requests, list(contents(bootsel.root))) == ([], ["INFO_UF2.TXT"])


def test_a_uf2_needs_bootloader_mode(drive, tmp_path):
    line = refusal("flash", "--uf2", tmp_path / "a.uf2")
    assert "not in bootloader mode; hold BOOTSEL" in line and "X on a picosystem" in line


@needs_sh
@pytest.mark.parametrize("board", ["pico", "pico_w"])
def test_a_uf2_that_would_replace_the_drive_is_refused(computer, bootsel, tmp_path, board):
    computer.publish_circuitpython()
    assert pocketwell("uf2", tmp_path / "a.uf2", "--board", board).exit_code == 0
    line = refusal("flash", "--uf2", tmp_path / "a.uf2", "--device", "pico-lcd-1.3")
    assert "would replace the board's files" in line and bootsel.image is None


def test_a_given_circuitpython_must_be_the_device_s_own(bootsel, tmp_path):
    file = fill(tmp_path, {"a.uf2": stock_image("hack_club_sprig")}) / "a.uf2"
    assert "cannot be a picosystem" in refusal("flash", "--uf2", file, "--device", "picosystem")
    assert bootsel.image is None
    assert pocketwell("flash", "--uf2", file, "--device", "sprig", "--dry-run").exit_code == 0


def test_a_board_that_does_not_come_back(computer, bootsel, monkeypatch):
    computer.pages[PICO] = uf2_image()
    monkeypatch.setattr(bootloader.os, "fsync", lambda _: None)
    assert "no CIRCUITPY drive came" in refusal("flash", "--board", "pico")
    (bootsel.root / "firmware.uf2").unlink()
    (bootsel.root / "firmware.uf2").mkdir()
    assert "did not take CircuitPython" in refusal("flash", "--board", "pico")


@pytest.mark.parametrize(
    ("board", "chip", "device"),
    [
        ("pimoroni_picosystem", "rp2040", "picosystem"),
        ("tinycircuits_thumby_color", "rp2350a", "thumby-color"),
        ("hack_club_sprig", "rp2040", "sprig"),
    ],
)
def test_a_bought_device_is_known_by_its_board_and_can_be_no_other(tmp_path, board, chip, device):
    drive = circuitpy(tmp_path / "drive", None, board=board, chip=chip)
    assert f"give --device {device}" in refusal("flash", "--drive", drive, "--device", "pico-oled")
    said = pocketwell("flash", "--offline", "--drive", drive).output
    assert device_of(drive) == device and "problem" not in said and "hint" not in said


def test_a_bought_device_in_bootloader_mode_gets_its_own_circuitpython(computer, bootsel):
    assert "has an RP2350 and this board" in refusal("flash", "--device", "thumby-color")
    assert "cannot be a picosystem" in refusal("flash", "--device", "picosystem", "--board", "pico")
    computer.pages[FIRMWARE.format("pimoroni_picosystem")] = uf2_image()
    assert pocketwell("flash", "--device", "picosystem", "--dry-run").exit_code == 0


def test_the_choice_of_the_hat_is_kept_until_another_is_made(drive, monkeypatch):
    (drive / "pocketwell-device.txt").unlink()
    monkeypatch.setattr(choice, "can_ask", lambda: True)
    assert pocketwell("flash", "--offline", stdin="pico-lcd-1.3\n").exit_code == 0
    assert "Which" not in pocketwell("flash", "--offline").output
    assert device_of(drive) == "pico-lcd-1.3"
    assert "back up" not in pocketwell("flash", "--offline", "--device", "pico-oled").output
    assert device_of(drive) == "pico-oled"


def test_the_hat_is_on_the_drive_before_any_code(drive, monkeypatch):
    written = []
    rename = Volume.rename
    monkeypatch.setattr(Volume, "rename", lambda *given: written.append(given[2]) or rename(*given))
    pocketwell("flash", "--offline", "--device", "pico-lcd-1.3")
    ours = [path for path in written if "backup" not in path]
    assert ours[0] == "pocketwell-device.txt"


@pytest.mark.parametrize("command", [["flash", "--offline", "--drive"], ["build"]])
def test_without_a_terminal_a_new_pico_is_refused_and_not_guessed(drive, command):
    (drive / "pocketwell-device.txt").unlink()
    before = contents(drive)
    assert "give --device pico-oled or pico-lcd-1.3" in refusal(*command, drive)
    assert contents(drive) == before


def test_a_hat_whose_device_file_was_deleted_is_still_a_hat(drive, tmp_path):
    fill(tmp_path / "firmware", {"hw/font.colour240.bin": b"", "hw/font.mono0.bin": b""})
    pocketwell("flash", "--offline", "--device", "pico-lcd-1.3")
    (drive / "pocketwell-device.txt").unlink()
    assert "problem: pocketwell-device.txt is missing" in pocketwell("doctor").output
    pocketwell("flash", "--offline")
    assert device_of(drive) == "pico-lcd-1.3"


def test_the_site_stays_on_the_drive_until_another_is_given(drive):
    for flags in ["--site", " https://example.org/play/?a=b\r\n"], []:
        assert pocketwell("flash", "--offline", *flags).exit_code == 0
        assert (drive / "pocketwell-site.txt").read_bytes() == b"https://example.org/play/?a=b\n"
    assert "back up" not in pocketwell("build", drive, "--site", "HTTP://[::1]:8128").output
    assert (drive / "pocketwell-site.txt").read_bytes() == b"HTTP://[::1]:8128\n"


@pytest.mark.parametrize(
    ("site", "cause"),
    [
        ("https://example.org/" + "a" * 61, "has over 80 characters"),
        ("https://example.org/#play", "has a #"),
        *(
            (site, "is not an http or https address")
            for site in (
                *("", "example.org", "ftp://example.org", "https://", "https:///a"),
                *("https://example.org/a b", "https://\u00e9.org", "https://me:pw@example.org"),
            )
        ),
    ],
)
def test_an_address_that_a_code_could_not_link_to_is_refused(drive, site, cause):
    assert cause in refusal("flash", "--site", site)


def test_the_first_release_s_drive_is_the_reference(drive, monkeypatch):
    pocketwell("flash", "--offline")
    (drive / "pocketwell-device.txt").unlink()
    monkeypatch.setattr(choice, "can_ask", lambda: True)
    assert "Which" not in pocketwell("flash", "--offline").output
    assert device_of(drive) == "pico-oled"


def test_the_copy_of_the_saves_is_kept_unless_it_is_no_use(drive):
    used = copy_file.fresh()[:-9] + b"the saves"
    pocketwell("flash", "--offline", "--drive", fill(drive, {copy_file.NAME: used}))
    assert (drive / copy_file.NAME).read_bytes() == used
    pocketwell("flash", "--offline", "--drive", fill(drive, {copy_file.NAME: b"theirs"}))
    assert (drive / copy_file.NAME).read_bytes() == copy_file.fresh()
    assert b"theirs" in contents(drive / "pocketwell-backup").values()


def test_a_setting_that_the_console_can_do_without_is_named_but_stops_nothing(drive):
    fill(drive, {"boot_out.txt": boot_out("9.2.5"), "settings.toml": b"POCKETWELL_OFFSET = x"})
    result = pocketwell("flash", "--offline")
    assert result.exit_code == 0 and "problem: settings.toml: POCKETWELL_OFFSET" in result.output


@needs_sh
def test_control_characters_in_names_are_printed_as_text(tmp_path):
    drive = circuitpy(tmp_path / "drive\x1b[2J")
    fill(drive, {"adafruit_ticks/\x1b]0;a\x07\n\u202eb\udcff.py": b"theirs"})
    said = [
        pocketwell(*command, "--drive", folder).output
        for command in (["doctor"], ["flash", "--offline", "--dry-run"], ["flash", "--offline"])
        for folder in (drive, drive / "\x9b")
    ]
    assert all(line.isprintable() for output in said for line in output.split("\n"))
    assert r"your adafruit_ticks/\x1b]0;a\x07\n\u202eb\udcff.py as" in said[4]


@pytest.mark.parametrize(
    ("system", "machine", "name"),
    [
        ("Darwin", "arm64", "macos/mpy-cross-macos-10.2.1-arm64"),
        ("Darwin", "x86_64", "macos/mpy-cross-macos-10.0.3-universal"),
        ("Linux", "aarch64", "linux-aarch64/mpy-cross-linux-aarch64-10.2.1.static-aarch64"),
        ("Linux", "armv7l", "linux-raspbian/mpy-cross-linux-raspbian-10.2.1.static-raspbian"),
        ("Windows", "AMD64", "windows/mpy-cross-windows-10.2.1.static.exe"),
    ],
)
def test_each_computer_asks_for_the_compiler_that_is_published_for_it(
    computer, monkeypatch, tmp_path, system, machine, name
):
    platform = SimpleNamespace(system=lambda: system, machine=lambda: machine)
    monkeypatch.setattr(downloads, "platform", platform)
    refusal("build", tmp_path / "out", "--mpy")
    assert computer.requests == [f"/compiler/{name}"]


def test_downloads_are_checked_against_the_system_s_certificates(monkeypatch, tmp_path):
    contexts = []

    def urlopen(request, timeout, context):
        contexts.append(context)
        raise OSError("stopped here")

    monkeypatch.setattr(downloads.urllib.request, "urlopen", urlopen)
    refusal("build", tmp_path / "out", "--mpy")
    assert isinstance(contexts[0], truststore.SSLContext)
    assert contexts[0].verify_mode == ssl.CERT_REQUIRED and contexts[0].check_hostname


def test_macos_is_asked_for_a_full_sync(monkeypatch, tmp_path):
    asked = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda handle, what: asked.append(what))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr(volume, "sys", SimpleNamespace(platform="darwin"))
    Volume(tmp_path).write("a", b"a")
    Volume(tmp_path).sync()
    assert asked == [51, 51]
