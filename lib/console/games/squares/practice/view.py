"""Practice on the panel: a short well with its frame, advice above it and the queue beside it."""

from __future__ import annotations

from engine.game import ENTERED, FELL, LOCKED, MOVED
from engine.squares.pieces import BLOCK_X, BLOCK_Y, ENTRY_POSE, KIND

from ....core.page import LAST_LINE, LINE_HEIGHT, SIZE
from ....core.theme import ACCENT, TEXT, WARNING
from ....kit.play.views.view import View
from ....kit.ui.prompts import draw_prompt, prompt_width
from ....kit.ui.text_page import TextPage
from ..layout import PRACTICE_WELL
from ..pictures import FALLING, FRAME_LEFT, FRAME_RIGHT, TILES, TOP_LINE
from ..well_view import SquaresWellView
from .exercise import REFUSED, UNDONE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....core.console import Console
    from .exercise import Exercise

_ADVICE_Y = 18
_WELL_Y = 48
_SIDE = 68  # Where the right half starts.
_PREVIEWS = 4
# The parts beside the well that are drawn again, one in a frame.
_ADVICE, _QUEUE, _OUTLINE = 1, 2, 4


class _FramedWell(SquaresWellView):
    """The well, with the frame drawn in the cells round the area to fill."""

    game: Exercise

    def _update_line(self, y: int) -> None:
        super()._update_line(y)
        game, grid, tile_ids = self.game, self._grid, self.sheet.tile_ids
        effects = self.effects
        at = effects.corner - y * grid.down + game.left * grid.right
        if y < game.size:
            effects.put(at - grid.right, tile_ids[FRAME_LEFT])
            effects.put(at + game.size * grid.right, tile_ids[FRAME_RIGHT])
        elif y == game.size:
            for x in range(game.size):
                effects.put(at + x * grid.right, tile_ids[TOP_LINE])


class PracticeView(View):
    """The picture of an exercise. `buttons` names those that undo and that open the menu."""

    well: _FramedWell

    def __init__(
        self, console: Console, game: Exercise, mix: str, buttons: tuple[str, str]
    ) -> None:
        page = TextPage(console.panel)
        sheet = page.panel.load_sheet(TILES)
        super().__init__(_FramedWell(console, game, sheet, PRACTICE_WELL))
        self.outline = False
        self._console = console
        self._page = page
        self._game = game
        self.mix = mix
        self._buttons = buttons
        self._stale = 0
        self._refused = False

    def open(self) -> None:
        page = self._page
        page.heading(self.mix)
        for y, prompt in (
            (LAST_LINE - LINE_HEIGHT, f"[{self._buttons[0]}] Undo"),
            (LAST_LINE, f"[{self._buttons[1]}] Menu"),
        ):
            x = min(_SIDE, SIZE - 2 - prompt_width(self._console, prompt))
            draw_prompt(self._console, prompt, y, x)
        self._refused = False
        self._set_outline()
        self.well.open()
        self._stale = _ADVICE | _QUEUE
        while self.draw():
            pass

    def on_events(self, events: int) -> None:
        self.well.on_events(events)
        if events & UNDONE:
            self.well.invalidate()
        if events & (LOCKED | ENTERED | UNDONE):
            self._stale = _ADVICE | _QUEUE | _OUTLINE
        if events & (REFUSED | LOCKED | MOVED | FELL) and self._refused != bool(events & REFUSED):
            self._refused = not self._refused
            self._stale |= _ADVICE

    def draw(self) -> bool:
        if self._stale & _OUTLINE:
            self._stale ^= _OUTLINE
            self._set_outline()
        if self.well.draw():
            return True
        if self._stale & _QUEUE:
            self._stale ^= _QUEUE
            self._draw_queue()
        elif self._stale:
            self._stale = 0
            self._draw_advice()
        else:
            return False
        return True

    def _set_outline(self) -> None:
        game = self._game
        place = game.next_placement() if self.outline and not (game.wait or game.over) else None
        pose, x, y = place or (0, 0, 0)
        self.well.set_outline(pose, x + game.left, y)

    def _draw_queue(self) -> None:
        page, game, sheet = self._page, self._game, self.well.sheet
        number = min(game.pieces + 1, game.limit)
        page.box(_SIDE, _WELL_Y, SIZE - _SIDE, 52)
        page.text(f"Piece {number}/{game.limit}", _SIDE, _WELL_Y)
        for slot, piece in enumerate(game.example[number : number + _PREVIEWS]):
            x, y = page.scale(_SIDE + slot % 2 * 30), page.scale(66 + slot // 2 * 18)
            first = 4 * ENTRY_POSE[KIND[piece[0]]]
            for block in range(first, first + 4):
                # An entry pose lies in the middle two rows of its frame.
                left, top = BLOCK_X[block] * sheet.width, (2 - BLOCK_Y[block]) * sheet.height
                tile = sheet.tile_ids[block if slot else FALLING + block]
                page.panel.tile(sheet, tile, x + left, y + top)

    def _draw_advice(self) -> None:
        page = self._page
        colour, first, second = self._advice()
        page.box(0, _ADVICE_Y, SIZE, 2 * LINE_HEIGHT)
        page.centred(first, _ADVICE_Y, colour)
        draw_prompt(self._console, second, _ADVICE_Y + LINE_HEIGHT)

    def _advice(self) -> tuple[int, str, str]:
        game = self._game
        if game.wait or game.over:
            square = game.square
            title = f"{'Gold' if square.gold else 'Silver'} {square.size}x{square.size}"
            return ACCENT, title, f"+{square.value:,}"
        stuck = not game.has_room(by_drop=True)
        undo = f"Press [{self._buttons[0]}] to undo"
        if self._refused:
            return WARNING, "Outside the frame!", undo if stuck else "Move it inside"
        if stuck:
            tucks = game.has_room(by_drop=False)
            return WARNING, "No plain drop fits" if tucks else "No square this way", undo
        if not self.outline:
            return TEXT, "Fill the frame", "" if game.pieces else "Stuck? Try the menu"
        if game.next_placement():
            return TEXT, "Fill the outline", ""
        return TEXT, "Your own way now,", "so no outline"
