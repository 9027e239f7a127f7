"""`pocketwell release`."""

from pathlib import Path

import click

from ..build import downloads
from ..build.boards import LAYOUTS, listed_board
from ..common.printable import printable
from ..release import folder as release
from ..release import packages
from .options import PATH, mpy_cross_option, offline_option, site_option


@click.command()
@click.argument("folder", type=PATH)
@click.option("--board", metavar="ID", multiple=True, help="Only this board. It can be repeated.")
@mpy_cross_option
@site_option
@offline_option
def command(
    folder: Path, board: tuple[str, ...], mpy_cross: Path | None, site: str | None, offline: bool
) -> None:
    """Write the site and every handheld's downloads to FOLDER.

    Each handheld gets a UF2 and a zip. FOLDER is new, empty or an earlier site. Publish it as it
    is on any static host.
    """
    boards = [listed_board(typed, LAYOUTS) for typed in board] or LAYOUTS
    mpy_cross = mpy_cross or downloads.mpy_cross(downloads.PINNED, offline)
    names = release.write(folder, boards, mpy_cross, site, offline)
    click.echo(f"Wrote the site to {printable(folder)}, and {len(names)} files to its downloads.")
    click.echo(packages.WARNING)
