"""The scenarios that follow a tour: how long screens take, and whether they fit the heap."""

from collections.abc import Iterable, Sequence
from functools import cache
from random import Random
from threading import Lock

from console import registry

from ...common.errors import UserError
from ...emulator.pico import Pico
from .. import keys, saved
from ..budgets import BALLAST_KB, GAMES, Sample, ScenarioError
from ..setup import Setup
from . import moves, visits
from .steps import Step, Tour

_LOCKS_TO_REPLAY = 48
_SPARE_MS = 20  # Added to each wait, so that the board is never behind the shim.
_READING_MS = (0, 0, 300, 1500)
_PLANNING = Lock()
BAD_SETTING = "POCKETWELL_OFFSET = 999\n"  # It brings up a notice at power-on.


def follow(pico: Pico, steps: Iterable[Step]) -> list[Sample]:
    """Take the steps, check that each leads where it did on the shim, and time its key.

    A key that sets off an erase is not timed.
    """
    samples, last_screen = [], ""
    for step in steps:
        place = f"`{step.screen}` of the visit `{step.visit}`"
        try:
            if step.key:
                erases = pico.erases
                ms = keys.tap(pico, step.key, moving=step.moving).ms
                if step.change and ms is not None and pico.erases == erases:
                    samples.append(Sample(step.change, step.case, ms))
            else:
                pico.wait(step.wait_ms + _SPARE_MS)
                keys.check_serial(pico, "while it was left alone")
                if not step.moving:
                    pico.await_idle()
        except ScenarioError as error:
            raise ScenarioError(f"on the way to {place}, {error}") from None
        # Asking is slow, and a board that has gone astray is still so at the next change.
        shown = _screen(pico) if step.screen != last_screen else None
        last_screen = step.screen
        if shown not in (None, step.screen):
            raise ScenarioError(f"the board shows `{shown}` where the shim shows {place}")
    return samples


def _screen(pico: Pico) -> str | None:
    """None if the heap has no room to compile the question, which the firmware never has to do."""
    try:
        return pico.screen
    except UserError as error:
        if "heap is full" in str(error) or "MemoryError" in str(error):
            return None
        raise


def timed_visit(setup: Setup, name: str) -> list[Sample]:
    """One visit from power-on, with a nearly full save log and a long run of each game in it."""
    nvm = saved.full_log([saved.tall_run(game) for game in GAMES], locks=_LOCKS_TO_REPLAY)
    steps = visits.plan([name], device=setup.device, settings=setup.settings, nvm=nvm)
    with setup.power_on(nvm, usb=True) as pico:
        pico.boot()
        return follow(pico, steps)


def heap_in_play(setup: Setup) -> list[Sample]:
    """The heap in a tall run, once the menus and the other game's daily have been visited."""
    nvm = saved.full_log([saved.tall_run(setup.game)])
    other = next(game for game in registry.GAMES if game.name != setup.game)
    tour = Tour(device=setup.device, settings=setup.settings, nvm=nvm)
    with tour.handheld:
        for line in ("Hardware Test", "Settings", "Records"):
            tour.choose(line)
            tour.leave_to("home")
        tour.choose(other.title, "Daily")
        tour.tap("drop", "drop", "pause")
        tour.choose("Stop & Bank", "Stop & Bank")
        moves.settle(tour)
        tour.leave_to("home")
        tour.choose(tour.lines[0], "Resume")
    with setup.power_on(nvm, usb=True) as pico:
        pico.boot()
        follow(pico, tour.steps)
        return [Sample("heap", "after the menus and the other game", pico.live_heap() / 1024)]


def shuffled_tour(setup: Setup, order: int, names: Sequence[str] = ()) -> tuple[bytes, list[Step]]:
    """A save memory, and every visit in the order of that number. A compaction falls among them."""
    with _PLANNING:
        return _shuffled_tour(setup.device, setup.settings, order, tuple(names or visits.paths()))


@cache
def _shuffled_tour(
    device: str, settings: str, order: int, names: tuple[str, ...]
) -> tuple[bytes, list[Step]]:
    random = Random(order)
    # The saved runs come before others replace them, and the records once there are replays.
    ranks = {name: ("continue" not in name, name == "records", random.random()) for name in names}
    runs = [saved.tall_run(game) for game in GAMES]
    nvm = saved.full_log(runs, random.randrange(200, 900), _LOCKS_TO_REPLAY)
    options = {"device": device, "settings": settings + BAD_SETTING, "nvm": nvm}
    ordered = sorted(names, key=ranks.__getitem__)
    return nvm, visits.plan(ordered, reading_ms=_READING_MS, seed=order, **options)


def every_screen(setup: Setup, order: int, row: str) -> list[Sample]:
    """The whole tour: with less heap for "fit", from source for "fit .py", and else to time it."""
    nvm, steps = shuffled_tour(setup, order)
    mpy, ballast = row != "fit .py", 1024 * BALLAST_KB * (row == "fit")
    with setup.power_on(nvm, mpy=mpy, usb=True, ballast=ballast, more_settings=BAD_SETTING) as pico:
        pico.boot()
        erases = pico.erases
        times = follow(pico, steps)
        if pico.erases == erases:
            raise ScenarioError("the tour never had the saves compacted")
    return [Sample(row, f"order {order}", 0)] if row.startswith("fit") else times
