"""`pocketwell flash`."""

import datetime
from pathlib import Path

import click

from ..build import downloads
from ..build.compiler import Compiler
from ..build.drive import drive_files
from ..common.errors import UserError
from ..common.printable import printable
from ..flash import bootloader, choice, drives, installer, plan
from ..flash.board import Board
from ..flash.settings_check import SettingsCheck
from ..flash.volume import Volume
from ..models.devices import device_option
from .options import PATH, drive_option, mpy_cross_option, offline_option, site_option


@click.command()
@drive_option
@device_option(None)
@click.option("--dry-run", is_flag=True, help="Show the plan and leave the drive alone.")
@offline_option
@mpy_cross_option
@site_option
@click.option("--board", metavar="ID", help="In bootloader mode: which board it is, such as pico.")
@click.option(
    "--uf2", type=PATH, metavar="FILE", help="In bootloader mode: the CircuitPython to use."
)
def command(
    drive: Path | None,
    device: str | None,
    dry_run: bool,
    offline: bool,
    mpy_cross: Path | None,
    site: str | None,
    board: str | None,
    uf2: Path | None,
) -> None:
    """Put Pocketwell on a board that is plugged in.

    A board in bootloader mode gets CircuitPython first. Your own files stay, or are backed up
    if they are in the way. If it is cut short, run it again.
    """
    root = drives.choose(drive)
    if mpy_cross:
        Compiler(mpy_cross)  # A wrong compiler stops us before anything is written.
    if drives.in_bootloader(root):
        image, device = bootloader.prepare(root, device, board, uf2, offline)
        if dry_run:
            click.echo("Dry run, so nothing was written. The plan: CircuitPython, then Pocketwell.")
            return
        click.echo("Copying CircuitPython, then waiting for the board to restart.")
        root = bootloader.install(root, image)
    elif uf2 and drives.runs_circuitpython(root):
        raise UserError(
            f"{root} is not in bootloader mode; {drives.HOLD_BOOT_BUTTON}, or leave out --uf2"
        )

    found, volume = Board.of(root), Volume(root)
    choice.candidates(found.id)  # No update can help a board that has no profile.
    if fault := found.fault():
        raise UserError(fault)
    click.echo(f"{printable(root)}: {found}")
    with installer.working_on(volume):
        device = choice.choose(volume, found.id, device)
        settings = SettingsCheck(volume, found, device)
        warnings = [f"hint: {hint}" for hint in settings.hints()]
    if settings.fatal:
        raise UserError(f"{'; '.join(settings.fatal)}; then run pocketwell flash again")
    try:
        mpy_cross = mpy_cross or downloads.mpy_cross(found.version, offline)
    except UserError as error:
        click.echo(f"Using .py files, which start more slowly than .mpy: {printable(error)}")
    files = drive_files(mpy_cross, device, board=found.id)
    files |= plan.notes(datetime.date.today().isoformat(), site)
    try:
        tally = installer.install(volume, files, dry_run)
    except installer.TooFull as error:
        if mpy_cross:
            raise
        raise UserError(f"{error}; or give --mpy-cross, as .mpy files are smaller") from None
    for warning in warnings + [f"problem: {problem}" for problem in settings.problems]:
        click.echo(printable(warning))
    if dry_run:
        click.echo(f"Dry run, so nothing was written. The plan: {tally}.")
    else:
        click.echo(f"Pocketwell for a {device} is on {printable(root)}, read back: {tally}.")
        click.echo("Eject the drive before you unplug it, as the computer may hold writes back.")
