"""A computer whose downloads come from a server on loopback."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import psutil
from pocketwell.build import downloads
from pocketwell.build.boards import LAYOUTS
from pocketwell.common import cache

from support.install.drives import compiler_script, stock_image

FIRMWARE = "/firmware/{0}/en_US/adafruit-circuitpython-{0}-en_US-10.2.1.uf2"


class _Site(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        page = self.server.pages.get(self.path)
        if page is None:
            self.send_error(404)
        elif callable(page):
            page(self)
        else:
            self.answer(page, len(page))

    def answer(self, body, length):
        self.send_response(200)
        self.send_header("Content-Length", str(length))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class _Sites(HTTPServer):
    def publish_circuitpython(self):
        """Serve a stand-in for every board's image, and for the compiler."""
        self.pages |= {FIRMWARE.format(board): stock_image(board) for board in LAYOUTS}
        self.pages["/compiler/linux-amd64/mpy-cross-linux-amd64-10.2.1.static"] = compiler_script()


@contextmanager
def computer(monkeypatch, folder):
    """A Linux computer with an empty cache, whose download sites are a server on loopback.

    It sees only the drives in `mounts`, so that no test can flash a board that is plugged in.
    """
    with _Sites(("127.0.0.1", 0), _Site) as site:
        site.pages, site.requests, site.mounts = {}, [], {}
        address = f"http://127.0.0.1:{site.server_port}"
        monkeypatch.setenv("no_proxy", "*")
        monkeypatch.setattr(downloads, "FIRMWARE_SITE", f"{address}/firmware")
        monkeypatch.setattr(downloads, "COMPILER_SITE", f"{address}/compiler")
        linux = SimpleNamespace(system=lambda: "Linux", machine=lambda: "x86_64")
        monkeypatch.setattr(downloads, "platform", linux)
        monkeypatch.setattr(cache, "folder", lambda: folder / "cache")
        monkeypatch.setattr(
            psutil,
            "disk_partitions",
            lambda all: [
                SimpleNamespace(mountpoint=str(root), fstype=kind)
                for root, kind in site.mounts.items()
            ],
        )
        threading.Thread(target=site.serve_forever, args=[0.005], daemon=True).start()
        try:
            yield site
        finally:
            site.shutdown()
