"""Saves a snapshot of the paused run, so that Continue need make no moves again, and goes home."""

from __future__ import annotations

from ...core.screen import Screen
from ...kit.saves.runs import suspend

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.console import Console


def start(console: Console) -> Screen:
    run = console.run
    assert run
    suspend(console.saves, run)
    console.home()
    return Screen()
