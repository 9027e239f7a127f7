"""Fetches CircuitPython and its compiler. Only a file that passed its check stays in the cache."""

import http.client
import os
import platform
import ssl
import time
import urllib.error
import urllib.request
from collections.abc import Callable
from pathlib import Path

import truststore

from ..common import cache
from ..common.errors import UserError
from . import uf2
from .compiler import Compiler

#: The release that a UF2 holds, and that a board in bootloader mode is given.
PINNED = "10.2.1"
FIRMWARE_SITE = "https://downloads.circuitpython.org/bin"
COMPILER_SITE = "https://adafruit-circuit-python.s3.amazonaws.com/bin/mpy-cross"

_RASPBIAN = "linux-raspbian/mpy-cross-linux-raspbian-{}.static-raspbian"
_WINDOWS = "windows/mpy-cross-windows-{}.static.exe"
_COMPILERS = {
    ("Linux", "x86_64"): "linux-amd64/mpy-cross-linux-amd64-{}.static",
    ("Linux", "aarch64"): "linux-aarch64/mpy-cross-linux-aarch64-{}.static-aarch64",
    ("Linux", "armv6l"): _RASPBIAN,
    ("Linux", "armv7l"): _RASPBIAN,
    ("Linux", "armv8l"): _RASPBIAN,
    ("Darwin", "arm64"): "macos/mpy-cross-macos-{}-arm64",
    # The last release for an Intel Mac. Every board that we support loads what it writes.
    ("Darwin", "x86_64"): "macos/mpy-cross-macos-10.0.3-universal",
    ("Windows", "AMD64"): _WINDOWS,
    ("Windows", "ARM64"): _WINDOWS,  # Windows 11 on Arm runs x64 programs.
}
_LIMIT = 16 * 1024 * 1024
_SILENCE_SECONDS = 15
_TOTAL_SECONDS = 300


def circuitpython(
    board: str,
    chip: str,
    offline: bool,
    advice: str = "download it yourself and give it with --uf2",
) -> bytes:
    """The pinned release for a board. `advice` says what to do if it cannot be had."""
    url = f"{FIRMWARE_SITE}/{board}/en_US/adafruit-circuitpython-{board}-en_US-{PINNED}.uf2"
    path = _fetch(url, lambda path: uf2.check(uf2.read(path), chip, url), offline, advice)
    return uf2.read(path)


def mpy_cross(version: str, offline: bool) -> Path:
    """The compiler of a CircuitPython release, for this computer."""
    advice = "give CircuitPython's mpy-cross with --mpy-cross"
    computer = platform.system(), platform.machine()
    if computer not in _COMPILERS:
        raise UserError(f"no mpy-cross download is known for {' '.join(computer)}; {advice}")
    url = f"{COMPILER_SITE}/{_COMPILERS[computer].format(version)}"
    return _fetch(url, Compiler, offline, advice)


def _fetch(url: str, check: Callable[[Path], object], offline: bool, advice: str) -> Path:
    path = cache.folder() / "downloads" / url.rpartition("/")[2]
    if os.path.isfile(path):
        try:
            check(path)
        except UserError:
            pass  # It was damaged in the cache.
        else:
            return path
    if offline:
        raise UserError(f"{path.name} is not in the cache and --offline is set; {advice}")
    try:
        cache.store(path, _download(url), executable=True)
    except (OSError, http.client.HTTPException) as error:
        raise UserError(
            f"{url} could not be fetched ({_cause(error)}); try again, or {advice}"
        ) from None
    try:
        check(path)
    except UserError:
        path.unlink()
        raise UserError(f"{url} sent a wrong or damaged file; try again, or {advice}") from None
    return path


def _download(url: str) -> bytes:
    deadline = time.monotonic() + _TOTAL_SECONDS
    request = urllib.request.Request(url, headers={"User-Agent": "pocketwell"})
    data = bytearray()
    # python.org's Python for macOS has no root certificates of its own, so use the system's.
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    with urllib.request.urlopen(request, timeout=_SILENCE_SECONDS, context=context) as response:
        while len(data) + (response.length or 0) <= _LIMIT:
            if time.monotonic() > deadline:
                raise OSError(f"it took over {_TOTAL_SECONDS} s")
            if chunk := response.read1(65536):
                data += chunk
            elif response.length:
                raise OSError("it was cut short")
            else:
                return bytes(data)
    raise OSError(f"it is over the limit of {_LIMIT >> 20} MB")


def _cause(error: object) -> str:
    if isinstance(error, urllib.error.HTTPError):
        error.close()
        return f"HTTP {error.code}"
    if isinstance(error, urllib.error.URLError):
        error = error.reason
    return " ".join(str(getattr(error, "strerror", None) or error).split())[:120]
