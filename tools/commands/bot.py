"""`pocketwell bot`."""

import json

import click

from .deal import read_date


@click.command("bot")
@click.argument("game", metavar="GAME", type=click.Choice(["fusegrain", "squares"], False))
@click.argument("text", metavar="YYYY-MM-DD")
def command(game: str, text: str) -> None:
    """Print a day's daily as the handheld's strongest bot plays it.

    GAME is fusegrain or squares. The output is one case for `pocketwell referee`.
    """
    from ..referee.runs import daily_case

    click.echo(json.dumps(daily_case(game, read_date(text.strip())), separators=(",", ":")))
