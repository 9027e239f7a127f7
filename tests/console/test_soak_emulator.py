"""The console on real CircuitPython: its heap over many trips, a power cut, and sleep."""

from functools import cache
from itertools import groupby, pairwise

import pytest
from pocketwell.bench import saved
from pocketwell.bench.budgets import BALLAST_KB
from pocketwell.bench.keys import tap
from pocketwell.bench.play.scenarios import COUNT_IN_MS
from pocketwell.bench.setup import SEED, Setup
from pocketwell.bench.tour import scenarios
from pocketwell.bench.tour.steps import Tour

from console.core.loop import DIM_MS, SLEEP_MS
from console.core.saves.log import VERSION
from support.runtimes.emulator import emulated, loaded_images, real_mpy_cross
from support.saving import entry
from support.soak import FULL, amount

TRIPS = amount(3, 100)
STRAY = 128  # The collector keeps a few blocks of garbage if stale words look like pointers.
LOG_INDEX = 1024  # The save log's index grows to this many bytes between two compactions.


def take_trip(tour):
    """From the home menu through both games, both guides, the catalog and practice, and back."""
    for game, mode, guide in (
        ("Fusegrain", "Start", "Visual Guide"),
        ("Squares", "Endless", "Scoring Guide"),
    ):
        tour.choose(game, mode)
        tour.tap("drop", "pause")  # One piece cannot score, whatever the deal.
        tour.choose(guide)
        tour.leave_to("pause")
        if game == "Squares":
            tour.choose("Catalog")
            tour.tap("drop", "drop", "hold", "pause")
            tour.choose("Back to catalog")
            tour.leave_to("pause")
        tour.choose("Stop & Bank", "Stop & Bank")
        tour.wait(600)  # The result's menu waits for a pause in the presses.
        tour.choose("Menu")
        tour.leave_to("home")


@cache
def trips(count):
    """A save memory that the first trip has to compact, and the steps of each trip."""
    nvm = saved.full_log([], room=100)
    tour = Tour(nvm=nvm)
    with tour.handheld:
        for number in range(count):
            tour.visit = f"trip {number + 1}"
            take_trip(tour)
    return nvm, [list(steps) for _, steps in groupby(tour.steps, lambda step: step.visit)]


def test_the_trip_goes_where_it_says():
    steps = trips(2)[1][1]
    assert {step.app.removeprefix("console.games.") for step in steps} >= {
        *("fusegrain.play", "fusegrain.guide"),
        *("squares.play", "squares.guide", "squares.catalog.app", "squares.practice.app"),
    }
    assert steps[-1].screen == "home"


@pytest.mark.parametrize(
    ("mpy", "count", "ballast_kb"),
    [(True, TRIPS, BALLAST_KB), *[(False, 3, 0)] * FULL],
    ids=lambda value: {True: "mpy", False: "py"}[value] if isinstance(value, bool) else None,
)
def test_trips_through_both_games_leave_the_heap_as_the_first_did(mpy, count, ballast_kb):
    """The board keeps every name in the code that it has run, so the first trip has an erase.

    A stale word can also keep a closed game for one trip, so each counts as the lower of two.
    """
    loaded_images()
    nvm, all_steps = trips(count)
    heaps, erases = [], []
    with emulated(mpy=mpy, seed=SEED, nvm=nvm, ballast=1024 * ballast_kb) as pico:
        for steps in all_steps:
            scenarios.follow(pico, steps)
            assert pico.erases
            heaps.append(pico.live_heap())
            erases.append(pico.erases)
            print(len(heaps), heaps[-1], pico.erases, pico.now_us // 1000, flush=True)
    first, *later = map(min, pairwise(heaps))
    assert max(later) <= first + STRAY + LOG_INDEX
    compacted = [heap for i, heap in enumerate(later) if erases[i + 1] > erases[i]]
    assert len(compacted) >= count // 50
    assert max(compacted, default=first) <= first + STRAY


@pytest.mark.skipif(not FULL, reason="each order takes minutes; set POCKETWELL_SOAK=full")
@pytest.mark.parametrize("order", range(3))
@pytest.mark.parametrize("row", ["fit", "fit .py"])
def test_every_screen_fits_in_any_order(row, order):
    setup = Setup(loaded_images(), real_mpy_cross())
    (sample,) = scenarios.every_screen(setup, order, row)
    assert sample.value == 0


@pytest.mark.parametrize(
    ("device", "visits"),
    [
        ("pico-oled", ["squares coach", "fusegrain versus"]),
        ("pico-lcd-1.3", ["squares scoring guide"]),
    ],
)
def test_the_largest_apps_fit_with_the_margin(device, visits):
    setup = Setup(loaded_images(), real_mpy_cross(), device)
    nvm, steps = scenarios.shuffled_tour(setup, 0, visits)
    ballast = 1024 * BALLAST_KB
    with setup.power_on(
        nvm, usb=True, ballast=ballast, more_settings=scenarios.BAD_SETTING
    ) as pico:
        pico.boot()
        scenarios.follow(pico, steps)
        assert pico.screen == "home"


def test_a_run_goes_on_after_a_power_cut():
    """Leaving a `with` block is the cut."""
    tour = Tour()
    with tour.handheld:
        tour.choose("Squares", "Endless")
        tour.tap("left", "left", "left", "drop", "right", "right", "right", "drop", "up", "drop")
    stack = (0, 96, 64, 128)
    with emulated(mpy=True, seed=SEED) as pico:
        scenarios.follow(pico, tour.steps)
        pico.wait(300)  # For the drop's effect to end.
        state, picture = pico.state(), pico.image().crop(stack)
    assert state["pieces"] == 3

    with emulated(mpy=True, seed=2, nvm=pico.nvm) as pico:
        tap(pico, "drop")  # Continue.
        tap(pico, "pause", moving=True)
        pico.wait(COUNT_IN_MS)
        assert (pico.state(), pico.image().crop(stack)) == (state, picture)
        tap(pico, "drop", moving=True)
    assert saved.resumed(pico.nvm).game.pieces == 4


def test_beside_newer_saves_a_run_is_kept_in_ram():
    """The code of that memory has been freed with the boot's, all but its methods."""
    nvm = entry(7, b"", version=VERSION + 1).ljust(4096, b"\xff")
    tour = Tour(nvm=nvm)
    with tour.handheld:
        assert tour.screen == "notice"
        tour.tap("drop")
        tour.choose("Squares", "Endless")
        tour.tap("drop", "pause")
        tour.choose("Suspend", "Continue Endless")
    with emulated(mpy=True, seed=SEED, nvm=nvm) as pico:
        scenarios.follow(pico, tour.steps)
        assert (pico.state()["pieces"], pico.nvm) == (1, nvm)


def test_the_console_dims_sleeps_and_wakes_where_it_was():
    with emulated(mpy=True) as pico:
        home, bright = pico.image(), pico.panel.contrast
        pico.wait(DIM_MS + 1000)
        assert pico.panel.awake
        assert pico.panel.contrast < bright
        pico.wait(SLEEP_MS - DIM_MS)
        assert not pico.panel.awake
        pico.tap("down")  # It only wakes.
        pico.wait(50)
        assert (pico.image(), pico.panel.contrast) == (home, bright)
        tap(pico, "down")
        assert pico.image() != home
