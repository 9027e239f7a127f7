"""Which other files the board would run or import in place of ours.

It starts code.txt before code.py. For an import it looks in / and then in /lib, and in each for a
folder, then a .py file, then an .mpy file. FAT ignores letter case.
"""

from collections.abc import Iterable

from .volume import parents


class Shadows:
    """The files and folders that have to make way for the given files."""

    def __init__(self, files: Iterable[str]) -> None:
        ours = {path.lower() for path in files}
        modules = {path.rpartition(".")[0] for path in ours if path.endswith((".py", ".mpy"))}
        modules.discard("code")
        libraries = {f"{path}/".split("/")[1] for path in modules if path.startswith("lib/")}
        self._folders = modules | libraries
        self._files = {name + suffix for name in self._folders for suffix in (".py", ".mpy")}
        self._files = self._files - ours | {"code.txt"}

    def has_file(self, path: str) -> bool:
        return path.lower() in self._files or self.has_folder(path.rpartition("/")[0])

    def has_folder(self, path: str) -> bool:
        return not self._folders.isdisjoint([path.lower(), *parents(path.lower())])
