"""`pocketwell puzzles`."""

import click

from console.games.fusegrain.puzzles.file import SET_SIZE

from ..content.puzzles import build as builder
from ..content.puzzles import files
from ..content.puzzles.export import cases


@click.group()
def command() -> None:
    """Generate and print Fusegrain's puzzles."""


@command.command()
@click.option(
    "--seed", type=int, default=builder.SEED, show_default=True, help="Another gives other puzzles."
)
def build(seed: int) -> None:
    """Generate, solve and prove the puzzles afresh.

    They replace lib/console/games/fusegrain/data/puzzles.bin. A seed gives the same bytes every
    time.
    """
    content = builder.build(seed)
    files.write(content)
    sets = files.read().sets
    click.echo(
        f"{files.PATH.name}: {sets * SET_SIZE} puzzles in {sets} sets, {len(content):,} bytes"
    )


@command.command()
def export() -> None:
    """Print each puzzle as a referee case, with its answer."""
    click.echo("\n".join(cases(files.read())))
