"""`pocketwell build`."""

from pathlib import Path

import click

from ..common.errors import UserError
from ..common.printable import printable
from ..models.devices import DEFAULT, DEVICE_FILE, device_option


@click.command()
@click.argument("folder", type=click.Path(path_type=Path, readable=False))
@device_option(None)
@click.option("--mpy", is_flag=True, help="Join and compile the modules, to start sooner.")
@click.option(
    "--mpy-cross",
    type=click.Path(path_type=Path, readable=False),
    help="Compile with this copy of CircuitPython's mpy-cross, and download none.",
)
def command(folder: Path, device: str | None, mpy: bool, mpy_cross: Path | None) -> None:
    """Write what goes on the CIRCUITPY drive to FOLDER.

    FOLDER is new, empty or an earlier build. Only --mpy uses the network, to fetch mpy-cross once.
    """
    from ..build import downloads
    from ..build.drive import drive_files
    from ..flash import boards, choice, drives, report
    from ..flash.volume import Volume

    _check(folder)
    board = drives.board(folder) if drives.runs_circuitpython(folder) else None
    board_id = board.id if board else None
    try:
        if board:
            boards.check(board)
    except UserError as error:
        click.echo(f"This build will not start as things are: {error}", err=True)
    device = device or choice.known(Volume(folder), board_id) or DEFAULT
    choice.check(device, board_id)
    if mpy and not mpy_cross:
        version = board.version if board else downloads.PINNED
        mpy_cross = downloads.mpy_cross(version, offline=False)
    files = drive_files(mpy_cross, device)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(
            f"{folder} cannot be made ({error.strerror}); name another folder"
        ) from None
    report.install(Volume(folder), files)
    click.echo(f"Built {len(files)} files in {printable(folder)}, for a {device}.")


def _check(folder: Path) -> None:
    """Refuse a folder that has some other use, such as a checkout with its own code.py."""
    from ..build.drive import ENTRY
    from ..flash import drives, manifest, plan
    from ..flash.saves import copy_file
    from ..flash.volume import Volume

    try:
        names = {path.name for path in folder.iterdir()}
        if Volume(folder).read(ENTRY) == plan.STUB:
            names.discard(ENTRY)
    except FileNotFoundError:
        return
    except OSError as error:
        raise UserError(
            f"{folder} cannot be used ({error.strerror}); name another folder"
        ) from None
    early = {"settings.toml", plan.SCRATCH, DEVICE_FILE, copy_file.NAME}  # Before any manifest.
    others = sorted(name for name in names - early if name[0] != ".")
    if others and names.isdisjoint((manifest.PATH, drives.BOOT_OUT)):
        raise UserError(
            f"{folder} holds {others[0]} and is not an earlier build; name a new or empty folder"
        )
