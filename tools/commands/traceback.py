"""`pocketwell traceback`."""

import sys

import click

from ..build import drive as build
from ..build import tracebacks
from ..common import limited, textfile
from ..common.printable import printable

MAX_BYTES = 1_000_000


@click.command("traceback")
@click.argument("path", metavar="[FILE]", default="-")
def command(path: str) -> None:
    """Turn a board's traceback into source files and lines.

    FILE holds what the serial console printed. Without it, paste the text. The board must have
    been flashed from these same sources.
    """
    if path == "-" and sys.stdin and sys.stdin.isatty():
        end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        click.echo(f"Paste the traceback, then press {end} on a new line.", err=True)
    data = limited.read(None if path == "-" else path, MAX_BYTES, "keep only the traceback")
    pasted = textfile.decode(data)
    lines = tracebacks.translate(pasted, build.read_firmware(), build.joined_firmware())
    click.echo("\n".join(map(printable, lines)))
