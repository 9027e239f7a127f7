"""`pocketwell build`."""

from pathlib import Path

import click

from ..build import downloads
from ..build.drive import ENTRY, drive_files
from ..common.errors import UserError
from ..common.printable import printable
from ..flash import choice, drives, installer, manifest, plan
from ..flash.board import Board
from ..flash.volume import Volume
from ..models.devices import device_option
from .options import PATH, mpy_cross_option, site_option


@click.command()
@click.argument("folder", type=PATH)
@device_option(None)
@click.option("--mpy", is_flag=True, help="Join and compile the modules, to start sooner.")
@mpy_cross_option
@site_option
def command(
    folder: Path, device: str | None, mpy: bool, mpy_cross: Path | None, site: str | None
) -> None:
    """Write what goes on the CIRCUITPY drive to FOLDER.

    FOLDER is new, empty or an earlier build. Only --mpy uses the network, to fetch mpy-cross once.
    """
    volume = Volume(folder)
    try:
        _check(volume)
        board = Board.of(folder) if drives.runs_circuitpython(folder) else None
        board_id = board.id if board else None
        device = choice.choose(volume, board_id, device)
        if board and (fault := board.fault()):
            click.echo(f"This build will not start as things are: {fault}", err=True)
        if mpy and not mpy_cross:
            mpy_cross = downloads.mpy_cross(board.version if board else downloads.PINNED, False)
        files = drive_files(mpy_cross, device, board=board_id) | plan.notes(None, site)
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(
            f"{folder} cannot be used ({error.strerror}); name another folder"
        ) from None
    installer.install(volume, files)
    click.echo(f"Built {len(files)} files in {printable(folder)}, for a {device}.")


def _check(volume: Volume) -> None:
    """Refuse a folder that has some other use, such as a checkout with its own code.py."""
    names = {path.name for path in volume.root.iterdir()} if volume.root.exists() else set()
    early = {"settings.toml", plan.SCRATCH, *plan.NOTES}  # These come before any manifest.
    if volume.read(ENTRY) == plan.STUB:
        early.add(ENTRY)
    others = sorted(name for name in names - early if name[0] != ".")
    if others and names.isdisjoint((manifest.PATH, drives.BOOT_OUT)):
        raise UserError(
            f"{volume.root} holds {others[0]} and is not an earlier build; "
            "name a new or empty folder"
        )
