"""Packs the drive that `flash` would have made: into a UF2 with CircuitPython, or into a zip."""

import datetime
import io
import zipfile
from pathlib import Path

from ..build import fat, uf2
from ..build.boards import LAYOUTS
from ..build.drive import drive_files
from ..build.stock import Stock
from ..common.errors import UserError
from ..flash import plan

WARNING = (
    "A UF2 keeps the saves, but it replaces every file on the drive, settings.toml too. "
    "To keep those, update with pocketwell flash or the zip."
)


def drive(mpy_cross: Path, device: str, board: str, site: str | None) -> dict[str, bytes]:
    notes = plan.notes(datetime.date.today().isoformat(), site)
    return plan.finished_drive(drive_files(mpy_cross, device, board=board) | notes)


def as_uf2(files: dict[str, bytes], firmware: Stock) -> bytes:
    """The save memory is a sector of its own between the two parts, and is left out."""
    layout = LAYOUTS[firmware.board]
    image = fat.make_image(fat.FORMATTED | files, layout.sectors)
    return uf2.encode(firmware.pages | {layout.drive: image}, layout.chip)


def as_zip(files: dict[str, bytes]) -> bytes:
    """It has none of the files that an owner may have changed, such as settings.toml."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in sorted(files):
            archive.writestr(path, files[path])
    return packed.getvalue()


def write(path: Path, data: bytes) -> None:
    """Write in place, as the path may be on a bootloader's drive, but leave no part of a file."""
    try:
        with open(path, "wb") as file:
            try:
                file.write(data)
                file.flush()
            except OSError:
                path.unlink()
                raise
    except OSError as error:
        raise UserError(f"{path} cannot be written ({error.strerror}); name another") from None
