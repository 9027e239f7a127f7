"""`pocketwell bench`: that it measures what it says. No test here looks at a real time."""

import ast
from io import StringIO
from math import inf
from textwrap import dedent

import pytest
from click.testing import CliRunner
from pocketwell.bench import bot, cells, plan, play, saved, screens, visits
from pocketwell.bench.budgets import (
    COLOUR,
    GAMES,
    I2C,
    LINES,
    NARROWED,
    REFERENCE,
    Sample,
    ScenarioError,
)
from pocketwell.bench.positions import HEAVY_LOCKS, heavy_lock_game, tall_game, tall_match
from pocketwell.bench.refresh import refreshed
from pocketwell.bench.report import Report
from pocketwell.bench.setup import Setup
from pocketwell.bench.timed_player import TimedPlayer
from pocketwell.cli import cli
from pocketwell.emulator.trace import Change, Poll, Trace
from pocketwell.models.controllers.sh1107 import SH1107
from rich.console import Console

from console.core.saves import Saves
from engine.setup import picture
from support.emulator import emulated, loaded_images, real_mpy_cross
from support.handheld import Handheld
from support.imports import under

NO_IMAGES = Setup(None, None)


def locks_of(name):
    """The game as each lock of a position leaves it."""
    position = HEAVY_LOCKS[name]
    run = saved.new_run(saved.first_mode(position.game), heavy_lock_game(position))
    game = saved.resumed(saved.suspended(run)).game
    for keys in position.locks.values():
        for key in keys.split():
            game.press(bot.ACTIONS[key])
            game.advance(35 * (game.y - game.landing) if key == "down" else 0)
            game.release(bot.ACTIONS[key])
        bot.play(game, [])
        game.finish_resolution()
        yield game


def test_the_heavy_locks_are_what_they_are_called():
    def made(name):
        return [(game.square.size, game.cleared.bit_count()) for game in locks_of(name)]

    assert made("6x6") == [(6, 3)]
    assert made("8x8") == [(8, 4), (0, 4)]
    assert next(locks_of("chain")).best_chain == 13
    game = next(locks_of("avalanche"))
    assert game.spin
    assert (game.avalanche.low, game.avalanche.high) == (0, 16)


@pytest.mark.parametrize("name", GAMES)
def test_the_bot_keeps_a_tall_stack_and_clears_from_it(name):
    game = saved.resumed(saved.suspended(saved.tall_run(name), 12)).game
    assert (game.pieces, game.over) == (12, 0)
    assert game.score > 0
    assert len(picture(game)) >= {"fusegrain": 8, "squares": 12}[name]


def test_the_full_log_is_nearly_full_but_needs_no_compaction():
    nvm = saved.full_log([saved.tall_run("squares"), saved.tall_run("fusegrain")])
    saves = Saves(saved.Memory(nvm))
    assert len(nvm.rstrip(b"\xff")) > 3000
    assert [number for number, _ in saves.suspended()] == [1, 0]
    assert not saves.needs_compaction()


@pytest.mark.parametrize(
    "options", [{"rotation": 90}, {"rotation": 0}, {"device": "pico-lcd-1.3"}], ids=str
)
@pytest.mark.parametrize("name", [*GAMES, "match"])
def test_the_count_in_and_the_pieces_pixels_are_where_the_bench_expects(name, options):
    setup = Setup(None, None, **options)
    run = (
        saved.tall_run(name) if name in GAMES else saved.new_run(play.HARD_MATCH, tall_match(False))
    )
    nvm = saved.suspended(run)
    game = saved.resumed(nvm).game
    h = Handheld(nvm=nvm, device=setup.device, settings=setup.settings)
    h.tap("drop")
    h.press("pause")
    h.wait(play.COUNT_IN_MS - 2)
    assert h.console.run.game.paused
    h.wait(4)
    assert not h.console.run.game.paused
    h.wait(100)
    size = h.image().width
    for key in ("left", "down", "up", "right"):
        before, pixels = bytes(h.panel.ram), cells.overlay_pixels(game, size)
        h.tap(key)
        game.press(bot.ACTIONS[key])
        game.release(bot.ACTIONS[key])
        mask = cells.mask(pixels | cells.overlay_pixels(game, size), h.panel, setup.glass_rotation)
        flipped = [old ^ new for old, new in zip(before, h.panel.ram, strict=True)]
        # A piece that sticks out of the well looks the same one row lower.
        assert key == "down" or any(flipped[at] & bits for at, bits in mask.items())
        if name in GAMES:  # In a match the opponent moves too.
            assert not any(bits & ~mask.get(at, 0) for at, bits in enumerate(flipped))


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
    _, steps = screens.shuffled_tour(Setup(None, None, device), order)
    assert {step.screen for step in steps} | {"notice"} == screen_names() - {
        "compact-saves",
        "crash",
    }
    assert {step.visit for step in steps} - {""} == set(visits.VISITS)


class Clock:
    """As much of a Pico as a TimedPlayer needs."""

    now_us = 0
    nvm = b"\xff" * 4096
    panel = SH1107()

    def wait(self, ms):
        self.now_us += 1000 * ms

    def press(self, *_, **__):
        pass

    release = press


def test_after_a_lock_only_the_pieces_pixels_count_and_only_the_lock_may_allocate():
    pico, trace = Clock(), Trace()
    player = TimedPlayer(pico, trace, tall_game("squares"), Setup(None, None, rotation=0))
    sidebar = 100
    player.steer("left")
    trace.changes.append(Change(7000, sidebar, 1))
    dropped = pico.now_us
    case = player.drop()
    pressed = pico.now_us + 382
    player.steer("right", case)
    mask = cells.mask(cells.overlay_pixels(player.game, 128), pico.panel, 0)
    trace.changes.append(Change(pressed + 3000, *mask.popitem()))
    trace.changes.append(Change(pressed + 9000, sidebar, 1))
    player.steer("right", "unanswered")
    trace.polls += [Poll(0, 0, True), Poll(dropped + 500, 32, True)]
    trace.polls += [Poll(dropped + 9500, 96, False), Poll(dropped + 9600, 0, False)]

    def values(quantity):
        return [each.value for each in player.samples() if each.quantity == quantity]

    assert values("key") == [7, 3, 120]
    assert values("frame")[1:] == [9, 0.1]
    assert values("frame bytes") == [32, 16]  # The collector ran in the last.
    assert player.allocated() == 96
    with pytest.raises(ScenarioError, match="did not play"):
        player.check_saved()


def missed(game, rotation, quantity, *values, kind=REFERENCE):
    samples = [Sample(quantity, "", value) for value in values]
    return [line.title for line in Report({(game, rotation): samples}, kind).missed()]


def test_a_line_holds_up_to_its_games_budget_whatever_the_baseline_does():
    assert missed("squares", 0, "state", 2048) == []
    assert missed("fusegrain", 0, "state", 1025) == ["One game's state"]
    assert missed("squares", 90, "key", 1, 1, 11) == ["Key to pixel, worst"]
    assert missed("squares", 90, "key", 4.5) == ["Key to pixel, mean"]
    assert missed("squares", plan.BASELINE, "key", 99) == []


@pytest.mark.parametrize(("kind", "budget"), [(REFERENCE, 4.4), (COLOUR, 6), (I2C, 8)])
def test_each_kind_of_handheld_has_its_own_budget(kind, budget):
    assert missed("squares", 90, "key", budget, kind=kind) == []
    assert missed("squares", 90, "key", budget + 0.01, kind=kind) == ["Key to pixel, mean"]


def test_a_scenario_that_breaks_misses_even_a_line_without_a_budget():
    assert missed("squares", 90, "heap", inf, kind=COLOUR) == ["Heap in play"]


def test_a_scenario_that_breaks_misses_its_rows_and_the_others_go_on():
    def run(setup):
        if setup.rotation == 0:
            raise ScenarioError("MemoryError")
        return [Sample("heap", "in play", 1), Sample("cursor", "home", 1)]

    scenario = plan.Scenario("tour", run, ("heap", "cursor"), rotations=(90, 0))
    warnings = []
    results = plan.measure(NO_IMAGES, [scenario], ["heap"], ["squares"], warn=warnings.append)
    assert warnings == ["heap, tour, squares, rotation 0: MemoryError"]
    assert results["squares", 90] == [Sample("heap", "in play", 1)]
    assert [line.row for line in Report(results, REFERENCE).missed()] == ["heap"]


@pytest.mark.parametrize("kind", [REFERENCE, COLOUR, I2C])
def test_every_budget_has_a_scenario(kind):
    scenarios = [each for each in plan.scenarios(kind) if each.by_default]
    measured = {quantity for each in scenarios for quantity in each.quantities}
    assert {line.quantity for line in LINES if kind in line.budgets} <= measured


PAGE = """# Performance

## pico-oled

How it is measured.

## pico-oled over I2C

The rest.
"""


def printed(handheld, results):
    """What the command prints for these results."""
    out = Console(width=250, markup=False, record=True, file=StringIO())
    out.print(f"{handheld}, on an emulated RP2040 at 125 MHz.")
    report = Report(results, REFERENCE)
    for table in (*report.summaries(), *report.cases(LINES)):
        out.print(table)
    return out.export_text()


def test_a_refresh_replaces_only_the_figures_that_were_measured_and_shows_a_miss():
    first = {
        ("fusegrain", 90): [Sample("heap", "a", 60), Sample("frame", "a", 11)],
        ("squares", 90): [Sample("heap", "a", 80), Sample("frame", "a", 11)],
        (plan.CONSOLE, 90): [Sample("fit", "a", inf)],
    }
    second = {("squares", 90): [Sample("frame", "a", 12.5)]}
    page = refreshed(refreshed(PAGE, printed("pico-oled", first)), printed("pico-oled", second))
    tables = """
        | In play | Budget | Fusegrain, rotation 90 | Squares, rotation 90 |
        |---|--:|--:|--:|
        | Longest frame | 12 ms | 11.0 ms | **12.5 ms, over** |
        | Heap in play | 70 / 85 KB | 60.0 KB | 80.0 KB |

        | The console | Budget | Rotation 90 |
        |---|--:|--:|
        | Every screen with 40 KB less heap | works | **broke** |
    """
    assert page == PAGE.replace("measured.\n", "measured.\n" + dedent(tables))


@pytest.mark.parametrize(
    ("handheld", "addition", "cause"),
    [("picosystem", "", "no heading `## picosystem`"), ("pico-oled", NARROWED, "--scenario")],
)
def test_a_refresh_refuses_an_output_that_does_not_belong(handheld, addition, cause):
    output = printed(handheld, {("squares", 90): [Sample("heap", "a", 80)]})
    with pytest.raises(ValueError, match=cause):
        refreshed(PAGE, output + addition)


def bench(*options, **variables):
    return CliRunner().invoke(cli, ["bench", "--offline", *options], env=variables)


@pytest.mark.parametrize(
    "row", ["key", "pass", "frame", "piece", "heap", "peak", "state", "boot", "menu"]
)
def test_a_released_row_is_accepted(row):
    images = ["--firmware", "a.uf2", "--bootrom", "b.bin", "--mpy-cross", "c"]
    result = bench(*images, "--only", row, POCKETWELL_MPY_CROSS=None)
    assert result.exit_code == 1
    assert "a.uf2 cannot be read" in result.output


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--device picosystem --i2c", "--i2c is a way to wire pico-oled"),
        ("--device thumby-color", "only the RP2040 can be emulated"),
    ],
)
def test_a_handheld_that_cannot_be_measured_is_refused(options, cause):
    result = bench("--firmware", "a", "--bootrom", "b", "--mpy-cross", "c", *options.split())
    assert result.exit_code == 1
    assert cause in result.output


def test_one_row_is_measured_on_the_emulator():
    loaded_images()
    real_mpy_cross()
    result = bench("--only", "state")
    assert result.exit_code == 0, result.output
    assert "bytes of heap free" in result.output
    (row,) = [line for line in result.output.splitlines() if "1,024 / 2,048 B" in line]
    _, _, *figures = (cell.strip() for cell in row.strip("| ").split("|"))
    assert len(figures) == 2
    assert min(int(figure.replace(",", "").removesuffix(" B")) for figure in figures) > 100


def test_a_tour_that_runs_out_of_heap_breaks_with_the_boards_error():
    setup = Setup(loaded_images(), real_mpy_cross())
    steps = visits.plan(["coach paused"])
    with setup.power_on(usb=True, ballast=80 * 1024) as pico:
        pico.boot()
        with pytest.raises(ScenarioError, match="MemoryError"):
            screens.follow(pico, steps)


def test_the_heap_that_is_needed_leaves_out_garbage():
    code = """
        import gc
        from hw.handheld import Handheld
        buttons = Handheld().buttons

        def scrub():  # Overwrite the pointers that the imports have left on the call stack.
            scrub()

        try:
            scrub()
        except RuntimeError:
            gc.disable()
        while True:
            if buttons.poll(0):
                kept = bytearray(5000)
                for _ in range(100):
                    bytearray(200)
    """
    with emulated(code, mpy=True) as pico:
        live = pico.live_heap()
        pico.needed_heap()
        pico.press("drop")
        pico.wait(100)
        assert pico.heap().used - live >= 25_000
        assert pico.needed_heap() - live == pytest.approx(5000, abs=1500)
