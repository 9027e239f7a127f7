"""The page's saves: reloads, files, other tabs, and storage that does not work."""

import pytest
from playwright.sync_api import expect

from support.browser import twin

BLOCKED = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied", "SecurityError"); },
});"""
FULL = """Storage.prototype.setItem = () => {
  throw new DOMException("It is full", "QuotaExceededError");
};"""


def play(handheld):
    """Start Fusegrain, and lock a pair."""
    handheld.tap("drop", "drop", "left", "drop")
    handheld.wait(500)


@pytest.fixture(scope="module")
def squares_saves():
    with twin() as h:
        h.tap("down")
        play(h)
        return bytes(h.nvm.data)


def test_a_run_survives_a_reload_and_the_switch_to_the_oled(visit):
    tab, shim = visit(), twin()
    for handheld in (tab, shim):
        play(handheld)
    saves = bytes(shim.nvm.data)
    tab.reload()
    assert tab.shows(twin(nvm=saves))
    tab.page.get_by_role("switch").click()
    assert tab.shows(twin("oled", nvm=saves))
    tab.reload()
    assert tab.shows(twin("oled", nvm=saves))
    assert tab.download() == saves


def test_an_upload_replaces_the_saves_and_a_wrong_file_loses_nothing(visit, squares_saves):
    tab = visit()
    play(tab)
    own = tab.download()
    damaged = bytearray(squares_saves)
    damaged[2000] = 0
    for name, data, fault in (
        ("<b>photo.png", bytes(70_000), "has 70,000 bytes, and a save file has 4,096"),
        ("notes.txt", b"text" * 1024, "holds no Pocketwell saves"),
        ("worn.bin", bytes(damaged), "is damaged"),
    ):
        tab.upload(name, data)
        expect(tab.notices).to_contain_text(f"{name} {fault}")
    assert tab.download() == own

    tab.upload("mine.bin", squares_saves)
    expect(tab.notices).to_contain_text("Loaded mine.bin")
    tab.reload()
    assert tab.shows(twin(nvm=squares_saves))
    tab.page.get_by_label("Keys and saves").click()
    tab.page.get_by_role("button", name="Swap").click()
    assert tab.download() == own


def test_a_tab_stops_when_another_has_saved(visit):
    first = visit()
    second = visit(beside=first)
    play(second)
    saves = second.download()
    expect(first.page.locator("#halt")).to_contain_text("saved in another tab")
    first.tap("down")
    play(first)
    first.page.get_by_role("button", name="Play here").click()
    assert first.shows(twin(nvm=saves))
    assert first.download() == saves


def test_a_tab_that_missed_the_news_does_not_overwrite(visit):
    tab = visit()
    # A tab hears of no write of its own, just as it hears of none while it is frozen.
    tab.page.evaluate("localStorage.setItem('pocketwell.saves', 'from another tab')")
    play(tab)
    expect(tab.page.locator("#halt")).to_contain_text("saved in another tab")
    tab.page.get_by_role("button", name="Play here").click()
    expect(tab.notices).to_contain_text("cannot be read")
    assert tab.page.evaluate("localStorage['pocketwell.unreadable-saves']") == "from another tab"


@pytest.mark.parametrize("fault", [BLOCKED, FULL], ids=["blocked", "full"])
def test_without_storage_it_says_so_and_plays_on(visit, fault):
    tab, shim = visit(before=fault), twin()
    expect(tab.notices).to_contain_text("storage is blocked or full")
    tab.page.get_by_role("button", name="Close").click()
    for handheld in (tab, shim):
        play(handheld)
        handheld.tap("pause")
    tab.page.get_by_role("switch").click()
    assert tab.download() == shim.nvm.data
