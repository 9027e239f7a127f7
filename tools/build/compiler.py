"""Runs CircuitPython's mpy-cross, and remembers what it made."""

import hashlib
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

from ..common import cache
from ..common.errors import UserError

MPY_HEADER = b"C\x06"  # What CircuitPython 9 and 10 load. MicroPython's files begin with M.
_SECONDS = 30
_ADVICE = "use the mpy-cross of CircuitPython 9.2 or 10"


class Compiler:
    """An mpy-cross that has been seen to write what the board loads."""

    def __init__(self, program: Path) -> None:
        self._program = program.absolute()
        header = self._run("probe.py", b"")[:2]
        if header[:1] == b"M":
            raise UserError(
                f"{program} is MicroPython's mpy-cross, whose files the board refuses; {_ADVICE}"
            )
        if header != MPY_HEADER:
            raise UserError(f"{program} does not write .mpy files of version 6; {_ADVICE}")
        self._digest = hashlib.sha256(self._program.read_bytes()).digest()

    def compile(self, name: str, source: bytes) -> bytes:
        """The .mpy of `source`, whose tracebacks will call it `name`."""
        key = hashlib.sha256(self._digest + name.encode() + b"\0" + source).hexdigest()
        kept = cache.folder() / "mpy" / f"{key}.mpy"
        with suppress(OSError):
            if (compiled := kept.read_bytes()).startswith(MPY_HEADER):
                return compiled
        compiled = self._run(name, source)
        with suppress(OSError):  # Without a cache the next build is only slower.
            cache.store(kept, compiled)
        return compiled

    def _run(self, name: str, source: bytes) -> bytes:
        with tempfile.TemporaryDirectory() as scratch:
            given, made = Path(scratch, "in.py"), Path(scratch, "out.mpy")
            given.write_bytes(source)
            try:
                done = subprocess.run(
                    [self._program, "-s", name, "-o", made, given],
                    stdin=subprocess.DEVNULL,
                    capture_output=True,
                    timeout=_SECONDS,
                )
            except OSError as error:
                raise UserError(
                    f"{self._program} cannot be run ({error.strerror}); {_ADVICE}"
                ) from None
            except subprocess.TimeoutExpired:
                raise UserError(f"{self._program} ran for over {_SECONDS} s; {_ADVICE}") from None
            if done.returncode or not made.exists():
                said = " ".join(done.stderr.decode(errors="replace").split())[-200:]
                said = said.replace(str(given), name) or "it wrote nothing"
                raise UserError(f"{self._program} did not compile {name} ({said}); {_ADVICE}")
            return made.read_bytes()
