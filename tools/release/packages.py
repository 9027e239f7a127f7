"""Packs the drive that `flash` would have made: into a UF2 with CircuitPython, or into a zip."""

import datetime
import io
import re
import zipfile
from dataclasses import dataclass
from pathlib import Path

from ..build import downloads, fat, uf2
from ..build.boards import LAYOUTS
from ..build.drive import drive_files
from ..common.errors import UserError
from ..flash import plan

WARNING = (
    "A UF2 keeps the saves, but it replaces every file on the drive, settings.toml too. "
    "To keep those, update with pocketwell flash or the zip."
)


@dataclass(frozen=True)
class Firmware:
    """A stock CircuitPython that has been checked to be for its board."""

    board: str
    version: str
    pages: dict[int, bytes]

    @classmethod
    def download(cls, board: str, offline: bool, advice: str) -> "Firmware":
        data = downloads.circuitpython(board, LAYOUTS[board].chip, offline, advice)
        return cls._checked(data, board, f"the download for {board}")

    @classmethod
    def read(cls, path: Path, boards: list[str]) -> "Firmware":
        """A file that must be for one of these boards."""
        data = uf2.read(path)
        named = _boards_named(data)
        return cls._checked(data, next((b for b in boards if b in named), boards[0]), str(path))

    @classmethod
    def _checked(cls, data: bytes, board: str, name: str) -> "Firmware":
        layout = LAYOUTS[board]
        version = uf2.check(data, layout.chip, name)
        if board not in (named := _boards_named(data)):
            its_board = named[0] if named else "another board"
            raise uf2.refusal(name, f"is CircuitPython for {its_board}, not for {board}")
        pages = uf2.pages(data, layout.chip, name)
        if max(pages) >= layout.nvm:
            raise uf2.refusal(name, "is not plain CircuitPython, as it reaches the saves or beyond")
        return cls(board, version, pages)


def _boards_named(data: bytes) -> list[str]:
    image = uf2.payload(data)
    return [board for board in LAYOUTS if re.search(rb"%b(?!\w)" % board.encode(), image)]


def drive(mpy_cross: Path, device: str, site: str | None) -> dict[str, bytes]:
    notes = plan.notes(datetime.date.today().isoformat(), site)
    return plan.finished_drive(drive_files(mpy_cross, device) | notes)


def as_uf2(files: dict[str, bytes], firmware: Firmware) -> bytes:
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
