"""Makes room in the save memory, with a notice, and returns to the app that needed it."""

from __future__ import annotations

from ..core.screen import Screen
from ..core.theme import WARNING
from ..kit.saves.compaction import compact
from ..kit.ui.text_page import TextPage
from ..registry import NOTICE, import_by_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..core.console import Console


class CompactSaves(Screen):
    """The notice. The erase follows as soon as it is on the panel."""

    name = "compact-saves"

    def __init__(self, console: Console) -> None:
        self._console = console

    def draw(self) -> None:
        console = self._console
        page = TextPage(console.panel)
        page.clear()
        page.centred("Tidying saves", 48)
        page.centred("Keep the power on", 66, WARNING)
        page.flush()
        # A suspended run with many moves needs its game, which is freed with this app.
        notices = compact(console.saves, console.run, lambda mode: import_by_name(mode.contract))
        if notices:
            console.replace(NOTICE, "Saves", notices)
        else:
            console.back()


def start(console: Console) -> Screen:
    return CompactSaves(console)
