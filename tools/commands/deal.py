"""`pocketwell deal`."""

import re
from datetime import date

import click

from ..common.errors import UserError


@click.command("deal")
@click.argument("text", metavar="YYYY-MM-DD")
def command(text: str) -> None:
    """Print the 1,008 pieces of a day's Squares."""
    from engine.squares import DAILY_PIECES, daily_bags
    from engine.squares.pieces import LETTERS

    day = read_date(text.strip())
    bags = daily_bags(day.year, day.month, day.day)
    click.echo("".join(LETTERS[bags.draw()] for _ in range(DAILY_PIECES)))


def read_date(text: str) -> date:
    # `fromisoformat` alone would also take week dates and dates without hyphens.
    if not re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        raise UserError(f"{text[:40]!r} is not a date; write it as YYYY-MM-DD, such as 2026-09-07")
    try:
        return date.fromisoformat(text)
    except ValueError as error:
        raise UserError(f"{text} is not a date in the calendar: {error}") from None
