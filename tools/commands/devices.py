"""`pocketwell devices`."""

import click

from ..models.devices import DEVICES


@click.command("devices")
def command() -> None:
    """List the handhelds, and how far each was tried."""
    rows = [("Device", "Tried on", "What it is")]
    rows += [(device.name, device.tried_on, device.title) for device in DEVICES.values()]
    for name, tried_on, title in rows:
        click.echo(f"{name:14}{tried_on:16}{title}")
    click.echo("\nNo physical device has been tried.")
