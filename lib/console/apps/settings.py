"""The settings, the controls and the button of each action. Every change is saved at once."""

from __future__ import annotations

from engine.game import BACK, DROP, TURN

from ..core.keys import KEY_BACK, KEY_DOWN, KEY_DROP, KEY_NAMES, KEY_UP
from ..core.page import LAST_LINE, LINE_HEIGHT, SIZE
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
from ..core.sounds import CHANGE, CLOSE
from ..core.theme import ACCENT
from ..kit.play.controls import key_actions
from ..kit.ui.choice import Choice
from ..kit.ui.menu import Item, Menu, TextScreen
from ..kit.ui.prompts import draw_footer, draw_prompt
from ..kit.ui.question import Question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.console import Console
    from ..core.screen import Screen

# In the order of the engine's actions.
_ACTIONS = ("Move left", "Move right", "Soft drop", "Turn", "Turn back", "Drop", "Hold", "Pause")
_CLOSED = -1
_ASK_SECONDS = 5
_DOUBLE_PRESS_MS = 500
_LONG_PRESS_MS = 1000


def start(console: Console, line: int = 0, control: int = _CLOSED, action: int = _CLOSED) -> Screen:
    """The values are the cursors of the menus that are open."""
    settings = Settings(console, line)
    if control == _CLOSED:
        return settings
    controls = Controls(settings, control)
    return controls if action == _CLOSED else Buttons(controls, action)


class Settings(Menu):
    """The settings menu."""

    name = "settings"

    def __init__(self, console: Console, cursor: int) -> None:
        super().__init__(console, [], None, cursor)
        self.items += [
            Choice(self, "Volume", VOLUME, ("off", "%")),
            Choice(self, "Music", MUSIC),
            Choice(self, "Brightness", BRIGHTNESS, ("", "%")),
            Choice(self, "Effects", EFFECTS, ("calm", "full")),
            Choice(self, "Hints", HINTS),
            Item("Controls", lambda: console.show(Controls(self, 0))),
            Item("Erase records", self._ask_to_erase),
        ]

    def compose(self) -> None:
        self.page.heading("Settings")
        self.lay_out()

    def _ask_to_erase(self) -> None:
        text = "All scores, medals and replays will go. Settings, puzzles and unfinished runs stay."
        keep = Item("Keep them", lambda: self.console.show(self))
        answers = [keep, Item("Erase them", self._erase)]
        self.console.show(Question(self.console, "Erase records?", text, answers, self))

    def _erase(self) -> None:
        console = self.console
        console.saves.erase_records()
        if console.run:
            console.run.set_target(0, console.run.race if console.run.rival else [])
        console.show(self)
        self.remember()


class Controls(Menu):
    """The layout of the buttons in play, and how a held one repeats."""

    name = "controls"

    def __init__(self, settings: Settings, cursor: int) -> None:
        super().__init__(settings.console, [], settings, cursor)
        self.settings = settings
        self.items += [
            Layout(self),
            Item("Buttons", lambda: self.console.show(Buttons(self, 0))),
            Choice(self, "Repeat delay", REPEAT_DELAY, ("", "ms")),
            Choice(self, "Repeat rate", REPEAT_RATE, ("instant", "ms")),
            Choice(self, "Soft drop", SOFT_PACE, ("instant", "ms")),
        ]

    def remember(self) -> None:
        self.console.remember(self.settings.cursor, self.cursor)

    def compose(self) -> None:
        self.page.heading("Controls")
        self.lay_out(20, 78)
        self.page.rule(94)
        self._actions: list[int] = []

    def update(self) -> None:
        saved = self.console.saves.settings
        actions = key_actions(saved)
        if actions != self._actions:
            self._actions = actions
            layout = "handheld" if UP_DROPS.value(saved) == ON else "standard"
            self.items[0].value = "custom" if saved[FIRST_BUTTON] else layout
            turn, back, drop = [KEY_NAMES[actions.index(each)] for each in (TURN, BACK, DROP)]
            self.page.box(0, LAST_LINE - LINE_HEIGHT - 2, SIZE, 2 * LINE_HEIGHT + 2)
            draw_prompt(self.console, f"[{turn}] [{back}] Turn", LAST_LINE - LINE_HEIGHT - 2)
            draw_footer(self.console, f"[{drop}] Drop")
        super().update()


class Layout(Item):
    """The line that changes between the two ready-made layouts, and leaves a custom one."""

    def __init__(self, menu: Controls) -> None:
        super().__init__("Layout", lambda: self.step(1))
        self._menu = menu

    def step(self, way: int) -> None:
        _save_buttons(self._menu, bytes(8), ON if self.value == "standard" else OFF)


def _save_buttons(menu: Menu, stored: bytes, up_drops: int) -> None:
    saves = menu.console.saves
    saves.settings[FIRST_BUTTON : FIRST_BUTTON + 8] = stored
    saves.settings[UP_DROPS.byte] = up_drops
    saves.save_settings()
    menu.console.sound.play(CHANGE)
    menu.remember()
    menu.changed = True


class Buttons(Menu):
    """The button of each action in play. The keys of the menus never change."""

    name = "buttons"
    pitch = LINE_HEIGHT

    def __init__(self, controls: Controls, cursor: int) -> None:
        console = controls.console
        self._controls = controls
        items = [Item(label, lambda: console.show(AskButton(self))) for label in _ACTIONS]
        super().__init__(console, items, controls, cursor)

    def remember(self) -> None:
        self.console.remember(self._controls.settings.cursor, self._controls.cursor, self.cursor)

    def compose(self) -> None:
        self.page.heading("Buttons in play")
        self.lay_out()

    def update(self) -> None:
        for key, action in enumerate(key_actions(self.console.saves.settings)):
            self.items[action].shortcut = key
        super().update()

    def act(self, key: int) -> None:
        """The caps on these lines are no shortcuts."""
        if key == KEY_BACK:
            self.close()
        elif key in (KEY_UP, KEY_DOWN, KEY_DROP):
            super().act(key)

    def assign(self, key: int) -> None:
        """Put the cursor's action on a key. That key's action moves to the one that is freed."""
        actions = key_actions(self.console.saves.settings)
        if actions[key] != self.cursor:
            actions[actions.index(self.cursor)] = actions[key]
            actions[key] = self.cursor
            _save_buttons(self, bytes([action + 1 for action in actions]), OFF)


class AskButton(TextScreen):
    """The screen that waits a few seconds for an action's new button.

    `back` cancels, so choosing that button takes a long press.
    """

    name = "ask-button"

    def __init__(self, buttons: Buttons) -> None:
        super().__init__(buttons.console, buttons)
        self._buttons = buttons
        self._open_ms = 0
        self._back_ms = -1  # How long `back` has been down, if it is.

    def compose(self) -> None:
        self.page.heading("Buttons in play")
        self.page.centred("Press the button for", 30)
        self.page.centred(_ACTIONS[self._buttons.cursor], 46, ACCENT)
        draw_prompt(self.console, "Tap [back] to cancel", 100)
        draw_footer(self.console, "Long press to use it")

    def update(self) -> None:
        for second in range(_ASK_SECONDS):
            self.page.box(36 + 12 * second, 70, 8, 4, ACCENT)
        gone = self._open_ms // 1000
        self.page.box(36 + 12 * (_ASK_SECONDS - gone), 70, 12 * gone, 4)

    def press(self, key: int) -> None:
        if key == KEY_BACK:
            self._back_ms = 0
        elif key != KEY_DROP or self._open_ms >= _DOUBLE_PRESS_MS:
            self._choose(key)

    def release(self, key: int) -> None:
        if key == KEY_BACK and self._back_ms >= 0:
            self._cancel()

    def advance(self, ms: int) -> None:
        if self._back_ms >= 0:
            self._back_ms += ms
            if self._back_ms >= _LONG_PRESS_MS:
                self._choose(KEY_BACK)
            return
        self.changed |= self._open_ms % 1000 + ms >= 1000
        self._open_ms += ms
        if self._open_ms >= 1000 * _ASK_SECONDS:
            self._cancel()

    def _choose(self, key: int) -> None:
        self._buttons.assign(key)
        self.close()

    def _cancel(self) -> None:
        self.console.sound.play(CLOSE)
        self.close()
