"""`pocketwell doctor`."""

import sys
from pathlib import Path

import click

from ..common.errors import UserError
from ..common.printable import printable
from ..flash import choice, drives, file_check, installer
from ..flash.board import Board
from ..flash.saves import copy_file
from ..flash.settings_check import SettingsCheck
from ..flash.volume import Volume
from .options import drive_option


@click.command()
@drive_option
def command(drive: Path | None) -> None:
    """Check a board's version, files and settings.

    It only reads, and exits with 1 if it finds a problem.
    """
    root = drives.choose(drive)
    if drives.in_bootloader(root):
        raise UserError(
            f"{root} is in bootloader mode; run pocketwell flash, or restart it with no button held"
        )
    board, volume = Board.of(root), Volume(root)
    fitting = choice.candidates(board.id)
    problems = [fault] if (fault := board.fault()) else []
    with installer.working_on(volume):
        try:
            known = choice.known(volume, board.id)
        except UserError as error:
            known, problems = None, [*problems, str(error)]
        device = known or fitting[0]  # The settings of an unknown device are the reference's.
        kind = f"as a {device}" if known else "of no known device"
        click.echo(f"{printable(root)}: {board}, {kind}, {volume.free() // 1024:,} KB free")
        settings = SettingsCheck(volume, board, device)
        problems += [*file_check.file_problems(volume, known), *settings.fatal, *settings.problems]
        hints = list(settings.hints())
        click.echo(copy_file.protection(volume.read(copy_file.NAME), board.chip))
    for line in [*map("hint: {}".format, hints), *map("problem: {}".format, problems)]:
        click.echo(printable(line))
    if problems:
        sys.exit(1)
    verdict = "the settings that it reads" if hints else "its settings"
    click.echo(f"Pocketwell's files are whole, and {verdict} are good.")
