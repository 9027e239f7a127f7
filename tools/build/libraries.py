"""Adafruit's libraries, which go on the drive unmodified unless the owner has a copy."""

from collections.abc import Mapping
from functools import cache
from importlib import metadata
from pathlib import Path

from ..common.errors import UserError

#: Each library's distribution, and the modules that all of its releases have. The console does not
#: use adafruit_ticks, but bitmap_label does.
LIBRARIES = {
    "adafruit_display_text": ("display-text", ("/__init__", "/label", "/bitmap_label")),
    "adafruit_displayio_sh1107": ("displayio-sh1107", ("",)),
    "adafruit_ticks": ("ticks", ("",)),
}

#: How the paths begin of what the console never imports. A small drive does without these 15 KB.
SPARE = (
    "lib/adafruit_ticks",
    *(f"lib/adafruit_display_text/{name}" for name in ("bitmap", "outlined", "scrolling", "text")),
)


@cache
def files() -> Mapping[str, bytes]:
    """Each library's sources and licence, by their paths on the drive."""
    found = {}
    for library, (ending, _) in LIBRARIES.items():
        name = f"adafruit-circuitpython-{ending}"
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
