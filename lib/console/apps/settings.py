"""The settings. Every change is saved at once."""

from __future__ import annotations

from ..core.keys import KEY_LEFT, KEY_NAMES, KEY_RIGHT
from ..core.preferences import (
    BRIGHTNESS,
    EFFECTS,
    FIRST_BUTTON,
    HINTS,
    MUSIC,
    OFF,
    ON,
    REPEAT_DELAY,
    REPEAT_RATE,
    SOFT_PACE,
    UP_DROPS,
    VOLUME,
)
from ..core.theme import ACCENT
from ..kit.play.controls import key_actions
from ..kit.ui.menu import Item, Menu, TextScreen
from ..kit.ui.question import Question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.console import Console
    from ..core.screen import Screen

# Each line's label, its preference, and the words for the values OFF and ON or a number's unit.
_LINES = (
    ("Volume", VOLUME, "off", "%"),
    ("Music", MUSIC, "off", "on"),
    ("Brightness", BRIGHTNESS, "", "%"),
    ("Effects", EFFECTS, "calm", "full"),
    ("Hints", HINTS, "off", "on"),
    ("Repeat delay", REPEAT_DELAY, "", "ms"),
    ("Repeat rate", REPEAT_RATE, "instant", "ms"),
    ("Soft drop", SOFT_PACE, "instant", "ms"),
)
# In the order of the engine's actions.
_ACTIONS = ("Move left", "Move right", "Soft drop", "Turn", "Turn back", "Drop", "Hold", "Pause")
_NO_ACTION = -1


def start(console: Console, cursor: int = 0, action: int = _NO_ACTION) -> Screen:
    settings = Settings(console, cursor)
    return settings if action == _NO_ACTION else Buttons(settings, action)


def _save(console: Console, *place: int) -> None:
    console.saves.save_settings()
    console.remember(*place)


class Settings(Menu):
    """The settings menu. Left and right step a value, and `drop` goes round its choices."""

    name = "settings"

    def __init__(self, console: Console, cursor: int) -> None:
        items = [Item(line[0], lambda: self._step(1, True)) for line in _LINES]
        items.append(Item("Buttons", lambda: console.show(Buttons(self, 0))))
        items.append(Item("Erase records", self._ask_to_erase))
        super().__init__(console, items, None, cursor)

    def compose(self) -> None:
        self.page.heading("Settings")
        self.lay_out(16)

    def update(self) -> None:
        for item, (_, preference, off, on) in zip(self.items, _LINES):
            value = preference.value(self.console.saves.settings)
            item.value = off if value == OFF else on if value == ON else str(value) + on
        super().update()

    def act(self, key: int) -> None:
        if key in (KEY_LEFT, KEY_RIGHT) and self.cursor < len(_LINES):
            self._step(1 if key == KEY_RIGHT else -1, False)
        else:
            super().act(key)

    def _step(self, way: int, goes_round: bool) -> None:
        settings = self.console.saves.settings
        preference = _LINES[self.cursor][1]
        choices = preference.choices
        index = choices.index(preference.value(settings)) + way
        if goes_round or 0 <= index < len(choices):
            settings[preference.byte] = choices[index % len(choices)]
            _save(self.console, self.cursor)
            self.console.set_brightness()
            self.changed = True

    def _ask_to_erase(self) -> None:
        text = (
            "Every best score and total will be gone. Settings, puzzles and unfinished runs stay."
        )
        keep = Item("Keep them", lambda: self.console.show(self))
        answers = [keep, Item("Erase them", self._erase)]
        self.console.show(Question(self.console, "Erase records?", text, answers, self))

    def _erase(self) -> None:
        console = self.console
        console.saves.erase_records()
        if console.run:
            console.run.best = 0
        console.show(self)
        console.remember(self.cursor)


class Buttons(Menu):
    """The button of each action in play. The keys of the menus never change."""

    name = "buttons"

    def __init__(self, settings: Settings, cursor: int) -> None:
        console = settings.console
        self._settings = settings
        items = [Item(label, lambda: console.show(AskButton(self))) for label in _ACTIONS]
        items.append(Item("Reset all", lambda: self._assign(bytes(8))))
        super().__init__(console, items, settings, cursor)

    def compose(self) -> None:
        self.page.heading("Buttons in play")
        self.lay_out(16)

    def update(self) -> None:
        for key, action in enumerate(key_actions(self.console.saves.settings)):
            self.items[action].value = KEY_NAMES[key]
        super().update()

    def assign(self, key: int) -> None:
        """Put the cursor's action on a key. That key's action moves to the one that is freed."""
        actions = key_actions(self.console.saves.settings)
        actions[actions.index(self.cursor)] = actions[key]
        actions[key] = self.cursor
        self._assign(bytes([action + 1 for action in actions]))

    def _assign(self, stored: bytes) -> None:
        settings = self.console.saves.settings
        settings[FIRST_BUTTON : FIRST_BUTTON + 8] = stored
        settings[UP_DROPS.byte] = 0
        _save(self.console, self._settings.cursor, self.cursor)
        self.changed = True


class AskButton(TextScreen):
    """The screen that waits for an action's new button."""

    name = "ask-button"

    def __init__(self, buttons: Buttons) -> None:
        super().__init__(buttons.console, buttons)
        self._buttons = buttons

    def compose(self) -> None:
        self.page.heading("Buttons in play")
        self.page.centred("Press the button for", 48)
        self.page.centred(_ACTIONS[self._buttons.cursor], 66, ACCENT)

    def press(self, key: int) -> None:
        self._buttons.assign(key)
        self.close()
