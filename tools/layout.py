"""Where the firmware's sources are, in a checkout and in an installed wheel."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType

from .common.errors import UserError

_HERE = Path(__file__).resolve().parent

#: The folder that holds code.py, engine/, hw/ and lib/console/.
FIRMWARE = _HERE / "firmware" if (_HERE / "firmware").is_dir() else _HERE.parent


class _FirmwareFinder:
    """Finds the firmware's three packages under the names that they have on the board."""

    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in ("engine", "hw", "console"):
            return None
        return PathFinder.find_spec(name, [str(FIRMWARE), str(FIRMWARE / "lib")])


def replace_file(path: Path, content: bytes) -> None:
    """Replace a generated file in one step, so that a stopped build leaves the old one whole."""
    scratch = path.with_suffix(".part")
    try:
        scratch.write_bytes(content)
        scratch.replace(path)
    except OSError as error:
        raise UserError(
            f"{path} cannot be written ({error.strerror}); build in a checkout of your own"
        ) from None
    finally:
        with suppress(OSError):
            scratch.unlink()


def expose_firmware(first: bool = False) -> None:
    """Make `engine`, `hw` and `console` importable.

    A program that imports us keeps its own modules of those names. Our command asks for `first`,
    so that no other installed package can stand in for ours.
    """
    sys.meta_path.insert(0 if first else len(sys.meta_path), _FirmwareFinder)
