"""`pocketwell bench`."""

import sys
from dataclasses import replace
from pathlib import Path

import click

from ..bench.budgets import GAMES, LINES, OLED, ROTATIONS, ROWS, STOCK_FREE_BYTES
from ..common.errors import UserError
from ..models.devices import DEFAULT, device_option
from . import emulate

_SHARED = ("firmware", "bootrom", "mpy_cross", "offline")
_IMAGES = [each for each in emulate.command.params if each.name in _SHARED]


@click.command("bench", params=_IMAGES)
@device_option()
@click.option("--i2c", is_flag=True, help="Wire the reference's OLED to I2C in place of SPI.")
@click.option(
    "--only",
    type=click.Choice(ROWS, case_sensitive=False),
    multiple=True,
    help="Measure this row, and show the cases behind it. May be repeated.",
)
@click.option("--game", type=click.Choice(GAMES, case_sensitive=False), help="Play only this game.")
@click.option(
    "--rotation", type=click.Choice(list(map(str, ROTATIONS))), help="Use only this rotation."
)
@click.option(
    "--scenario",
    "names",
    metavar="TEXT",
    multiple=True,
    help="Run only the scenarios with this in their names. May be repeated.",
)
@click.option(
    "--order",
    "orders",
    type=click.IntRange(0),
    metavar="N",
    multiple=True,
    default=[0],
    show_default=True,
    help="Visit every screen in the random order of this number. May be repeated.",
)
def command(
    firmware: Path | None,
    bootrom: Path | None,
    offline: bool,
    mpy_cross: Path | None,
    device: str,
    i2c: bool,
    only: tuple[str, ...],
    game: str | None,
    rotation: str | None,
    names: tuple[str, ...],
    orders: tuple[int, ...],
) -> None:
    """Measure speed and memory on an emulated RP2040.

    Both games are played on a tall stack, and every screen is visited. It needs what `emulate`
    does. The tables are Markdown. A figure that misses its budget is bold, and makes the exit
    status 1.
    """
    from rich.console import Console
    from rich.progress import Progress

    from ..bench import plan
    from ..bench.report import Report, markdown
    from ..bench.setup import Setup
    from ..build import downloads
    from ..emulator import images

    if i2c and device != DEFAULT:
        raise UserError(f"--i2c is a way to wire {DEFAULT}; leave it or --device out")
    if not images.is_timed(device):
        raise UserError(f"{device} cannot be measured, as only an RP2040 without a radio is timed")
    loaded = images.load(device, firmware, bootrom, offline, images.boards_of(device)[0])
    mpy_cross = mpy_cross or downloads.mpy_cross(downloads.PINNED, offline)
    upright = Setup(loaded, mpy_cross, device, i2c).with_a_picos_heap()
    jobs = []
    for turn in ROTATIONS if upright.kind == OLED else ROTATIONS[:1]:
        if rotation in (None, str(turn)):
            setup = replace(upright, rotation=turn)
            chosen = plan.named(setup, orders, names) if names else plan.scenarios(setup, orders)
            jobs += plan.jobs(setup, chosen, only, [game] if game else GAMES)
    if not jobs:
        raise UserError("these options leave nothing to measure on this device; give fewer")

    click.echo(f"{upright.title}, on an emulated RP2040 at 125 MHz.")
    click.echo(f"A stock Pico has {STOCK_FREE_BYTES:,} bytes of heap free.")
    if upright.surplus:
        click.echo(f"The {upright.surplus:,} bytes that this image has over that are taken away.")
    if names:
        click.echo(
            "Only the named scenarios are run, so a figure may be better than a whole run's."
        )
    errors = Console(stderr=True, highlight=False, markup=False, soft_wrap=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task("Measuring", total=len(jobs))
        report = Report(plan.measure(jobs, errors.print, lambda: bar.advance(task)))
    title = game.title() if game else " / ".join(map(str.title, GAMES))
    click.echo("\n" + markdown(title, report.summary()))
    for line in [line for line in LINES if line.row in only] or report.missed():
        if cases := report.cases(line):
            click.echo(markdown(line.title, cases))
    sys.exit(1 if report.missed() else 0)
