"""`pocketwell uf2`."""

import os
from pathlib import Path

import click

from ..build import downloads, stock, uf2
from ..build.boards import listed_board
from ..common.errors import UserError
from ..common.printable import printable
from ..flash import choice
from ..models.devices import DEVICES, device_option
from ..release import packages
from .options import PATH, mpy_cross_option, offline_option, site_option


@click.command()
@click.argument("file", type=PATH)
@device_option(None)
@click.option(
    "--board", metavar="ID", help="The board, such as pico_w, if it is not the usual one."
)
@click.option("--firmware", type=PATH, metavar="UF2", help="CircuitPython, instead of a download.")
@mpy_cross_option
@site_option
@offline_option
def command(
    file: Path,
    device: str | None,
    board: str | None,
    firmware: Path | None,
    mpy_cross: Path | None,
    site: str | None,
    offline: bool,
) -> None:
    """Write one UF2 FILE that holds CircuitPython and Pocketwell.

    Copied to a board in bootloader mode, it keeps the saves, but it replaces every file on the
    drive, settings.toml too.
    """
    if os.path.isfile(file) and os.path.getsize(file):
        if firmware and os.path.exists(firmware) and file.samefile(firmware):
            raise UserError(f"{file} is the CircuitPython to be packed; name another file")
        if not uf2.read(file).startswith(uf2.START):
            raise UserError(f"{file} is not a UF2, so it was left alone; name another file")
    devices = [DEVICES[device]] if device else DEVICES.values()
    boards = [board_id for each in devices for board_id in each.board_ids]
    if board:
        boards = [listed_board(board, boards)]
    chosen = stock.read(firmware, boards) if firmware else stock.download(boards[0], offline)
    device = device or choice.candidates(chosen.board)[0]
    mpy_cross = mpy_cross or downloads.mpy_cross(chosen.version, offline)
    drive = packages.drive(mpy_cross, device, chosen.board, site)
    packages.write(file, packages.as_uf2(drive, chosen))
    click.echo(
        f"Wrote {printable(file)}: Pocketwell for a {device}, on CircuitPython {chosen.version} "
        f"for {chosen.board}.\nHold {DEVICES[device].boot_button} while you plug in or switch on, "
        f"and copy it to the drive that appears.\n{packages.WARNING}"
    )
    if others := [name for name in choice.candidates(chosen.board) if name != device]:
        click.echo(f"Do not put it on a {' or '.join(others)}, whose pins differ.")
