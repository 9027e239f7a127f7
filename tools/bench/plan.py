"""Which scenarios a row needs, and running them side by side."""

import os
from collections.abc import Callable, Collection, Iterable
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import replace
from functools import partial
from itertools import product
from math import inf
from typing import NamedTuple

from ..common.errors import UserError
from . import play, screens, startup
from .budgets import COLOUR, GAMES, LINES, REFERENCE, ROTATIONS, ROWS, Sample
from .positions import HEAVY_LOCKS
from .setup import Setup
from .visits import VISITS

BASELINE = None  # In place of a rotation.
CONSOLE = ""  # In place of a game, for the figures of the console as a whole.

#: A game or CONSOLE, and a rotation or BASELINE.
Column = tuple[str, int | None]
Results = dict[Column, list[Sample]]

_PLAY = ("key", "frame", "frame bytes")
_MENUS = ("app", "screen", "cursor")
# These visits are timed at both rotations, and the rest at the default one.
_AT_BOTH_ROTATIONS = ("squares paused", "fusegrain lost", "records", "settings", "hardware test")


class Scenario(NamedTuple):
    """A thing to measure. For each game and rotation, `run` gives samples of `quantities`."""

    name: str
    run: Callable[[Setup], list[Sample]]
    quantities: tuple[str, ...]
    games: tuple[str, ...] = GAMES
    rotations: tuple[int, ...] = ROTATIONS[:1]
    by_default: bool = True  #: Whether it runs without being asked for by name.


def scenarios(kind: str, orders: Iterable[int] = (0,)) -> list[Scenario]:
    """Those of a kind of handheld. The slowest come first, so that all end at about one time."""
    reference = kind == REFERENCE
    rotations = ROTATIONS if reference else ROTATIONS[:1]
    found = []
    # A compiled tour on the whole heap also times the screens, which saves visiting them again.
    tours = {False: ("fit .py",), True: ("fit",)} if reference else {True: ("fit stock", *_MENUS)}
    for mpy, order in product(tours, orders):
        run = partial(screens.every_screen, order=order, mpy=mpy)
        found.append(Scenario(f"order {order}", run, tours[mpy], (CONSOLE,)))
    in_play = [
        Scenario("brisk play", play.brisk_play, (*_PLAY, "piece bytes"), GAMES, rotations),
        *(
            Scenario(name, partial(play.heavy_lock, name=name), _PLAY, (position.game,), rotations)
            for name, position in HEAVY_LOCKS.items()
        ),
        Scenario("steering", play.steering, _PLAY, GAMES, rotations),
    ]
    found += in_play
    found += [
        Scenario("match", play.match_play, ("match key", "match frame"), ("fusegrain",)),
        Scenario("match with chains", play.match_chains, ("match frame",), ("fusegrain",)),
        Scenario("coach", play.coached_play, ("coach key", "coach frame"), ("squares",)),
        Scenario("heap", screens.heap_in_play, ("heap",), GAMES, rotations),
        Scenario("baseline", play.baseline, (*_PLAY, "piece bytes", "heap")),
    ]
    for name in VISITS:
        run = partial(screens.timed_visit, name=name)
        turns = rotations if name in _AT_BOTH_ROTATIONS else rotations[:1]
        found.append(Scenario(name, run, _MENUS, (CONSOLE,), turns, by_default=reference))
    if reference:
        for each in in_play:
            run = partial(play.overclocked, scenario=each.run)
            found.append(Scenario(each.name, run, ("fast key",), each.games))
        found.append(Scenario("thinking", startup.thinking, ("think",)))
        found.append(Scenario("from source", startup.from_source, ("peak",), GAMES, rotations))
        found.append(Scenario("state", startup.state, ("state",)))
    for form, log in product((".py", ".mpy") if reference else (".mpy",), ("full", "blank")):
        run = partial(startup.boot, mpy=form == ".mpy", full=log == "full")
        found.append(Scenario(f"boot, {log} log", run, (f"boot {form}",), (CONSOLE,), rotations))
    return found


def measure(
    setup: Setup,
    chosen: Iterable[Scenario],
    rows: Collection[str] = ROWS,
    games: Collection[str] = GAMES,
    rotations: Collection[int] = ROTATIONS,
    warn: Callable[[str], object] = print,
    progress: Callable[[int, int], object] = lambda done, total: None,
) -> Results:
    """The samples for these rows. A scenario that breaks is told to `warn`, and misses its rows.

    `progress` is told how many runs are done, and how many there are.
    """
    wanted = {line.quantity for line in LINES if line.row in rows}
    jobs = [
        (scenario, game, rotation)
        for scenario in chosen
        if wanted.intersection(scenario.quantities)
        for game, rotation in product(scenario.games, scenario.rotations)
        if game in (CONSOLE, *games) and rotation in rotations
    ]

    def run(job: tuple[Scenario, str, int]) -> list[Sample]:
        scenario, game, rotation = job
        try:
            samples = scenario.run(replace(setup, game=game or setup.game, rotation=rotation))
        except UserError as error:
            turned = f"rotation {rotation}" if setup.kind != COLOUR else ""
            what = filter(None, (scenario.quantities[0], scenario.name, game, turned))
            warn(f"{', '.join(what)}: {error}")
            samples = [Sample(quantity, scenario.name, inf) for quantity in scenario.quantities]
        return [sample for sample in samples if sample.quantity in wanted]

    results: Results = {}
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        futures = [pool.submit(run, job) for job in jobs]
        try:
            progress(0, len(jobs))
            for done, _ in enumerate(as_completed(futures), 1):
                progress(done, len(jobs))
        finally:
            pool.shutdown(cancel_futures=True)
    for (scenario, game, rotation), future in zip(jobs, futures, strict=True):
        column = game, BASELINE if scenario.name == "baseline" else rotation
        results.setdefault(column, []).extend(future.result())
    return results
