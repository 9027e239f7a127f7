"""`pocketwell emulate`, and what it refuses."""

import json

import pytest
from click.testing import CliRunner
from PIL import Image
from pocketwell.build import downloads
from pocketwell.cli import cli
from pocketwell.common.errors import UserError
from pocketwell.emulator import drive, images

from support.runtimes.emulator import loaded_images

# Each press draws the next random bytes, and is added to the save memory.
PROGRAM = b"""
import os, microcontroller, supervisor
from hw.handheld import Handheld

handheld = Handheld()
buttons, panel = handheld.buttons, handheld.panel

def draw(y, data):
    for x in range(len(data)):
        panel.box(4 * x, y, 3, 1 + data[x] % 8, 0xFFFF)
    while panel.flush():
        pass

draw(100, microcontroller.nvm[0:4])
while True:
    while buttons.poll(supervisor.ticks_ms()):
        if buttons.pressed:
            draw(10 * buttons.key, os.urandom(16))
            microcontroller.nvm[buttons.key] = 7
"""


@pytest.fixture
def emulate(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda script, *options: CliRunner().invoke(
        cli, ["emulate", "-", "--offline", *options], script
    )


def write_drive(folder, code):
    for name, data in (drive.fresh_files(None, "pico-oled") | {"code.py": code}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def test_it_draws_and_saves_what_the_shim_does(emulate, tmp_path):
    loaded_images()
    from pocketwell.shim import Handheld

    write_drive(tmp_path / "drive", PROGRAM)
    (tmp_path / "drive/settings.toml").write_text("POCKETWELL_ROTATION = 180\n")
    saves = b"\xff\xff\x05".ljust(4096, b"\xff")
    (tmp_path / "saves.bin").write_bytes(saves)
    script = "tap left\ntap hold\nshot a.png\n"
    result = emulate(script, "--drive", "drive", "--seed", "3", "--saves", "saves.bin")
    assert result.exit_code == 0, result.output

    with Handheld(seed=3, nvm=saves, root=tmp_path / "drive") as shim:
        shim.tap("left", "hold")
    with Image.open("a.png") as shot:
        assert shot.getbbox()
        assert shot.tobytes() == shim.image().tobytes()
    assert (tmp_path / "saves.bin").read_bytes() == shim.nvm.data != saves


def test_a_crash_is_named_and_what_was_saved_is_kept(emulate, tmp_path):
    loaded_images()
    write_drive(tmp_path / "drive", b"import microcontroller as m\nm.nvm[0] = 9\n1 / 0\n")
    result = emulate("wait 10\n", "--drive", "drive", "--saves", "saves.bin")
    assert result.exit_code == 1
    assert "ZeroDivisionError" in result.stderr.splitlines()[-1]
    assert (tmp_path / "saves.bin").read_bytes()[:2] == b"\x09\xff"


def test_an_error_that_the_console_survives_still_fails_the_script(emulate, tmp_path):
    loaded_images()
    write_drive(tmp_path / "drive", drive.fresh_files(None, "pico-oled")["code.py"])
    (tmp_path / "drive/lib/console/apps/hardware_test.py").unlink()
    result = emulate("tap up\ntap drop\nshot a.png\n", "--drive", "drive")
    assert result.exit_code == 1
    assert "ImportError" in result.stderr
    assert (tmp_path / "a.png").exists()


def test_an_error_without_a_traceback_fails_the_script(emulate, tmp_path):
    loaded_images()
    report = b"import traceback; traceback.print_exception(MemoryError('full'))"
    write_drive(tmp_path / "drive", report + PROGRAM)
    result = emulate("wait 1\n", "--drive", "drive")
    assert result.exit_code == 1
    assert "Traceback" not in result.stderr and "met an error" in result.stderr


@pytest.mark.parametrize(
    ("script", "firmware", "cause"),
    [
        ("wait 1\nstat\n", b"", "line 2: 'stat' is not a command"),
        ("wait 1\n", b"not this", "cp.uf2 is not a UF2 file"),
        ("wait 1\n", None, "cp.uf2 cannot be read"),
    ],
)
def test_bad_input_is_refused(emulate, tmp_path, script, firmware, cause):
    if firmware is not None:
        (tmp_path / "cp.uf2").write_bytes(firmware)
    result = emulate(script, "--firmware", "cp.uf2", "--bootrom", "rom.bin")
    assert result.exit_code == 1
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--bootrom", "rom.bin"), "rom.bin is not the RP2040's boot ROM"),
        (("--drive", "nowhere"), "nowhere cannot be read"),
        (("--drive", "."), "has no code.py"),
    ],
)
def test_a_wrong_rom_or_drive_is_refused(emulate, tmp_path, options, cause):
    loaded_images()
    (tmp_path / "rom.bin").write_bytes(bytes(16384))
    result = emulate("wait 1\n", *options)
    assert result.exit_code == 1
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--device picopad", "needs a radio; use `pocketwell run --device picopad`"),
        ("--board pico_w", "only with --board raspberry_pi_pico or raspberry_pi_pico2"),
        ("--device thumby-color --board pico2", "only with --board tinycircuits_thumby_color"),
    ],
)
def test_a_board_that_cannot_be_emulated_is_refused(emulate, options, cause):
    result = emulate("wait 1\n", *options.split())
    assert result.exit_code == 1
    assert cause in result.stderr


def test_the_firmware_says_which_board_it_is(emulate, tmp_path):
    loaded_images(board="pico2")
    image = downloads.circuitpython("raspberry_pi_pico2", "RP2350", offline=True)
    (tmp_path / "cp.uf2").write_bytes(image)
    assert images.load(firmware=tmp_path / "cp.uf2").board == "raspberry_pi_pico2"
    refused = emulate("wait 1\n", "--firmware", "cp.uf2", "--device", "thumby-color")
    assert "for raspberry_pi_pico2, not for tinycircuits_thumby_color" in refused.stderr
    refused = emulate("wait 1\n", "--firmware", "cp.uf2", "--board", "pico")
    assert "is for an RP2350, not an RP2040" in refused.stderr


def test_a_drive_runs_on_the_device_that_it_was_built_for(emulate, tmp_path):
    loaded_images()
    built = CliRunner().invoke(cli, ["build", "drive", "--device", "pico-lcd-1.3"])
    assert built.exit_code == 0, built.output
    script = "tap drop\ntap drop\ntap drop\nwait 500\nstate\nshot {}.png\n"
    options = ["--seed", "3", "--scale", "2"]
    board = emulate(script.format("board"), "--drive", "drive", "--record", "film.gif", *options)
    run = ["run", "-", "--device", "pico-lcd-1.3", *options]
    shim = CliRunner().invoke(cli, run, script.format("shim"))
    assert board.exit_code == 0, board.output
    assert board.stdout == shim.stdout
    assert json.loads(board.stdout)["pieces"] == 1
    assert (tmp_path / "board.png").read_bytes() == (tmp_path / "shim.png").read_bytes()
    with Image.open("film.gif") as film, Image.open("board.png") as shot:
        assert film.size == (480, 480) and film.n_frames > 3
        film.seek(film.n_frames - 1)
        assert film.convert("RGB").tobytes() == shot.tobytes()

    (tmp_path / "drive/pocketwell-device.txt").write_text("Pico-LCD-1.3\r\n", "utf-16")
    refused = emulate("wait 1\n", "--drive", "drive", "--device", "pico-oled")
    assert refused.exit_code == 1
    assert "was built for pico-lcd-1.3, not pico-oled" in refused.stderr


def test_settings_and_ballast_reach_the_board(emulate, tmp_path):
    loaded_images()
    code = b"import gc, os; print('got', os.getenv('WORD'), gc.mem_free() < 100_000)"
    write_drive(tmp_path / "drive", code)
    (tmp_path / "mine.toml").write_text('WORD = "hello"\n')
    result = emulate("wait 1\n", "--drive", "drive", "--settings", "mine.toml", "--ballast", "90")
    assert "got hello True" in result.stderr


def test_without_node_it_says_what_to_install(emulate, monkeypatch):
    loaded_images()
    monkeypatch.setenv("PATH", "")
    assert "install Node.js" in emulate("wait 1\n").stderr


def test_a_folder_that_fits_no_drive_is_not_read(tmp_path):
    with open(tmp_path / "large", "wb") as file:
        file.truncate(16 << 20)
    with pytest.raises(UserError, match="do not fit"):
        drive.read_folder(tmp_path)
