"""Installs the Node side in the cache folder on first use, starts it, and talks to it."""

import atexit
import functools
import json
import os
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import Any

from ..common import cache, npm
from ..common.errors import UserError

_SOURCES = Path(__file__).with_name("node")
_USER = "the emulator"


class Process:
    """A Node.js process, which emulates one board after another with the same CircuitPython.

    It is far quicker once Node.js has optimised its code, so a few are kept for later boards.
    """

    _spare: list["Process"] = []  # noqa: RUF012
    _spare_lock = Lock()

    def __init__(self, node: str, key: str) -> None:
        self._key = key
        #: The file in which it keeps its translations of this CircuitPython.
        self.translations = installed() / f"{key}.translations"
        self._in_step = True
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115 (it lasts until `close`)
        self._node = subprocess.Popen(
            [node, "--wasm-lazy-compilation", installed() / "main.mjs"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
        )

    @classmethod
    def acquire(cls, code: bytes) -> "Process":
        """One for boards that run this code."""
        node, key = npm.program("node", _USER), npm.digest(code)
        with cls._spare_lock:
            for process in cls._spare:
                if process._key == key:
                    cls._spare.remove(process)
                    return process
        return cls(node, key)

    def release(self) -> None:
        if not self._in_step:
            self.close()
            return
        with self._spare_lock:
            self._spare.insert(0, self)
            if len(self._spare) > max(2, os.cpu_count() or 0):
                self._spare.pop().close()

    def ask(self, op: str, **arguments: object) -> dict[str, Any]:
        assert self._node.stdin and self._node.stdout
        self._in_step = False
        with suppress(OSError):
            self._node.stdin.write(json.dumps({"op": op, **arguments}).encode() + b"\n")
            self._node.stdin.flush()
        if not (line := self._node.stdout.readline()):
            self._errors.seek(0)
            cause = npm.cause(self._errors.read())
            raise UserError(f"the emulator stopped ({cause}); it needs Node.js 18 or later")
        self._in_step = True
        reply: dict[str, Any] = json.loads(line)
        return reply

    def close(self) -> None:
        self._node.kill()
        with suppress(OSError), self._node, self._errors:
            pass


@atexit.register
def _close_spares() -> None:
    while Process._spare:
        Process._spare.pop().close()


@functools.cache
def installed() -> Path:
    """A copy of our modules in the cache, below the node_modules that they import from."""
    paths = sorted(_SOURCES.rglob("*.mjs"))
    modules = {path.relative_to(_SOURCES): path.read_bytes() for path in paths}
    home = npm.installed(_SOURCES / "package.json", _USER)
    copy = home / npm.digest(b"".join(modules.values()))
    with npm.locked(home):
        for name, source in modules.items():
            if not (copy / name).exists():
                cache.store(copy / name, source)
    return copy
