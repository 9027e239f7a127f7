"""`pocketwell replay`."""

import json

import click


@click.command("replay")
@click.argument("text", nargs=-1, required=True)
def command(text: tuple[str, ...]) -> None:
    """Print a shared replay as one case for `pocketwell referee`.

    TEXT is a link from the page or the line in a handheld's QR code, of up to 2,000 letters. Put it
    in quotes, as a shell reads its & signs, or give - for standard input.
    """
    from ..referee.runs import replay_case

    click.echo(json.dumps(replay_case(" ".join(text)), separators=(",", ":")))
