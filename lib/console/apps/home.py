"""The home menu: suspended runs first, then a banner for each game, then a row of icons."""

from __future__ import annotations

from ..core.keys import KEY_BACK, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_UP
from ..core.page import DATA, LAST_LINE, LETTER_WIDTH, LINE_HEIGHT, MARGIN, SIZE
from ..core.theme import ACCENT, BACKGROUND, CARD, INVERT, TEXT
from ..kit.launch import CONTINUE, start_run
from ..kit.ui.battery import draw_battery
from ..kit.ui.menu import Item, Menu
from ..kit.ui.prompts import draw_footer
from ..registry import GAMES, HARDWARE_TEST, MODES, READY, RECORDS, SETTINGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.console import Console
    from ..core.screen import Screen
    from ..registry import GameEntry, Mode

    #: The left, top, width and height of what the cursor goes round.
    Slot = tuple[int, int, int, int]

_MOST_CONTINUES = 3  # An older run is offered when its mode is chosen.
_WIDTH = SIZE - 2 * MARGIN
_RUN_SLOT = (MARGIN, 28, _WIDTH, LINE_HEIGHT)
_BANNER_HEIGHT = 24
_ICONS_Y = 100
_ICON_SLOTS = [(x, _ICONS_Y, 16, 11) for x in (32, 56, 80)]


def start(console: Console, cursor: int = 0) -> Screen:
    return Home(console, cursor)


class Home(Menu):
    """The home menu. The runs take turns in one slot, as do the games after the first."""

    name = "home"

    def __init__(self, console: Console, cursor: int) -> None:
        latest = console.saves.suspended()[:_MOST_CONTINUES]
        items = [self._continue_item(MODES[number], day) for number, day in latest]
        items += [self._game_item(game) for game in GAMES]
        items.append(self.app_item("Records", RECORDS))
        items.append(self.app_item("Settings", SETTINGS))
        items.append(self.app_item("Hardware Test", HARDWARE_TEST))
        super().__init__(console, items, None, cursor)
        self._runs = len(latest)
        tops = (44, 72) if latest else (36, 66)
        banners = [(MARGIN, tops[i > 0], _WIDTH, _BANNER_HEIGHT) for i in range(len(GAMES))]
        self._slots = [_RUN_SLOT] * len(latest) + banners + _ICON_SLOTS
        self._shown: dict[Slot, int] = {}  # The item in each slot.

    def compose(self) -> None:
        self._draw_picture(DATA + "logo", "Pocketwell", 2 if self._runs else 6)
        self._draw_picture(DATA + "icons", "1   2   3", _ICONS_Y)
        draw_battery(self.console, _ICONS_Y)
        shown = list(self._shown.values())
        self._shown.clear()
        for index in [self.cursor] + shown + list(range(self._runs + len(GAMES))):
            if self._slots[index] not in self._shown:
                self._draw_slot(index)
        self._marked: Slot | None = None
        self._prompts: tuple[str, ...] = ()

    def update(self) -> None:
        slot = self._slots[self.cursor]
        if self._marked:
            self._draw_cursor(self._marked, BACKGROUND)
        if self._shown.get(slot) != self.cursor:
            self._draw_slot(self.cursor)
        self._draw_cursor(slot, ACCENT)
        self._marked = slot
        self._draw_prompts()

    def act(self, key: int) -> None:
        if key != KEY_BACK:
            super().act(KEY_UP if key == KEY_LEFT else KEY_DOWN if key == KEY_RIGHT else key)

    def _draw_picture(self, name: str, text: str, y: int) -> None:
        try:
            self.page.image(name, y)
        except (OSError, ValueError):  # Every error leads back here, so this one would never end.
            self.page.centred(text, y)

    def _draw_slot(self, index: int) -> None:
        page, slot, label = self.page, self._slots[index], self.items[index].label
        x, y, width, height = slot
        self._shown[slot] = index
        if index < self._runs:
            page.box(x, y, width, height, CARD)
            page.text(label, (SIZE - LETTER_WIDTH * len(label)) // 4 * 2, y, TEXT, CARD)
        elif index < self._runs + len(GAMES):
            try:
                page.image(GAMES[index - self._runs].cover + "_banner", y)
            except (OSError, ValueError):  # A game need not have one.
                page.box(x, y, width, height, CARD)
                page.centred(label, y + 6, TEXT, CARD)

    def _draw_cursor(self, slot: Slot, colour: int) -> None:
        x, y, width, height = slot
        page = self.page
        if page.panel.has_colour:
            for top in (y - 2, y + height + 1):
                page.box(x - 1, top, width + 2, 1, colour)
            for left in (x - 2, x + width + 1):
                page.box(left, y - 1, 1, height + 2, colour)
        else:
            page.box(x - 2, y - 1, width + 4, height + 2, INVERT)

    def _draw_prompts(self) -> None:
        cursor, slots = self.cursor, self._slots
        prompts: tuple[str, ...] = ("[drop] " + self.items[cursor].label,)
        if slots[cursor] not in _ICON_SLOTS:
            prompts = ("[drop] Play", "[down] More")[: 1 + (slots[cursor + 1] == slots[cursor])]
            if self.console.battery_is_low():
                prompts = ("Battery low",)
        if prompts != self._prompts:
            self._prompts = prompts
            self.page.box(0, LAST_LINE, SIZE, LINE_HEIGHT)
            draw_footer(self.console, *prompts)

    def _continue_item(self, mode: Mode, day: int) -> Item:
        return Item("Continue " + mode.title, lambda: start_run(self.console, mode, day, CONTINUE))

    def _game_item(self, game: GameEntry) -> Item:
        def choose() -> None:
            self.remember()
            self.console.game_module = game.contract
            self.console.open(READY, game)

        return Item(game.title, choose)
