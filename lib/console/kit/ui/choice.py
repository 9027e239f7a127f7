"""The line of a menu that changes a preference."""

from __future__ import annotations

from ...core.preferences import OFF, ON
from ...core.sounds import CHANGE, REFUSE
from .menu import Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...core.preferences import Preference
    from .menu import Menu


class Choice(Item):
    """Left and right step the value, and `drop` goes round its choices. It is saved at once.

    `words` are what to call OFF and ON. For any other value the second is its unit.
    """

    def __init__(
        self, menu: Menu, label: str, preference: Preference, words: tuple[str, str] = ("off", "on")
    ) -> None:
        super().__init__(label, lambda: self.step(1, True))
        self._menu = menu
        self._preference = preference
        self._words = words
        self.show_value()

    def show_value(self) -> None:
        value = self._preference.value(self._menu.console.saves.settings)
        off, on = self._words
        self.value = off if value == OFF else on if value == ON else str(value) + on

    def step(self, way: int, goes_round: bool = False) -> None:
        menu, preference = self._menu, self._preference
        console, choices = menu.console, preference.choices
        index = choices.index(preference.value(console.saves.settings)) + way
        if not (goes_round or 0 <= index < len(choices)):
            console.sound.play(REFUSE)
            return
        console.saves.settings[preference.byte] = choices[index % len(choices)]
        console.saves.save_settings()
        console.set_brightness()
        console.sound.play(CHANGE)
        self.show_value()
        menu.remember()
        menu.changed = True
