"""`pocketwell run`."""

from contextlib import nullcontext
from pathlib import Path

import click

from ..common.errors import UserError
from ..models.devices import device_option
from .options import (
    PATH,
    output_check,
    record_option,
    saves_option,
    scale_option,
    seed_option,
    settings_option,
)


@click.command("run")
@click.argument("path", metavar="SCRIPT")
@seed_option
@saves_option
@record_option
@click.option(
    "--sound",
    type=PATH,
    callback=output_check(".wav"),
    metavar="FILE.wav",
    help="Write what the speaker plays, as 16-bit mono.",
)
@scale_option
@device_option()
@settings_option
def command(
    path: str,
    seed: int | None,
    saves: Path | None,
    record: Path | None,
    sound: Path | None,
    scale: int,
    device: str,
    settings: bytes | None,
) -> None:
    """Play a script of key presses, with no window.

    The firmware runs on a simulated clock, and the end of the script is a power cut. SCRIPT is a
    file, or - for standard input, of at most 1 MB and one hour:

    \b
      wait MS         let time pass
      tap KEY         press for 25 ms, then rest for 25 ms
      press KEY       close a contact
      release KEY     open it again
      shot FILE.png   save the panel's picture
      state           print the screen and the run as a line of JSON
      restart         restart code.py, as a write to the drive does
      # ...           a comment

    The keys are left, right, up, down, drop, back, hold and pause.
    """
    from ..common import savefile
    from ..scripting import recording, script

    steps = script.read(path, recording.MAX_MS if record else script.MAX_MS)

    from ..models import speaker
    from ..shim import Flash, Handheld

    with savefile.claimed(saves) if saves else nullcontext(savefile.BLANK) as memory:
        flash = Flash(memory)
        try:
            with Handheld(device=device, settings=settings, seed=seed, nvm=flash) as handheld:
                booted_at = handheld.clock.now
                recorder = recording.Recorder(handheld) if record else None
                try:
                    script.play(steps, recorder or handheld, click.echo, scale)
                    ended_at = handheld.clock.now
                finally:
                    click.echo(handheld.serial, err=True, nl=False)
        finally:
            if saves and flash.data != memory:
                savefile.write(saves, bytes(flash.data))
    if record and recorder:
        recorder.save(record, scale)
    if sound:
        speaker.write_wav(sound, handheld.tones, booted_at, ended_at)
    if "Traceback (most recent call last)" in handheld.serial:
        raise UserError("the firmware met an error; see what it printed above")
