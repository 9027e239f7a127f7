"""POCKETWELL_BROWSER is chromium, firefox, or slow for a Chromium with a slowed processor."""

import shutil
from contextlib import ExitStack, closing
from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

from support.programs import needed
from support.runtimes.browser import (
    BROWSER,
    DESKTOP,
    DOWNLOADS,
    TIME_ZONE,
    Tab,
    TouchTab,
    repeatable,
    served,
)

TIMEOUT_MS = 60_000
SLOWED_TIMES = 4
# Playwright turns off most of Firefox's own requests. With no DNS, the rest cannot be made either.
FIREFOX_OFFLINE = {
    "network.proxy.type": 0,
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "dom.push.connection.enabled": False,
}
# Firefox has one kind of pointer for all of its tabs. 1 is a coarse one.
FIREFOX_TOUCH = {"ui.primaryPointerCapabilities": 1, "ui.allPointerCapabilities": 1}


def launch(playwright, touch):
    why = "the page is tried in a real browser"
    if BROWSER == "firefox":
        # This channel drives a stock Firefox through WebDriver BiDi.
        return playwright.firefox.launch(
            channel="moz-firefox",
            executable_path=shutil.which("firefox-esr") or needed("firefox", why),
            downloads_path=DOWNLOADS.name,
            firefox_user_prefs=FIREFOX_OFFLINE | (FIREFOX_TOUCH if touch else {}),
        )
    # Debian's headless shell is Chromium without its toolbars, which cost more than the page does.
    path = shutil.which("chromium-headless-shell") or needed("chromium", why)
    return playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])


@pytest.fixture(scope="module")
def browser_for():
    """Gives the browser for a tab with or without touch."""
    expect.set_options(timeout=TIMEOUT_MS)
    with sync_playwright() as playwright, ExitStack() as launched:
        launch_once = cache(
            lambda touch: launched.enter_context(closing(launch(playwright, touch)))
        )
        yield lambda touch: launch_once(touch and BROWSER == "firefox")


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    with served(tmp_path_factory.mktemp("host")) as address:
        yield address


@pytest.fixture
def visit(browser_for, address):
    """Opens the site in a new profile, or `beside` another tab, and waits for its first screen.

    `before` is a script that runs before the page's own. With a `seed` of None, time is real.
    """
    tabs = []

    def open_tab(link="", *, seed=0, model=None, beside=None, before="", starts=True, **options):
        site = options.pop("site", address)
        options = DESKTOP | {"service_workers": "block", "timezone_id": TIME_ZONE} | options
        touch = options.get("has_touch", False)
        context = beside.page.context if beside else browser_for(touch).new_context(**options)
        context.set_default_timeout(TIMEOUT_MS)
        tab = (TouchTab if touch else Tab)(context.new_page())
        tabs.append(tab)
        if BROWSER == "slow":
            devtools = context.new_cdp_session(tab.page)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED_TIMES})
        if seed is not None:
            tab.page.add_init_script(repeatable(seed))
        if model:
            tab.page.add_init_script(
                f"if (location.host) localStorage['pocketwell.model'] = '{model}'"
            )
        tab.page.add_init_script(before)
        tab.page.goto(site + link)
        if starts:
            tab.reaches()
        return tab

    yield open_tab
    for tab in tabs:
        tab.page.context.close()
    assert [error for tab in tabs for error in tab.errors] == []
