"""The page's saves: reloads, files, other tabs, and storage that does not work."""

import base64
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.runtimes import browser
from support.runtimes.browser import twin

BLOCKED = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied", "SecurityError"); },
});"""
FULL = """Storage.prototype.setItem = () => {
  throw new DOMException("It is full", "QuotaExceededError");
};"""

FILL = """for (let size = 1 << 23; size; size >>= 1) {
  try { localStorage.setItem(size, "x".repeat(size)); } catch {}
}"""
BLANK = b"\xff" * 4096
RELEASED_SAVES = Path(__file__).parents[2] / "console/core/saves"


def stored(tab):
    """The browser's saves, and then those that are set aside."""
    texts = tab.page.evaluate(
        "Object.keys(localStorage).filter((key) => /^pocketwell.(earlier-)?saves/.test(key))"
        ".sort().reverse().map((key) => localStorage[key])"
    )
    return [base64.b64decode(text) for text in texts]


def answer(tab, agreed):
    """Answer the browser's next question. Returns a list that then has its text."""
    questions = []

    def on_dialog(dialog):
        questions.append(dialog.message)
        (dialog.accept if agreed else dialog.dismiss)()

    tab.page.once("dialog", on_dialog)
    return questions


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
    tab.upload("blank.bin", BLANK)
    tab.swap(1)
    assert tab.download() == own
    tab.swap()
    assert tab.download() == squares_saves

    questions = answer(tab, True)
    tab.open_sheet()
    tab.page.get_by_role("button", name="Delete").click()
    assert "Delete the runs, records and settings" in questions[0]
    assert stored(tab) == [squares_saves]


def test_the_saves_of_every_version_upload_in_play_and_at_the_menu(visit):
    """The check of an upload runs firmware code, of which the boot and play have freed some."""
    tab = visit()
    play(tab)
    for version in (3, 2, 1):
        saves = (RELEASED_SAVES / f"version-{version}.bin").read_bytes()
        tab.upload(f"version-{version}.bin", saves)
        expect(tab.notices.first).to_contain_text(f"Loaded version-{version}.bin")
        assert tab.shows(twin(nvm=saves))


def test_with_no_room_an_upload_asks_first_and_promises_no_undo(visit, squares_saves):
    tab = visit()
    play(tab)
    own = tab.download()
    tab.page.evaluate(FILL)
    for agreed, notice, saves in (
        (False, "Your saves are unchanged.", own),
        (True, "Loaded mine.bin.", squares_saves),
    ):
        questions = answer(tab, agreed)
        tab.upload("mine.bin", squares_saves)
        assert "their runs, records and settings are deleted" in questions[0]
        expect(tab.notices.first).to_have_text(notice)
        assert stored(tab) == [saves]


def test_no_sequence_of_uploads_swaps_and_tabs_loses_a_move_without_agreement(visit):
    tab = visit(before=Path(browser.__file__).with_name("save-sequences.js").read_text())
    assert tab.page.evaluate("findLostSaves(100, 30)") is None


def test_a_swap_in_a_stopped_tab_keeps_what_the_other_tab_played(visit, squares_saves):
    first = visit()
    play(first)
    own = first.download()
    first.upload("mine.bin", squares_saves)
    second = visit(beside=first)
    second.swap()
    second.tap("drop", "drop")
    second.wait(2000)  # The count-in.
    second.tap("drop")
    second.wait(500)
    second.tap("pause")
    played_on = second.download()
    assert played_on != own
    first.page.bring_to_front()
    expect(first.page.locator("#halt")).to_contain_text("saved in another tab")
    first.page.wait_for_function(
        "(text) => localStorage['pocketwell.saves'] === text",
        arg=base64.b64encode(played_on).decode(),
        polling=20,
    )
    first.swap()
    assert stored(first) == [squares_saves, played_on]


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
    assert not tab.page.evaluate("dispatchEvent(new Event('beforeunload', { cancelable: true }))")


@pytest.mark.parametrize(
    ("vendor", "granted", "risk"),
    [
        ("", "true", "keeps them until you clear"),
        ("", "false", "may delete the saves"),
        ("Apple Computer, Inc.", "true", "Safari deletes the saves after seven days"),
    ],
)
def test_it_asks_for_lasting_storage_outside_play_and_names_a_risk(visit, vendor, granted, risk):
    tab = visit(
        before=f"""Object.defineProperty(navigator, "vendor", {{ value: "{vendor}" }});
        Object.assign(navigator.storage ?? {{}}, {{
          persist: async () => window.granted = {granted},
          persisted: async () => Boolean(window.granted),
        }});"""
    )
    play(tab)
    assert tab.page.evaluate("window.granted") is None
    tab.tap("pause")
    expect(tab.page.locator("#risk")).to_contain_text(risk)
    assert [risk in text for text in tab.notices.all_text_contents()] == [True] * ("delete" in risk)
