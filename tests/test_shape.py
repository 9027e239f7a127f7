"""What each layer may use on the board. import-linter checks the direction of our own imports."""

import ast
import fnmatch
from graphlib import TopologicalSorter

import pytest
from pocketwell import layout

from support.imports import called, firmware, reached_from, under

PORTABLE = {"__future__", "array", "binascii", "collections", "errno", "math", "struct"}
BOARD = {"alarm", "analogio", "board", "busdisplay", "busio", "digitalio", "displayio", "fourwire"}
BOARD |= {"i2cdisplaybus", "keypad", "memorymap", "microcontroller", "os", "pwmio", "storage"}
BOARD |= {"supervisor", "time", "zlib", "audiobusio", "rp2pio", "synthio"}
LABELS = {"adafruit_display_text", "displayio", "terminalio"}
INTERPRETER = {"gc", "micropython", "sys", "traceback"}

# Each list is of what CircuitPython has, so `typing`, `enum`, `itertools` and such fail here.
ALLOWED = {
    "code": {"hw", "console", "os"},
    "engine": PORTABLE | {"engine"},
    "hw": PORTABLE | BOARD | INTERPRETER | {"hw", "adafruit_displayio_sh1107"},
    "console": PORTABLE | LABELS | INTERPRETER | {"console", "engine"},
}
FOR_MYPY = {"console.core.contracts", "hw.panels.contract"}


def tops(names):
    return {name.partition(".")[0] for name in names}


def apps():
    """Every module with a `start` function."""
    return {
        module.name
        for module in under("console")
        if any(getattr(node, "name", "") == "start" for node in module.tree.body)
    }


@pytest.mark.parametrize("layer", ALLOWED)
def test_a_layer_imports_only_what_it_may(layer):
    modules = [module for module in under(layer) if module.name not in FOR_MYPY]
    assert modules
    strays = {module.name: tops(module.imports()) - ALLOWED[layer] for module in modules}
    assert {name: found for name, found in strays.items() if found} == {}


def test_only_one_function_imports_by_name():
    def callers(*names):
        return {
            module.name
            for module in [*under("console"), *under("engine")]
            if any(called(call) in names for call in module.nodes(ast.Call))
        }

    assert callers("__import__") == {"console.registry"}
    assert callers("exec", "eval") == set()


def test_imports_stand_at_the_top_of_the_file():
    for module in [*under("console"), *under("engine")]:
        imports = module.nodes(ast.Import | ast.ImportFrom)
        assert [node.lineno for node in imports if node not in module.tree.body] == [], module.name


def test_no_import_leads_back_to_where_it_began():
    order = TopologicalSorter({name: module.imports() for name, module in firmware().items()})
    assert set(order.static_order()) >= set(firmware())


def test_no_app_imports_another():
    assert len(apps()) > 10
    for app in apps():
        assert reached_from(app) & apps() == {app}


def test_the_core_brings_in_no_app_no_game_and_no_label():
    reached = reached_from("console.core.loop")
    assert tops(reached) & (LABELS | {"engine"}) == set()
    assert not [name for name in reached if name.startswith(("console.kit", "console.games"))]


def test_every_module_is_used():
    named = {name for module in firmware().values() for name in module.named()}
    devices = [module.name for module in under("hw.devices")]
    used = reached_from("code", "console.games.example.play", *named, *devices)
    assert set(firmware()) - used == FOR_MYPY


def test_the_engine_has_no_text_or_storage():
    for module in under("engine"):
        assert not {called(call) for call in module.nodes(ast.Call)} & {"open", "print"}


def test_nothing_on_the_board_uses_what_circuitpython_lacks():
    """These would pass on the shim, and fail on the board only when their line is reached."""
    methods = {"zfill", "rjust", "ljust", "capitalize", "removeprefix", "removesuffix", "bit_count"}
    names = {"FileNotFoundError", "PermissionError", "ModuleNotFoundError", "vars", "ascii"}
    for module in firmware().values():
        found = [node for node in module.nodes(ast.Name) if node.id in names]
        for call in module.nodes(ast.Call):
            if called(call) in methods or (called(call) == "next" and len(call.args) > 1):
                found.append(call)
        found += module.nodes(ast.Match)
        for display in module.nodes(ast.List | ast.Tuple | ast.Set):
            if isinstance(getattr(display, "ctx", ast.Load()), ast.Load):
                found += [item for item in display.elts if isinstance(item, ast.Starred)]
        assert [f"{module.name}:{node.lineno}" for node in found] == []


def test_the_tools_import_themselves_relatively():
    for file in (layout.FIRMWARE / "tools").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                assert not tops(alias.name for alias in node.names) & {"pocketwell", "tools"}, file
            elif isinstance(node, ast.ImportFrom) and not node.level:
                assert not tops([node.module]) & {"pocketwell", "tools"}, file


def test_pytest_looks_in_every_folder_of_tests(pytestconfig):
    root = pytestconfig.rootpath / "tests"
    folders = {part for path in root.rglob("test_*.py") for part in path.relative_to(root).parts}
    patterns = pytestconfig.getini("norecursedirs")
    assert "build" in folders
    assert not [name for pattern in patterns for name in fnmatch.filter(folders, pattern)]
