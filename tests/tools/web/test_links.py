"""The page's links, and the challenges that they carry."""

from datetime import datetime
from urllib.parse import quote

from playwright.sync_api import expect

from support import menus
from support.browser import Pair, twin


def test_the_daily_offers_today_and_its_result_links_back_to_it(visit, address):
    permissions = ["clipboard-read", "clipboard-write"]
    pair = Pair(visit(permissions=permissions), twin())
    menus.start(pair, "Fusegrain", "Daily")
    pair.tap("drop")
    pair.wait(500)
    menus.bank(pair)
    pair.tab.page.get_by_role("button", name="Copy result").click()
    expect(pair.tab.notices).to_contain_text("Copied")
    assert pair.tab.page.evaluate("navigator.clipboard.readText()") == (
        "Pocketwell Fusegrain Daily Pairs 2026-09-07: 0 points, 1 piece "
        f"{address}#game=fusegrain&date=2026-09-07"
    )


def test_a_link_opens_a_daily_and_a_bad_one_opens_the_home_menu(visit, address):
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
        tab.page.goto(f"{address}#game={quote(game)}&date={quote(date)}")
        expect(tab.notices).to_contain_text(f"“{f'{game} {date}'.strip()}” leads nowhere: {cause}")
        tab.wait(50)
        assert tab.screen == "home"
