"""Gathers the static site, and writes it to a folder."""

import json
from pathlib import Path

from ..common import npm
from ..common.errors import UserError
from . import devices, drive, icon, licences, micropython

_PAGE = Path(__file__).with_name("page")
_WORKER = "service-worker.js"
_DRIVE = "drive.bin"


def files() -> dict[str, bytes]:
    """The contents of each file of the site, by its path."""
    paths = [path for path in sorted(_PAGE.rglob("[!.]*.*")) if not path.name.endswith(".d.ts")]
    site = {path.relative_to(_PAGE).as_posix(): path.read_bytes() for path in paths}
    site |= {f"handheld/{name}": data for name, data in micropython.files().items()}
    site |= devices.files()
    site |= {f"icon-{side}.png": icon.png(side) for side in icon.SIDES}
    site["licences.txt"] = licences.text().encode()
    site[_DRIVE] = drive.packed()
    # A browser fetches the site anew when the worker's bytes change.
    release = {"version": npm.digest(b"".join(site.values())), "files": sorted({*site} - {_WORKER})}
    site[_WORKER] = site[_WORKER].replace(
        b'{ version: "", files: [""] }', json.dumps(release).encode()
    )
    return site


def write(folder: Path) -> int:
    """Returns the number of files. What else an earlier site's folder holds is left alone."""
    try:
        names = sorted(path.name for path in folder.iterdir()) if folder.exists() else []
        others = [name for name in names if not name.startswith(".")]
        if others and _DRIVE not in names:
            raise UserError(
                f"{folder} holds {others[0]} and is not an earlier site; name a new or empty folder"
            )
        site = files()
        # The drive marks the folder as ours, and the worker announces a whole site.
        for name in sorted(site, key=lambda name: (name != _DRIVE, name == _WORKER)):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(site[name])
    except OSError as error:
        raise UserError(
            f"{folder} cannot be written ({error.strerror}); name another folder"
        ) from None
    return len(site)
