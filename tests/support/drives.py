"""Stand-ins for a board's drives, its compiler and the download sites."""

import os
import re
import shutil
import struct
import subprocess
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import psutil
import pytest
from click.testing import CliRunner
from pocketwell.build import downloads
from pocketwell.build.boards import LAYOUTS
from pocketwell.cli import cli
from pocketwell.common import cache
from pocketwell.flash.volume import Listing, Volume, parents

from support.programs import needed

RP2040, RP2350 = 0xE48BFF56, 0xE48BFF59
FAMILIES = {"RP2040": RP2040, "RP2350": RP2350}
FIRMWARE = "/firmware/{0}/en_US/adafruit-circuitpython-{0}-en_US-10.2.1.uf2"
_FAT_NEEDS = "a FAT image needs dosfstools and mtools"
needs_sh = pytest.mark.skipif(os.name != "posix", reason="the stand-in compiler is a shell script")


def pocketwell(*arguments, typed=None):
    return CliRunner().invoke(cli, list(map(str, arguments)), input=typed, catch_exceptions=False)


def refusal(*arguments):
    """The one line with which a command refuses."""
    result = pocketwell(*arguments)
    assert result.exit_code == 1, result.output
    (line,) = result.stderr.splitlines()
    return line


def fill(root, files):
    root.mkdir(parents=True, exist_ok=True)
    for path, data in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(data)
    return root


def contents(root):
    files = (path for path in root.rglob("*") if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in files}


def boot_out(version="10.2.1", board="raspberry_pi_pico", chip="rp2040"):
    return (
        f"Adafruit CircuitPython {version} on 2026-05-12; Raspberry Pi Pico with {chip}\r\n"
        f"Board ID:{board}\r\nUID:E6614C311B123456\r\n"
    ).encode()


def circuitpy(root, device="pico-oled", **board):
    """A folder like the drive that CircuitPython formats, on which a device has been chosen."""
    fill(root, {"pocketwell-device.txt": f"{device}\n".encode()} if device else {})
    hello = b'print("Hello World!")\n'
    fill(root, {"boot_out.txt": boot_out(**board), "code.py": hello, "settings.toml": b""})
    (root / "lib").mkdir(exist_ok=True)
    return root


def bootloader_drive(root, board_id="RPI-RP2"):
    info = f"UF2 Bootloader v3.0\nModel: Raspberry Pi RP2\nBoard-ID: {board_id}\n"
    return fill(root, {"INFO_UF2.TXT": info.encode()})


def uf2_block(payload, number, total, family, address=None):
    address = address or 0x10000000 + 256 * number
    words = (0x0A324655, 0x9E5D5157, 0x2000, address, 256, number, total, family)
    return struct.pack("<8I476sI", *words, payload, 0x0AB16F30)


def uf2_image(family=RP2040, banner="Adafruit CircuitPython 10.2.1 on 2026-05-12"):
    """Four blocks, with the banner across the end of the first."""
    flash = bytes(240) + banner.encode()
    return b"".join(uf2_block(flash[256 * n : 256 * n + 256], n, 4, family) for n in range(4))


def stock_image(board):
    """A stand-in for a board's CircuitPython, which names it as the real one does."""
    chip = LAYOUTS[board].chip if board in LAYOUTS else "RP2040"
    return uf2_image(FAMILIES[chip], f"Adafruit CircuitPython 10.2.1 on 2026-05-12\0{board}\0")


def compiler_script(header="C\\006"):
    """An mpy-cross that puts a header before the source, and logs its runs beside itself."""
    return f'#!/bin/sh\necho "$2" >>"$0.log"\nprintf \'{header}\' | cat - "$5" >"$4"\n'.encode()


def program(path, script):
    path.write_bytes(script)
    path.chmod(0o755)
    return path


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


class FatImage(Volume):
    """A FAT12 image like the Pico's drive, worked through mtools since mounting needs root."""

    @classmethod
    def format(cls, path, files, cluster=512, kilobytes=1024):
        mkfs = needed("mkfs.fat", _FAT_NEEDS)
        needed("mcopy", _FAT_NEEDS)
        layout = ["-F", "12", "-f", "1", "-r", "512", "-s", str(cluster // 512), "-n", "CIRCUITPY"]
        subprocess.run([mkfs, "-C", *layout, path, str(kilobytes)], check=True, capture_output=True)
        image = cls(path)
        for folder in sorted({folder for name in files for folder in parents(name)}):
            image.make_folder(folder)
        for name, data in files.items():
            image.write(name, data)
        return image

    @classmethod
    def of(cls, path, image, sectors):
        """A volume that starts with these bytes. Its free clusters hold rubbish."""
        needed("mcopy", _FAT_NEEDS)
        path.write_bytes(image.ljust(512 * sectors, b"\xa5"))
        return cls(path)

    _unpacked = None

    def _run(self, tool, *arguments, data=None):
        done = subprocess.run(
            [tool, "-i", self.root, *arguments],
            input=data,
            capture_output=True,
            env=os.environ | {"MTOOLS_SKIP_CHECK": "1"},
            start_new_session=True,  # With no terminal it cannot stop to ask a question.
        )
        if done.returncode:
            raise OSError(0, f"{tool}: {done.stderr.decode()}")
        return done.stdout

    def _change(self, *command, data=None):
        self._unpacked = None
        self._run(*command, data=data)

    def unpacked(self):
        """The image's files in a real folder, which is made again after any change."""
        if not self._unpacked:
            self._unpacked = self.root.with_suffix(".files")
            shutil.rmtree(self._unpacked, ignore_errors=True)
            self._unpacked.mkdir()
            self._run("mcopy", "-s", "::/*", self._unpacked)
            self._files = {path.lower(): data for path, data in contents(self._unpacked).items()}
        return self._unpacked

    def contents(self):
        """The files, with their names in lower case since FAT does not tell cases apart."""
        self.unpacked()
        return self._files

    def check(self):
        fsck = needed("fsck.fat", _FAT_NEEDS)
        done = subprocess.run([fsck, "-n", self.root], capture_output=True, text=True)
        assert done.returncode == 0, done.stdout

    def listing(self) -> Listing:
        return Volume(self.unpacked()).listing()

    def read(self, path):
        if self._unpacked:
            return self._files.get(path.lower())
        try:
            return self._run("mtype", f"::/{path}")
        except OSError:
            return None

    def free(self):
        return int(re.search(rb"([\d ]+) bytes free", self._run("mdir"))[1].replace(b" ", b""))

    def cluster(self):
        return 512 * self.root.read_bytes()[13]

    def write(self, path, data):
        self._change("mcopy", "-o", "-", f"::/{path}", data=data)

    def rename(self, path, target):
        self._change("mmove", "-D", "o", f"::/{path}", f"::/{target}")

    def make_folder(self, path):
        if path.lower() not in map(str.lower, self._folders()):
            self._change("mmd", f"::/{path}")

    def _folders(self):
        try:
            lines = self._run("mdir", "-/", "-b").decode().splitlines()
        except OSError:  # The image is empty.
            return []
        return [line[3:-1] for line in lines if line.endswith("/")]

    def sync(self):
        """mtools has written everything already."""

    def remove(self, path):
        self._change("mdel", f"::/{path}")

    def remove_folder(self, path):
        self._change("mrd", f"::/{path}")
