"""Finds the console's screens by trying every line and button, and reads all the text it meets."""

from collections import Counter, deque

from pocketwell.scripting.script import KEYS

from support import menus, player
from support.handheld import Handheld
from support.pictures.legibility import Proofreader, has_plain_edges

_FINISH = "play to the end"
_MOST_MOVES = 20  # Moves spent on reaching one place.
_SETTLE_MS = 60
_PAINT_FRAMES = 200
_COUNT_UP_MS = 1000
# The hardware test has a border, a QR code has a quiet zone, and pieces enter a well from the top.
_FRAMED = ("hardware", "share", "play", "demo", "watch")

# A move on this screen changes what the buttons do, so the handheld is replaced after it.
_UNDONE = ("ask-button",)


class Crawler:
    """A place is a kind of screen with its lines. A move is one of those lines, or a button.

    `faults` holds what was wrong with any text, `names` the names of the screens that were met,
    and `pictures` one picture of each place.
    """

    def __init__(self):
        self.names = set()
        self.faults = set()
        self.pictures = {}

    def switch_on(self, **options):
        self.h = Handheld(frame_ms=player.TAP_MS, **options)
        self._reader = Proofreader(self.h.console.panel)
        self.h.console.screen.leave()  # It was drawn before the proofreader came.
        self.read()

    def read(self):
        self.h.wait(_SETTLE_MS)
        if self.h.screen == "result":
            self.h.wait(_COUNT_UP_MS)
        if self.h.screen not in _FRAMED and not has_plain_edges(self.h):
            self.faults.add(f"{self.h.screen}: something touches the edge")
        self.names.add(self.h.screen)
        self.faults |= {f"{self.h.screen}: {fault}" for fault in self._reader.faults()}

    def crawl(self, shallow=(), **options):
        """Switch on, and try all that can be tried. `shallow` screens are only left again.

        From a dead end, it starts over with a new handheld.
        """
        self.switch_on(**options)
        self._shallow = shallow
        self._leads = {}
        self._chased = Counter()
        place, fresh = self._look(), True
        while (move := self._next_move(place)) or not fresh:
            if move:
                leads, screen = self._leads[place], self.h.screen
                if not leads[move]:
                    del self._chased[place]
                self.make(move)
                place = leads[move] = self._look()
            fresh = not move or screen in _UNDONE
            if fresh:
                self.h.close()
                self.switch_on(**options)
                place = self._look()
        self.h.close()

    def _look(self):
        h, screen = self.h, self.h.console.screen
        lines = menus.labels(h) if hasattr(screen, "items") else []
        game = h.console.game_module if h.screen in ("play", "demo", "guide") else ""
        if h.screen == "home":  # Its other lines come and go with the suspended runs.
            lines = [line for line in lines if not line.startswith("Continue")]
        place = (h.screen, game, *lines)
        if place not in self._leads:
            if h.screen.startswith(self._shallow):
                moves = ["back"]
            elif lines:
                moves = [*lines, "back"]
            else:
                moves = ["pause", _FINISH] if h.screen == "play" else KEYS
            self._leads[place] = dict.fromkeys(moves)
            if hasattr(screen, "seats"):  # Play draws a little in each frame.
                usual, h.clock.frame_ms = h.clock.frame_ms, 1
                h.wait(_PAINT_FRAMES)
                h.clock.frame_ms = usual
            self.pictures.setdefault(place, h.image())
        return place

    def _next_move(self, start):
        """The first move of the shortest known way to a move that has not been tried."""
        ways = deque([(start, None)])
        reached = {start}
        while ways:
            place, first = ways.popleft()
            for move, there in self._leads[place].items():
                # Where a move leads may depend on more than the place, so a way can go astray.
                if there is None and (not first or self._chased[place] < _MOST_MOVES):
                    self._chased[place] += 1
                    return first or move
                if there and there not in reached:
                    reached.add(there)
                    ways.append((there, first or move))
        return None

    def make(self, move):
        h = self.h
        if move == _FINISH:
            player.lose(h)
        elif move in KEYS:
            h.tap(move)
        else:
            menus.choose(h, move)
        self.read()
