"""Shows a notice, and works out the compacted log for rewrite_saves.py."""

from __future__ import annotations

import sys

from ...core.loader import unload_all_but
from ...core.screen import Screen
from ...core.theme import WARNING
from ...kit.saves.compaction import compacted
from ...kit.ui.text_page import TextPage
from ...registry import import_by_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ...core.console import Console
    from ...core.contracts import GameContract
    from ...registry import Mode

_REWRITE_SAVES = "console.apps.saves.rewrite_saves"


class CompactSaves(Screen):
    """The notice. The work follows as soon as it is on the panel."""

    name = "compact-saves"

    def __init__(self, console: Console) -> None:
        self._console = console
        self._modules = list(sys.modules)
        self._game = ""

    def draw(self) -> None:
        console = self._console
        page = TextPage(console.panel)
        page.clear()
        page.centred("Tidying saves", 48)
        page.centred("Keep the power on", 66, WARNING)
        page.flush()
        image, notices = compacted(console.saves, console.run, self._load, self._free_games)
        console.replace(_REWRITE_SAVES, image, notices)

    def _load(self, mode: Mode) -> GameContract[Any]:
        """The heap has room for one game beside the console's own."""
        if mode.game != self._game:
            self._free_games()
            self._game = mode.game
        contract: GameContract[Any] = import_by_name(mode.contract)
        return contract

    def _free_games(self) -> None:
        unload_all_but(self._modules)


def start(console: Console) -> Screen:
    return CompactSaves(console)
