"""Plays or tests a clone with nothing but Python, in a virtual environment that it makes itself.

python tools/dev.py play [OPTIONS]    open the window
python tools/dev.py test [OPTIONS]    run the tests; the options go to pytest
python tools/dev.py images            download CircuitPython, without which its tests skip
python tools/dev.py lint              run ruff, mypy and import-linter, and with npm, Biome and tsc
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# One for each Python, and never the .venv that a developer may keep.
VENV = ROOT / f".venv-{sys.version_info[0]}.{sys.version_info[1]}"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
# Each of the JavaScript checks, as its package and its command. npm keeps them in its own cache.
JAVASCRIPT_CHECKS = {
    "@biomejs/biome@2.6.11": ["biome", "check", "--error-on-warnings"],
    "typescript@7.1.2": ["tsc"],
}


def main(arguments: list[str]) -> int:
    task, *options = arguments or [""]
    if task not in ("play", "test", "images", "lint"):
        print(__doc__)
        return 0 if task in ("-h", "--help") else 2
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Pocketwell needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    set_up(for_development=task != "play")
    if task == "play":
        return run("pocketwell", "play", *options, folder=Path.cwd())
    if task == "images":
        return run("pocketwell.emulator.fetch", *options)
    if task == "test":
        # A file's tests stay together, so that what they share is set up once.
        return run("pytest", "-n", "auto", "--maxprocesses", "4", "--dist", "loadfile", *options)
    python = [run("ruff", "check"), run("ruff", "format", "--check"), run("mypy"), lint_imports()]
    return int(any([*python, *lint_javascript()]))


def lint_imports() -> int:
    """Check the firmware's layers, with its packages on the path as they are on the board."""
    path = os.pathsep.join([str(ROOT), str(ROOT / "lib")])
    command = [str(PYTHON.with_name("lint-imports")), "--no-cache", "--no-logo"]
    return subprocess.call(command, cwd=ROOT, env=os.environ | {"PYTHONPATH": path})


def lint_javascript() -> list[int]:
    npm = shutil.which("npm")
    if npm is None:
        sys.exit("Checking the JavaScript needs npm, which is not on PATH. Install Node.js.")
    fetching = [npm, "exec", "--yes", "--prefer-offline"]
    return [
        subprocess.call([*fetching, f"--package={package}", "--", *command], cwd=ROOT)
        for package, command in JAVASCRIPT_CHECKS.items()
    ]


def set_up(for_development: bool) -> None:
    """Install the project, unless it is installed already from this pyproject.toml and folder."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    stamp = VENV / ("installed-dev" if for_development else "installed")
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing into {VENV.name}. This takes a minute, once.", file=sys.stderr)
    if not (PYTHON.exists() and (VENV / "installed").exists()):
        make = [sys.executable, "-I", "-m", "venv", "--clear", str(VENV)]
        if subprocess.call(make):
            sys.exit(f"Could not make {VENV}. On Debian or Ubuntu, install python3-venv.")
    project = ".[dev]" if for_development else "."
    if run("pip", "install", "--quiet", "--disable-pip-version-check", "--editable", project):
        sys.exit("Could not install the dependencies. Check the network, then try again.")
    (VENV / "installed").write_text(wanted)
    stamp.write_text(wanted)


def run(module: str, *arguments: str, folder: Path = ROOT) -> int:
    # -P keeps the folder off the path: a clone's build/ and code.py would hide other modules.
    return subprocess.call([str(PYTHON), "-P", "-m", module, *arguments], cwd=folder)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
