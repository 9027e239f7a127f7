"""A mounted drive, or a folder that stands for one. Every change reaches the disk at once."""

import os
import shutil
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from ..common.errors import UserError

_MOST_ENTRIES = 20_000


@dataclass
class Listing:
    """Everything on a volume, by posix path."""

    sizes: dict[str, int] = field(default_factory=dict)
    folders: set[str] = field(default_factory=set)


def parents(path: str) -> list[str]:
    """The folders that hold `path`, outermost first."""
    return [str(parent) for parent in reversed(PurePosixPath(path).parents[:-1])]


def sidecar(path: str) -> str:
    """Where macOS keeps a file's extended attributes on FAT, at 4 KB a file."""
    folder, slash, name = path.rpartition("/")
    return f"{folder}{slash}._{name}"


class Volume:
    def __init__(self, root: Path) -> None:
        self.root = root

    def listing(self) -> Listing:
        found = Listing()
        for folder, folders, files in os.walk(self.root):
            here = Path(folder).relative_to(self.root)
            for name in folders + files:
                path = here / name
                if name in folders and not (self.root / path).is_symlink():
                    found.folders.add(path.as_posix())
                else:
                    found.sizes[path.as_posix()] = (self.root / path).lstat().st_size
            if len(found.sizes) + len(found.folders) > _MOST_ENTRIES:
                raise UserError(
                    f"{self.root} holds over {_MOST_ENTRIES:,} files; name the board's own drive"
                )
        return found

    def read(self, path: str) -> bytes | None:
        """A file's bytes, or None if there is no such file."""
        try:
            with open(self.root / path, "rb") as file:
                if sys.platform == "linux":  # Read the drive, and not our own writes from memory.
                    os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
                return file.read()
        except (FileNotFoundError, NotADirectoryError, IsADirectoryError):
            return None

    def writable(self) -> bool:
        return os.access(self.root, os.W_OK)

    def free(self) -> int:
        return shutil.disk_usage(self.root).free

    def cluster(self) -> int:
        """The unit in which the volume gives out space."""
        if sys.platform == "win32":
            import ctypes

            sectors, size = ctypes.c_ulong(8), ctypes.c_ulong(512)  # These stay if the call fails.
            ctypes.windll.kernel32.GetDiskFreeSpaceW(
                self.root.resolve().anchor, ctypes.byref(sectors), ctypes.byref(size), None, None
            )
            return sectors.value * size.value
        return os.statvfs(self.root).f_frsize

    def write(self, path: str, data: bytes) -> None:
        with open(self.root / path, "wb") as file:
            file.write(data)
            file.flush()
            _sync_handle(file.fileno())

    def rename(self, path: str, target: str) -> None:
        os.replace(self.root / path, self.root / target)
        _sync_path(self.root / target)  # On FAT this is what writes a file's size and place.
        self._settle(target)

    def make_folder(self, path: str) -> None:
        (self.root / path).mkdir(exist_ok=True)
        self._settle(path)

    def remove(self, path: str) -> None:
        (self.root / path).unlink(missing_ok=True)
        self._settle(path)

    def remove_folder(self, path: str) -> None:
        (self.root / path).rmdir()
        self._settle(path)

    def _settle(self, path: str) -> None:
        (self.root / sidecar(path)).unlink(missing_ok=True)
        _sync_path((self.root / path).parent)

    def sync(self) -> None:
        """Windows holds back a small drive's FAT, and writes it when the root is synced."""
        _sync_path(self.root)


def _sync_handle(handle: int) -> None:
    """Make the operating system write out what it holds back."""
    os.fsync(handle)
    if sys.platform == "darwin":  # There fsync leaves the data in the system's hands.
        import fcntl

        with suppress(OSError):  # Not every file system has it.
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)


def _sync_path(path: Path) -> None:
    """Some file systems cannot sync a folder, so the owner is also told to eject the drive."""
    with suppress(OSError):
        handle = _open(path)
        try:
            _sync_handle(handle)
        finally:
            os.close(handle)


def _open(path: Path) -> int:
    if sys.platform == "win32":
        # Windows flushes only a handle that may write, and os.open cannot open a folder.
        import _winapi
        import msvcrt

        share_all, backup_semantics = 7, 0x02000000
        handle = _winapi.CreateFile(
            *(str(path), _winapi.GENERIC_WRITE, share_all, _winapi.NULL),
            *(_winapi.OPEN_EXISTING, backup_semantics, _winapi.NULL),
        )
        return msvcrt.open_osfhandle(handle, os.O_WRONLY)
    return os.open(path, os.O_RDONLY)
