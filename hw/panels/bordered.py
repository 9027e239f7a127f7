"""A colour display that is larger than the console's square, which it shows in a border."""

from __future__ import annotations

from .colour import ColourPanel
from .mipi import ADDRESS_MODE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay
    from displayio import Group

#: The colour of each ring round the square, from the inside. The last goes on to the edge.
_RINGS = (0x0864, 0x0864, 0x39ED, 0x2109, 0x18C7, 0x10A5, 0x0843)


class BorderedPanel(ColourPanel):
    """A `ColourPanel` with a border.

    Where displayio turns the picture itself, `address_modes` has the controller's mode that makes
    our pixels upright, and then the one that displayio expects.
    """

    def __init__(self, display: BusDisplay, address_modes: tuple[int, ...]) -> None:
        super().__init__(display)
        self._modes = bytes(address_modes)
        self._set_mode(0)
        self._draw_border()

    def show(self, group: Group) -> None:
        covers_border = self._display.root_group is not group
        group.x, group.y = self._left, self._top
        self._set_mode(1)
        super().show(group)
        self._set_mode(0)
        if covers_border:
            self._draw_border()

    def _set_mode(self, which: int) -> None:
        if self._modes:
            self._send(ADDRESS_MODE, self._modes[which : which + 1])

    def _draw_border(self) -> None:
        size, left, top = self.size, self._left, self._top
        for ring, colour in enumerate(_RINGS):
            outer = max(left, top) if colour == _RINGS[-1] else ring + 1
            across, down = min(outer, left), min(outer, top)
            for x in (-across, size + ring):
                self._fill_area(x, -down, across - ring, size + 2 * down, colour)
            for y in (-down, size + ring):
                self._fill_area(-across, y, size + 2 * across, down - ring, colour)
