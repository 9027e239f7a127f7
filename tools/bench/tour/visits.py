"""The parts of a tour. Each takes one line of the first menus, and explores what lies behind it."""

import re
from collections import Counter, deque
from collections.abc import Hashable, Iterable
from functools import cache
from typing import Any

from console.registry import CATALOG, DATE_PICKER, GAMES, PRACTICE, START_RUN

from .. import budgets
from . import moves
from .steps import Step, Tour

_HUBS = ("home", "ready")  # Their lines are the visits.
_MOST_STEPS = 2000  # Of one visit.
_MOST_TRIES = 12  # Moves spent on coming back to one place.


@cache
def paths() -> dict[str, tuple[str, ...]]:
    """The lines that lead to each visit, by its name. The runs that may be continued come first."""
    saved = [game for game in GAMES if game.name in budgets.GAMES]  # The bench has runs of these.
    found: dict[str, tuple[str, ...]]
    found = {f"continue {game.name}": (f"Continue {game.modes[0].title}",) for game in saved}
    tour = Tour()
    with tour.handheld:
        others = [line for line in tour.lines if line not in [game.title for game in GAMES]]
        for game in GAMES:
            tour.choose(game.title)
            for item in tour.console.screen.items:
                if not moves.is_setting(item):
                    found[f"{game.name} {item.label.lower()}"] = game.title, item.label
            if game.coach:
                found[f"{game.name} coach"] = game.title, "Coach", game.modes[0].label
            tour.leave_to("home")
    return found | {line.lower(): (line,) for line in others}


def plan(names: Iterable[str], **options: Any) -> list[Step]:  # noqa: ANN401
    """The steps of these visits, from power-on. `options` are those of `Tour`."""
    tour = Tour(**options)
    with tour.handheld:
        while tour.screen == "notice":
            tour.tap("drop")
        explorer = _Explorer(tour)
        for name in names:
            tour.visit, tour.most_steps = name, len(tour.steps) + _MOST_STEPS
            explorer.visit(paths()[name])
    return tour.steps


class _Explorer:
    """Tries every move in every place, where a place is a kind of screen with its lines."""

    def __init__(self, tour: Tour) -> None:
        self._tour = tour
        tour.is_new_place = self._is_new
        #: For each place, where each of its moves last led, None if it has yet to be tried.
        self._leads: dict[Hashable, dict[moves.Move, Hashable]] = {hub: {} for hub in _HUBS}
        #: The moves that have left for a hub or done nothing, on some screen of the same name.
        self._plain: dict[tuple[str, moves.Move], Hashable] = {}
        self._tries: Counter[Hashable] = Counter()

    def visit(self, path: tuple[str, ...]) -> None:
        """Take the path as often as there is something new behind it, and end at the home menu."""
        tour = self._tour
        while path[0] in tour.lines:
            tour.choose(*path)
            place = entry = self._look()
            while place not in _HUBS:
                move = self._next_move(place) or self._way_out(place)
                place = self._make(move, place)
            tour.leave_to("home")
            if "Coach" in path:
                tour.choose(*path[:2])
                tour.leave_to("home")
            if not self._next_move(entry):
                return

    def _make(self, move: moves.Move, place: Hashable) -> Hashable:
        tour = self._tour
        screen, count = tour.screen, len(tour.steps)
        move.make(tour)
        there = self._leads[place][move] = self._look()
        if there in _HUBS or (there == place and not any(s.change for s in tour.steps[count:])):
            self._plain[screen, move] = there if there in _HUBS else ""
        return there

    def _place(self) -> Hashable:
        tour, console = self._tour, self._tour.console
        if tour.screen in _HUBS:
            return tour.screen
        app, run = console.route[0], console.run
        lines = frozenset(re.sub(r"[\d,]+", "", line) for line in tour.lines)
        # What play, its pause menu and its result load and show depends on the run.
        of_run = run and tour.screen in ("play", "pause", "result")
        kind: tuple[object, ...]
        kind = (
            (run.app, run.mode.dated, bool(run.mode.medal_scores), run.is_saved) if of_run else ()
        )
        if tour.screen == "pause":
            kind = kind[:1]
        elif app in (DATE_PICKER, START_RUN):  # They lead to the visit's own mode.
            kind = (tour.visit,)
        elif app in (CATALOG, PRACTICE) and tour.screen != "catalog":
            kind = (tour.catalog_size,)
        return app, tour.screen, lines, kind

    def _is_new(self) -> bool:
        return self._place() not in self._leads

    def _look(self) -> Hashable:
        moves.settle(self._tour)
        if self._is_new():
            found, screen = moves.arrive(self._tour), self._tour.screen
            self._leads[self._place()] = {each: self._plain.get((screen, each)) for each in found}
        return self._place()

    def _ways(self, start: Hashable) -> Iterable[tuple[moves.Move, Hashable, Hashable]]:
        """Each known move, the nearest first: the first move toward it, its place and its end."""
        ways: deque[tuple[Hashable, moves.Move | None]] = deque([(start, None)])
        reached = {start}
        while ways:
            place, first = ways.popleft()
            for move, there in self._leads[place].items():
                yield first or move, place, there
                if there and there not in reached:
                    reached.add(there)
                    ways.append((there, first or move))

    def _next_move(self, start: Hashable) -> moves.Move | None:
        """Where a move leads may depend on more than its place, so a way can go astray."""
        for first, place, there in self._ways(start):
            if there is None and place == start:
                self._tries[place] = 0
                return first
            if there is None and self._tries[place] < _MOST_TRIES:
                self._tries[place] += 1
                return first
        return None

    def _way_out(self, start: Hashable) -> moves.Move:
        ways = (first for first, _, there in self._ways(start) if there in _HUBS)
        return next(ways, None) or self._tour.random.choice(list(self._leads[start]))
