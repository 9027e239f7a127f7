"""The `pocketwell` command. Each subcommand is the `command` of a module in commands/."""

import io
import sys
from contextlib import suppress
from importlib import import_module

import click

from . import layout
from .common.errors import UserError
from .common.printable import printable

COMMANDS = (
    "play",
    "web",
    "run",
    "devices",
    "build",
    "flash",
    "uf2",
    "release",
    "doctor",
    "traceback",
    "saves",
    "catalog",
    "puzzles",
    "deal",
    "bot",
    "referee",
    "replay",
    "emulate",
    "bench",
)


class _Commands(click.Group):
    """Imports a subcommand when it is asked for, so that each starts quickly."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f".commands.{cmd_name}", __package__).command
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except UserError as error:
            click.echo(f"pocketwell: {printable(error)}", err=True)
            sys.exit(1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="pocketwell", prog_name="pocketwell")
def cli() -> None:
    """Play Pocketwell on this computer, or put it on a handheld."""


def main() -> None:
    layout.expose_firmware(first=True)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Redirected output on Windows has a code page, which may lack the letters of a path.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        cli(prog_name="pocketwell")
    except OSError as error:  # Such as a full disk under the output.
        with suppress(OSError):
            if sys.stdout:
                sys.stdout.close()  # Else Python tries the write again as it exits.
        place = f"{error.filename}: " if error.filename else ""
        sys.exit(f"pocketwell: {printable(place)}{printable(error.strerror or error)}")
