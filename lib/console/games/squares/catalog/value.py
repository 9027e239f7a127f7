"""Where a square's value comes from, and what each of its rows pays."""

from __future__ import annotations

from ....core.keys import KEY_BACK, KEY_DROP
from ....core.page import MARGIN, SIZE
from ....core.theme import ACCENT, DIM
from ....kit.ui.menu import TextScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.squares.value import Square

    from ....core.console import Console
    from ....core.screen import Screen

# Why a shape earns its bonus, by the square's size and the bonus.
_REASONS = {
    (4, 0): "has a clean split",
    (4, 1000): "no clean split",
    (6, 0): "splits into 1s or 2s",
    (6, 500): "3-4 pieces interlock",
    (6, 1000): "5-6 pieces interlock",
    (6, 1500): "no clean split",
    (6, 2500): "each gap cuts 2+",
    (8, 0): "never counts at 8x8",
}


def square_title(square: Square) -> str:
    return f"{'Gold' if square.gold else 'Silver'} {square.size}x{square.size}"


class ValueScreen(TextScreen):
    """The parts of a square's value. `inner` is that of a 4x4 that is made on the way, or 0."""

    name = "catalog-value"

    def __init__(self, console: Console, parent: Screen, square: Square, inner: int) -> None:
        super().__init__(console, parent)
        self._square = square
        self._inner = inner

    def compose(self) -> None:
        page, square = self.page, self._square
        page.heading(square_title(square))
        y, pitch = (18, 14) if self._inner else (20, 16)
        page.figure("Base", f"{square.start:,}", y)
        kinds = len([count for count in square.counts if count])
        reason = "1 kind: gold" if square.gold else f"{kinds} kinds"
        page.figure(reason, f"+{square.gold + square.variety:,}", y + pitch)
        y += 2 * pitch
        page.figure("Shape", f"+{square.shape:,}", y)
        page.text(_REASONS[square.size, square.shape], MARGIN, y + 12, DIM)
        y += 14 + pitch
        page.rule(y)
        y += pitch - 10
        page.text("Value", MARGIN, y)
        page.right(f"{square.value:,}", SIZE - MARGIN, y, ACCENT)
        share, odd = divmod(square.value, square.size)
        page.figure("Per row", f"{share:,}-{share + 1:,}" if odd else f"{share:,}", y + pitch)
        if self._inner:
            page.figure("Inner 4x4", f"+{self._inner:,}", y + 2 * pitch + 4)

    def act(self, key: int) -> None:
        super().act(KEY_BACK if key == KEY_DROP else key)
