"""Measures every handheld, and writes the figures into docs/performance.md and the README.

python -m pocketwell.bench.refresh [--only ROW] [--device NAME]

Figures that these options leave out stay as they are.
"""

import re
import sys
from functools import partial

import click

from .. import layout
from ..build import downloads
from ..emulator import images
from ..models.devices import DEFAULT, DEVICES
from . import plan
from .budgets import COLOUR, I2C, LINES, OLED, ROTATIONS, ROWS
from .report import Report, Table, markdown
from .setup import Setup

TITLE = "Fusegrain / Squares"  # The first cell of both tables, by which they are found.
_TABLE = re.compile(rf"^\| {TITLE} .*\n(\|.*\n)*", re.MULTILINE)
_HEADLINES = ("key", "frame", "heap", "boot")  # The quantities whose first line the README has.
_HEADLINE_COLUMNS = (DEFAULT, "pico-lcd-1.3")


def refreshed(page: str, readme: str, measured: Table) -> tuple[str, str]:
    """The two texts, with these figures in their tables."""
    found = _TABLE.search(page)
    assert found and _TABLE.search(readme), f"each needs a table that starts with {TITLE}"
    (_, *titles), _, *rows = (re.split(r" *\| *", row)[1:-1] for row in found[0].splitlines())
    old = {name: dict(zip(titles, cells, strict=True)) for name, *cells in rows}
    table = {line.title: old.get(line.title, {}) | measured.get(line.title, {}) for line in LINES}
    columns = dict.fromkeys(f"Budget, {kind}" for kind in (OLED, COLOUR, I2C))
    titles = list(dict.fromkeys(column for row in table.values() for column in row))
    columns |= dict.fromkeys(
        sorted(titles, key=lambda title: (not title.startswith(DEFAULT), title))
    )

    headlines = {}
    for line in (next(each for each in LINES if each.quantity == name) for name in _HEADLINES):
        cells = table[line.title].items()
        headlines[line.title] = {
            title: f"{cell.replace('*', '')} {line.unit}" for title, cell in cells
        }
    return (
        _TABLE.sub(markdown(TITLE, table, columns), page),
        _TABLE.sub(markdown(TITLE, headlines, _HEADLINE_COLUMNS), readme),
    )


def _setups(devices: tuple[str, ...], offline: bool) -> list[Setup]:
    mpy_cross = downloads.mpy_cross(downloads.PINNED, offline)
    setups = []
    for device in devices or filter(images.is_timed, DEVICES):
        make = partial(Setup, images.load(device, offline=offline), mpy_cross, device)
        setups.append(make())
        if device == DEFAULT:
            setups += [make(rotation=ROTATIONS[1]), make(i2c=True)]
    return [setup.with_a_picos_heap() for setup in setups]


@click.command(help=__doc__)
@click.option("--only", type=click.Choice(ROWS), multiple=True)
@click.option("--device", "devices", type=click.Choice(list(DEVICES)), multiple=True)
@click.option("--offline", is_flag=True)
def main(only: tuple[str, ...], devices: tuple[str, ...], offline: bool) -> None:
    setups = _setups(devices, offline)
    jobs = [job for setup in setups for job in plan.jobs(setup, plan.scenarios(setup), only)]
    report = Report(plan.measure(jobs, partial(click.echo, err=True)))
    paths = layout.FIRMWARE / "docs" / "performance.md", layout.FIRMWARE / "README.md"
    page, readme = (path.read_text("utf-8") for path in paths)
    for path, text in zip(paths, refreshed(page, readme, report.summary()), strict=True):
        path.write_text(text, "utf-8")
    for line in report.missed():
        click.echo(markdown(line.title, report.cases(line)))
    sys.exit(1 if report.missed() else 0)


if __name__ == "__main__":
    main()
