"""Runs the commands of a guide's page: they draw its scene, and play its demo on the engine."""

from __future__ import annotations

from engine.game import BANK, DROP, ENTERED, FINISHED, MOVED, PAUSE, SOFT

from ....core.keys import KEY_NAMES, NO_KEY
from ....core.page import LINE_HEIGHT, MARGIN, SIZE
from ....core.theme import ACCENT, BACKGROUND, DIM, LINE, TEXT
from ...play.controls import key_actions
from ..prompts import cap_width, draw_cap, draw_footer, draw_prompt
from ..text_page import TextPage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.game import Game

    from ....core.console import Console
    from ...play.views.well_view import WellView

#: The words for the engine's actions, in their order.
ACTIONS = ("left", "right", "soft", "turn", "back", "drop", "hold", "pause", "bank")

_SIDE = 66  # Where the button and the notes beside a well start.
_NOTE_ROWS = 4
_SLICE_MS = 10  # A resolution is shown in slices of this much of the game's time,
_SLOWER = 5  # and this many times slower.
_TICK_MS = 50
# How long a demonstration waits at each of its steps.
_FIRST_VIEW_MS = 900
_LAST_VIEW_MS = 2200
_BEFORE_KEY_MS = 200
_BEFORE_BANK_MS = 700
_AFTER_KEY_MS = 330
_SOFT_ROW_MS = 120
_SHORTEST_WAIT_MS = 500  # A scene that is drawn more slowly than it repeats would never catch up.


def figure(name: str, value: str) -> str:
    """A note with a name on the left and a value on the right."""
    return name + " " * (10 - len(name) - len(value)) + value


class Scene:
    """The part of a page above its text. A game's subclass adds its pictures and its demo."""

    TILES = ""
    COVER = ""

    game: Game

    def __init__(self, console: Console) -> None:
        self.console = console
        self.page = TextPage(console.panel)
        self.sheet = console.panel.load_sheet(self.TILES)
        actions = key_actions(console.saves.settings)
        self._keys = [actions.index(action) for action in range(8)]
        self._view: WellView | None = None
        self._notes = [""] * _NOTE_ROWS
        self._ground_ms = 0
        self._drops_left = 0  # In the demo's keys. No piece enters after the last drop.

    def name_buttons(self, text: str) -> str:
        """Replace words such as $turn by the caps of the keys that have those actions."""
        if "$" in text:
            for action, key in zip(ACTIONS, self._keys):
                text = text.replace("$" + action, "[" + KEY_NAMES[key] + "]")
        return text

    def run(self, lines: list[str]) -> Iterator[int]:
        """Do a page's commands, again and again if they take time. Yields milliseconds to wait."""
        self._view = None
        self._notes = [""] * _NOTE_ROWS
        moves = True
        while moves:
            moves = False
            for line in lines:
                command, _, rest = line.partition(" ")
                if command == "wait":
                    moves = True
                    yield max(int(rest), _SHORTEST_WAIT_MS)
                elif command == "keys":
                    if not self._view:
                        raise ValueError("keys needs a demo before it")
                    for word in rest.split():
                        yield from self._play(word)
                    self._show_button(NO_KEY)
                elif command == "demo":
                    moves = True
                    drops = [each.count("drop") for each in lines if each.startswith("keys")]
                    self._drops_left = sum(drops) or -1
                    self._start_demo(rest.split())
                    yield _FIRST_VIEW_MS
                else:
                    self.draw(command, rest)
            if self._view:
                yield _LAST_VIEW_MS

    def draw(self, command: str, rest: str) -> None:
        """Do a command that takes no time."""
        page, words = self.page, rest.split()
        if command == "label":
            x, y, text = rest.split(" ", 2)
            page.text(text, int(x), int(y))
        elif command == "row":
            name, value = rest.partition(" ")[2].split("|")
            draw_prompt(self.console, name, int(words[0]), MARGIN, TEXT if "[" in name else DIM)
            page.right(value, SIZE - MARGIN, int(words[0]))
        elif command == "notes":
            self.show_notes(rest.split("|"))
        elif command in ("box", "bar", "erase"):
            left, top, width, height = [int(word) for word in words]
            colour = LINE if command == "box" else ACCENT if command == "bar" else BACKGROUND
            page.box(left, top, width, height, colour)
        elif command == "cover":
            page.image(self.COVER, int(rest))
        elif command == "footer":
            draw_footer(self.console, *rest.split("|"))
        else:
            raise ValueError("unknown command " + command)

    def draw_tile(self, picture: int, x: int, y: int, column: int, row: int) -> None:
        """Draw one cell of a picture whose top left is (x, y) on the page."""
        page, sheet = self.page, self.sheet
        left, top = page.scale(x) + column * sheet.width, page.scale(y) + row * sheet.height
        page.panel.tile(sheet, sheet.tile_ids[picture], left, top)

    def show_notes(self, notes: list[str]) -> None:
        """Show up to four lines beside the well, level with its floor."""
        notes = ([""] * _NOTE_ROWS + notes)[-_NOTE_ROWS:]
        for row in range(_NOTE_ROWS):
            if notes[row] != self._notes[row]:
                y = 30 + row * LINE_HEIGHT
                self.page.box(_SIDE, y, SIZE - _SIDE, LINE_HEIGHT)
                self.page.text(notes[row], _SIDE, y)
        self._notes = notes

    def _start_demo(self, words: list[str]) -> None:
        self.new_game(words[0].split(","), words[1:])
        self._ground_ms = 0
        if self._view:
            self._view.game = self.game
            self._view.invalidate()
        else:
            self._view = self.new_view()
            self._view.audible = False
            self._view.open()
        self._update_well()
        self.show_notes(self.report())

    def _play(self, word: str) -> Iterator[int]:
        """Act on one word of a key script. Time stands still unless a lock is being resolved."""
        game = self.game
        if word == "tick":
            self._show_button(NO_KEY)
            self.show_notes([figure("", f"{game.GROUND_LIMIT - self._ground_ms} ms")])
            yield 7 * _TICK_MS
            self._ground_ms += _TICK_MS
            game.advance(_TICK_MS)
            self._update_well()
            if game.pieces:
                self.show_notes([figure("", "Locked")])
            return
        action = DROP if word == "lock" else ACTIONS.index(word)
        button = self._keys[min(action, PAUSE)]
        self._show_button(button)
        yield _BEFORE_BANK_MS if action == BANK else _BEFORE_KEY_MS
        self._show_button(button, True)
        if action == SOFT:
            while game.y > game.landing:
                self._tap(SOFT)
                yield _SOFT_ROW_MS
            return
        if action == DROP:
            game.y = game.landing
            game.events |= MOVED
            self._update_well()
            yield _AFTER_KEY_MS
            self._show_button(NO_KEY)
            self._drops_left -= 1
        self._tap(action)
        if action in (DROP, BANK):
            self.show_notes(self.report())
        while game.wait and word == "drop":
            yield _SLICE_MS * _SLOWER
            game.advance(_SLICE_MS)
            self._update_well()
            self.show_notes(self.report())
        yield _AFTER_KEY_MS

    def _tap(self, action: int) -> None:
        self.game.press(action)
        self.game.release(action)
        self._update_well()

    def _update_well(self) -> None:
        """Bring the well on the panel up to date."""
        game, view = self.game, self._view
        assert view
        game.y = min(game.y, self.highest(view.rows))
        if game.events & ENTERED and not self._drops_left:
            game.over = FINISHED
        if game.events:
            view.on_events(game.events)
            game.events = 0
        while view.draw():
            pass
        # No effect outlasts a resolution.
        view.effects.advance(_SLICE_MS if game.wait else _LAST_VIEW_MS)
        while view.draw():
            pass

    def _show_button(self, key: int, pressed: bool = False) -> None:
        self.page.box(_SIDE, 16, SIZE - _SIDE, 14)
        if key != NO_KEY:
            x = 96 - cap_width(self.console, key) // 4 * 2
            draw_cap(self.console, key, x, 16 + 2 * pressed, ACCENT if pressed else TEXT)

    # Each game supplies the rest.

    def new_game(self, deal: list[str], rows: list[str]) -> None:
        """Set `game` to a new game with these pieces to come and this picture in its well."""
        raise NotImplementedError

    def new_view(self) -> WellView:
        """A view of the well's lowest rows, in the left half."""
        raise NotImplementedError

    def highest(self, rows: int) -> int:
        """The greatest `game.y` at which the piece is in a view of so many rows."""
        raise NotImplementedError

    def report(self) -> list[str]:
        """The notes about the latest lock."""
        raise NotImplementedError
