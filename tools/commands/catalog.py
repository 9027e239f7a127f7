"""`pocketwell catalog`."""

import click


@click.group()
def command() -> None:
    """Look up the mixes of pieces that make a square."""


@command.command()
def build() -> None:
    """Compute the catalog's files afresh.

    They replace those in lib/console/games/squares/data, and come out the same every time.
    """
    from ..content.catalog.build import build

    click.echo("\n".join(build()))


@command.command("list")
@click.option("--size", type=click.Choice([4, 6, 8]), required=True, help="The square's side.")
@click.option("--csv", is_flag=True, help="Print mix,arrangements,value lines under that header.")
def list_(size: int, csv: bool) -> None:
    """Print every mix of a size, with its arrangements and value."""
    from ..content.catalog import files, listing

    with files.opened(size) as catalog:
        entries = listing.by_name(catalog.page(0, catalog.count()))
    click.echo("\n".join(listing.csv(entries) if csv else listing.table(entries)))


@command.command()
@click.argument("mix", nargs=-1, required=True, metavar="MIX")
def show(mix: tuple[str, ...]) -> None:
    """Draw a mix, with its drop order and value.

    MIX is letters and counts, in any order and case: t4, T4-L5 or l5 t4.
    """
    from ..content.catalog import card, mixes

    card.show(mixes.look_up(mixes.parse(" ".join(mix))))
