"""The whole console under a 32-bit MicroPython: each app's heap, and what a frame allocates."""

import re
from collections import Counter
from functools import cache
from itertools import chain

import pytest
from pocketwell.bench import positions, saved
from pocketwell.bench.play.scenarios import HARD_MATCH
from pocketwell.bench.tour import scenarios, visits
from pocketwell.models.devices import DEFAULT

from console import registry
from support import staging
from support.imports import firmware
from support.runtimes import micropython, tapes
from support.saving import ENDLESS, FUSEGRAIN, new_run
from support.soak import amount

BYTES_A_PIECE = 64
FRAME_MS = 10
COLOUR = "pico-lcd-1.3"
STRAY = 64  # The collector keeps a block or two of garbage if a stale word looks like a pointer.

#: The most KB that may be live while each app is in front, on a tour of them all. This is the .py
#: build on another interpreter, so these are not a board's figures. Each is about 3 KB above what
#: was measured. Before you raise one, see that `pocketwell bench --only fit` still passes.
CEILINGS = {
    "apps.date_picker": 72,
    "apps.hardware_test": 48,
    "apps.home": 56,
    "apps.notice": 69,
    "apps.pause": 77,
    "apps.ready": 81,
    "apps.records": 72,
    "apps.replays.menu": 58,
    "apps.replays.share": 68,
    "apps.replays.viewer_menu": 63,
    "apps.result": 88,
    "apps.saves.compact_saves": 87,
    "apps.saves.start_run": 84,
    "apps.settings": 80,
    "games.fusegrain.demo": 94,
    "games.fusegrain.guide": 90,
    "games.fusegrain.match.play": 100,
    "games.fusegrain.play": 90,
    "games.fusegrain.puzzles.app": 106,
    "games.fusegrain.watch": 92,
    "games.squares.catalog.app": 94,
    "games.squares.coach": 109,
    "games.squares.demo": 106,
    "games.squares.guide": 103,
    "games.squares.play": 99,
    "games.squares.practice.app": 103,
    "games.squares.watch": 104,
}
#: The KB that the text of names takes beside that, once every app has been opened.
NAMES_CEILING = 37


@cache
def tour_of_every_app():
    """A tape, and the app that is in front after each frame at which the heap is looked at."""
    nvm = saved.full_log([saved.tall_run("fusegrain"), saved.tall_run("squares")])
    settings = scenarios.BAD_SETTING
    tape = tapes.Tape(nvm, FRAME_MS, settings)
    apps = {0: tape.console.route[0]}
    looks = Counter()

    def wait(ms):
        for _ in range(0, ms, FRAME_MS):
            before = tape.screen
            tape.wait(FRAME_MS)
            if before != tape.screen == "compact-saves":
                apps[tape.frames] = registry.COMPACT_SAVES

    for step in visits.plan(visits.paths(), nvm=nvm, settings=settings, reading_ms=[300]):
        if step.key:
            tape.press(step.key)
            wait(30)
            tape.release(step.key)
        wait(step.wait_ms or 30)
        tape.wait_until(step.screen)
        # A look at the heap is slow. Each page of a guide is different, but other screens are not.
        looks[step.app, step.screen, step.change] += 1
        if looks[step.app, step.screen, step.change] <= 2 or step.screen == "guide":
            apps[tape.frames] = step.app
    return tape, apps


def apps_over_their_ceilings(tape, apps, first="None"):
    """The most KB that were live in each. `first` is an expression to evaluate at power-on."""
    steps = [(f"player.play_to_app({frame}, {app!r})", "live()") for frame, app in apps.items()]
    _, *results = tape.replay(first, *chain(*steps))
    assert results[::2] == list(apps.values())
    most = {}
    for app, live in zip(apps.values(), results[1::2], strict=True):
        name = app.removeprefix("console.")
        most[name] = max(most.get(name, 0), round(live / 1024, 1))
    print(dict(sorted(most.items())))
    return {
        name: kb for name, kb in most.items() if kb > CEILINGS.get(name, max(CEILINGS.values()))
    }


def test_the_tour_opens_every_app_and_each_has_a_ceiling():
    contract = {mode.contract for mode in registry.MODES.values()}
    apps = firmware()[registry.__name__].named() - contract - {registry.SUSPEND_RUN}
    assert set(tour_of_every_app()[1].values()) == apps
    # The apps of a game that is added get the highest ceiling.
    ours = {app for app in apps if re.match(r"console\.(apps|games\.(fusegrain|squares))\.", app)}
    assert {f"console.{name}" for name in CEILINGS} == ours


def test_every_app_keeps_under_its_ceiling():
    """A stale word can keep a closed app alive for a while, but not in two layouts of the heap."""
    padding = "setattr(player, 'padding', bytearray(48))"
    if over := apps_over_their_ceilings(*tour_of_every_app(), padding):
        assert over.keys() & apps_over_their_ceilings(*tour_of_every_app()) == set()


def test_every_app_breaks_its_ceiling_if_the_core_grows_by_8_kb():
    """So a ceiling that an improvement has left far too high must be lowered."""
    growth = "setattr(player.console, 'growth', bytearray(8 * 1024))"
    assert set(apps_over_their_ceilings(*tour_of_every_app(), growth)) == set(CEILINGS)


def test_the_names_in_all_the_code_keep_under_their_ceiling():
    sources = [path for path in tapes.drive() if path.endswith(".py") and "pocketwell" not in path]
    count = "import micropython, tape_player\nmicropython.qstr_info()"
    learn = f"tape_player.learn_names({sources})"
    output = micropython.run(count, learn, count, files=tapes.drive())
    start, end = map(int, re.findall(r"n_str_data_bytes=(\d+)", output))
    names = end - start
    assert NAMES_CEILING / 2 < names / 1024 <= NAMES_CEILING


def recorded(run, hints=True, frame_ms=5, device=DEFAULT):
    tape = tapes.Tape(staging.saved(run, hints=hints), frame_ms, device=device)
    tape.continue_run()
    return tape


def counted(tape, stops=(), rotation=90, padding=0):
    """The counts at the end of a tape. `live` is the firmware's heap at each stop and the end."""
    steps = [f"setattr(player, 'padding', bytearray({padding}))"] * bool(padding)
    steps.append(f"player.play({tape.marks[0]})")
    start = tape.marks[0]
    for stop in [*(tape.marks[pieces] for pieces in stops), tape.frames]:
        steps += [f"player.play_strictly({part})" for part in [*range(start, stop, 2000), stop]]
        steps.append("live()")
        start = stop
    settings = f"POCKETWELL_ROTATION = {rotation}" if rotation != 90 else ""
    *lives, counts = tape.replay(*steps, "player.report()", settings=settings)
    assert (counts["score"], counts["pieces"]) == (tape.game.score, tape.game.pieces)
    return counts | {"live": [live for live in lives if live]}


@cache
def varied_play(name, hints, device=DEFAULT):
    """Long enough for a snapshot. Squares begins with a square, slowly enough for its hint."""
    if name == "squares":
        tape = recorded(staging.staged_run(ENDLESS, queue="OOOO"), hints, device=device)
        for shift in (4, 2, 4, 2):
            tape.play_piece(450, ["left"] * shift)
    else:
        tape = recorded(new_run(FUSEGRAIN), hints, device=device)
    while tape.game.pieces < 70:
        if tape.game.pieces % 25 == 7:
            tape.play_piece_slowly()
        else:
            tape.play_piece(100)
    tape.wait(400)
    return tape


@pytest.mark.parametrize(("hints", "rotation"), [(False, 90), (True, 90), (True, 0)])
@pytest.mark.parametrize("name", ["fusegrain", "squares"])
def test_only_a_lock_allocates_and_that_keeps_its_budget(name, rotation, hints):
    tape = varied_play(name, hints)
    assert tape.game.made[1] if name == "squares" else tape.game.best_chain > 1
    counts = counted(tape, rotation=rotation)
    assert counts["sounding"] > 70
    assert counts["sent"] > 70 * 50
    assert 0 < counts["allocated"] <= BYTES_A_PIECE * counts["counted"]
    assert counts["counted"] == counts["pieces"]


@pytest.mark.parametrize("name", ["fusegrain", "squares"])
def test_only_a_lock_allocates_in_colour_too(name):
    counts = counted(varied_play(name, True, COLOUR))
    assert counts["sent"] > 70 * 2000
    assert counts["counted"] == counts["pieces"]


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_an_avalanche_is_shown_without_allocating(rotation):
    game = positions.heavy_lock_game(positions.HEAVY_LOCKS["avalanche"])
    tape = recorded(saved.new_run(ENDLESS, game))
    tape.tap("up", "left")
    tape.press("down")
    tape.wait_until(lambda: tape.game.y == tape.game.landing)
    tape.release("down")
    tape.wait(30)
    tape.play_piece(0, ["up"])
    tape.wait(200)
    assert tape.game.spins == 1
    assert counted(tape, rotation=rotation)["allocated"] <= BYTES_A_PIECE


@pytest.mark.parametrize("device", [DEFAULT, COLOUR])
@pytest.mark.parametrize("beside", ["coach", "opponent"])
def test_a_bot_beside_the_player_allocates_nothing(beside, device):
    run = new_run(ENDLESS if beside == "coach" else HARD_MATCH)
    run.coached = beside == "coach"
    tape = recorded(run, frame_ms=2, device=device)
    for _ in range(5):
        tape.play_piece(700)
    assert tape.console.route[0].endswith("coach") if run.coached else tape.game.opponent.pieces > 1
    assert counted(tape)["allocated"] <= 5 * BYTES_A_PIECE


@pytest.mark.parametrize("mode", [FUSEGRAIN, ENDLESS], ids=["fusegrain", "squares"])
def test_a_long_game_keeps_no_more_heap_than_a_short_one(mode):
    """An erase closes play and opens it again, which may change its size a little, once."""
    pieces = amount(200, 10_000)
    tape = tapes.Tape(saved.full_log([new_run(mode)], room=420), 10)
    tape.continue_run()
    while tape.game.pieces < pieces:
        tape.play_piece(40)
    # Data that looks like a pointer can keep a closed app alive. Unlike a leak, that depends on
    # where things lie in the heap, so the better of two layouts counts.
    tries = (counted(tape, [20, 70, *range(160, pieces, 500)], padding=n) for n in (400, 4000))
    counts = min(tries, key=lambda each: max(each["live"]) - each["live"][0])
    print(counts)
    short, before_erase, *after_erase = counts["live"]
    assert counts["erases"] > pieces // 1500
    assert counts["allocated"] <= BYTES_A_PIECE * counts["counted"]
    assert before_erase <= short + STRAY
    assert max(after_erase) <= min(short + 1024, after_erase[0] + STRAY)


def test_a_frame_that_allocates_is_caught():
    tape = recorded(new_run(FUSEGRAIN))
    tape.wait(50)
    leak = "setattr(player.console.screen, 'on_idle', lambda: [])"
    with pytest.raises(micropython.MicroPythonError, match="of the tape raised MemoryError"):
        tape.replay(f"player.play({tape.marks[0]})", leak, f"player.play_strictly({tape.frames})")


@pytest.mark.parametrize("device", [DEFAULT, COLOUR])
def test_every_module_imports(device):
    shipped = {path.removeprefix("/").removeprefix("lib/") for path in tapes.drive(device)}
    names = sorted(name for name in firmware() if name.replace(".", "/") + ".py" in shipped)
    names.remove("code")
    names.remove("hw.memory.second_copy")  # It needs `memorymap`, which only the shim has.
    program = f"import tape_player\nfor name in {names}:\n    __import__(name)\nprint(name)"
    assert len(names) > 100
    assert micropython.run(program, files=tapes.drive(device)).strip() == names[-1]
