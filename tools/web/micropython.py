"""MicroPython for WebAssembly, from npm."""

import re
from pathlib import Path

from ..common import npm

_PACKAGE = "@micropython/micropython-webassembly-pyscript"
# Emscripten's check of its own cache, which runs on most calls and slows Python markedly.
_TABLE_CHECK = re.compile(rb'assert\(wasmTable\.get\(funcPtr\)==func,"[^"]*"\),')


def files() -> dict[str, bytes]:
    """The runtime's two files, by their names on the site. They are fetched on first use."""
    home = npm.installed(Path(__file__).parent / "runtime" / "package.json", "the browser version")
    folder = home / "node_modules" / _PACKAGE
    return {
        # Some hosts do not know that .mjs is JavaScript.
        "micropython.js": _TABLE_CHECK.sub(b"", (folder / "micropython.mjs").read_bytes()),
        "micropython.wasm": (folder / "micropython.wasm").read_bytes(),
    }
