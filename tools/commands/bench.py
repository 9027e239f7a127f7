"""`pocketwell bench`."""

import sys
from dataclasses import replace
from pathlib import Path

import click

from ..bench.budgets import GAMES, LINES, NARROWED, ROTATIONS, ROWS, STOCK_FREE_BYTES
from ..common.errors import UserError
from ..models.devices import DEFAULT, device_option
from . import emulate

_SHARED = ("firmware", "bootrom", "mpy_cross", "offline")
_IMAGES = [each for each in emulate.command.params if each.name in _SHARED]
_WIDTH = 250  # A table that is squeezed to fit a narrow terminal loses its figures.


@click.command("bench", params=_IMAGES)
@device_option()
@click.option("--i2c", is_flag=True, help="Wire the reference's OLED to I2C in place of SPI.")
@click.option(
    "--only",
    type=click.Choice(ROWS, case_sensitive=False),
    multiple=True,
    help="Measure this row, without the baseline, and show the cases behind it. May be repeated.",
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
    """Measure speed and memory on an emulated RP2040, beside their budgets.

    Both games are played on a tall stack, and in a plain displayio TileGrid for a baseline, and
    every screen is visited. It needs what `emulate` does. The tables are
    Markdown. The exit status is 1 if a figure is over its budget.
    """
    from rich.console import Console
    from rich.progress import Progress

    from ..bench import plan
    from ..bench.report import Report
    from ..bench.setup import Setup
    from ..build import downloads
    from ..emulator import images
    from ..emulator.pico import free_heap

    if i2c and device != DEFAULT:
        raise UserError(f"--i2c is a way to wire {DEFAULT}; leave it or --device out")
    mpy_cross = mpy_cross or downloads.mpy_cross(downloads.PINNED, offline)
    setup = Setup(images.load(device, firmware, bootrom, offline), mpy_cross, device, i2c)
    rows = only or ROWS
    every = plan.scenarios(setup.kind, orders)
    chosen = [each for each in every if each.by_default]
    if names:
        chosen = [each for each in every if any(name.lower() in each.name for name in names)]
    if not chosen:
        known = "; ".join(dict.fromkeys(each.name for each in every))
        raise UserError(f"no scenario has that in its name. They are: {known}")
    if only:
        chosen = [each for each in chosen if each.name != "baseline"]

    out = Console(width=_WIDTH, highlight=False, markup=False)
    out.print(f"{device}{' over I2C' * i2c}, on an emulated RP2040 at 125 MHz.")
    free = free_heap(setup.images, device)
    out.print(f"The image has {free:,} bytes of heap free, and a stock Pico {STOCK_FREE_BYTES:,}.")
    if free > STOCK_FREE_BYTES:
        setup = replace(setup, surplus=free - STOCK_FREE_BYTES)
        out.print(f"The {setup.surplus:,} bytes that it has over stock are taken away.")
    if names:
        out.print(NARROWED)
    games = [game] if game else GAMES
    rotations = [int(rotation)] if rotation else ROTATIONS
    errors = Console(stderr=True, highlight=False, markup=False, soft_wrap=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task("Measuring")

        def progress(done: int, total: int) -> None:
            bar.update(task, completed=done, total=total)

        results = plan.measure(setup, chosen, rows, games, rotations, errors.print, progress)
    if not results:
        raise UserError("these options leave nothing to measure on this device; give fewer")
    report = Report(results, setup.kind)
    missed = report.missed()
    shown = [line for line in LINES if line.row in only] or missed
    for table in (*report.summaries(), *report.cases(shown)):
        out.print(table)
    sys.exit(1 if missed else 0)
