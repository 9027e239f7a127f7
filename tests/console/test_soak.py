"""Long games and random presses through the shim. POCKETWELL_SOAK=full runs them at full length."""

import sys
from datetime import datetime

import pytest
from pocketwell.models.devices import DEVICES

from console.registry import MODES, NOTICE, game_of
from engine.game import FINISHED
from support import menus, player
from support.handheld import Handheld
from support.navigation.monkey import FAULTS, Monkey
from support.navigation.tour import lasting_apps
from support.pictures.redraw import Redraw
from support.saving import ENDLESS, FUSEGRAIN, PLAYABLE_MODES, Chip, everything
from support.soak import FULL, amount, worn_saves

FIRMWARE = ("console", "engine", "hw")

#: The options of every device, and then of the reference's other rotations, wirings and chips.
HANDHELDS = [{"device": name} for name in DEVICES] + [
    {"settings": "POCKETWELL_ROTATION = 0\nPOCKETWELL_SDA = GP16\nPOCKETWELL_SCL = GP17"},
    {"settings": "POCKETWELL_ROTATION = 180", "chip": "samd51"},
    {"settings": "POCKETWELL_ROTATION = 270\nPOCKETWELL_BUTTONS = GP0 GP1 GP2 GP3 GP4 GP5 GP6 GP7"},
]
APPENDING = [options for options in HANDHELDS if "chip" not in options]


def started(mode, seed):
    """In play on one of the handhelds, with the ticks about to wrap and the saves nearly full."""
    h = Handheld(
        seed=seed,
        nvm=worn_saves(300),
        ticks=2**29 - 3000,
        frame_ms=player.TAP_MS,
        calendar=datetime(2026, 3, 1 + seed),
        **APPENDING[seed % len(APPENDING)],
    )
    menus.start(h, game_of(mode).title, mode.label)
    return h


def play_checked(h, pieces):
    """Play on to so many pieces or to the end, and look at the panel now and then."""
    game, redraw = h.console.run.game, Redraw(h)
    while game.pieces < pieces and not game.over:
        player.play(h, min(41, pieces - game.pieces))
        h.wait(60)
        h.wait_until(lambda: h.screen in ("play", "result"))  # A compaction may be under way.
        redraw.check()
    assert h.clock.ticks < h.clock.now, "the ticks have not wrapped"


def records_after_power_cut(h, mode):
    """The mode's best scores and its totals."""
    h.close()
    found = everything(Chip(h.nvm.data))
    assert found["suspended"] == []
    return [best[0] for best in found["best"][mode.number]], found["totals"][mode.number]


@pytest.mark.parametrize("turn", range(amount(1, 6)))
@pytest.mark.parametrize(
    "mode",
    [mode for mode in PLAYABLE_MODES if 0 < mode.limit <= amount(200, 2000)],
    ids=lambda mode: mode.title,
)
def test_a_run_of_fixed_length_to_its_end(mode, turn):
    h = started(mode, mode.number + turn)
    game = h.console.run.game
    play_checked(h, mode.limit)
    h.wait_until("result")
    assert (game.over, game.pieces) == (FINISHED, mode.limit)
    assert records_after_power_cut(h, mode)[0] == [game.score]


@pytest.mark.parametrize("seed", range(amount(1, 4)))
def test_many_pairs(seed):
    pairs = amount(100, 2500)
    h = started(FUSEGRAIN, seed)
    game = h.console.run.game
    play_checked(h, pairs)
    assert (game.over, game.pieces) == (0, pairs)
    assert 1 <= h.nvm.erases <= 1 + pairs // 300
    player.lose(h)
    assert records_after_power_cut(h, FUSEGRAIN)[0] == [game.score]


@pytest.mark.parametrize("turn", range(amount(1, 6)))
@pytest.mark.parametrize(
    "mode", [mode for mode in PLAYABLE_MODES if mode.is_match], ids=lambda mode: mode.title
)
def test_a_match_to_its_end(mode, turn):
    h = started(mode, mode.number + turn)
    game = h.console.run.game
    play_checked(h, amount(30, 400))
    player.lose(h)
    won = int(game.over == FINISHED)
    assert records_after_power_cut(h, mode)[1][3:5] == [won, 1 - won]


@pytest.mark.parametrize("seed", range(len(HANDHELDS) * amount(1, 3)))
def test_random_presses(seed):
    options = HANDHELDS[seed % len(HANDHELDS)]
    monkey = Monkey(seed, worn_saves(400), **options)
    monkey.run(rounds=amount(1, 8), most_bursts=amount(2, 7))
    print(dict(monkey.counts), dict(monkey.screens), dict(monkey.modes))
    screens = {"play", "pause", "guide", "puzzle", "practice", "demo", "settings", "records"}
    screens |= {"result", "share", "replay", "watch", "watch-menu"}
    assert screens <= set(monkey.screens) and "crash" not in monkey.screens
    assert lasting_apps() - monkey.apps <= {NOTICE}
    faults = [*FAULTS, "erases", "restarts"]
    if FULL:
        faults += ["sleeps", "results compared", "cuts in a write", "cuts in a compaction"]
        faults += ["runs compared"] * (options in APPENDING)
        assert {*MODES, "coached"} <= set(monkey.modes)
    assert not [fault for fault in faults if not monkey.counts[fault]]


def work_a_piece(h, pieces):
    """The firmware's calls, and the bytes that it sends to the panel, on average."""
    calls, traffic = 0, h.panel.traffic

    def count(frame, event, _):
        nonlocal calls
        calls += event == "call" and frame.f_globals.get("__name__", "").startswith(FIRMWARE)

    for _ in range(pieces):
        player.await_piece(h)
        keys = player.buttons(h.console.run.game)
        sys.setprofile(count)
        try:
            player.tap(h, *keys)
            player.await_piece(h)
        finally:
            sys.setprofile(None)
    return calls / pieces, (h.panel.traffic - traffic) / pieces


def test_a_long_endless_game_works_no_harder_and_its_score_saves():
    h = started(ENDLESS, 0)
    game = h.console.run.game
    sample = amount(64, 640)
    if not FULL:
        game.rows = 200
    play_checked(h, amount(50, 500))  # From here on, pieces fall at the top pace.
    early = work_a_piece(h, sample)
    if not FULL:
        game.rows, game.score = 4000, game.score + 9_000_000
    play_checked(h, amount(200, 10_000) - sample)
    late = work_a_piece(h, sample)
    print(early, late, game.score, game.rows, h.nvm.erases)
    assert not game.over
    # The two samples have different pieces and stacks, which is worth a few per cent either way.
    assert 100 < late[0] <= 1.1 * early[0]
    assert late[1] <= 1.1 * early[1]
    menus.bank(h)
    assert records_after_power_cut(h, ENDLESS)[0] == [game.score]
