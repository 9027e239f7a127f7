"""Presses buttons at random, on worn contacts and a slow processor, with cuts and restarts."""

import random
from collections import Counter

from pocketwell.shim import PowerCut
from pocketwell.shim.flash import ERASE_MS

from console.core.preferences import COACH, OFF, ON
from console.core.saves import Saves
from console.kit.saves.records import Records
from console.registry import MODES, game_of
from engine.game import DROP
from hw.profile import KEYS
from support import menus, player
from support.handheld import Handheld
from support.navigation.watched_flash import WatchedFlash
from support.pictures.redraw import Redraw
from support.saving import Chip


def _way_into(mode):
    game = game_of(mode)
    before = ["Versus"] if mode.is_match else [OFF] if game.coach else []
    return (game.title, *before, mode.label, *["drop"] * mode.dated)


_DAILY_RESULT = ("Fusegrain", "Daily", "drop", "finish")
_QUICK_RESULT = ("Squares", OFF, "Quick", "finish")
_TO_LATEST = ("Menu", "Records", "right", "Latest")

#: Steps for `take` that lead to where chance alone would seldom go.
ROUTES = (
    (),
    *map(_way_into, MODES.values()),
    ("Squares", ON, "Quick"),
    ("Squares", "Daily"),
    ("Fusegrain", "Demo"),
    ("Squares", "Demo"),
    ("Fusegrain", "Puzzles"),
    ("Fusegrain", "Puzzles", "drop", "drop"),
    ("Fusegrain", "Puzzles", "drop", "drop", "menu", "Hint", "drop"),
    ("Fusegrain", "Visual Guide", "drop"),
    ("Squares", "Scoring Guide", "drop"),
    ("Squares", "Catalog", "drop", "drop", "hold"),
    ("Squares", "Catalog", "down", "drop", "right", "drop", "hold"),
    ("Squares", "Catalog", "up", "drop"),
    ("Squares", "Quick", "menu"),
    ("Squares", "Endless", "menu", "Settings"),
    ("Fusegrain", "Start", "menu", "Stop & Bank", "Stop & Bank"),
    ("Squares", "Endless level", "Endless", "menu", "Restart"),
    (*_DAILY_RESULT, "Share"),
    (*_DAILY_RESULT, *_TO_LATEST, "Play the same pieces"),
    (*_DAILY_RESULT, *_TO_LATEST, "Watch", "pause"),
    (*_QUICK_RESULT, "Watch"),
    (*_QUICK_RESULT, "Watch", "right", "hold"),
    (*_QUICK_RESULT, *_TO_LATEST),
    ("Settings", "Controls", "Buttons"),
    ("Records",),
    ("Hardware Test",),
)
_PLAYED = ("play", "puzzle", "practice")
_WAYS_BACK = {
    "puzzle-menu": "Leave",
    "practice-menu": "Back to catalog",
    "result": "Menu",
}
FAULTS = Counter(none=8, bounce=5, flicker=3, slow=4, overflow=1, idle=1)
_COMPACTION_MS = 4 * ERASE_MS


def take(h, step):
    """Tap a button, choose a line, turn the coach ON or OFF, or "finish" the run in play.

    "menu" is whichever button now opens the menu in play.
    """
    if step in (ON, OFF):
        if COACH.value(h.console.saves.settings) != step:
            menus.choose(h, "Coach")
    elif step == "menu":
        h.tap(KEYS[h.console.screen.pause_key])
    elif step == "finish":
        _finish(h)
    elif step in KEYS:
        h.tap(step)
    else:
        menus.choose(h, step)
    finish_saving(h)


def _finish(h):
    """Drop a few pieces and bank them."""
    for _ in range(3):
        if player.await_piece(h):
            take(h, KEYS[h.console.screen.actions.index(DROP)])
            h.wait(150)
            finish_saving(h)
    if not h.console.run.game.over:
        for step in ("menu", "Stop & Bank", "Stop & Bank"):
            take(h, step)
    h.wait_until("result")


def finish_saving(h):
    while h.nvm.has_erased() or h.screen in ("compact-saves", "") or h.console.switching:
        h.wait(_COMPACTION_MS)


def go_home(h):
    trail = []
    while h.screen != "home":
        trail.append(h.screen)
        assert len(trail) < 40, f"no way back: {trail}"
        step = "menu" if h.screen in _PLAYED else _WAYS_BACK.get(h.screen, "back")
        if h.screen == "pause":
            step = menus.labels(h)[-1]  # Suspend, or Leave for a run that is not saved.
        if h.screen in _PLAYED and h.screen != "puzzle" and h.console.screen.seats[0].game.over:
            h.wait(200)
        else:
            take(h, step)


class Monkey:
    """`counts` says what it has done, `screens` and `modes` where it has pressed keys, and `apps`
    which it has opened.

    `options` are those of the handheld.
    """

    def __init__(self, seed, nvm, **options):
        self.counts, self.screens, self.modes = Counter(), Counter(), Counter()
        self.apps = set()
        self._chance = random.Random(seed)
        self._options = options
        self._faults = []
        self._nvm = WatchedFlash(nvm)
        self._switch_on()

    def run(self, rounds, most_bursts):
        """Take every route so many times. One that a power cut ends is begun again."""
        routes = self._chance.sample(ROUTES * rounds, len(ROUTES) * rounds)
        while routes:
            try:
                self._take_route(routes[-1], most_bursts)
                routes.pop()
            except PowerCut:
                compacting = any(name.endswith(".rewrite_saves") for name in self.h.modules)
                self.counts["cuts in a compaction" if compacting else "cuts in a write"] += 1
                self._switch_on()
        self.counts["erases"] = self._nvm.erases
        self.h.close()

    def _switch_on(self):
        chance = self._chance
        if self.counts["boots"]:
            self.h.close()
        self.counts["boots"] += 1
        self._nvm.disarm()
        allowed = self._nvm.possible_states()
        self.h = Handheld(
            seed=chance.randrange(1000),
            nvm=self._nvm,
            ticks=2**29 - chance.randrange(1000, 20_000),
            alarm=chance.random() < 0.8,
            held=chance.sample(KEYS, chance.random() < 0.2),
            **self._options,
        )
        self._redraw = Redraw(self.h)
        self._nvm.check(allowed)

    def _take_route(self, route, most_bursts):
        chance, h = self._chance, self.h
        self._release_keys()
        go_home(h)
        self.apps.add(h.console.route[0])
        if h.console.saves.needs_compaction() and chance.random() < 0.6:
            # Without a second copy, a compaction has two flash operations in place of seven.
            operation = chance.randrange(7 if h.console.saves.log.appends else 2)
            self._nvm.cut_in_operation(operation, chance.random(), chance.randrange(99))
        if route:  # A menu reads the battery only as it opens.
            h.circuit.battery_volts = chance.choice((3.0, 3.5, 4.2))
        for step in route:
            take(h, step)
            self.apps.add(h.console.route[0])
            if h.screen == "question" and "Continue it" in menus.labels(h):
                afresh = ON in route or "finish" in route  # An old run may be coached.
                take(h, "Start afresh" if afresh else chance.choice(menus.labels(h)))
                if h.screen == "pause":
                    take(h, "Resume")
                if h.screen != "play":  # The run was over.
                    break
        if chance.random() < 0.2:
            self._nvm.cut_after(chance.randrange(20), chance.randrange(256))
        elif chance.random() < 0.3:
            self._nvm.cut_in_operation(chance.randrange(9), chance.random(), chance.randrange(99))
        # Keys that leave are rare on some routes, so that games and lessons get somewhere.
        weights = [chance.choice((0.1, 1) if key in ("back", "pause") else (2, 4)) for key in KEYS]
        for _ in range(chance.randint(1, most_bursts)):
            self._burst(weights)
            if chance.random() < 0.3:
                self._release_keys()
            self._check_picture()
            self._check_result()
        self._nvm.disarm()
        if chance.random() < 0.2:
            self._cut_between_writes()
        elif chance.random() < 0.25:
            self._restart()

    def _restart(self):
        """A computer writes to the drive, whether the console sleeps, plays or compacts."""
        chance, h = self._chance, self.h
        self.counts["restarts"] += 1
        if chance.random() < 0.3:
            self._idle()
        else:
            self._press(chance.choice(KEYS))
            h.wait(chance.randrange(2 * ERASE_MS))
        h.restart()
        self._nvm.check(self._nvm.possible_states())
        finish_saving(h)  # Nearly full saves are compacted before the hardware test.
        assert h.panel.awake and h.screen in ("home", "hardware"), h.screen

    def _check_result(self):
        """What a result shows is in the saves."""
        run = self.h.console.run
        if self.h.screen == "result" and run.is_saved:
            saves = Saves(Chip(self._nvm.data))
            assert run.mode.number not in dict(saves.suspended())
            assert run.coached or Records(saves).of(run.mode).totals[2] >= run.game.score
            self.counts["results compared"] += 1

    def _cut_between_writes(self):
        """Every piece that has locked must be there afterwards."""
        self.counts["cuts"] += 1
        console = self.h.console
        if self._chance.random() < 0.5:
            self._nvm.fill_up()
        self._switch_on()
        run = console.run
        if run and run.is_saved and not run.game.over and console.saves.log.appends:
            assert self._nvm.saved_pieces(run.mode) == run.game.pieces
            self.counts["runs compared"] += 1

    def _burst(self, weights):
        chance, h = self._chance, self.h
        self._faults = self._faults or chance.sample([*FAULTS.elements()], FAULTS.total())
        fault = self._faults.pop()
        self.counts[fault] += 1
        h.clock.frame_ms = chance.randint(30, 1200) if fault == "slow" else chance.randint(2, 12)
        if h.screen == "demo":
            h.wait(chance.randrange(2000))
        if fault == "overflow":
            self._overflow(weights)
        elif fault == "idle":
            self._idle()
        for key in chance.choices(KEYS, weights, k=chance.randrange(1, 16)):
            self._press(key, chance.randrange(12) * (fault == "bounce"))
            h.wait(chance.choice((0, 3, 10, 10, 25, 25, 60, 200, 600)))
            if fault == "flicker":
                h.release(key)
                h.wait(chance.randint(1, 20))
                h.press(key)
            for held in sorted(h.held):
                if chance.random() < 0.8:
                    h.release(held, chance.randrange(12) * (fault == "bounce"))
            h.wait(chance.choice((0, 3, 10, 25, 25, 60)))

    def _press(self, key, bounce_ms=0):
        h = self.h
        self.counts["presses"] += 1
        self.screens[h.screen] += 1
        self.apps.add(h.console.route[0])
        if h.screen == "play" and (run := h.console.run):
            self.modes["coached" if run.coached else run.mode.number] += 1
        h.release(key)
        h.press(key, bounce_ms)

    def _overflow(self, weights):
        """One long frame, in which a contact chatters until the queue is full and more is lost."""
        chance, h = self._chance, self.h
        h.clock.frame_ms = 400
        h.wait(15)
        for key in chance.choices(KEYS, weights, k=2):
            self._press(key, chance.randrange(130, 150))
        for held in sorted(h.held):
            if chance.random() < 0.7:
                h.release(held)

    def _idle(self):
        """Long enough to dim or to sleep, perhaps with a key wedged down."""
        h = self.h
        h.clock.frame_ms = 5000
        h.wait(self._chance.choice((35_000, 100_000)))
        self.counts["sleeps"] += not h.panel.awake
        h.clock.frame_ms = 10
        h.wait(5000)

    def _end_frame(self):
        """Wait until the firmware is between two frames, and has heard of every key."""
        h = self.h
        slowest, h.clock.frame_ms = h.clock.frame_ms, 5
        h.wait(slowest + 60 * (not h.panel.awake))
        finish_saving(h)

    def _release_keys(self):
        """Let go of every key, and see that the firmware has too."""
        h = self.h
        for key in sorted(h.held):
            h.release(key)
        self._end_frame()
        if not h.panel.awake:
            h.tap("down")
        h.wait(40)
        self._end_frame()
        assert h.panel.awake
        assert h.console.buttons.down == 0
        if h.screen in _PLAYED:
            game = h.console.screen.seats[0].game
            assert game.over or not game.live_keys, f"{h.screen} still holds a key"
        elif hasattr(h.console.screen, "items"):
            cursor = h.console.screen.cursor
            h.console.screen.advance(500)
            assert h.console.screen.cursor == cursor, f"{h.screen} still repeats a key"

    def _check_picture(self):
        self._end_frame()
        if self.h.panel.awake:
            self._redraw.check()
            self.counts["picture checks"] += 1
