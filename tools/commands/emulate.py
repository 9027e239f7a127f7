"""`pocketwell emulate`."""

from contextlib import nullcontext
from pathlib import Path

import click

from ..common.errors import UserError
from ..common.printable import printable
from ..models.devices import DEFAULT, DEVICE_FILE, DEVICES, device_option
from .options import PATH, record_option, saves_option, scale_option, seed_option, settings_option


@click.command("emulate")
@click.argument("path", metavar="SCRIPT")
@click.option(
    "--firmware",
    type=PATH,
    metavar="UF2",
    envvar="POCKETWELL_FIRMWARE",
    show_envvar=True,
    help="CircuitPython for the device's board, instead of a download.",
)
@click.option(
    "--bootrom",
    type=PATH,
    metavar="FILE",
    envvar="POCKETWELL_BOOTROM",
    show_envvar=True,
    help="The chip's boot ROM, instead of the emulator's own.",
)
@click.option("--offline", is_flag=True, help="Download neither CircuitPython nor mpy-cross.")
@seed_option
@saves_option
@click.option("--drive", type=PATH, metavar="FOLDER", help="Run this folder, not a fresh build.")
@click.option(
    "--mpy-cross",
    type=PATH,
    metavar="PATH",
    envvar="POCKETWELL_MPY_CROSS",
    show_envvar=True,
    help="CircuitPython's mpy-cross, instead of a download.",
)
@click.option(
    "--ballast",
    type=click.IntRange(0, 128),
    default=0,
    metavar="KB",
    help="Take this much of the heap away. Every screen must work with 24 KB less.",
)
@record_option
@scale_option
@device_option(None)
@click.option("--board", metavar="ID", help="The board under a home-made device: pico or pico2.")
@settings_option
def command(
    path: str,
    firmware: Path | None,
    bootrom: Path | None,
    offline: bool,
    seed: int | None,
    saves: Path | None,
    drive: Path | None,
    mpy_cross: Path | None,
    ballast: int,
    record: Path | None,
    scale: int,
    device: str | None,
    board: str | None,
    settings: bytes | None,
) -> None:
    """Play a script on real CircuitPython, on an emulated board.

    SCRIPT is as for `run`, and its end is a power cut. What the board prints goes to standard
    error. The device is the one that --drive was built for, or else pico-oled. This needs Node.js,
    and the network once, to get rp2350js, CircuitPython and mpy-cross.
    """
    from ..build import downloads
    from ..build.drive import ENTRY
    from ..common import savefile
    from ..common.textfile import decode
    from ..emulator import images
    from ..emulator.drive import fresh_files, read_folder
    from ..emulator.pico import Pico
    from ..emulator.untimed import UntimedPico
    from ..scripting import recording, script

    steps = script.read(path, recording.MAX_MS if record else script.MAX_MS)
    files = read_folder(drive) if drive else {}
    if drive and ENTRY not in files:
        raise UserError(
            f"{drive} has no {ENTRY}; give --drive a folder that `pocketwell build` wrote"
        )
    built_for = decode(files.get(DEVICE_FILE, b"")).strip().lower()
    device = device or (built_for if built_for in DEVICES else DEFAULT)
    if built_for in DEVICES and built_for != device:
        raise UserError(f"{drive} was built for {built_for}, not {device}; leave out --device")
    loaded = images.load(device, firmware, bootrom, offline, board)
    if not (drive or mpy_cross):
        try:
            mpy_cross = downloads.mpy_cross(downloads.PINNED, offline)
        except UserError as error:
            click.echo(f"Using .py files: {printable(error)}", err=True)
    files = files or fresh_files(mpy_cross, device)
    if settings is not None:
        files["settings.toml"] = settings

    with savefile.claimed(saves) if saves else nullcontext(savefile.BLANK) as memory:
        pico = Pico(
            loaded, files, device=device, ballast=1024 * ballast, nvm=memory, seed=seed, boot=False
        )
        try:
            with pico:
                pico.boot()
                untimed = UntimedPico(pico)
                recorder = recording.Recorder(untimed, pico.image) if record else None
                script.play(steps, recorder or untimed, click.echo, scale)
        finally:
            click.echo(pico.serial, err=True, nl=False)
            if saves and pico.nvm != memory:
                savefile.write(saves, pico.nvm)
    if record and recorder:
        recorder.save(record, scale)
    if pico.errors:
        raise UserError("the firmware met an error on the emulator; see what it printed above")
