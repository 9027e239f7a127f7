"""The files for an emulated board's drive."""

import os
from collections.abc import Mapping
from pathlib import Path

from ..build.boards import LAYOUTS
from ..build.drive import drive_files
from ..build.fat import SECTOR
from ..common.errors import UserError
from ..flash.saves import copy_file

_LARGEST_DRIVE = SECTOR * max(layout.sectors for layout in LAYOUTS.values())


def fresh_files(
    mpy_cross: Path | None, device: str, replacing: Mapping[str, bytes] | None = None
) -> dict[str, bytes]:
    """What `flash` leaves on a new drive. The arguments are those of `drive_files`."""
    return drive_files(mpy_cross, device, replacing=replacing) | {copy_file.NAME: copy_file.fresh()}


def read_folder(folder: Path) -> dict[str, bytes]:
    """The files of a folder that stands for the drive, without the hidden ones."""

    def fail(error: OSError) -> None:
        raise error

    files = {}
    room = _LARGEST_DRIVE
    try:
        for parent, folders, names in os.walk(folder, onerror=fail):
            folders[:] = sorted(name for name in folders if name[0] != ".")
            for path in (Path(parent, name) for name in sorted(names) if name[0] != "."):
                room -= max(path.stat().st_size, SECTOR)
                if room < 0:
                    raise UserError(f"{folder}: the files do not fit on any board's drive")
                if path.is_file():
                    files[path.relative_to(folder).as_posix()] = path.read_bytes()
    except OSError as error:
        raise UserError(
            f"{error.filename} cannot be read ({error.strerror}); "
            "give --drive a folder that `pocketwell build` wrote"
        ) from None
    return files
