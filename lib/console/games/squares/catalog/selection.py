"""The mix that the player has chosen, which the catalog's screens share."""

from __future__ import annotations

from ....kit.ui.menu import TextScreen
from ....registry import CATALOG, NOTICE, PRACTICE, SAVED_PRACTICE_4X4, SAVED_PRACTICE_6X6
from .reader import ALL, Catalog, CatalogError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....core.console import Console
    from ....core.screen import Screen
    from .large_pieces import Piece
    from .reader import Entry

#: The bit sets of the mixes that have been built, by size. A mix's bit is its index.
MARK_KEYS = {4: SAVED_PRACTICE_4X4, 6: SAVED_PRACTICE_6X6}
NO_DIAL = -1


class Selection:
    """An open catalog, one of its listings, and a position in that.

    `dial` is the kind whose dial has the cursor, if the dial is open. `outline` is whether
    practice shows the next place.
    """

    def __init__(
        self, console: Console, size: int, listing: int = ALL, position: int = 0,
        dial: int = NO_DIAL,
    ) -> None:  # fmt: skip
        self.catalog = Catalog(size)
        self.listing = listing
        self.position = position
        self.dial = dial
        self.outline = False
        self._console = console
        self._marks = console.saves.marks(MARK_KEYS[size]) if size < 8 else b""

    def practise(self, placed: list[Piece]) -> None:
        """Close the catalog and open practice on this mix, after these drops."""
        entry, bookmark = self.entry(), (self.listing, self.position, self.dial)
        mark = (MARK_KEYS[entry.size], self.index())
        self.catalog.close()
        self._console.replace(
            PRACTICE, entry.size, bookmark, mark, self.outline, entry.name, entry.example, placed
        )

    def count(self) -> int:
        return self.catalog.count(self.listing)

    def index(self) -> int:
        return self.catalog.index_at(self.position, self.listing)

    def entry(self) -> Entry:
        return self.catalog.entry(self.index())

    def step(self, way: int) -> None:
        self.position = (self.position + way) % self.count()

    def choose(self, index: int, listing: int) -> None:
        """Go to a mix in a listing or, if it is not there, to the next that is."""
        self.position = self.catalog.position_of(index, listing)
        self.listing = listing

    def is_built(self, index: int) -> bool:
        return bool(self._marks and self._marks[index // 8] >> index % 8 & 1)

    def step_to_unbuilt(self) -> None:
        """Go on to the next mix that has not been built or, if all have, to the next."""
        for _ in range(self.count()):
            self.step(1)
            if not self.is_built(self.index()):
                return
        self.step(1)


def report_damage(console: Console, size: int, error: CatalogError) -> None:
    """Show a notice that names the file, and then the catalog's first screen."""
    console.replace(CATALOG, size)
    text = str(error).split("/")[-1] + ".\n\nTo put it back, run pocketwell flash"
    console.open(NOTICE, "Catalog", [text])


class SelectionScreen(TextScreen):
    """A screen that reads the catalog's file. Damage that it meets becomes a notice."""

    def __init__(self, console: Console, selection: Selection, parent: Screen) -> None:
        super().__init__(console, parent)
        self.selection = selection

    def act_on_selection(self, key: int) -> None:
        """Do what `act` does in other screens."""
        super().act(key)

    def act(self, key: int) -> None:
        try:
            self.act_on_selection(key)
        except CatalogError as error:
            self._fail(error)

    def draw(self) -> None:
        try:
            super().draw()
        except CatalogError as error:
            self._fail(error)

    def _fail(self, error: CatalogError) -> None:
        if not self.console.switching:
            self.selection.catalog.close()
            report_damage(self.console, self.selection.catalog.size, error)
