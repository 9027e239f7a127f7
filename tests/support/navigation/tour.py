"""A seeded tour of every app, with stray keys in each, that can be played again on any build."""

import random
import re
from functools import cache

from pocketwell import layout

from support import menus
from support.handheld import Handheld

_KEYS = ("left", "right", "up", "down", "drop", "hold", "pause", "back")
_STRAY = ("left", "right", "up", "down") * 2 + _KEYS[4:]

#: Each starts at power-on. A step is a key, a menu's line, or one of `Tour`'s methods.
ROUTES = (
    "Fusegrain, Start, play, pause, Suspend, restart, drop, Resume, play, bank, Menu, Records",
    "Squares, Endless, play, pause, Suspend, restart, drop, Resume, play, pause, Scoring Guide",
    "Fusegrain, Daily, drop, play, bank, hold, back, Watch, watch, back, Menu, Records, right, "
    "drop",
    "Squares, Quick, play, bank, Watch, watch, left, pause",
    "Squares, Daily, up, drop, play, bank",
    "Squares, Coach, Quick, play",
    "Fusegrain, Versus, Hard, play",
    "Fusegrain, Puzzles, drop, drop, play",
    "Fusegrain, Demo, watch, back, back, Squares, Demo, watch",
    "Fusegrain, Visual Guide, leaf",
    "Squares, Scoring Guide, leaf",
    "Settings, right, down, left",
    "Hardware Test",
    "Squares, Catalog, down, drop, drop, right, drop, back, pause, hold",
    "Squares, Catalog, drop, drop, hold, play",
    "misconfigure, drop",
)


def lasting_apps():
    """The module of every app that stays on the screen, apart from those of any third game."""
    root = layout.FIRMWARE / "lib"
    apps = {
        ".".join(path.relative_to(root).with_suffix("").parts)
        for path in root.rglob("*.py")
        if {"apps", "fusegrain", "squares"} & set(path.relative_to(root).parts)
        and re.search(r"(?m)^def start\(", path.read_text())
    }
    return {app for app in apps if not app.startswith("console.apps.saves.")}


class Tour:
    """A route on the sources. `steps` has each key or wait, and `seen` what was put out after it.

    A step that is a dict is a power cut and a new start, with those options.
    """

    def __init__(self, route):
        self.steps, self.seen, self.apps = [], [], set()
        self._chance = random.Random(route)
        self._h = None
        self._do({})
        for step in route.split(", "):
            if step in _KEYS:
                self.tap(step)
            elif step[0].islower():
                getattr(self, step)()
            else:
                menus.choose(self, step)
        self.tap(*self._chance.choices(_STRAY, k=12))
        self._h.close()

    def __getattr__(self, name):
        """To `menus`, a tour is its handheld."""
        return getattr(self._h, name)

    def tap(self, *keys):
        for key in keys:
            self._do(key)

    def wait(self, ms):
        self._do(ms)

    def restart(self):
        self._do({})

    def misconfigure(self):
        self._do({"settings": "POCKETWELL_ROTATION = 45"})

    def play(self):
        self.wait(3200)  # For a count-in.
        for side in ("left", "right") * 2:
            self.tap("up", *[side] * self._chance.randrange(1, 4), "drop")
            self.wait(400)

    def bank(self):
        menus.bank(self)

    def watch(self):
        self.wait(2000)

    def leaf(self):
        for _ in range(12):
            self.wait(600)
            self.tap("right")

    def _do(self, step):
        self._h = _take(self._h, step, None)
        self.steps.append(step)
        self.seen.append(_output(self._h))
        self.apps.add(self._h.console.route[0])


@cache
def tour(route):
    return Tour(route)


def replay(steps, root):
    """Yield what the drive in the folder `root` puts out after each step."""
    h = None
    for step in steps:
        h = _take(h, step, root)
        yield _output(h)
    h.close()


def _take(h, step, root):
    if isinstance(step, dict):
        if h:
            h.close()
        return Handheld(root=root, **step, **({"nvm": h.nvm} if h else {}))
    (h.tap if isinstance(step, str) else h.wait)(step)
    return h


def _output(h):
    return h.screen, h.image().tobytes(), bytes(h.nvm.data), h.tones[-1:], h.serial
