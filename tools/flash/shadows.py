"""Which other files the board would run or import in place of ours.

It starts code.txt before code.py. For an import it looks in / and then in /lib, and in each for a
folder, then a .py file, then an .mpy file. FAT ignores letter case.
"""

from collections import Counter
from collections.abc import Iterable

from ..build.compiler import MPY_HEADER
from ..build.libraries import LIBRARIES
from . import manifest
from .volume import Volume, parents


class Shadows:
    """The files and folders that have to make way for the given files."""

    def __init__(self, files: Iterable[str]) -> None:
        ours = {path.lower() for path in files}
        modules = {path.rpartition(".")[0] for path in ours if path.endswith((".py", ".mpy"))}
        modules.discard("code")
        libraries = {path.split("/")[1] for path in modules if path.startswith("lib/")}
        self._folders = modules | libraries
        self._files = {name + suffix for name in self._folders for suffix in (".py", ".mpy")}
        self._files = self._files - ours | {"code.txt"}

    def has_file(self, path: str) -> bool:
        return path.lower() in self._files or self.has_folder(path.rpartition("/")[0])

    def has_folder(self, path: str) -> bool:
        return not self._folders.isdisjoint([path.lower(), *parents(path.lower())])


class OwnersLibraries:
    """The Adafruit libraries of which a drive has a complete copy that we did not put there.

    Such a copy stays and is used. `claims` is the manifest without the files that are now part of
    such a copy. A file of ours that doubles one of theirs is still ours, so that it can be removed.
    """

    def __init__(self, volume: Volume) -> None:
        paths, claims = volume.listing().sizes, manifest.read(volume)
        theirs = set()
        for path in filter(_library_of, paths):
            stem, _, suffix = path.lower().rpartition(".")
            data = volume.read(path) or b""
            loads = data.startswith(MPY_HEADER) if suffix == "mpy" else suffix == "py" and data
            if loads and not manifest.claims(claims, path, data):
                theirs.add(stem)
        self.names = [
            name
            for name, (_, modules) in LIBRARIES.items()
            if any(theirs >= {root + name + module for module in modules} for root in ("", "lib/"))
        ]
        copies = Counter(map(_module_of, paths))
        self.claims = {
            path: digests
            for path, digests in claims.items()
            if not self.replace(path) or (path in paths and copies[_module_of(path)] > 1)
        }

    def replace(self, path: str) -> bool:
        """Whether one of these libraries takes the place of a file of ours."""
        return _library_of(path) in self.names


def _module_of(path: str) -> str:
    return path.lower().removeprefix("lib/").rpartition(".")[0]


def _library_of(path: str) -> str:
    name = _module_of(path).partition("/")[0].partition(".")[0]
    return name if name in LIBRARIES else ""
