"""Text screens, and the menus that most of them are."""

from __future__ import annotations

from ...core.keys import KEY_BACK, KEY_DOWN, KEY_DROP, KEY_UP, NO_KEY
from ...core.page import LINE_HEIGHT, SIZE
from ...core.screen import Screen
from ...core.theme import ACCENT, BACKGROUND, DIM, INVERT, ON_ACCENT, TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ...core.console import Console

_REPEAT_DELAY_MS = 400
_REPEAT_MS = 120
_PITCH = 14  # From one line of a menu to the next.
_MARGIN = 4  # Beside a menu's lines. The right one holds the scroll bar.


class TextScreen(Screen):
    """A screen on the console's page, where a held direction repeats.

    After a change, call `redraw` for the whole page, or set `changed` to have it `update`d.
    `back` returns to `parent` or, without one, to the app before.
    """

    def __init__(self, console: Console, parent: Screen | None = None) -> None:
        self.console = console
        self.page = console.page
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
        self.act(key)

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
            self.act(self._held)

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


class Item:
    """A line of a menu: its label, what `drop` does on it, and a value at its right end.

    `shortcut` is a key that does the same wherever the cursor is.
    """

    def __init__(
        self, label: str, action: Callable[[], None], value: str = "", shortcut: int = NO_KEY
    ) -> None:
        self.label = label
        self.action = action
        self.value = value
        self.shortcut = shortcut


class Menu(TextScreen):
    """A list of items with a cursor, which scrolls if it is too long.

    Call `lay_out` in `compose`. After changing an item's value, set `changed`.
    """

    def __init__(
        self, console: Console, items: list[Item], parent: Screen | None = None, cursor: int = 0
    ) -> None:
        super().__init__(console, parent)
        self.items = items
        self.cursor = cursor
        self._top = self._first = 0
        #: What each row on the page shows: the item's index and value, and whether it is chosen.
        self._rows: list[tuple[int, str, bool] | None] = []

    def lay_out(self, top: int, bottom: int = SIZE) -> None:
        """Centre the items between two heights."""
        count = min(len(self.items), (bottom - top) // _PITCH)
        self._top = (top + bottom - count * _PITCH + 2) // 4 * 2
        self._rows = [None] * count

    def update(self) -> None:
        rows = self._rows
        self._first = max(min(self._first, self.cursor), self.cursor + 1 - len(rows))
        scrolled = False
        for row in range(len(rows)):
            index = self._first + row
            shown, wanted = rows[row], (index, self.items[index].value, index == self.cursor)
            if shown == wanted:
                continue
            rows[row] = wanted
            y = self._top + row * _PITCH
            if shown and shown[:2] == wanted[:2] and not self.page.panel.has_colour:
                self._draw_bar(y, INVERT)  # Only the cursor has come or gone.
            else:
                scrolled |= shown is None or shown[0] != index
                self._draw_item(index, y, shown is not None)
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

    def _draw_item(self, index: int, y: int, erase: bool) -> None:
        page, item, chosen = self.page, self.items[index], index == self.cursor
        behind = ACCENT if chosen else BACKGROUND
        if chosen or erase:
            self._draw_bar(y, behind)
        page.text(item.label, _MARGIN, y, ON_ACCENT if chosen else TEXT, behind)
        if item.value:
            page.right(item.value, SIZE - _MARGIN, y, ON_ACCENT if chosen else DIM, behind)

    def _draw_bar(self, y: int, colour: int) -> None:
        scrolls = len(self._rows) < len(self.items)
        self.page.box(2, y, SIZE - _MARGIN - scrolls, LINE_HEIGHT, colour)

    def _draw_scroll_bar(self) -> None:
        height, count = len(self._rows) * _PITCH - 2, len(self.items)
        top = self._top + height * self._first // count
        self.page.box(SIZE - 2, self._top, 2, height)
        self.page.box(SIZE - 2, top, 2, height * len(self._rows) // count, DIM)
