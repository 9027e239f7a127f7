"""Text screens, and the menus that most of them are."""

from __future__ import annotations

from ...core.keys import KEY_BACK, KEY_DOWN, KEY_DROP, KEY_RIGHT, KEY_UP, NO_KEY
from ...core.page import LAST_LINE, LETTER_WIDTH, LINE_HEIGHT, MARGIN, SIZE
from ...core.screen import Screen
from ...core.sounds import CLOSE, CURSOR, SELECT
from ...core.theme import ACCENT, BACKGROUND, CARD, DIM, INVERT, ON_ACCENT, TEXT
from .prompts import cap_width, draw_cap
from .text_page import TextPage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.console import Console

    #: What a row of a menu shows: its label, value and shortcut, and whether it is chosen.
    Row = tuple[str, str, int, bool]

_REPEAT_DELAY_MS = 400
_REPEAT_MS = 120


class TextScreen(Screen):
    """A screen on the console's page, where a held direction repeats.

    After a change, call `redraw` for the whole page, or set `changed` to have it `update`d.
    `back` returns to `parent` or, without one, to the app before. A key that does something is
    heard.
    """

    def __init__(self, console: Console, parent: Screen | None = None) -> None:
        self.console = console
        self.page = TextPage(console.panel)
        self.parent = parent
        self.changed = False
        self._composed = False
        self._held = NO_KEY
        self._repeat_ms = 0

    def compose(self) -> None:
        """Draw the page, which has just been cleared."""

    def update(self) -> None:
        """Draw the parts of the page that change. This also follows every `compose`."""

    def act(self, key: int) -> None:
        """Answer a press or a repeat."""
        if key == KEY_BACK:
            self.close()

    def close(self) -> None:
        if self.parent:
            self.console.show(self.parent)
        else:
            self.console.back()

    def redraw(self) -> None:
        self._composed = False

    def press(self, key: int) -> None:
        self._held = key if key <= KEY_DOWN else NO_KEY
        self._repeat_ms = _REPEAT_DELAY_MS
        self._act_with_sound(key)

    def release(self, key: int) -> None:
        if key == self._held:
            self._held = NO_KEY

    def advance(self, ms: int) -> None:
        while self._held != NO_KEY:
            if ms < self._repeat_ms:
                self._repeat_ms -= ms
                return
            ms -= self._repeat_ms
            self._repeat_ms = _REPEAT_MS
            self._act_with_sound(self._held)

    def draw(self) -> None:
        if not self._composed:
            self._composed = True
            self.page.clear()
            self.compose()
        elif not self.changed:
            return
        self.changed = False
        self.update()
        self.page.flush()

    def leave(self) -> None:
        self.redraw()
        self._held = NO_KEY

    def _act_with_sound(self, key: int) -> None:
        console = self.console
        self.act(key)
        if console.screen is not self or console.switching:
            console.sound.play(CLOSE if key == KEY_BACK else SELECT)
        elif self.changed or not self._composed:
            console.sound.play(CURSOR)


class Item:
    """A line of a menu: its label, what `drop` does on it, and a value at its right end.

    `shortcut` is a key that does the same from any line. Its cap shows in place of a value.
    """

    def __init__(
        self, label: str, action: Callable[[], None], value: str = "", shortcut: int = NO_KEY
    ) -> None:
        self.label = label
        self.action = action
        self.value = value
        self.shortcut = shortcut

    def step(self, way: int) -> None:
        """Answer `left`, which is -1, or `right`."""


class Menu(TextScreen):
    """A list of items with a cursor, which scrolls if it is too long.

    Call `lay_out` in `compose`. After changing an item's value, set `changed`.
    """

    pitch = 14  # From one line to the next.

    def __init__(
        self, console: Console, items: list[Item], parent: Screen | None = None, cursor: int = 0
    ) -> None:
        super().__init__(console, parent)
        self.items = items
        self.cursor = cursor
        self._top = self._first = 0
        self._rows: list[Row | None] = []

    def lay_out(self, top: int = 18, last: int = LAST_LINE) -> None:
        """Centre the items between the heights of a first and a last line of text."""
        count = min(len(self.items), 1 + (last - top) // self.pitch)
        self._top = (top + last - (count - 1) * self.pitch) // 4 * 2
        self._rows = [None] * count

    def row_place(self, row: int) -> tuple[int, int, int]:
        """The left, the top and the right of a row's text."""
        scrolls = len(self._rows) < len(self.items)
        return MARGIN, self._top + row * self.pitch, SIZE - MARGIN - 4 * scrolls

    def update(self) -> None:
        rows = self._rows
        self._first = max(min(self._first, self.cursor), self.cursor + 1 - len(rows))
        scrolled = False
        for row in range(len(rows)):
            item = self.items[self._first + row]
            wanted = (item.label, item.value, item.shortcut, self._first + row == self.cursor)
            if rows[row] != wanted:
                scrolled |= (rows[row] or ("",))[0] != item.label
                self._draw_row(row, rows[row], wanted)
                rows[row] = wanted
        if scrolled and len(rows) < len(self.items):
            self._draw_scroll_bar()

    def act(self, key: int) -> None:
        if key in (KEY_UP, KEY_DOWN):
            self.cursor = (self.cursor + (1 if key == KEY_DOWN else -1)) % len(self.items)
            self.changed = True
        elif key == KEY_DROP:
            self.items[self.cursor].action()
        else:
            for item in self.items:
                if item.shortcut == key:
                    item.action()
                    return
            if key <= KEY_RIGHT:
                self.items[self.cursor].step(1 if key == KEY_RIGHT else -1)
            super().act(key)

    def remember(self) -> None:
        """Have the app reopen as it is now."""
        self.console.remember(self.cursor)

    def app_item(self, label: str, app: str, *values: object) -> Item:
        """A line that opens another app, from which `back` returns to this line."""

        def open_app() -> None:
            self.remember()
            self.console.open(app, *values)

        return Item(label, open_app)

    def _draw_row(self, row: int, shown: Row | None, wanted: Row) -> None:
        """Draw only what differs, as letters are slow to draw."""
        console, page = self.console, self.page
        label, value, shortcut, chosen = wanted
        left, y, right = self.row_place(row)
        behind, dim = (ACCENT, ON_ACCENT) if chosen else (BACKGROUND, DIM)
        above = self.pitch > LINE_HEIGHT
        if shown and shown[:3] == wanted[:3] and not page.panel.has_colour:
            page.box(left - 2, y - above, right - left + 3, LINE_HEIGHT + above, INVERT)
            return
        if shown and shown[1:] == wanted[1:]:
            page.box(left, y, LETTER_WIDTH * len(shown[0]), LINE_HEIGHT, behind)
            value, shortcut = "", NO_KEY
        elif shown or chosen:
            page.box(left - 2, y - above, right - left + 3, LINE_HEIGHT + above, behind)
        page.text(label, left, y, ON_ACCENT if chosen else TEXT, behind)
        if value:
            page.right(value, right, y, dim, behind)
        elif shortcut != NO_KEY:
            draw_cap(console, shortcut, right - cap_width(console, shortcut), y, dim, behind)

    def _draw_scroll_bar(self) -> None:
        height, count = len(self._rows) * self.pitch - 2, len(self.items)
        top = self._top + height * self._first // count
        self.page.box(SIZE - 4, self._top, 2, height, CARD)
        self.page.box(SIZE - 4, top, 2, height * len(self._rows) // count, DIM)
