"""`pocketwell saves`."""

from pathlib import Path

import click

from ..common.errors import UserError
from ..common.printable import printable
from .options import PATH

_file = click.argument("path", metavar="FILE", type=PATH)
_port = click.option(
    "--port", metavar="PORT", help="The board's serial port, if it is not found by itself."
)


@click.group("saves")
def command() -> None:
    """Back up, restore or read a handheld's saves."""


@command.command()
@_file
@_port
def backup(path: Path, port: str | None) -> None:
    """Copy the board's saves to FILE.

    Other saves that FILE held are kept beside it, as NAME.old-1.bin. The console restarts.
    """
    from ..flash.saves import transfer

    transfer.backup(path, port, _say)


@command.command()
@_file
@_port
@click.option("--damaged", is_flag=True, help="Restore what can be read of a damaged FILE.")
def restore(path: Path, port: str | None, damaged: bool) -> None:
    """Copy the saves in FILE to the board.

    What the board held is kept beside FILE, as NAME.board-1.bin. The console restarts.
    """
    from ..flash.saves import transfer

    transfer.restore(path, port, _say, damaged)


@command.command()
@_file
def show(path: Path) -> None:
    """Print the suspended runs and the records in FILE.

    If FILE is damaged, this prints what it can read, and then fails.
    """
    from ..flash.saves import checks, contents, transfer

    data = transfer.read_saves(path)
    if checks.is_newer(data):
        raise UserError(f"{path}: was saved by a newer Pocketwell; upgrade this one to read it")
    click.echo("\n".join(contents.describe(data)))
    if damage := checks.damage(data):
        raise UserError(
            f"{path}: is damaged ({damage}), so this is only what could be read; use another backup"
        )


def _say(line: str) -> None:
    click.echo(printable(line))
