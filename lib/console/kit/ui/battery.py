"""The battery's mark and warning, on a device that can measure its battery."""

from __future__ import annotations

from ...core.theme import ACCENT, BACKGROUND, DIM, WARNING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.console import Console

_FULL_WIDTH = 10


def draw_battery(console: Console, y: int) -> None:
    """Draw the mark at the right end of a line of the page, with a warning if it is due."""
    battery, page = console.battery, console.page
    if battery is None:
        return
    colour = ACCENT if battery.is_charging() else DIM
    if console.battery_is_low():
        colour = WARNING
        page.right("Battery low", 106, y, WARNING)
    page.box(110, y + 2, _FULL_WIDTH + 4, 8, colour)
    page.box(124, y + 4, 2, 4, colour)
    page.box(111, y + 3, _FULL_WIDTH + 2, 6, BACKGROUND)
    page.box(112, y + 4, max(1, (battery.percent() * _FULL_WIDTH + 50) // 100), 4, colour)
