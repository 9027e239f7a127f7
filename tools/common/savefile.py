"""The handheld's save memory as a file on the computer: the same 4,096 bytes."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import filelock
import platformdirs

from .errors import UserError

SIZE = 4096
BLANK = b"\xff" * SIZE


def default_path() -> Path:
    return platformdirs.user_data_path("pocketwell", appauthor=False) / "saves.bin"


def read(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise UserError(f"{path}: not a file; name a save file")
        size = path.stat().st_size
        if size != SIZE:
            raise UserError(
                f"{path}: has {size:,} bytes and a save file has {SIZE:,}, so it was left alone; "
                "name another file or move this one"
            )
        return path.read_bytes()
    except OSError as error:
        raise UserError(f"{path}: cannot be read: {error.strerror}") from None


def write(path: Path, data: bytes) -> None:
    """After a crash the file holds all of the old bytes or all of the new."""
    target = Path(os.path.realpath(path))
    partial = target.with_name(f".{target.name}.new")
    try:
        with open(partial, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(target)
    except OSError as error:
        raise UserError(f"{path}: cannot be written: {error.strerror}") from None


@contextmanager
def claimed(path: Path, make_folder: bool = False) -> Iterator[bytes]:
    """Keep every other Pocketwell from the file, and give its bytes. A new file starts blank.

    The system drops the lock with the process, so a crash leaves nothing to clear up.
    """
    target = Path(os.path.realpath(path))
    if os.path.exists(target):
        read(path)  # What is no save file gets no lock file beside it.
    elif not make_folder and not os.path.isdir(target.parent):
        raise UserError(f"{path}: there is no folder {target.parent}; make it first")
    lock = filelock.FileLock(target.with_name(f".{target.name}.lock"))
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire(blocking=False)
    except filelock.Timeout:
        raise UserError(
            f"{path}: another Pocketwell is using it; close that one, or name another file "
            "with --saves"
        ) from None
    except OSError as error:
        raise UserError(f"{path}: cannot be written: {error.strerror}") from None
    try:
        if not target.exists():
            write(path, BLANK)
        yield read(path)
    finally:
        lock.release()


@contextmanager
def writer(path: Path) -> Iterator[Callable[[bytes], None]]:
    """Gives a function that writes in another thread, since a slow disk must not stall it.

    A write that fails is made good by the next. If the last one fails, that is refused on leaving.
    """
    last: Future[None] | None = None
    with ThreadPoolExecutor(max_workers=1) as thread:

        def save(data: bytes) -> None:
            nonlocal last
            if last:
                last.cancel()
            last = thread.submit(write, path, data)

        yield save
    if last:
        last.result()
