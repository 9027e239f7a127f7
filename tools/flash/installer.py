"""Checks that a drive can take a plan, and carries the plan out."""

import errno
import hashlib
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import filelock

from ..common.errors import UserError
from . import space
from .plan import DELETES, SCRATCH, WRITES, Action, Step
from .volume import Volume, parents

_READ_ONLY = (
    "is read-only; plug it in again, and if it stays so, see whether its boot.py remounts it"
)


class TooFull(UserError):
    """The drive has no room for a plan."""


@contextmanager
def working_on(volume: Volume) -> Iterator[None]:
    """Keep other installs off the volume, and turn its failures into one line."""
    # One lock for each user, since a file that sudo left in a shared folder could not be opened.
    name = hashlib.sha256(bytes(Path.home()) + bytes(volume.root.resolve())).hexdigest()[:16]
    try:
        with filelock.FileLock(Path(tempfile.gettempdir(), f"pocketwell-{name}.lock"), timeout=0):
            yield
    except filelock.Timeout:
        raise UserError(f"another pocketwell is using {volume.root}; let it finish") from None
    except OSError as error:
        if error.errno == errno.EROFS or getattr(error, "winerror", 0) == 19:  # Write-protected.
            raise UserError(f"{volume.root} {_READ_ONLY}") from None
        advice = "make room on it" if error.errno == errno.ENOSPC else "check the drive and cable"
        raise UserError(
            f"{error.filename or volume.root}: {error.strerror}; {advice}, "
            "then run the command again to finish"
        ) from None


def check(volume: Volume, steps: list[Step]) -> None:
    if steps and not volume.writable():
        raise UserError(f"{volume.root} {_READ_ONLY}")
    short = space.needed(steps, volume.listing(), volume.cluster()) - volume.free()
    if short > 0:
        raise TooFull(
            f"{volume.root} is too full; move {-(-short // 1024):,} KB of files off it, "
            "empty the trash, and run the command again"
        )


def carry_out(volume: Volume, steps: Iterable[Step]) -> None:
    folders = volume.listing().folders
    for step in steps:
        if step.action in WRITES:
            for folder in parents(step.path):
                if folder not in folders:
                    volume.make_folder(folder)
                    folders.add(folder)
            volume.write(SCRATCH, step.data)
            _verify(volume, SCRATCH, step)
            volume.rename(SCRATCH, step.path)
        elif step.action is Action.VERIFY:
            _verify(volume, step.path, step)
        elif step.action in DELETES:
            volume.remove(step.path)
        else:
            volume.remove_folder(step.path)
    volume.sync()


def _verify(volume: Volume, path: str, step: Step) -> None:
    if volume.read(path) != step.data:
        raise UserError(
            f"{volume.root / step.path} did not read back as it was written; "
            "plug the board in again, with another cable if you can, and run the command again"
        )
