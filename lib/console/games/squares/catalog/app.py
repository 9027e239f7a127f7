"""The app that lists every mix of pieces that makes a square. Its first screen asks for a size."""

from __future__ import annotations

from ....core.keys import KEY_DOWN, KEY_DROP, KEY_RIGHT, KEY_UP
from ....core.page import MARGIN, SIZE
from ....core.theme import ACCENT, BACKGROUND, DIM
from ....kit.ui.menu import TextScreen
from ....kit.ui.prompts import ARROWS, draw_footer
from .dial import Dial
from .mix_page import MixPage
from .practice_result import PracticeResult
from .reader import SIZES, CatalogError
from .selection import MARK_KEYS, NO_DIAL, Selection, report_damage
from .table import MixTable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....core.console import Console
    from ....core.screen import Screen
    from .large_pieces import Piece

# The first screen reads no file. A test holds these to the files' own counts.
_MIXES = ("24", "1,467", "30,434")
_TOP = 20
_PITCH = 30
_CELL = 3  # Of the little squares.


def start(
    console: Console, size: int = 4, bookmark: tuple[int, ...] = (), outline: bool = False,
    built: list[Piece] | None = None, inner: int = 0,
) -> Screen:  # fmt: skip
    """The sizes or, on the way back from practice, its mix or the square that was `built`."""
    console.remember(size)
    sizes = SizeMenu(console, SIZES.index(size))
    if not bookmark:
        return sizes
    selection = Selection(console, size, *bookmark)
    selection.outline = outline
    parent: Screen = MixTable(console, selection, sizes)
    if selection.dial != NO_DIAL:
        parent = Dial(console, selection, parent)
    mix_page = MixPage(console, selection, parent)
    return PracticeResult(mix_page, built, inner) if built else mix_page


class SizeMenu(TextScreen):
    """The three sizes, with how many mixes each has and how many have been built."""

    name = "catalog"

    def __init__(self, console: Console, cursor: int) -> None:
        super().__init__(console)
        self._cursor = cursor

    def compose(self) -> None:
        page = self.page
        page.heading("Catalog of squares")
        for i, size in enumerate(SIZES):
            y = _TOP + i * _PITCH
            self._draw_square(size, 25, y + 12)
            page.text(f"{size}x{size}", 42, y)
            page.text(_MIXES[i] + " mixes", 42, y + 12, DIM)
            marks = self.console.saves.get(MARK_KEYS[size]) if size < 8 else b""
            built = sum([bin(byte).count("1") for byte in marks if byte])
            if built:
                page.right(f"{built} built", SIZE - MARGIN, y, ACCENT)
        draw_footer(self.console, "[drop] Open")

    def update(self) -> None:
        self.page.box(MARGIN, _TOP, 6, 3 * _PITCH)
        self.page.text(ARROWS[KEY_RIGHT], MARGIN, _TOP + 6 + self._cursor * _PITCH, ACCENT)

    def act(self, key: int) -> None:
        console, size = self.console, SIZES[self._cursor]
        if key in (KEY_UP, KEY_DOWN):
            self._cursor = (self._cursor + (1 if key == KEY_DOWN else -1)) % len(SIZES)
            self.changed = True
        elif key == KEY_DROP:
            try:
                console.show(MixTable(console, Selection(console, size), self))
            except CatalogError as error:
                report_damage(console, size, error)
        else:
            super().act(key)

    def _draw_square(self, size: int, x: int, y: int) -> None:
        """Draw a small grid round the point (x, y)."""
        page = self.page
        cell = page.scale(_CELL) + page.panel.size // 240
        side = size * cell
        left, top = page.scale(x) - side // 2, page.scale(y) - side // 2
        page.panel.box(left, top, side - 1, side - 1, ACCENT)
        for line in range(cell - 1, side - 1, cell):
            page.panel.box(left + line, top, 1, side, BACKGROUND)
            page.panel.box(left, top + line, side, 1, BACKGROUND)
