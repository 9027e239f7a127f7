"""The lower part of a run's sidebar: the score, the best, the race, and the next medal."""

from __future__ import annotations

from ....core import sounds
from .sidebar import COLUMNS, DIMMED, Sidebar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ....core.console import Console
    from .well_view import WellView

SCORE_PARTS = 3  # A subclass's own parts come after these.

# In 128ths of the panel. A game has the space above the score, and that down to the best.
_SCORE_Y = 54
_BEST_Y = 92
_MESSAGE_Y = 112
_MEDALS = (b"@ BRONZE", b"@ SILVER", b"@ GOLD", b"@ PLATINUM")  # The first sign shows as a medal.
_PLUS, _MINUS = 43, 45
_NEWS_MS = 3000
_NEWS_SPARKS = 16


class ScoreSidebar(Sidebar):
    """A sidebar for the console's run or, with a `status` such as b"DEMO", for any game.

    The status stands in the place of the best score. A message covers the next medal.
    """

    _NEW_LEVEL = b""

    def __init__(self, console: Console, well: WellView, status: bytes) -> None:
        super().__init__(console.panel)
        run = None if status else console.run
        if run and not run.is_ranked:
            status, run = b"COACHED" if run.coached else b"NO RECORD", None
        self.digits = console.panel.load_sheet("/lib/console/data/digits")
        self._well = well
        self._run = run
        self._seen_score, self._seen_level = well.game.score, well.game.level
        self.add_text(_SCORE_Y, b"SCORE")
        self._score = self.add_digits(self.digits, _SCORE_Y + 8)
        self._best = self.add_text(_BEST_Y)
        self.write(self._best, 0, status)
        self.add_text(_BEST_Y + 8, b"LEAD" if run and run.race else b"")
        self._message = self.add_text(_MESSAGE_Y)
        self.add_text(_MESSAGE_Y + 8)

    def open(self) -> None:
        self.draw_rule(_MESSAGE_Y - 3)
        super().open()

    def fill(self, part: int) -> None:
        game, run = self._well.game, self._run
        score = game.score
        if part == 0:
            self.number(self._score, 7, score, 7)
            self._tell_news()
        elif part == 1 and run:
            if score > run.best > 0:
                self.write(self._best, 0, b"NEW BEST!", COLUMNS)
            elif run.best:
                self.write(self._best, 0, b"BEST", 0, DIMMED)
                self.number(self._best, COLUMNS, run.best, 5)
            if run.race:
                first = self.number(self._best + 1, COLUMNS, abs(run.lead), 4)
                self.put(self._best + 1, 5, 0)
                self.put(self._best + 1, first - 1, _MINUS if run.lead < 0 else _PLUS)
        elif part == 2:
            medal = run.mode.medal(score) if run else 0
            if run and medal < len(run.mode.medal_scores) and not self.message[0]:
                self.write(self._message, 0, _MEDALS[medal], COLUMNS, DIMMED)
                self.write(self._message + 1, 0, b"AT", 3, DIMMED)
                self.number(self._message + 1, COLUMNS, run.mode.medal_scores[medal], 7)
            else:
                self.write(self._message, 0, self.message[0], COLUMNS)
                self.write(self._message + 1, 0, self.message[1], COLUMNS)

    def _tell_news(self) -> None:
        game, run, seen = self._well.game, self._run, self._seen_score
        if game.level > self._seen_level:
            self._announce(self._NEW_LEVEL, b"", sounds.LEVEL)
        if run and run.mode.medal(game.score) > run.mode.medal(seen):
            self._announce(_MEDALS[run.mode.medal(game.score) - 1], b"EARNED!", sounds.MEDAL)
        if run and game.score > run.best >= seen and run.best:
            self._announce(b"YOUR BEST", b"SO FAR!", sounds.NEW_BEST)
        self._seen_score, self._seen_level = game.score, game.level

    def show_news(self, first: bytes, second: bytes) -> None:
        """Show a message for a while, unless one is there to stay."""
        if self.message_ms or not self.message[0]:
            self.show_message(first, second, _NEWS_MS)

    def _announce(self, first: bytes, second: bytes, sound: int) -> None:
        self.show_news(first, second)
        self._well.play_sound(sound)
        self._well.celebrate(_NEWS_SPARKS)
