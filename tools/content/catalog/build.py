"""Computing the catalog's files from the engine's pieces and scoring."""

from collections.abc import Callable
from functools import partial

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn

from console.games.squares.catalog.reader import SIZES, Entry

from . import files
from .counting import count_mixes
from .examples import best_examples


def compute(size: int, advance: Callable[[float], None]) -> list[Entry]:
    if size < 8:
        return best_examples(size, advance)
    return [Entry(size, mix, total, []) for mix, total in count_mixes(size, advance).items()]


def build() -> list[str]:
    """Write every file under a progress bar, and return a line about each."""
    report = []
    columns = ("{task.description}", BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    with Progress(*columns, console=Console(stderr=True)) as progress:
        for size in SIZES:
            task = progress.add_task(f"{size}x{size}", total=1)
            entries = compute(size, partial(progress.advance, task))
            content = files.pack(size, entries)
            files.write(size, content)
            progress.update(task, completed=1)
            total = sum(entry.arrangements for entry in entries)
            report.append(
                f"{size}x{size}: {len(entries):,} mixes, {total:,} arrangements,"
                f" {len(content):,} bytes"
            )
    return [*report, f"Written to {files.FOLDER}"]
