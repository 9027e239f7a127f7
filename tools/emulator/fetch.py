"""Downloads CircuitPython for every board that can be emulated, and mpy-cross, for the tests.

With --offline it only says which of them the cache lacks.
"""

import sys
from collections.abc import Callable
from functools import partial

import click

from ..build import downloads
from ..build.boards import LAYOUTS
from ..common.errors import UserError
from ..models.devices import DEVICES
from .images import boards_of


@click.command(help=__doc__)
@click.option("--offline", is_flag=True)
def main(offline: bool) -> None:
    fetchers: dict[str, Callable[[bool], object]] = {
        f"CircuitPython for {board}": partial(downloads.circuitpython, board, LAYOUTS[board].chip)
        for device in DEVICES
        for board in boards_of(device)
    }
    fetchers["mpy-cross"] = partial(downloads.mpy_cross, downloads.PINNED)
    missing = False
    for name, fetch in fetchers.items():
        try:
            fetch(offline)
        except UserError as error:
            missing = True
            cause = "`python3 tools/dev.py images` downloads it" if offline else error
            click.echo(f"There is no {name}, so the tests that need it are SKIPPED; {cause}.")
    if not missing:
        click.echo("The cache has all that the emulator's tests need.")
    sys.exit(missing)


if __name__ == "__main__":
    main()
