"""Finds the generators, and makes each one's files for every style of panel.

A generator is a module of this package with any of these tables. Each maps the name of a file
under lib/console, without its ending, to a function of the style. A function that returns None
has no file in that style.

    SHEETS   the function returns pictures of one size by their numbers, 0 among them
    IMAGES   it returns one picture
    FONTS    it returns a mask for each ASCII code
"""

import importlib
import pkgutil
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from ...layout import FIRMWARE
from . import formats

ROOT = FIRMWARE / "lib" / "console"
STYLES = ("mono", "colour128", "colour240")
ROTATIONS = (0, 90, 180, 270)

_WRITERS: dict[str, tuple[Callable[..., bytes], Callable[..., bytes]]] = {
    "SHEETS": (formats.mono_sheet, formats.colour_sheet),
    "IMAGES": (formats.mono_image, formats.colour_image),
    "FONTS": (formats.mono_font, formats.colour_font),
}


class Art(NamedTuple):
    """What one generator drew for one style. `kind` is the name of its table."""

    kind: str
    name: str
    style: str
    drawing: Any

    def files(self, root: Path = ROOT) -> dict[Path, bytes]:
        mono, colour = _WRITERS[self.kind]
        if self.style == "mono":
            return {root / f"{self.name}.mono{r}.bin": mono(self.drawing, r) for r in ROTATIONS}
        return {root / f"{self.name}.{self.style}.bin": colour(self.drawing)}

    def stale_files(self) -> dict[Path, bytes]:
        """Those of `files` that are missing or that hold something else."""
        compressed = self.kind == "IMAGES" and self.style != "mono"
        same = formats.same_colour_image if compressed else bytes.__eq__
        return {
            path: data
            for path, data in self.files().items()
            if not (path.exists() and same(path.read_bytes(), data))
        }


def draw_all(part: str = "") -> Iterator[Art]:
    """Run every generator whose file has `part` in its name."""
    for found in pkgutil.iter_modules([str(Path(__file__).parent)]):
        if found.name.startswith("_"):
            continue
        module = importlib.import_module(f"{__package__}.{found.name}")
        for kind in _WRITERS:
            for name, draw in getattr(module, kind, {}).items():
                for style in STYLES if part in name else ():
                    if (drawing := draw(style)) is not None:
                        yield Art(kind, name, style, drawing)
