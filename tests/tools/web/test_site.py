"""`pocketwell web`, and its site on a host."""

import io
import json
import os
import signal
import subprocess
import sys
import time
from functools import partial
from urllib.request import ProxyHandler, build_opener
from zipfile import ZipFile

import pytest
from PIL import Image
from playwright.sync_api import expect
from pocketwell.models.devices import DEVICES
from pocketwell.release import packages
from pocketwell.web import server, site

from support.command import pocketwell
from support.install import download_sites
from support.install.drives import contents, needs_sh
from support.runtimes.browser import BROWSER, IN_A_NAMED_BROWSER, served, site_files

pytestmark = IN_A_NAMED_BROWSER


@pytest.fixture
def web(monkeypatch):
    built = site_files()
    monkeypatch.setattr(site, "files", lambda: built)
    return partial(pocketwell, "web")


def test_it_writes_a_new_folder_or_an_earlier_site_and_no_other(web, tmp_path):
    folder = tmp_path / "new" / "site"
    assert web(folder).exit_code == 0
    (folder / "CNAME").write_text("mine")
    assert web(folder).exit_code == 0
    assert contents(folder) == site_files() | {"CNAME": b"mine"}
    for other, cause in (
        (folder.parent, "not an earlier site"),
        (folder / "CNAME", "cannot be"),
    ):
        result = web(other)
        assert (result.exit_code, cause in result.stderr) == (1, True)
    assert [path.name for path in folder.parent.iterdir()] == ["site"]


def test_a_wrong_argument_or_a_busy_port_is_named(web, tmp_path):
    assert web().exit_code == web(tmp_path, "--port", 1).exit_code == 2
    with server.listen(tmp_path, 0) as other:
        result = web("--serve", "--port", other.server_port)
        assert result.exit_code == 1
        assert f"port {other.server_port} cannot be used" in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="it sends SIGINT")
def test_it_serves_this_computer_until_it_is_interrupted(tmp_path):
    expected = site_files()["index.html"]
    command = [sys.executable, "-P", "-m", "pocketwell", "web", "--serve", "--port", "0"]
    # A child inherits an ignored Ctrl-C, as in a background job, but not a handler.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = process.stdout.readline().split()[2]
            assert address.startswith("http://127.0.0.1:")
            assert build_opener(ProxyHandler({})).open(address).read() == expected
        finally:
            process.send_signal(signal.SIGINT)
    assert (process.returncode, list(tmp_path.iterdir())) == (0, [])


def test_the_site_names_the_licence_of_all_that_it_carries():
    text = site_files()["licences.txt"].decode()
    for words in (
        "Pocketwell contributors",
        "MicroPython",
        "PERMISSION & CONDITIONS",
        "Open Font License",
        "Adafruit",
    ):
        assert words in text


def test_it_asks_only_its_own_folder_takes_updates_and_works_without_its_host(visit, tmp_path):
    with served(tmp_path) as address:
        tab = visit(site=address, service_workers="allow")
        asked = tab.page.evaluate("performance.getEntriesByType('resource').map((r) => r.name)")
        assert len(asked) > 10
        assert all(url.startswith(address) for url in asked)
        tab.page.wait_for_selector("#offline:not([hidden])", state="attached")

        for name, old in (("index.html", b"<title>"), ("service-worker.js", b'"version": "')):
            (path,) = tmp_path.rglob(name)
            path.write_bytes(path.read_bytes().replace(old, old + b"Newer "))
            os.utime(path, (time.time() + 60,) * 2)  # The server dates files to the second.
        tab.page.reload()
        expect(tab.page).to_have_title("Newer Pocketwell")
        tab.reaches()
    if BROWSER != "firefox":
        tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    assert visit("?game=squares", site=address, beside=tab).screen == "ready"


def test_one_visit_refills_a_cache_that_another_page_has_deleted(visit, tmp_path):
    with served(tmp_path) as address:
        tab = visit(site=address, service_workers="allow")
        tab.page.wait_for_selector("#offline:not([hidden])", state="attached")
        tab.page.evaluate(
            "async () => { for (const n of await caches.keys()) await caches.delete(n) }"
        )
        tab.reload()
        tab.page.wait_for_selector("#offline:not([hidden])", state="attached")
        kept = "async () => (await (await caches.open((await caches.keys())[0])).keys()).length"
        assert tab.page.evaluate(kept) == len(site_files()) - 1


def test_the_manifest_makes_an_app_of_the_site():
    manifest = json.loads(site_files()["manifest.json"])
    assert (manifest["start_url"], manifest["display"]) == ("./", "standalone")
    for icon, side in zip(manifest["icons"], (192, 512), strict=True):
        assert icon["sizes"] == f"{side}x{side}"
        assert Image.open(io.BytesIO(site_files()[icon["src"]])).size == (side, side)


def test_what_cannot_start_says_why_in_plain_words(visit, tmp_path):
    def says(words, **options):
        tab = visit(starts=False, **options)
        expect(tab.page.locator("#halt-text")).to_contain_text(words)
        expect(tab.page.locator("#halt")).to_contain_text("Firefox 121 or Safari 16.4")
        tab.forgive()

    says("too old", before="delete window.DecompressionStream")
    says("no WebAssembly", before="delete window.WebAssembly")
    with served(tmp_path) as address:
        (runtime,) = tmp_path.rglob("*.wasm")
        runtime.write_bytes(runtime.read_bytes()[:1000])
        says("could not be loaded", site=address)


@needs_sh
@pytest.mark.usefixtures("web")
def test_each_device_and_board_is_offered_its_own_file_of_a_release(visit, monkeypatch, tmp_path):
    with served(tmp_path) as address:
        (home,) = tmp_path.rglob("index.html")
        monkeypatch.setattr(packages, "drive", lambda _, device, *__: {"name": device.encode()})
        with download_sites.computer(monkeypatch, tmp_path) as computer:
            computer.publish_circuitpython()
            assert pocketwell("release", home.parent).exit_code == 0
        page = visit("#handheld", site=address).page
        link = page.locator("#get-uf2")
        for name, device in DEVICES.items():
            page.get_by_text(device.title).first.click()
            picos = len(device.board_ids) > 1
            assert link.is_visible() != picos  # No board is chosen for the player.
            if picos:
                page.get_by_text("Pico 2 W", exact=True).click()
            file = f"pocketwell-{name}-{device.board_ids[-1]}.uf2"
            expect(link).to_have_attribute("href", f"downloads/{file}")
            links = page.eval_on_selector_all("#steps a", "(all) => all.map((a) => a.href)")
            paths = [home.parent / href.removeprefix(address) for href in links]
            assert [path.is_file() for path in paths] == [True] * 4
            assert ZipFile(io.BytesIO(paths[1].read_bytes())).read("name") == name.encode()
            expect(page.locator("#steps")).to_contain_text(f"hold {device.boot_button}")
            assert page.locator("#rivals-warning").is_visible() == picos
            expect(page.locator("#chosen-picture")).to_have_attribute("src", f"devices/{name}.svg")
        expect(page.locator("#steps")).to_contain_text("not been tried on a physical device")
        drawn = "(pictures) => pictures.filter((picture) => picture.naturalWidth).length"
        assert page.eval_on_selector_all("#device-cards img", drawn) == len(DEVICES)


def test_a_site_with_no_downloads_gives_the_command_that_makes_the_file(visit):
    tab = visit()
    tab.page.get_by_role("button", name="Put it on a handheld").click()
    tab.page.get_by_text("PicoSystem").click()
    expect(tab.page.locator("#command")).to_have_text(
        "pocketwell uf2 pocketwell.uf2 --device picosystem --board pimoroni_picosystem"
    )
    expect(tab.page.get_by_text("has no download")).to_be_visible()
    expect(tab.page.get_by_text("replaces every file")).to_be_visible()
    expect(tab.page.locator("#get-uf2")).to_be_hidden()
    tab.forgive("404")  # The list of downloads.
