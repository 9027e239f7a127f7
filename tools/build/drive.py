"""Gathers exactly what goes on the CIRCUITPY drive.

Compiled, the firmware's modules are joined into fewer .mpy files. Otherwise each is a .py file of
its own, since the board cannot compile a large one, with every statement on its line of the source.
"""

import re
from collections.abc import Collection, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path

from .. import layout
from ..common.errors import UserError
from ..models.devices import DEFAULT, DEVICE_FILE, DEVICES
from . import libraries
from .compiler import Compiler
from .shrink import public
from .shrink.constants import fold_constants
from .shrink.join import Joined, join
from .shrink.program import Program
from .shrink.rename_locals import shorten_names
from .shrink.slim import slim

ENTRY = "code.py"
PACKAGES = ("engine", "hw", "lib/console")

_MONO_DRIVERS = ("hw/panels/mono", "hw/panels/sh1107", "lib/adafruit_displayio_sh1107")
_COLOUR_DRIVERS = ("hw/panels/colour", "hw/panels/st7789", "hw/panels/bordered")
_ART = re.compile(r"\.((?:mono|colour)\d+)\.bin$")

_Sources = tuple[tuple[str, bytes], ...]


def drive_files(
    mpy_cross: Path | None = None,
    device: str = DEFAULT,
    *,
    replacing: Mapping[str, bytes] | None = None,
) -> dict[str, bytes]:
    """The contents of each file by its path on the drive, compiled if `mpy_cross` is given.

    Only the device's own file, art and panel drivers go along. `replacing` has files to build in
    place of the firmware's or beside them, such as another code.py, which may use private names.
    """
    compiler = Compiler(mpy_cross) if mpy_cross else None
    firmware = read_firmware() | dict(replacing or {})
    sources = _sources(firmware)
    files = dict(libraries.files())
    unused = _COLOUR_DRIVERS if DEVICES[device].styles[0].startswith("mono") else _MONO_DRIVERS
    labels = {}
    if compiler:
        program = _join(sources)
        for path, file in program.files.items():
            if not file.sources or not all(p.startswith(unused) for p in file.sources.values()):
                files[path] = file.text.encode()
        labels = {path: program.label(path) for path in program.files}
    else:
        files |= {path: text.encode() for path, text in _shrink(sources).items()}
    files = {path: data for path, data in files.items() if not path.startswith(unused)}
    # The firmware finds these by listing their folder, so they keep their names.
    for path in ("hw/devices/__init__.py", f"hw/devices/{DEVICES[device].file}.py"):
        if path in firmware:
            files[path] = _slimmed(path, firmware[path]).encode()
    if compiler:
        paths = [path for path in files if path.endswith(".py") and path != ENTRY]
        with ThreadPoolExecutor(4) as pool:
            jobs = {
                path: pool.submit(compiler.compile, labels.get(path, path), files.pop(path))
                for path in paths
            }
        files |= {path.removesuffix(".py") + ".mpy": job.result() for path, job in jobs.items()}
    files |= _data(firmware, _shipped(sources), DEVICES[device].styles)
    files[DEVICE_FILE] = f"{device}\n".encode()
    return dict(sorted(files.items()))


def joined_firmware() -> Joined:
    """The joined program, before it is compiled."""
    return _join(_sources(read_firmware()))


def read_firmware() -> dict[str, bytes]:
    """The firmware's sources and data, by their paths."""
    root = layout.FIRMWARE
    paths = [root / ENTRY]
    for package in PACKAGES:
        found = (root / package).rglob("[!.]*")
        paths += (path for path in found if path.suffix in (".py", ".bin", ".txt"))
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


def _sources(firmware: Mapping[str, bytes]) -> _Sources:
    return tuple(sorted(item for item in firmware.items() if item[0].endswith(".py")))


def _data(
    firmware: Mapping[str, bytes], code: Collection[str], styles: Collection[str]
) -> dict[str, bytes]:
    """The data files that lie beside code that is shipped, or in a data folder beside it."""
    folders = {path.rpartition("/")[0] for path in code}
    return {
        path: data
        for path, data in firmware.items()
        if not path.endswith(".py")
        and path.rpartition("/")[0].partition("/data")[0] in folders
        and (not (art := _ART.search(path)) or art[1] in styles)
    }


@lru_cache(maxsize=1024)
def _slimmed(path: str, source: bytes) -> str:
    try:
        return slim(source.decode("utf-8-sig").replace("\r\n", "\n"))
    except SyntaxError as error:
        raise UserError(f"{path}, line {error.lineno} cannot be built: {error.msg}") from None


@lru_cache(maxsize=4)
def _shipped(sources: _Sources) -> Mapping[str, str]:
    """The slimmed modules that can be imported. That leaves out the types and the example game."""
    slimmed = {path: _slimmed(path, source) for path, source in sources}
    program = Program(slimmed)
    roots = [m for m in program.modules if m.path == ENTRY or m.name in public.MODULES]
    paths = {module.path for module in program.reachable(roots)}
    return {path: text for path, text in slimmed.items() if path in paths}


@lru_cache(maxsize=4)
def _join(sources: _Sources) -> Joined:
    return join(_shipped(sources), ENTRY, public.PROBED | set(vars(DEVICES[DEFAULT].profile())))


@lru_cache(maxsize=4)
def _shrink(sources: _Sources) -> Mapping[str, str]:
    folded = fold_constants(_shipped(sources), _offers_constants)
    return shorten_names(folded, lambda path: path.startswith("engine/"))


def _offers_constants(path: str) -> bool:
    """Whether someone's own program on the board may import this file's constants."""
    return path.startswith("engine/") or path.endswith("/__init__.py")
