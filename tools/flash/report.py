"""Installs files on a volume, and tells the user what is happening."""

from collections import Counter

import click
from rich.console import Console
from rich.progress import track

from ..build import libraries
from ..common.printable import printable
from ..models.devices import DEVICE_FILE
from . import installer, manifest
from .plan import Action, Step, plan
from .saves import copy_file
from .volume import Volume

#: A dry run's order. What touches the owner's files comes last, where it does not scroll away.
_SHOWN = (Action.COPY, Action.REMOVE, Action.REMOVE_FOLDER, Action.BACK_UP)


def install(
    volume: Volume, files: dict[str, bytes], date: str | None = None, dry_run: bool = False
) -> str:
    """Returns a tally of the steps, for the command's last line."""
    with installer.working_on(volume):
        # The device comes first, so that a cut install neither forgets it nor drives wrong pins.
        files = dict(files)
        choice = files.pop(DEVICE_FILE)
        unclaimed = {} if volume.read(DEVICE_FILE) == choice else {DEVICE_FILE: choice}
        if not copy_file.is_usable(volume.read(copy_file.NAME) or b""):
            unclaimed[copy_file.NAME] = copy_file.fresh()
        steps = plan(volume, files, date, unclaimed)
        installer.check(volume, steps)
        ours = manifest.read(volume)
        for name in sorted(libraries.owners_copies(volume, volume.listing().sizes, ours)):
            click.echo(f"The drive has a complete {name} of your own, which stays and is used.")
            files = {p: data for p, data in files.items() if libraries.library_of(p) != name}
        if dry_run:
            for action in _SHOWN:
                for step in steps:
                    if step.action is action:
                        click.echo(f"would {printable(_describe(step))}")
            return _tally(steps, files)
        for step in steps:
            if step.action is Action.BACK_UP:
                click.echo(f"Will {printable(_describe(step))}")
        console = Console(stderr=True)
        quiet = not console.is_terminal
        installer.carry_out(
            volume, track(steps, "Copying", console=console, transient=True, disable=quiet)
        )
    return _tally(steps, files)


def _describe(step: Step) -> str:
    if step.action is Action.BACK_UP:
        return f"back up your {step.path.split('/', 2)[2]} as {step.path}"
    return f"{step.action.value} {step.path}"


def _tally(steps: list[Step], files: dict[str, bytes]) -> str:
    done = Counter(step.action for step in steps)
    return (
        f"{done[Action.COPY]} copied, {len(files) - done[Action.COPY]} unchanged, "
        f"{done[Action.REMOVE]} removed, {done[Action.BACK_UP]} backed up"
    )
