"""`pocketwell doctor`."""

import sys
from pathlib import Path

import click

from ..common.errors import UserError
from ..common.printable import printable
from ..models.devices import DEFAULT


@click.command()
@click.option(
    "--drive",
    type=click.Path(path_type=Path, readable=False),
    metavar="FOLDER",
    help="The board's drive, if it is not found.",
)
def command(drive: Path | None) -> None:
    """Check a board's version, files and settings.

    It only reads, and exits with 1 if it finds a problem.
    """
    from ..flash import boards, checkup, choice, drives, installer, startup
    from ..flash.saves import copy_file
    from ..flash.settings_check import SettingsCheck
    from ..flash.volume import Volume

    root = drives.choose(drive)
    if drives.in_bootloader(root):
        raise UserError(
            f"{root} is in bootloader mode; run pocketwell flash, or plug it in without BOOTSEL"
        )
    board, volume = drives.board(root), Volume(root)
    problems, device = [], DEFAULT
    with installer.working_on(volume):
        try:
            boards.check(board)
        except UserError as error:
            problems.append(str(error))
        try:
            device = choice.known(volume, board.id) or DEFAULT
        except UserError as error:
            problems.append(str(error))
        click.echo(f"{printable(root)}: {board}, as a {device}, {volume.free() // 1024:,} KB free")
        settings = SettingsCheck(volume, board, device)
        problems += [*checkup.file_problems(volume, device), *settings.stoppers, *settings.problems]
        hints = [*boards.hints(board), *settings.hints(), *startup.boot_hints(volume)]
        click.echo(copy_file.protection(volume.read(copy_file.NAME), board.chip))
    for hint in hints:
        click.echo(f"hint: {printable(hint)}")
    for problem in problems:
        click.echo(f"problem: {printable(problem)}")
    if problems:
        sys.exit(1)
    verdict = "the settings that it reads" if hints else "its settings"
    click.echo(f"Pocketwell's files are whole, and {verdict} are good.")
