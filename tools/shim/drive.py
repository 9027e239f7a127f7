"""The CIRCUITPY drive as the firmware sees it: read-only, and rooted at "/"."""

import errno
import io
import posixpath
from collections.abc import Mapping
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import IO, Any

from .. import layout

_FIRMWARE = ("code.py", "engine", "hw", "lib/console")
_LIBRARIES = ("adafruit_display_text", "adafruit_displayio_sh1107", "adafruit_ticks")


def installed(module: str) -> Path:
    """The file or the folder of an installed module, found without importing it."""
    spec = find_spec(module)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"{module} is not installed; install pocketwell again")
    origin = Path(spec.origin)
    return origin.parent if origin.name == "__init__.py" else origin


@cache
def _source_mounts() -> dict[str, str]:
    firmware = {f"/{name}": str(layout.FIRMWARE / name) for name in _FIRMWARE}
    return firmware | {f"/lib/{path.name}": str(path) for path in map(installed, _LIBRARIES)}


class Drive:
    """The folder `root` and nothing else or, without one, our sources and Adafruit's libraries.

    `files` lie on top, by their paths on the drive.
    """

    def __init__(self, root: Path | None, files: Mapping[str, str | bytes]) -> None:
        self._mounts = _source_mounts() if root is None else {"": str(root)}
        self._files = {
            _absolute(path): data.encode() if isinstance(data, str) else data
            for path, data in files.items()
        }

    def locate(self, path: str) -> str | None:
        """Where a path of the drive would lie on this computer."""
        path = _absolute(path)
        for mount, folder in self._mounts.items():
            if path == mount or path.startswith(mount + "/"):
                return folder + path[len(mount) :]
        return None

    def open(self, path: str, mode: str = "r", encoding: str | None = None) -> IO[Any]:
        if set(mode) & set("wax+"):
            raise OSError(errno.EROFS, "Read-only filesystem")
        data = self._files.get(_absolute(path))
        file = io.BytesIO(self._existing(path).read_bytes() if data is None else data)
        # The board translates no line ends.
        return file if "b" in mode else io.TextIOWrapper(file, "utf-8", newline="\n")

    def stat(self, path: str) -> tuple[int, ...]:
        data = self._files.get(_absolute(path))
        if data is not None:
            mode, size = 0x8000, len(data)
        elif (found := self._existing(path)).is_dir():
            mode, size = 0x4000, 0
        else:
            mode, size = 0x8000, found.stat().st_size
        return (mode, 0, 0, 0, 0, 0, size, 0, 0, 0)

    def listdir(self, path: str) -> list[str]:
        return [each.name for each in self._existing(path).iterdir()]

    def _existing(self, path: str) -> Path:
        place = self.locate(path)
        if place is None or not Path(place).exists():
            raise OSError(errno.ENOENT, "No such file/directory", path)
        return Path(place)


def _absolute(path: str) -> str:
    return posixpath.normpath("/" + path.lstrip("/"))
