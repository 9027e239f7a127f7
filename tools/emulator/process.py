"""Installs the Node side in the cache folder on first use, starts it, and talks to it."""

import functools
import json
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..common import cache, npm
from ..common.errors import UserError

_SOURCES = Path(__file__).with_name("node")
_USER = "the emulator"


class Process:
    """The Node.js process that emulates the chip."""

    def __init__(self) -> None:
        node = npm.program("node", _USER)
        main = installed() / "main.mjs"
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115 (it lasts until `close`)
        self._node = subprocess.Popen(
            [node, main], stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self._errors
        )

    def ask(self, op: str, **arguments: object) -> dict[str, Any]:
        assert self._node.stdin and self._node.stdout
        with suppress(OSError):
            self._node.stdin.write(json.dumps({"op": op, **arguments}).encode() + b"\n")
            self._node.stdin.flush()
        if not (line := self._node.stdout.readline()):
            self._errors.seek(0)
            cause = npm.cause(self._errors.read())
            raise UserError(f"the emulator stopped ({cause}); it needs Node.js 18 or later")
        reply: dict[str, Any] = json.loads(line)
        return reply

    def close(self) -> None:
        self._node.kill()
        if not self._errors.closed:
            with suppress(OSError), self._node, self._errors:
                pass


@functools.cache
def installed() -> Path:
    """A copy of our modules in the cache, below the node_modules that they import from."""
    modules = {path.name: path.read_bytes() for path in sorted(_SOURCES.glob("*.mjs"))}
    home = npm.installed(_SOURCES / "package.json", _USER)
    copy = home / npm.digest(b"".join(modules.values()))
    with npm.locked(home):
        for name, source in modules.items():
            if not (copy / name).exists():
                cache.store(copy / name, source)
    return copy
