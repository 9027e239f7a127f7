"""Where the handheld's parts lie. A unit is 1/128 of the panel's height.

The places are those of a case with a square panel. A wider panel widens the case on both sides.
"""

import math
from dataclasses import dataclass

from pygame import FRect, Rect

WIDTH, HEIGHT = 156, 228
PANEL = Rect(14, 12, 128, 128)
BUTTONS = {
    "up": FRect(29, 158, 16, 16),
    "left": FRect(13, 174, 16, 16),
    "right": FRect(45, 174, 16, 16),
    "down": FRect(29, 190, 16, 16),
    "drop": FRect(116, 158, 27, 27),
    "back": FRect(87, 166, 21, 21),
    "hold": FRect(77, 199, 31, 10),
    "pause": FRect(112, 199, 31, 10),
}
BANK = FRect(92, 216.5, 42, 7)

_REACH = 3  # A finger may miss a button by this much.


def width_for(panel: tuple[int, int]) -> int:
    """The width of the case for a panel of that many pixels."""
    return WIDTH + 2 * math.ceil(PANEL.width * (panel[0] / panel[1] - 1) / 2)


@dataclass(frozen=True)
class Placement:
    """The handheld in the middle of a window, at the largest whole scale that fits."""

    scale: int
    left: int
    top: int
    panel: Rect  # In pixels, as is the next.
    case: Rect

    @classmethod
    def within(cls, size: tuple[int, int], panel: tuple[int, int] = (1, 1)) -> "Placement":
        width, height = size
        case_width = width_for(panel)
        scale = max(1, min(width // case_width, height // HEIGHT))
        left, top = (width - WIDTH * scale) // 2, (height - HEIGHT * scale) // 2
        glass = Rect(0, top + PANEL.top * scale, 0, PANEL.height * scale)
        glass.width = glass.height * panel[0] // panel[1]
        case = Rect(0, top, case_width * scale, HEIGHT * scale)
        glass.centerx = case.centerx = left + WIDTH * scale // 2
        return cls(scale, left, top, glass, case)

    def pixels(self, part: Rect | FRect) -> Rect:
        left, top, width, height = (round(units * self.scale) for units in part)
        return Rect(self.left + left, self.top + top, width, height)

    def button_at(self, x: float, y: float) -> str | None:
        point = ((x - self.left) / self.scale, (y - self.top) / self.scale)
        for reach in (0, _REACH):
            near = [
                name
                for name, place in BUTTONS.items()
                if place.inflate(2 * reach, 2 * reach).collidepoint(point)
            ]
            if len(near) == 1:
                return near[0]
        return None
