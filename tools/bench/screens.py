"""The scenarios that follow a tour: how long screens take, and whether they fit the heap."""

from collections.abc import Iterable, Sequence
from random import Random

from ..common.errors import UserError
from ..emulator.pico import Pico
from . import keys, saved, visits
from .budgets import BALLAST_KB, GAMES, REFERENCE, Sample, ScenarioError
from .setup import Setup
from .tour import Step

_LOCKS_TO_REPLAY = 48
_SPARE_MS = 20  # Added to each wait, so that the board is never behind the shim.
_READING_MS = (0, 0, 300, 1500)
BAD_SETTING = "POCKETWELL_OFFSET = 999\n"  # It brings up a notice at power-on.


def follow(pico: Pico, steps: Iterable[Step]) -> list[Sample]:
    """Take the steps, check that each leads where it did on the shim, and time its key.

    A key that sets off an erase is not timed.
    """
    samples = []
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
                    keys.await_idle(pico)
        except ScenarioError as error:
            raise ScenarioError(f"on the way to {place}, {error}") from None
        shown = _screen(pico)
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
    """The heap in a tall run, once the menus and the other game have been visited."""
    (other,) = set(GAMES) - {setup.game}
    nvm = saved.full_log([saved.tall_run(setup.game)])
    names = ["hardware test", "settings", "records", f"{other} daily"]
    steps = visits.plan(names, device=setup.device, settings=setup.settings, nvm=nvm)
    with setup.power_on(nvm, usb=True) as pico:
        pico.boot()
        follow(pico, steps)
        keys.tap(pico, "drop")
        keys.tap(pico, "pause", moving=True)
        return [Sample("heap", "after the menus and the other game", pico.live_heap() / 1024)]


def shuffled_tour(setup: Setup, order: int, names: Sequence[str] = ()) -> tuple[bytes, list[Step]]:
    """A save memory, and every visit in the order of that number. A compaction falls among them."""
    random = Random(order)
    names = list(names or visits.VISITS)
    random.shuffle(names)
    runs = [saved.tall_run(game) for game in GAMES]
    nvm = saved.full_log(runs, random.randrange(200, 900), _LOCKS_TO_REPLAY)
    options = {"device": setup.device, "settings": setup.settings + BAD_SETTING, "nvm": nvm}
    return nvm, visits.plan(names, reading_ms=_READING_MS, seed=order, **options)


def every_screen(setup: Setup, order: int, mpy: bool) -> list[Sample]:
    """The whole tour. Compiled, the reference makes it with a Pico W's heap."""
    quantity = "fit .py" if not mpy else "fit" if setup.kind == REFERENCE else "fit stock"
    ballast = 1024 * BALLAST_KB if quantity == "fit" else 0
    nvm, steps = shuffled_tour(setup, order)
    with setup.power_on(nvm, mpy=mpy, usb=True, ballast=ballast, more_settings=BAD_SETTING) as pico:
        pico.boot()
        times = follow(pico, steps)
        if not pico.erases:
            raise ScenarioError("the tour never had the saves compacted")
    return [Sample(quantity, f"order {order}", 0), *(times if quantity == "fit stock" else ())]
