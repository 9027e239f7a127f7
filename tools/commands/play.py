"""`pocketwell play`."""

from datetime import datetime
from pathlib import Path

import click

from ..models.devices import device_option
from .options import PATH, seed_option, settings_option


@click.command("play")
@seed_option
@click.option(
    "--saves",
    type=PATH,
    metavar="FILE",
    help="Keep the save memory in this file, and not in your data folder.",
)
@device_option()
@settings_option
def command(seed: int | None, saves: Path | None, device: str, settings: bytes | None) -> None:
    """Play in a window.

    \b
      Arrows or WASD   move; Up, W or X turns
      Space            drop
      Z                turn back
      C or Shift       hold
      P                pause and resume
      Escape           pause in play, and go back elsewhere
      Enter            select
      H                open the game's guide

    Letters go by their places on a US keyboard, and the window shows what your layout has there.
    The buttons under the screen take the mouse and touch. A gamepad works too.
    """
    from ..common import savefile
    from ..window import system

    system.find_screen()

    from ..shim import Flash, Handheld
    from ..window.loop import Window

    path = saves or savefile.default_path()
    with (
        savefile.claimed(path, make_folder=not saves) as memory,
        savefile.writer(path) as save,
    ):
        flash = Flash(memory)
        flash.on_write = save
        with Handheld(
            device=device, settings=settings, seed=seed, nvm=flash, calendar=datetime.now()
        ) as handheld:
            Window(handheld).loop()
