"""Gathers exactly what goes on the CIRCUITPY drive.

Compiled, the firmware's modules are joined into fewer .mpy files. Otherwise each is a .py file of
its own, since the board cannot compile a large one, with every statement on its line of the source.
"""

import re
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, lru_cache
from pathlib import Path

from .. import layout
from ..common.errors import UserError
from ..models.devices import DEFAULT, DEVICE_FILE, DEVICES, Device
from . import libraries
from .boards import has_small_drive
from .compiler import Compiler
from .shrink import public
from .shrink.constants import fold_constants
from .shrink.fstrings import expand_fstrings
from .shrink.join import Joined, join
from .shrink.program import Module, Program
from .shrink.rename_attributes import new_attribute_names, rename_attributes
from .shrink.rename_locals import rename_locals
from .shrink.slim import slim

ENTRY = "code.py"
PACKAGES = ("engine", "hw", "lib/console")

_ART = re.compile(r"\.((?:mono|colour)\d+)\.bin$")


def drive_files(
    mpy_cross: Path | None = None,
    device: str = DEFAULT,
    *,
    board: str | None = None,
    replacing: Mapping[str, bytes] | None = None,
) -> dict[str, bytes]:
    """The contents of each file by its path on the drive, compiled if `mpy_cross` is given.

    Only the device's own file, art and drivers go along. `board` is its usual one unless it is
    given. `replacing` has files to build in place of the firmware's or beside them, such as another
    code.py, which may use private names.
    """
    compiler = Compiler(mpy_cross) if mpy_cross else None
    firmware = read_firmware() | dict(replacing or {})
    build, unused = _build(firmware), _unused_drivers(DEVICES[device])
    if has_small_drive(board or DEVICES[device].board_ids[0]):
        unused += libraries.SPARE
    if compiler:
        code = {
            path: file.text
            for path, file in build.joined.files.items()
            if not all(each.startswith(unused) for each in file.sources.values() or [path])
        }
    else:
        code = dict(build.separate)
    # The firmware finds this by listing its folder, so it keeps its name.
    # Only the shim, which runs .py files, needs that folder to have an __init__.py.
    found = [DEVICES[device].file] + ["__init__"] * (not compiler)
    for path in {f"hw/devices/{name}.py" for name in found} & {*firmware}:
        code[path] = _slimmed(path, firmware[path])
    files = {**libraries.files(), **{path: text.encode() for path, text in code.items()}}
    files = {path: data for path, data in files.items() if not path.startswith(unused)}
    if compiler:
        with ThreadPoolExecutor(4) as pool:
            jobs = {
                path: pool.submit(compiler.compile, build.joined.label(path), files.pop(path))
                for path in [*files]
                if path.endswith(".py") and path != ENTRY
            }
        files |= {path.removesuffix(".py") + ".mpy": job.result() for path, job in jobs.items()}
    # Data lies beside the code that reads it, or in a data folder there.
    folders = {path.rpartition("/")[0] for path in build.sources}
    for path, data in firmware.items():
        is_used = path.rpartition("/")[0].partition("/data")[0] in folders
        if is_used and not path.endswith(".py") and style_of(path) in ("", *DEVICES[device].styles):
            files[path] = data
    files[DEVICE_FILE] = f"{device}\n".encode()
    return dict(sorted(files.items()))


def style_of(path: str) -> str:
    """The kind of panel that a file of art is for, such as mono90. Other files have none."""
    return art[1] if (art := _ART.search(path)) else ""


def joined_firmware() -> Joined:
    """The joined program, before it is compiled."""
    return _build(read_firmware()).joined


def read_firmware() -> dict[str, bytes]:
    """The firmware's sources and data, by their paths."""
    root = layout.FIRMWARE
    paths = [root / ENTRY]
    for package in PACKAGES:
        found = (root / package).rglob("[!.]*")
        paths += (path for path in found if path.suffix in (".py", ".bin", ".txt"))
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


def _unused_drivers(device: Device) -> tuple[str, ...]:
    """How the paths begin of the drivers that hw/startup.py never loads, whatever the settings."""
    profile = device.profile()
    is_oled = profile.display == "sh1107"
    is_turned = profile.display == "built-in" and profile.address_modes
    is_plain = device.width == device.height == device.size and not is_turned
    used = {
        "hw/panels/mono": is_oled,
        "hw/panels/sh1107": is_oled,
        "lib/adafruit_displayio_sh1107": is_oled,
        "hw/panels/colour": not is_oled,
        "hw/panels/st7789": profile.display == "st7789",
        "hw/panels/mipi": not is_oled,
        "hw/panels/bordered": not is_plain,
        "hw/sound/pio": profile.sound == "pio",
        "hw/sound/i2s": profile.sound == "i2s",
        "hw/buttons/matrix": not profile.buttons,
        "hw/battery": bool(profile.battery),
    }
    return tuple(start for start in used if not used[start])


class _Build:
    """The code of every device's drive, in either form."""

    def __init__(self, sources: tuple[tuple[str, bytes], ...]) -> None:
        program = Program({path: _slimmed(path, source) for path, source in sources})
        modules = _shipped(program)
        self.sources = {m.path: m.rewritten() for m in program.modules if m in modules}
        self._attributes = new_attribute_names(modules)

    @cached_property
    def joined(self) -> Joined:
        return join(self.sources, ENTRY, self._attributes)

    @cached_property
    def separate(self) -> Mapping[str, str]:
        program = Program(fold_constants(self.sources, public.NAMES))
        modules = _shipped(program)  # Folding has removed the imports of modules of constants.
        for module in modules:
            rename_locals(module, public.passed_by_name(program, module))
            rename_attributes(module, self._attributes)
        return {module.path: module.rewritten() for module in modules}


_remembered_build = lru_cache(maxsize=4)(_Build)


def _build(firmware: Mapping[str, bytes]) -> _Build:
    return _remembered_build(tuple(sorted(i for i in firmware.items() if i[0].endswith(".py"))))


@lru_cache(maxsize=1024)
def _slimmed(path: str, source: bytes) -> str:
    try:
        return expand_fstrings(slim(source.decode("utf-8-sig").replace("\r\n", "\n")))
    except SyntaxError as error:
        raise UserError(f"{path}, line {error.lineno} cannot be built: {error.msg}") from None


def _shipped(program: Program) -> list[Module]:
    """The modules that can be imported. That leaves out the types and the example game."""
    return program.reachable(
        module
        for module in program.modules
        if module.path == ENTRY or module.name in public.MODULES
    )
