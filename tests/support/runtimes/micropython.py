"""Runs programs under a real 32-bit MicroPython, built for WebAssembly and hosted by Node."""

import base64
import json
import subprocess
import tempfile
import textwrap
from functools import cache
from pathlib import Path

from pocketwell import layout
from pocketwell.common.errors import UserError
from pocketwell.web import micropython

from support.programs import needed, unavailable

# CircuitPython has this module built in, and MicroPython leaves it to a library.
_FUTURE = {"/lib/__future__.py": "annotations = True\n"}
_FOLDER = tempfile.TemporaryDirectory()
_PRELUDE = "import sys\nsys.path[:] = ['/', '/lib', '.frozen']\ndel sys"


class MicroPythonError(Exception):
    """The program raised. The message is its output and its traceback."""


def firmware(*paths):
    """Files and folders of the firmware, such as "lib/console", by their paths on the drive."""
    files = {}
    for path in paths:
        root = layout.FIRMWARE / path
        for file in root.rglob("*") if root.is_dir() else [root]:
            if not file.is_dir() and "__pycache__" not in file.parts:
                files["/" + file.relative_to(layout.FIRMWARE).as_posix()] = file.read_bytes()
    return files


def run(*steps, files=None, timeout=120, heap=8 << 20):
    """What the steps print, run in turn with the same globals in a new interpreter.

    `files` maps absolute paths to text or bytes. This build collects garbage only between steps,
    and its `heap` grows when it is full. Counting the heap takes longer the larger it is.
    """
    job = {
        "heap": heap,
        "steps": [_PRELUDE, *map(textwrap.dedent, steps)],
        "files": {
            path: base64.b64encode(data.encode() if isinstance(data, str) else data).decode()
            for path, data in (_FUTURE | (files or {})).items()
        },
    }
    done = subprocess.run(
        [_program("node"), Path(__file__).with_suffix(".mjs"), _installed()],
        input=json.dumps(job),
        capture_output=True,
        encoding="utf-8",
        timeout=timeout,
    )
    if done.returncode:
        raise MicroPythonError(done.stdout[-2000:] + done.stderr[-4000:])
    return done.stdout


@cache
def _installed():
    """The module that loads MicroPython, in a folder that lasts as long as this process."""
    try:
        for name, data in micropython.files().items():
            Path(_FOLDER.name, Path(name).name.replace(".js", ".mjs")).write_bytes(data)
        return Path(_FOLDER.name, "micropython.mjs")
    except UserError as error:
        return unavailable(str(error))


def _program(name):
    return needed(name, "MicroPython needs Node.js")
