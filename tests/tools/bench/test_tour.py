"""The benchmark's tour: that it finds every screen, and notices a board that cannot follow."""

import ast

import pytest
from pocketwell.bench.budgets import LINES, ScenarioError
from pocketwell.bench.setup import Setup
from pocketwell.bench.tour import scenarios, visits

from support.imports import under
from support.runtimes.emulator import loaded_images, real_mpy_cross


def screen_names():
    """Every name that the firmware's source gives to a screen."""
    names = set()
    for module in under("console"):
        for node in module.nodes(ast.Assign):
            if ast.unparse(node.targets[0]) in ("name", "self.name", "console.screen.name"):
                constants = [
                    each for each in ast.walk(node.value) if isinstance(each, ast.Constant)
                ]
                names |= {each.value for each in constants if str(each.value).islower()}
    return names


@pytest.mark.parametrize(("order", "device"), [(0, "pico-oled"), (1, "picosystem")])
def test_a_shuffled_tour_reaches_every_screen(order, device):
    """The compaction shows between two steps, and the error screen must not show at all."""
    _, steps = scenarios.shuffled_tour(Setup(None, None, device), order)
    assert {step.screen for step in steps} | {"notice"} == screen_names() - {
        "compact-saves",
        "crash",
    }
    assert {step.visit for step in steps} - {""} == set(visits.paths())


def test_a_tour_that_runs_out_of_heap_breaks_with_the_boards_error():
    setup = Setup(loaded_images(), real_mpy_cross())
    steps = visits.plan(["squares coach"])
    with setup.power_on(usb=True, ballast=80 * 1024) as pico:
        pico.boot()
        with pytest.raises(ScenarioError, match="MemoryError"):
            scenarios.follow(pico, steps)


@pytest.mark.parametrize(
    ("options", "game"), [({"rotation": 0}, "fusegrain"), ({"device": "pico-lcd-1.3"}, "squares")]
)
def test_the_fullest_heaps_in_play_keep_their_budgets(options, game):
    setup = Setup(loaded_images(), real_mpy_cross(), game=game, **options)
    (line,) = (each for each in LINES if each.quantity == "heap")
    (sample,) = scenarios.heap_in_play(setup)
    assert line.allows(sample.value, setup.kind, game), sample
