"""The page's links, and the challenges that they carry."""

import random
from datetime import datetime
from urllib.parse import quote

from playwright.sync_api import expect
from pocketwell.referee.challenge import Challenge
from pocketwell.web import drive

from support import menus, replays
from support.runtimes import micropython
from support.runtimes.browser import IN_A_NAMED_BROWSER, Pair, twin

pytestmark = IN_A_NAMED_BROWSER

CLIPBOARD = """Object.defineProperty(navigator, "clipboard", {
  value: { writeText: async (text) => { window.copied = text; } },
});"""
PASTE = """(text) => document.dispatchEvent(
  Object.assign(new Event("paste"), { clipboardData: { getData: () => text } }))"""


def copied(tab):
    tab.page.get_by_role("button", name="Copy result").click()
    expect(tab.notices).to_contain_text("Copied")
    return tab.page.evaluate("() => { const text = copied; copied = ''; return text; }")


def test_a_result_is_copied_with_its_replay_and_again_from_records(visit, address):
    pair = Pair(visit(before=CLIPBOARD), twin())
    tab = pair.tab
    menus.start(pair, "Fusegrain", "Daily")
    pair.tap("drop")
    pair.wait(500)
    menus.bank(pair)
    words = replays.words_of(pair.console.run)
    assert "date=2026-09-07" in words and "replay=" in words
    line = f"Pocketwell Fusegrain Daily Pairs 2026-09-07: 0 points, 1 piece {address}#{words}"
    assert copied(tab) == line

    tab.reload()
    pair = Pair(tab, twin(nvm=bytes(pair.nvm.data)))
    menus.choose(pair, "Records")
    for _ in range(20):
        if "Latest" in menus.labels(pair):
            break
        pair.tap("right")
    menus.choose(pair, "Latest")
    assert copied(tab) == line


def test_a_challenge_is_watched_or_played_from_a_link_or_a_pasted_line(visit):
    run = replays.bots_run(replays.QUICK, 5)
    words = replays.words_of(run)
    tab = visit(f"#{words}).")
    tab.wait(50)
    assert tab.screen == "replay"
    tab.tap("drop")
    assert tab.screen == "watch"

    tab.page.evaluate(PASTE, f"Beat this!\n{words}\n")
    tab.wait(50)
    tab.tap("down", "drop")
    assert tab.screen == "play"

    for text, screen, causes in (
        (words[:-9], "pause", ["its replay is cut short."]),
        ("x" * 100_000, "pause", ["it is over the limit of 2000 letters."]),
        (words, "replay", []),
    ):
        tab.open_sheet()
        tab.page.get_by_label("A challenge").evaluate(
            "(field, text) => { field.value = text }", text
        )
        tab.page.get_by_role("button", name="Open").click()
        tab.wait(50)
        assert tab.screen == screen
        assert [notice.split(": ")[-1] for notice in tab.notices.all_text_contents()] == causes


def test_a_link_opens_once_so_that_a_reload_offers_the_run(visit):
    for link in ("#game=squares.", "?game=squares"):
        tab = visit(link)
        tab.wait(50)
        assert tab.screen == "ready"
        tab.tap("back", "drop", "drop", "drop")
        tab.wait(500)
        tab.reload()
        assert tab.screen == "home"
        tab.tap("drop")
        assert tab.screen == "pause"


def test_a_link_opens_a_daily_and_a_bad_one_names_its_fault(visit):
    shim = twin(calendar=datetime(2031, 2, 3))
    menus.choose(shim, "Squares", "Daily")
    tab = visit("#game=+Squares&date=2031-02-03")
    tab.wait(50)
    assert tab.shows(shim)

    for game, date, cause in (
        ("<img src=x onerror=alert(1)>", "", "the games are fusegrain and squares"),
        ("squares", "2026-02-30", "a daily's date is written as"),
        ("squares", "２０２６-é😀", "a daily's date is written as"),  # noqa: RUF001
        ("", "2026-09-07", "the games are"),
    ):
        tab.page.evaluate(
            "(hash) => { location.hash = hash }", f"game={quote(game)}&date={quote(date)}"
        )
        expect(tab.notices).to_contain_text(f"leads nowhere: {cause}")
        tab.page.get_by_role("button", name="Close").click()
        tab.wait(50)
        assert tab.screen == "date"


def test_the_pages_python_finds_the_same_fault_in_a_damaged_link_as_the_computers():
    chance = random.Random(0)
    texts = []
    for mode in (replays.DAILY, replays.QUICK):
        words = replays.words_of(replays.bots_run(mode, 5))
        for _ in range(60):
            at = chance.randrange(len(words))
            scrap = chance.choice(["", *"A0=&#%- \n\0é😀", "%ff"])
            texts += [words[:at] + scrap + words[at + chance.choice([0, 1, 999]) :]]
    reading = f"""
for text in {texts!r}:
    try:
        challenge = Challenge(text)
        print(challenge.play().score if challenge.replay else "no replay")
    except ValueError as error:
        print(error)"""
    expected = []
    exec(reading, {"Challenge": Challenge, "print": lambda line: expected.append(str(line))})
    boot = f"""
from pocketwell.web.board.handheld import Handheld
Handheld("oled", b"\\\\xff" * 4096, None)
from pocketwell.referee.challenge import Challenge{reading}"""
    files = {"/" + path: data for path, data in drive.files().items()}
    assert micropython.run(boot, files=files).splitlines() == expected
    assert len(set(expected)) > 8
