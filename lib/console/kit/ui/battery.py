"""The battery's mark, on a device that can measure its battery."""

from __future__ import annotations

from ...core.theme import ACCENT, BACKGROUND, DIM, WARNING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.console import Console

_FULL_WIDTH = 10


def draw_battery(console: Console, y: int, behind: int = BACKGROUND) -> None:
    """Draw the mark at the right end of the line of text at y."""
    battery, page = console.battery, console.page
    if battery is None:
        return
    colour = WARNING if console.battery_is_low() else ACCENT if battery.is_charging() else DIM
    page.box(108, y + 1, _FULL_WIDTH + 4, 8, colour)
    page.box(122, y + 3, 2, 4, colour)
    page.box(109, y + 2, _FULL_WIDTH + 2, 6, behind)
    page.box(110, y + 3, max(1, (battery.percent() * _FULL_WIDTH + 50) // 100), 4, colour)
