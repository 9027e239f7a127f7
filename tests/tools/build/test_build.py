"""`pocketwell build`, and the files that it gathers."""

import ast
import builtins
import symtable

import pytest
from pocketwell import layout
from pocketwell.build.drive import drive_files, joined_firmware
from pocketwell.build.shrink import public
from pocketwell.flash.plan import STUB
from pocketwell.models.devices import DEVICE_FILE, DEVICES

from support.command import pocketwell, refusal
from support.install import download_sites, drives
from support.install.drives import compiler_script, contents, fill, needs_sh, program
from support.runtimes.emulator import real_mpy_cross


@pytest.fixture(autouse=True)
def computer(monkeypatch, tmp_path):
    with download_sites.computer(monkeypatch, tmp_path) as computer:
        yield computer


@pytest.fixture
def small_firmware(monkeypatch, tmp_path):
    files = {"code.py": b"from hw.pins import a\r\na\r\n", "hw/pins.py": b"a = 1  # One."}
    files |= {"hw/art.bin": b"\r\n", "hw/data/guide.txt": b"", "hw/contract.py": b"class A: ..."}
    litter = {"hw/._pins.py": b"\0", "hw/__pycache__/pins.pyc": b"\0", "tools/cli.py": b""}
    monkeypatch.setattr(layout, "FIRMWARE", fill(tmp_path / "firmware", files | litter))
    return layout.FIRMWARE


def test_a_build_is_the_firmware_its_libraries_and_their_licences(
    computer, small_firmware, tmp_path
):
    assert pocketwell("build", tmp_path / "new/out").exit_code == 0
    built = contents(tmp_path / "new/out")
    assert sorted(path for path in built if "adafruit" not in path) == [
        "code.py",
        "hw/art.bin",
        "hw/data/guide.txt",
        "hw/pins.py",
        "pocketwell-device.txt",
        "pocketwell-files.json",
        "save-copy.bin",
    ]
    assert (built["hw/pins.py"], built["hw/art.bin"]) == (b"a=1\n", b"\r\n")
    assert all(b"Permission is hereby" in built[path] for path in built if "LICENSE" in path)
    assert computer.requests == []


def test_a_source_with_a_mistake_is_named(small_firmware, tmp_path):
    fill(small_firmware, {"hw/pins.py": b"\na = ("})
    assert "hw/pins.py, line 2 cannot be built" in refusal("build", tmp_path / "out")


@pytest.mark.parametrize("device", DEVICES)
def test_a_drive_has_its_own_device_s_art_and_no_types_or_example(device):
    files = drive_files(None, device)
    styles = {path.split(".")[1] for path in files if path.count(".") > 1 and path.endswith(".bin")}
    assert styles == set(DEVICES[device].styles)
    assert files["pocketwell-device.txt"].decode().strip() == device
    assert not [path for path in files if "contract" in path or "example" in path]
    assert "lib/console/games/squares/data/guide.txt" in files
    assert ("hw/panels/colour.py" in files) != ("hw/panels/sh1107.py" in files)


def test_a_later_build_keeps_the_device(small_firmware, tmp_path):
    pocketwell("build", tmp_path / "out", "--device", "picosystem")
    assert "for a picosystem" in pocketwell("build", tmp_path / "out").output


def test_no_shipped_file_imports_typing_or_a_library_that_even_a_small_drive_lacks():
    files = drive_files(board="raspberry_pi_pico_w")
    assert "lib/adafruit_display_text/bitmap_label.py" in drive_files().keys() - files.keys()
    imported = set()
    for tree in (ast.parse(built) for _, _, built in shipped()):
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module)
    assert not imported & {"typing", "collections.abc", "__future__"}
    for module in (name for name in imported if name.startswith("adafruit")):
        path = "lib/" + module.replace(".", "/")
        assert f"{path}.py" in files or f"{path}/__init__.py" in files


def shipped():
    """Each source file of the firmware: its path, its text, and its text on the drive."""
    for path, data in drive_files().items():
        if path.endswith(".py") and "adafruit" not in path:
            yield path, (layout.FIRMWARE / path).read_text(), data.decode()


def test_a_traceback_would_give_the_checkout_s_functions_and_lines():
    def landmarks(source):
        kinds = ast.FunctionDef | ast.ClassDef | ast.Return | ast.Raise | ast.AugAssign | ast.For
        nodes = (node for node in ast.walk(ast.parse(source)) if isinstance(node, kinds))
        return {(node.lineno, type(node)) for node in nodes}

    found = [(path, landmarks(source), landmarks(built)) for path, source, built in shipped()]
    assert [path for path, source, built in found if built - source] == []
    assert sum(len(built) for _, _, built in found) > 500


def test_every_global_that_a_shipped_file_reads_is_still_bound():
    for path, _, built in shipped():
        tables = [symtable.symtable(built, path, "exec")]
        for table in tables:
            tables += table.get_children()
        names = [each for table in tables for each in table.get_symbols()]
        read = {each.get_name() for each in names if each.is_global() and not each.is_local()}
        bound = {each.get_name() for each in tables[0].get_symbols() if each.is_local()}
        assert read - bound - {"__file__", *dir(builtins)} == set(), path


def test_every_constant_that_is_left_is_read_and_no_file_is_blank():
    nodes = [node for _, _, built in shipped() for node in ast.walk(ast.parse(built))]
    names = [node for node in nodes if isinstance(node, ast.Name)]
    read = {node.id for node in names if isinstance(node.ctx, ast.Load)}
    read |= {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    read |= {node.value for node in nodes if isinstance(node, ast.Constant)}  # For `getattr`.
    assert {node.id for node in names if node.id.isupper()} - read - public.NAMES == set()
    assert [
        path for path, _, built in shipped() if not built.strip() and "__init__" not in path
    ] == []


def test_the_engine_keeps_its_constants_and_keywords_for_other_programs():
    game = {}
    exec(drive_files()["engine/game.py"], game)
    run = game["Game"]()
    run.press(action=game["BANK"])
    assert (game["LEFT"], run.over) == (0, game["BANKED"])


def test_a_folder_with_another_use_is_refused(small_firmware):
    before = contents(small_firmware)
    assert "is not an earlier build; name a new or empty folder" in refusal("build", small_firmware)
    assert "cannot be used" in refusal("build", small_firmware / "code.py")
    assert contents(small_firmware) == before


@needs_sh
def test_a_first_build_that_was_cut_short_is_finished(small_firmware, tmp_path):
    folder = fill(tmp_path / "out", {DEVICE_FILE: b"picosystem\n", "code.py": STUB})
    assert "for a picosystem" in pocketwell("build", folder).output


def test_a_second_build_compiles_only_what_changed(small_firmware, tmp_path):
    compiler = program(tmp_path / "mpy-cross", compiler_script())
    pocketwell("build", tmp_path / "out")
    pocketwell("build", tmp_path / "out", "--mpy", "--mpy-cross", compiler)
    (tmp_path / "mpy-cross.log").unlink()
    fill(small_firmware, {"hw/pins.py": b"a = 2"})
    pocketwell("build", tmp_path / "out", "--mpy-cross", compiler)
    built = contents(tmp_path / "out")
    assert [path for path in built if path.endswith(".py")] == ["code.py"]
    assert built["lib/console/a0.mpy"].endswith(b"=2\n")
    compiled = set((tmp_path / "mpy-cross.log").read_text().split())
    assert compiled == {"probe.py", joined_firmware().label("lib/console/a0.py")}


@needs_sh
def test_mpy_fetches_the_pinned_compiler_or_refuses(computer, small_firmware, tmp_path):
    assert "HTTP 404" in refusal("build", tmp_path / "out", "--mpy")
    assert not (tmp_path / "out").exists()
    computer.pages["/compiler/linux-amd64/mpy-cross-linux-amd64-10.2.1.static"] = compiler_script()
    assert pocketwell("build", tmp_path / "out", "--mpy").exit_code == 0
    assert (tmp_path / "out/lib/console/a0.mpy").exists()


@needs_sh
@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (compiler_script("M\\006"), "is MicroPython's mpy-cross"),
        (compiler_script("C\\005"), "does not write .mpy files of version 6"),
        (b"#!/bin/sh\necho no such option >&2; exit 2", "no such option"),
        (b"not a program", "cannot be run"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_compiler_is_refused(tmp_path, script, cause):
    compiler = program(tmp_path / "mpy-cross", script)
    assert cause in refusal("build", tmp_path / "out", "--mpy-cross", compiler)
    assert not (tmp_path / "out").exists()


def test_circuitpython_s_own_compiler_takes_every_module():
    files = drive_files(real_mpy_cross())
    assert [path for path in files if path.endswith(".py")] == ["code.py"]
    assert all(data[:2] == b"C\x06" for path, data in files.items() if path.endswith(".mpy"))
    label = joined_firmware().label("lib/console/a0.py")  # The name that a traceback gives.
    assert label.encode() in files["lib/console/a0.mpy"]


def test_a_build_says_what_it_made_and_where(small_firmware, tmp_path):
    out = tmp_path / "out"
    for _ in range(2):
        said = pocketwell("build", out).output
        assert said == f"Built {len(drive_files())} files in {out}, for a pico-oled.\n"


def test_a_build_onto_a_board_that_cannot_run_it_says_so(small_firmware, tmp_path):
    drive = drives.circuitpy(tmp_path / "CIRCUITPY", version="8.2.0")
    result = pocketwell("build", drive)
    assert result.exit_code == 0
    assert "will not start" in result.stderr and "CircuitPython 8.2.0" in result.stderr
