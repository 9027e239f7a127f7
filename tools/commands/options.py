"""The options that `play`, `run` and `emulate` share."""

import os
from pathlib import Path

import click

from ..common import limited
from ..common.errors import UserError

_MAX_SETTINGS_BYTES = 1_000_000


def _read(context: click.Context, option: click.Parameter, path: Path | None) -> bytes | None:
    return limited.read(path, _MAX_SETTINGS_BYTES, "choose a settings.toml") if path else None


def _check_gif(context: click.Context, option: click.Parameter, path: Path | None) -> Path | None:
    if path and path.suffix.lower() != ".gif":
        raise UserError(f"{path}: --record needs a file name that ends in .gif")
    if path and not os.path.isdir(path.parent):
        raise UserError(f"{path}: there is no folder {path.parent}; make it first")
    return path


record_option = click.option(
    "--record",
    type=click.Path(path_type=Path, readable=False),
    callback=_check_gif,
    metavar="FILE.gif",
    help="Record the script as a GIF. It may then last 2 minutes.",
)

scale_option = click.option(
    "--scale", type=click.IntRange(1, 8), default=1, metavar="N", help="Enlarge the pictures."
)

#: The command is given the file's bytes, or None, as `settings`.
settings_option = click.option(
    "--settings",
    type=click.Path(path_type=Path, readable=False),
    callback=_read,
    metavar="FILE",
    help="Try this file as the drive's settings.toml.",
)
