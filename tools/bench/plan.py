"""Which scenarios a row needs, and running them side by side."""

import os
from collections.abc import Callable, Collection, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from math import inf
from typing import NamedTuple

from ..common.errors import UserError
from . import startup
from .budgets import GAMES, LINES, OLED, ON_REQUEST, ROTATIONS, Sample
from .play import scenarios as play
from .positions import HEAVY_LOCKS
from .setup import Setup
from .tour import scenarios as tour
from .tour import visits

#: The samples by the title and the kind of their setup, and by their game, which may be empty.
Results = dict[tuple[str, str, str], list[Sample]]

_PLAY = ("key", "frame", "frame bytes")
_BOT = ("bot key", "bot frame")
_MENUS = ("app", "screen", "cursor")
_NO_GAME = ("",)


class Scenario(NamedTuple):
    """A thing to measure. For each of its games, `run` gives samples of `quantities`."""

    name: str
    run: Callable[[Setup], list[Sample]]
    quantities: tuple[str, ...]
    games: tuple[str, ...] = GAMES


class Job(NamedTuple):
    """A scenario on a setup, and the quantities that are wanted of it."""

    scenario: Scenario
    setup: Setup
    wanted: Collection[str]


def scenarios(setup: Setup, orders: Iterable[int] = (0,)) -> list[Scenario]:
    """All of a setup. The slowest come first, so that all end at about one time."""
    in_play = [
        Scenario("brisk play", play.brisk_play, (*_PLAY, "piece bytes")),
        *(
            Scenario(name, partial(play.heavy_lock, name=name), _PLAY, (position.game,))
            for name, position in HEAVY_LOCKS.items()
        ),
        Scenario("steering", play.steering, _PLAY),
    ]
    found = [
        *in_play,
        Scenario("heap", tour.heap_in_play, ("heap",)),
        *(
            Scenario(f"boot, {log} log", partial(startup.boot, log=log), ("boot",), _NO_GAME)
            for log in ("full", "blank")
        ),
    ]
    if setup.rotation != ROTATIONS[0]:  # Only what the OLED's painter takes longer over.
        return found
    reference = setup.kind == OLED
    tours = [("fit .py",)] * reference + [("fit",), _MENUS]
    found[:0] = [
        Scenario(
            f"order {order}", partial(tour.every_screen, order=order, row=row[0]), row, _NO_GAME
        )
        for row in tours
        for order in orders
    ]
    found += [
        Scenario("match", play.match_play, _BOT, ("fusegrain",)),
        Scenario("match with chains", play.match_chains, ("bot frame",), ("fusegrain",)),
        Scenario("coach", play.coached_play, _BOT, ("squares",)),
        Scenario("room", startup.room, ("room",), _NO_GAME),
    ]
    if reference:
        for each in in_play:
            run = partial(play.overclocked, scenario=each.run)
            found.append(Scenario(each.name, run, ("fast key",), each.games))
        found.append(Scenario("thinking", startup.thinking, ("think",)))
        found.append(Scenario("from source", startup.from_source, ("peak",)))
        found.append(Scenario("state", startup.state, ("state",)))
    return found


def named(setup: Setup, orders: Iterable[int], texts: Iterable[str]) -> list[Scenario]:
    """Those with one of these texts in their names. The parts of the tour count too."""
    upright = replace(setup, rotation=ROTATIONS[0])
    parts = [
        Scenario(name, partial(tour.timed_visit, name=name), _MENUS, _NO_GAME)
        for name in visits.paths()
    ]
    known = dict.fromkeys(each.name for each in scenarios(upright, orders) + parts)
    if not (chosen := [name for name in known if any(text.lower() in name for text in texts)]):
        raise UserError(f"no scenario has that in its name. They are: {'; '.join(known)}")
    return [each for each in scenarios(setup, orders) + parts if each.name in chosen]


def jobs(
    setup: Setup, chosen: Iterable[Scenario], rows: Collection[str], games: Collection[str] = GAMES
) -> list[Job]:
    """What these rows need. Without any, the rows are those that have a budget for this setup."""
    wanted = {line.quantity for line in LINES if line.row in rows or not rows}
    usual = (line for line in LINES if setup.kind in line.budgets and line.row not in ON_REQUEST)
    needed = wanted if rows else {line.quantity for line in usual}
    return [
        Job(scenario, replace(setup, game=game), wanted)
        for scenario in chosen
        if needed.intersection(scenario.quantities)
        for game in scenario.games
        if not game or game in games
    ]


def measure(
    jobs: Iterable[Job], warn: Callable[[str], object], on_done: Callable[[], object] = tuple
) -> Results:
    """A scenario that breaks is told to `warn`, and misses its rows."""

    def run(job: Job) -> list[Sample]:
        scenario, setup, wanted = job
        try:
            samples = scenario.run(setup)
        except UserError as error:
            what = filter(None, (setup.title, scenario.quantities[0], scenario.name, setup.game))
            warn(f"{', '.join(what)}: {error}")
            samples = [Sample(quantity, scenario.name, inf) for quantity in scenario.quantities]
        on_done()
        return [sample for sample in samples if sample.quantity in wanted]

    results: Results = {}
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        for setup, future in [(job.setup, pool.submit(run, job)) for job in jobs]:
            results.setdefault((setup.title, setup.kind, setup.game), []).extend(future.result())
    finally:
        pool.shutdown(cancel_futures=True)
    return results
