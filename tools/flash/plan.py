"""Decides, without touching the drive, the steps that turn what it holds into an install.

The board restarts whenever the drive goes quiet, and power or the cable can go at any moment. So:

1. Files of the owner's that are in the way are copied to a backup folder. Then come the files
   that the manifest does not claim, such as the one for the second copy of the saves.
2. code.py becomes a stub, so that nothing of either version starts.
3. Stale files go, and so do those that will be replaced. A Pico W has no room for both versions.
4. The manifest claims the new files, and they are copied.
5. Everything is read back, and the real code.py comes last.

Any of these states can be planned from again, so running the command again finishes the job.
"""

from collections import Counter
from dataclasses import dataclass
from enum import Enum
from itertools import count

from ..build import libraries
from ..build.drive import ENTRY
from ..common.errors import UserError
from ..models.devices import DEVICE_FILE
from . import manifest
from .shadows import Shadows
from .volume import Listing, Volume, parents, sidecar

BACKUPS = "pocketwell-backup"
DATE = "pocketwell-date.txt"
#: Each file is written here first and then renamed, so none is ever half there.
SCRATCH = "pocketwell.tmp"
STUB = b'print("Pocketwell is only partly installed. Run `pocketwell flash` again.")\n'


class Action(Enum):
    BACK_UP = "back up"
    PREPARE = "prepare"  # The stub, the manifest, the date or an unclaimed file.
    COPY = "copy"
    CLEAR = "clear"  # Remove a file that a later step copies anew.
    REMOVE = "remove"
    REMOVE_FOLDER = "remove folder"
    VERIFY = "verify"


WRITES = (Action.BACK_UP, Action.PREPARE, Action.COPY)
DELETES = (Action.CLEAR, Action.REMOVE)


@dataclass(frozen=True)
class Step:
    action: Action
    path: str
    data: bytes = b""


def plan(
    volume: Volume,
    files: dict[str, bytes],
    date: str | None = None,
    unclaimed: dict[str, bytes] | None = None,
) -> list[Step]:
    """The steps that install `files`; none if they are all there already.

    `unclaimed` files are written first, and are then free to change.
    """
    listing, unclaimed = volume.listing(), unclaimed or {}
    files, old = _spare_libraries(volume, listing, files)
    _check_kinds(volume, listing, files | unclaimed)
    foreign, unwanted = _survey(volume, listing, files, old)
    foreign |= {p: data for p in unclaimed if p != DEVICE_FILE and (data := volume.read(p))}
    changed = [path for path, data in files.items() if volume.read(path) != data]
    removals = [Step(Action.REMOVE, path) for path in unwanted]
    removals += _emptied_folders(listing, files, old, unwanted)

    def prepare(path: str, data: bytes) -> list[Step]:
        return [] if volume.read(path) == data else [Step(Action.PREPARE, path, data)]

    steps = [Step(Action.REMOVE, SCRATCH)] if SCRATCH in listing.sizes else []
    steps += _backups(volume, foreign)
    steps += [Step(Action.PREPARE, path, data) for path, data in unclaimed.items()]
    notes = prepare(manifest.PATH, manifest.encode(manifest.describe(files)))
    notes += prepare(DATE, f"{date}\n".encode()) if date else []
    if not changed and not removals:
        return steps + notes

    copied = [path for path in changed if path != ENTRY]
    steps += prepare(ENTRY, STUB)
    steps += removals
    steps += [Step(Action.CLEAR, path) for path in copied if volume.read(path) is not None]
    steps += notes
    steps += [Step(Action.COPY, path, files[path]) for path in copied]
    steps += [Step(Action.VERIFY, path, data) for path, data in files.items() if path != ENTRY]
    steps.append(Step(Action.COPY, ENTRY, files[ENTRY]))
    return steps


def _spare_libraries(
    volume: Volume, listing: Listing, files: dict[str, bytes]
) -> tuple[dict[str, bytes], manifest.Manifest]:
    """The files to install and the old claims, less the libraries that the owner has a copy of."""
    old = manifest.read(volume)
    theirs = libraries.owners_copies(volume, listing.sizes, old)
    modules = Counter(libraries.module_of(path) for path in listing.sizes)
    # A file of ours goes if it doubles one of theirs. Otherwise it is part of their copy now.
    claims = {
        path: digests
        for path, digests in old.items()
        if libraries.library_of(path) not in theirs or modules[libraries.module_of(path)] > 1
    }
    return {p: data for p, data in files.items() if libraries.library_of(p) not in theirs}, claims


def _check_kinds(volume: Volume, listing: Listing, files: dict[str, bytes]) -> None:
    paths = {path.lower() for path in (*files, manifest.PATH, DATE, SCRATCH)}
    folders = {BACKUPS} | {folder for path in paths for folder in parents(path)}
    for found, needed, kind in (listing.sizes, folders, "folder"), (listing.folders, paths, "file"):
        for path in sorted(found):
            if path.lower() in needed:
                raise UserError(
                    f"{volume.root / path} is where Pocketwell needs a {kind}; rename or move it"
                )


def _survey(
    volume: Volume, listing: Listing, files: dict[str, bytes], old: manifest.Manifest
) -> tuple[dict[str, bytes], list[str]]:
    """The owner's files that will be replaced or removed, and all the files to be removed."""
    wanted = {path.lower(): data for path, data in files.items()}
    claimed = {path.lower(): digests for path, digests in old.items()}
    shadows = Shadows(files)
    foreign, unwanted = {}, []
    # A code.txt would start in spite of the stub, so it is the first to go.
    for path in sorted(listing.sizes, key=lambda path: (path.lower() != "code.txt", path)):
        key = path.lower()
        in_the_way = key in wanted or shadows.has_file(path)
        if not in_the_way and key not in claimed:
            continue
        data = volume.read(path) or b""
        ours = data in (wanted.get(key), STUB) or manifest.digest(data) in claimed.get(key, ())
        if in_the_way and not ours:
            foreign[path] = data
        if key not in wanted and (in_the_way or ours):
            unwanted.append(path)
    return foreign, unwanted


def _emptied_folders(
    listing: Listing, files: dict[str, bytes], old: manifest.Manifest, unwanted: list[str]
) -> list[Step]:
    """Even an empty folder is imported in place of a module of the same name."""
    shadows = Shadows(files)
    ours = {folder for path in old for folder in parents(path)}
    doomed = {folder for folder in listing.folders if folder in ours or shadows.has_folder(folder)}
    gone = {*unwanted, *doomed}
    gone |= {sidecar(path) for path in gone}
    staying = [*files, *((listing.sizes.keys() | listing.folders) - gone)]
    in_use = {folder.lower() for path in staying for folder in parents(path)}
    return [
        Step(Action.REMOVE_FOLDER, folder)
        for folder in sorted(doomed, reverse=True)
        if folder.lower() not in in_use
    ]


def _backups(volume: Volume, foreign: dict[str, bytes]) -> list[Step]:
    """Copies in the first numbered folder where they overwrite nothing."""
    for number in count(1):
        copies = {f"{BACKUPS}/{number}/{path}": data for path, data in foreign.items()}
        there = {path: volume.read(path) for path in copies}
        if all(there[path] in (None, data) for path, data in copies.items()):
            break
    return [Step(Action.BACK_UP, path, copies[path]) for path in copies if there[path] is None]
