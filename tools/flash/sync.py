"""Makes the operating system write out what it holds back for a file or a folder."""

import os
import sys
from contextlib import suppress
from pathlib import Path


def sync_handle(handle: int) -> None:
    os.fsync(handle)
    if sys.platform == "darwin":  # There fsync leaves the data in the system's hands.
        import fcntl

        with suppress(OSError):  # Not every file system has it.
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)


def sync_path(path: Path) -> None:
    """Some file systems cannot sync a folder, so the owner is also told to eject the drive."""
    with suppress(OSError):
        handle = _open(path)
        try:
            sync_handle(handle)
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
