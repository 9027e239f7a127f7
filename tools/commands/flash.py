"""`pocketwell flash`."""

import datetime
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..common.errors import UserError
from ..common.printable import printable
from ..models.devices import DEVICES, device_option

if TYPE_CHECKING:
    from ..flash.boards import Board
    from ..flash.volume import Volume

_PATH = click.Path(path_type=Path, readable=False)


@click.command()
@click.option(
    "--drive", type=_PATH, metavar="FOLDER", help="The board's drive, if it is not found."
)
@device_option(None)
@click.option("--dry-run", is_flag=True, help="Show the plan and leave the drive alone.")
@click.option("--offline", is_flag=True, help="Never use the network.")
@click.option("--mpy-cross", type=_PATH, help="CircuitPython's mpy-cross, instead of a download.")
@click.option("--board", metavar="ID", help="In bootloader mode: which board it is, such as pico.")
@click.option(
    "--uf2", type=_PATH, metavar="FILE", help="In bootloader mode: the CircuitPython to use."
)
def command(
    drive: Path | None,
    device: str | None,
    dry_run: bool,
    offline: bool,
    mpy_cross: Path | None,
    board: str | None,
    uf2: Path | None,
) -> None:
    """Put Pocketwell on a board that is plugged in.

    A board in bootloader mode gets CircuitPython first. Your own files stay, or are backed up
    if they are in the way. If it is cut short, run it again.
    """
    from ..build import downloads
    from ..build.compiler import Compiler
    from ..build.drive import drive_files
    from ..flash import boards, bootloader, choice, drives, installer, report
    from ..flash.volume import Volume

    root = drives.choose(drive)
    if mpy_cross:
        Compiler(mpy_cross)  # A wrong compiler stops us before anything is written.
    if drives.in_bootloader(root):
        chip = bootloader.chip(root)
        if not (device or board or uf2) and choice.can_ask():
            device = choice.ask(bootloader.devices_with(chip))
        image = _circuitpython(root, chip, uf2, board, device, offline)
        if dry_run:
            click.echo("Dry run, so nothing was written. The plan: CircuitPython, then Pocketwell.")
            return
        click.echo("Copying CircuitPython, then waiting for the board to restart.")
        root = bootloader.install(root, image)
    elif uf2 and drives.runs_circuitpython(root):
        raise UserError(f"{root} is not in bootloader mode; {drives.BOOTSEL}, or leave out --uf2")

    found, volume = drives.board(root), Volume(root)
    boards.check(found)
    click.echo(f"{printable(root)}: {found}")
    device = choice.for_flash(volume, found.id, device)
    warnings = _check_settings(volume, found, device)
    if not mpy_cross:
        try:
            mpy_cross = downloads.mpy_cross(found.version, offline)
        except UserError as error:
            click.echo(f"Using .py files, which start more slowly than .mpy: {printable(error)}")
    files = drive_files(mpy_cross, device)
    try:
        tally = report.install(volume, files, datetime.date.today().isoformat(), dry_run)
    except installer.TooFull as error:
        if mpy_cross:
            raise
        raise UserError(
            f"{error}; or give --mpy-cross, as .mpy files are smaller, and only they fit a Pico W"
        ) from None
    for warning in warnings:
        click.echo(printable(warning))
    if dry_run:
        click.echo(f"Dry run, so nothing was written. The plan: {tally}.")
    else:
        click.echo(f"Pocketwell for a {device} is on {printable(root)}, read back: {tally}.")
        click.echo("Eject the drive before you unplug it, as the computer may hold writes back.")


def _check_settings(volume: "Volume", board: "Board", device: str) -> list[str]:
    """Refuse a drive on which the console could not start, and return lesser findings."""
    from ..flash import boards, installer, startup
    from ..flash.settings_check import SettingsCheck

    with installer.working_on(volume):
        settings = SettingsCheck(volume, board, device)
        hints = [*boards.hints(board), *settings.hints(), *startup.boot_hints(volume)]
    if settings.stoppers:
        raise UserError(f"{'; '.join(settings.stoppers)}; then run pocketwell flash again")
    return [f"hint: {hint}" for hint in hints] + [f"problem: {p}" for p in settings.problems]


def _circuitpython(
    root: Path, chip: str, file: Path | None, board: str | None, device: str | None, offline: bool
) -> bytes:
    from ..build import downloads, uf2
    from ..flash import bootloader, choice

    if device and device not in bootloader.devices_with(chip):
        its_chip = DEVICES[device].chip.upper()
        raise UserError(f"a {device} has an {its_chip} and this board has an {chip}")
    if file:
        image = uf2.read(file)
        chosen = f"{uf2.check(image, chip, str(file))} from {file}"
    else:
        if device and device not in choice.HOME_MADE:
            board = board or DEVICES[device].board_ids[0]
        board = bootloader.board_id(board or _ask_board(chip), chip)
        if device:
            choice.check(device, board)
        image = downloads.circuitpython(board, chip, offline)
        chosen = f"{downloads.PINNED} for {board}"
    said = f"{root}: an {chip} in bootloader mode, to be given CircuitPython {chosen}"
    click.echo(printable(said))
    return image


def _ask_board(chip: str) -> str:
    from ..flash import bootloader, choice

    if not choice.can_ask():
        raise UserError(f"several boards have an {chip}, so say which; {bootloader.advice(chip)}")
    names = ", ".join(bootloader.BOARDS[chip])
    return str(click.prompt(f"Which board is this ({names}, or another id on circuitpython.org)"))
