"""Checks that a drive can take a plan, carries the plan out, and says what is happening."""

import errno
import hashlib
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click
import filelock
from rich.console import Console
from rich.progress import track

from ..common.errors import UserError
from ..common.printable import printable
from . import space
from .plan import DELETES, FILLER, NOTES, SCRATCH, WRITES, Action, Files, Step, plan
from .shadows import OwnersLibraries
from .volume import Volume, parents

_READ_ONLY = (
    "is read-only; plug it in again, and if it stays so, see whether its boot.py remounts it"
)
_MOST_FILLER = 128 * 1024
#: A dry run's order. What touches the owner's files comes last, where it does not scroll away.
_SHOWN = (Action.COPY, Action.REMOVE, Action.REMOVE_FOLDER, Action.BACK_UP)


class TooFull(UserError):
    """The drive has no room for a plan."""


def install(volume: Volume, files: Files, dry_run: bool = False) -> str:
    """Returns a tally of the steps, for the command's last line."""
    with working_on(volume):
        steps, theirs = plan(volume, files), OwnersLibraries(volume)
        check(volume, steps)
        for name in theirs.names:
            click.echo(f"The drive has a complete {name} of your own, which stays and is used.")
        for action in _SHOWN if dry_run else [Action.BACK_UP]:
            for path in (step.path for step in steps if step.action is action):
                what = f"your {path.split('/', 2)[2]} as " if action is Action.BACK_UP else ""
                click.echo(
                    printable(f"{'would' if dry_run else 'Will'} {action.value} {what}{path}")
                )
        if not dry_run:
            console = Console(stderr=True)
            quiet = not console.is_terminal
            carry_out(
                volume, track(steps, "Copying", console=console, transient=True, disable=quiet)
            )
    done = Counter(step.action for step in steps)
    ours = [path for path in files if path not in NOTES and not theirs.replace(path)]
    return (
        f"{done[Action.COPY]} copied, {len(ours) - done[Action.COPY]} unchanged, "
        f"{done[Action.REMOVE]} removed, {done[Action.BACK_UP]} backed up"
    )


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
            if step.action is Action.ALLOCATE:
                # No system says where it puts a file. Each fills the gaps that deleted files left
                # before the free end of the drive, so another file takes those for the moment.
                room = volume.free() - len(step.data) - 2 * space.SPARE
                volume.write(FILLER, bytes(max(0, min(room, _MOST_FILLER))))
            volume.write(SCRATCH, step.data)
            _verify(volume, SCRATCH, step)
            volume.rename(SCRATCH, step.path)
            if step.action is Action.ALLOCATE:
                volume.remove(FILLER)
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
