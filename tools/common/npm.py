"""Fetches pinned npm packages into the cache folder, once."""

import hashlib
import json
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from . import cache
from .errors import UserError

_INSTALL_SECONDS = 120


def installed(package_json: Path, user: str) -> Path:
    """A folder whose node_modules has the file's dependencies. Messages say that `user` asked."""
    package = package_json.read_bytes()
    home = cache.folder() / "npm" / digest(package)
    with locked(home):
        if not (home / "installed").exists():
            cache.store(home / "package.json", package)
            _install(home, ", ".join(json.loads(package)["dependencies"]), user)
            cache.store(home / "installed", b"")
    return home


@contextmanager
def locked(home: Path) -> Iterator[None]:
    """Keep other processes from a folder of the cache while it is written."""
    try:
        home.mkdir(parents=True, exist_ok=True)
        with FileLock(home / "lock"):
            yield
    except OSError as error:
        raise UserError(f"{home} cannot be written ({error.strerror}); make it writable") from None


def program(name: str, user: str) -> str:
    if not (found := shutil.which(name)):
        raise UserError(f"{user} needs {name}, which is not on PATH; install Node.js 18 or later")
    return found


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def cause(stderr: bytes) -> str:
    """The line in which Node.js or npm says what went wrong."""
    lines = stderr.decode(errors="replace").splitlines()
    return next((line.strip() for line in lines if "err" in line.lower()), "it gave no reason")


def _install(folder: Path, names: str, user: str) -> None:
    advice = f"{user}'s first use needs the network"
    try:
        done = subprocess.run(
            [program("npm", user), "install", "--ignore-scripts", "--no-audit", "--no-fund"],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_INSTALL_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise UserError(f"npm took over {_INSTALL_SECONDS} s to get {names}; {advice}") from None
    if done.returncode:
        raise UserError(f"npm could not install {names} ({cause(done.stderr)}); {advice}")
