"""`pocketwell bench`: its budgets, its tables and its options."""

from math import inf

import pytest
from click.testing import CliRunner
from pocketwell import layout
from pocketwell.bench import plan
from pocketwell.bench.budgets import COLOUR, I2C, LINES, OLED, ON_REQUEST, Sample, ScenarioError
from pocketwell.bench.refresh import TITLE, refreshed
from pocketwell.bench.report import Report
from pocketwell.bench.setup import Setup
from pocketwell.cli import cli

from support.runtimes.emulator import loaded_images, real_mpy_cross

RELEASED_ROWS = "key fast pass frame piece heap peak state bots think boot menu fit source"


def missed(game, quantity, *values, kind=OLED):
    samples = [Sample(quantity, "", value) for value in values]
    return [line.title for line in Report({("it", kind, game): samples}).missed()]


def test_a_line_holds_up_to_its_games_budget():
    assert missed("squares", "state", 2048) == []
    assert missed("fusegrain", "state", 1025) == ["One game's state"]
    assert missed("squares", "key", 1, 1, 11) == ["Key to pixel, worst"]
    assert missed("", "room", 24) == []
    assert missed("", "room", 23.5) == ["Room left on a 508 KB drive"]


@pytest.mark.parametrize(("kind", "budget"), [(OLED, 4.4), (COLOUR, 6), (I2C, 8)])
def test_each_kind_of_handheld_has_its_own_budget(kind, budget):
    assert missed("squares", "key", budget, kind=kind) == []
    assert missed("squares", "key", budget + 0.01, kind=kind) == ["Key to pixel, mean"]


def test_a_scenario_that_breaks_misses_even_a_line_without_a_budget():
    assert missed("squares", "heap", inf, kind=I2C) == ["Heap in play"]


def test_a_scenario_that_breaks_misses_its_rows_and_the_others_go_on():
    def run(setup):
        if setup.game == "fusegrain":
            raise ScenarioError("MemoryError")
        return [Sample("heap", "in play", 1), Sample("cursor", "home", 1)]

    jobs = plan.jobs(Setup(None, None), [plan.Scenario("tour", run, ("heap", "cursor"))], ["heap"])
    warnings = []
    summary = Report(plan.measure(jobs, warnings.append)).summary()
    assert warnings == ["pico-oled, heap, tour, fusegrain: MemoryError"]
    assert summary == {
        "Heap in play": {"Budget, OLED": "90 / 100 KB", "pico-oled": "**broke** / 1.00"}
    }


@pytest.mark.parametrize("options", [{}, {"device": "picosystem"}, {"i2c": True}], ids=str)
def test_every_budget_is_measured(options):
    setup = Setup(None, None, **options)
    every = plan.scenarios(setup)
    jobs = plan.jobs(setup, every, ()) + plan.jobs(setup, every, ON_REQUEST)
    measured = {quantity for job in jobs for quantity in job.scenario.quantities}
    assert {line.quantity for line in LINES if setup.kind in line.budgets} <= measured


def test_a_refresh_replaces_only_the_figures_that_were_measured():
    def measured(title, quantity, value):
        return Report({(title, OLED, ""): [Sample(quantity, "", value)]}).summary()

    def row(text, title):
        line = next(line for line in text.splitlines() if line.startswith(f"| {title} "))
        return [cell.strip() for cell in line.split("|")[2:-1]]

    texts = [f"Before\n\n| {TITLE} |\n|---|\n\nAfter\n"] * 2
    for figures in (("pico-oled", "boot", 1), ("other", "boot", 500), ("pico-oled", "boot", 526)):
        texts = refreshed(*texts, measured(*figures))
    page, readme = texts
    assert row(page, TITLE)[3:] == ["pico-oled", "other"]
    assert row(page, "Boot to the menu") == ["525 ms", "", "", "**526**", "500"]
    assert row(readme, "Boot to the menu") == ["526 ms", ""]
    assert all(text.startswith("Before\n\n|") and text.endswith("|\n\nAfter\n") for text in texts)


def test_the_readme_has_the_figures_of_the_performance_page():
    paths = "docs/performance.md", "README.md"
    texts = tuple((layout.FIRMWARE / path).read_text("utf-8") for path in paths)
    assert refreshed(*texts, {}) == texts


def bench(*options):
    return CliRunner().invoke(cli, ["bench", "--offline", *options])


@pytest.mark.parametrize("row", RELEASED_ROWS.split())
def test_a_released_row_is_accepted(row):
    assert "a.uf2 cannot be read" in bench("--firmware", "a.uf2", "--only", row).output


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--device picosystem --i2c", "--i2c is a way to wire pico-oled"),
        ("--device thumby-color", "only an RP2040 without a radio is timed"),
        ("--device picopad", "only an RP2040 without a radio is timed"),
    ],
)
def test_a_handheld_that_cannot_be_measured_is_refused(options, cause):
    result = bench(*options.split())
    assert result.exit_code == 1
    assert cause in result.output


def test_keys_are_timed_on_the_emulator():
    loaded_images()
    real_mpy_cross()
    result = bench("--only", "key", "--scenario", "steering", "--rotation", "90")
    row = next(line for line in result.output.splitlines() if "worst" in line)
    figures = row.split("|")[3].replace("*", "").split("/")
    assert len(figures) == 2
    assert all(1 < float(figure) < 20 for figure in figures)
