"""The page's three budgets.

Times are the processor's, which other programs hardly change. With POCKETWELL_WEB_TIMES set, on a
quiet computer, the wall's are held to the same budgets, over more and longer games.
"""

import gzip
import json
import os
import statistics

import pytest

from support import menus, player
from support.runtimes.browser import BROWSER, IN_A_NAMED_BROWSER, KEYS, NOW, site_files, twin

pytestmark = [
    IN_A_NAMED_BROWSER,
    pytest.mark.skipif(BROWSER != "chromium", reason="the budgets are Chromium's"),
]

GZIPPED_BYTES = 700_000
MENU_MS = 1500
FRAME_MS = 4

FULL = bool(os.environ.get("POCKETWELL_WEB_TIMES"))
CLOCKS = ("processor", "wall") if FULL else ("processor",)
# Other programs can only add time, by emptying the caches, so the best of a few tries counts.
TRIES = 1 if FULL else 3
GAMES = ("Squares", "Versus", "Fusegrain")[: 3 if FULL else 2]
MODELS = ("colour", "oled")[: 2 if FULL else 1]

# Notes the time of the first frame of the display that has the home menu.
MENU_WATCH = """new MutationObserver(() => {
  if (!document.body?.dataset.screen) return;
  requestAnimationFrame(() => window.menuAt ??= performance.now());
}).observe(document, { attributes: true, subtree: true });"""


def test_the_site_is_small():
    size = sum(len(gzip.compress(data, 6)) for data in site_files().values())
    print(f"\n{size:,} bytes gzipped")
    assert size <= GZIPPED_BYTES


def test_a_first_visit_soon_shows_the_menu(visit):
    times = {"processor": [], "wall": []}
    for _ in range(10 if FULL else 1):
        page = visit(seed=None, before=MENU_WATCH, service_workers="allow").page
        times["wall"].append(page.wait_for_function("() => window.menuAt").json_value())
        devtools = page.context.new_cdp_session(page)
        devtools.send("Performance.enable")
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        # This is all the threads of the page's process, since it started.
        times["processor"] += [1000 * m["value"] for m in metrics if m["name"] == "ProcessTime"]
        page.context.close()
    for clock, ms in times.items():
        print(f"\nthe menu, {clock}: median {statistics.median(ms):.0f} ms, slowest {max(ms):.0f}")
    for clock in CLOCKS:
        assert 0 < max(times[clock]) <= MENU_MS, clock


def good_moves(game, count):
    """The buttons for each piece of a daily, and the pause after it, from a game on the shim."""
    h = twin()
    menus.start(h, game, "Daily")
    for _ in range(count):
        buttons = player.buttons(h.console.run.game)
        player.tap(h, *buttons)
        dropped_at = h.clock.now
        player.await_piece(h)
        yield buttons, h.clock.now - dropped_at


def frame_times(trace, field):
    """Milliseconds of each frame of the display, with the key events since the one before."""
    times, keys = [], 0
    for event in sorted(json.loads(trace)["traceEvents"], key=lambda event: event["ts"]):
        if event["name"] == "EventDispatch":
            keys += event.get(field, 0)
        elif event["name"] == "FireAnimationFrame":
            times.append((keys + event.get(field, 0)) / 1000)
            keys = 0
    return times


def traced_game(visit, game, model):
    """Play at ten keys a second, in real time, and return Chromium's trace."""

    def tap(*buttons):
        for button in buttons:
            tab.page.wait_for_timeout(100)
            tab.page.keyboard.press(KEYS[button])

    if game == "Versus":
        # The moves are not for this deal, so more of them would fill the well.
        moves = [(keys, ms + 400) for keys, ms in good_moves("Fusegrain", 12 if FULL else 6)]
        tab = visit("#game=fusegrain", seed=None, model=model)
        tap("down", "down", "drop", "down", "down", "drop")
    else:
        moves = list(good_moves(game, 40 if FULL else 10))
        # In this window the screen is no whole multiple of its pixels, which is more work.
        link, window = f"#game={game}&date={NOW.date()}", {"width": 900, "height": 900}
        tab = visit(link, seed=None, model=model, viewport=window)
        tap("drop")
    tab.reaches("play")
    tab.page.wait_for_timeout(100)
    browser = tab.page.context.browser
    browser.start_tracing(page=tab.page, categories=["devtools.timeline"])
    for buttons, pause_ms in moves:
        tap(*buttons)
        tab.page.wait_for_timeout(pause_ms + 30)
    trace = browser.stop_tracing()
    assert tab.screen == "play"
    tab.page.context.close()
    return trace


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize("game", GAMES)
def test_a_frame_in_play_is_short(visit, game, model):
    for _ in range(TRIES):
        trace = traced_game(visit, game, model)
        percentiles = {}
        for clock, field in (("processor", "tdur"), ("wall", "dur")):
            times = frame_times(trace, field)
            percentiles[clock] = statistics.quantiles(times, n=100, method="inclusive")[98]
            print(
                f"\n{game}, {model}, {clock}: median {statistics.median(times):.1f} ms of "
                f"{len(times)}, 99th percentile {percentiles[clock]:.1f}, longest {max(times):.1f}"
            )
        if percentiles["processor"] < FRAME_MS:
            break
    for clock in CLOCKS:
        assert 0 < percentiles[clock] < FRAME_MS, clock
