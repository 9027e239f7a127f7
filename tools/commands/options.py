"""The options that several commands share."""

import os
import re
from collections.abc import Callable
from pathlib import Path

import click

from ..common import limited
from ..common.errors import UserError

PATH = click.Path(path_type=Path, readable=False)

_MAX_SETTINGS_BYTES = 1_000_000
_MAX_SITE_LETTERS = 80
_SITE = re.compile(
    r"https?://(\w[\w.-]*|\[[\da-f:]+\])(:\d{1,5})?([/?][\w.~%!$&'()*+,;=:@/?-]*)?", re.A | re.I
)


def _read(context: click.Context, option: click.Parameter, path: Path | None) -> bytes | None:
    return limited.read(path, _MAX_SETTINGS_BYTES, "choose a settings.toml") if path else None


def output_check(suffix: str) -> Callable[[click.Context, click.Parameter, Path | None], object]:
    """The callback of an option that names a file to write. It refuses before any work is done."""

    def check(context: click.Context, option: click.Parameter, path: Path | None) -> Path | None:
        if path and path.suffix.lower() != suffix:
            raise UserError(f"{path}: {option.opts[0]} needs a file name that ends in {suffix}")
        if path and not os.path.isdir(path.parent):
            raise UserError(f"{path}: there is no folder {path.parent}; make it first")
        return path

    return check


record_option = click.option(
    "--record",
    type=PATH,
    callback=output_check(".gif"),
    metavar="FILE.gif",
    help="Record the script as a GIF. It may then last 2 minutes.",
)

seed_option = click.option("--seed", type=int, metavar="N", help="Deal the same pieces every time.")

saves_option = click.option(
    "--saves",
    type=PATH,
    metavar="FILE",
    help="Keep the save memory in this file. Without it the handheld is new.",
)

scale_option = click.option(
    "--scale", type=click.IntRange(1, 8), default=1, metavar="N", help="Enlarge the pictures."
)

#: The command is given the file's bytes, or None, as `settings`.
settings_option = click.option(
    "--settings",
    type=PATH,
    callback=_read,
    metavar="FILE",
    help="Try this file as the drive's settings.toml.",
)


def _check_site(context: click.Context, option: click.Parameter, typed: str | None) -> str | None:
    if typed is None:
        return None
    site = typed.strip()
    if len(site) > _MAX_SITE_LETTERS:
        cause = f"has over {_MAX_SITE_LETTERS} characters, which leaves a QR code too little room"
    elif "#" in site:
        cause = "has a #, which is where the console puts the challenge"
    elif not _SITE.fullmatch(site):
        cause = "is not an http or https address in plain ASCII, with no spaces or user name"
    else:
        return site
    raise UserError(f"--site {site[:_MAX_SITE_LETTERS]!r} {cause}; give the address of the page")


site_option = click.option(
    "--site",
    callback=_check_site,
    metavar="URL",
    help="Where the browser version is published. The console's QR codes then link to it.",
)

mpy_cross_option = click.option(
    "--mpy-cross", type=PATH, help="Compile with this copy of CircuitPython's mpy-cross."
)

offline_option = click.option("--offline", is_flag=True, help="Never use the network.")

drive_option = click.option(
    "--drive", type=PATH, metavar="FOLDER", help="The board's drive, if it is not found."
)
