"""Adafruit's libraries, which go on the drive whole and unmodified unless the owner has a copy."""

from collections.abc import Collection, Mapping
from functools import cache
from importlib import metadata
from pathlib import Path

from ..common.errors import UserError
from ..flash import manifest
from ..flash.volume import Volume
from .compiler import MPY_HEADER

#: The distribution of each library. The console does not use adafruit_ticks, but bitmap_label does.
_DISTRIBUTIONS = {
    "adafruit_display_text": "adafruit-circuitpython-display-text",
    "adafruit_displayio_sh1107": "adafruit-circuitpython-displayio-sh1107",
    "adafruit_ticks": "adafruit-circuitpython-ticks",
}
#: The modules that every release of a package has.
_PACKAGE_MODULES = {"adafruit_display_text": ("__init__", "label", "bitmap_label")}


@cache
def files() -> Mapping[str, bytes]:
    """Each library's sources and licence, by their paths on the drive."""
    found = {}
    for library, name in _DISTRIBUTIONS.items():
        try:
            distribution = metadata.distribution(name)
            place = Path(str(distribution.locate_file(library)))
            for path in sorted(place.glob("*.py")) or [place.with_suffix(".py")]:
                found[f"lib/{path.relative_to(place.parent).as_posix()}"] = path.read_bytes()
        except (metadata.PackageNotFoundError, OSError):
            raise UserError(
                f"{name} is missing from this Python; install pocketwell again"
            ) from None
        licence = distribution.read_text("licenses/LICENSE") or distribution.read_text("LICENSE")
        found[f"lib/{library}.LICENSE.txt"] = (licence or "").encode()
    return found


def library_of(path: str) -> str:
    """The library that a path on the drive belongs to, or nothing."""
    name = path.lower().removeprefix("lib/").partition("/")[0].partition(".")[0]
    return name if name in _DISTRIBUTIONS else ""


def module_of(path: str) -> str:
    """What the paths of all copies of one module have in common."""
    return path.lower().removeprefix("lib/").rpartition(".")[0]


def owners_copies(volume: Volume, paths: Collection[str], ours: manifest.Manifest) -> set[str]:
    """The libraries of which the drive has a complete copy that we did not put there."""
    claimed = {path.lower(): digests for path, digests in ours.items()}
    modules = set()
    for path in filter(library_of, paths):
        stem, _, suffix = path.lower().rpartition(".")
        data = volume.read(path) or b""
        loads = data.startswith(MPY_HEADER) if suffix == "mpy" else suffix == "py" and data
        if loads and manifest.digest(data) not in claimed.get(path.lower(), ()):
            modules.add(stem)
    return {
        library
        for library in _DISTRIBUTIONS
        for folder in ("", "lib/")
        if modules.issuperset(_stems(folder + library, _PACKAGE_MODULES.get(library)))
    }


def _stems(place: str, modules: tuple[str, ...] | None) -> list[str]:
    return [f"{place}/{module}" for module in modules] if modules else [place]
