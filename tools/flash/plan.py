"""Decides, without touching the drive, the steps that turn what it holds into an install.

The board restarts whenever the drive goes quiet, and power or the cable can go at any moment. So:

1. Files of the owner's that are in the way are copied to a backup folder.
2. The notes are written, so that a cut install neither forgets its device nor drives wrong pins.
3. code.py becomes a stub, so that nothing of either version starts.
4. Stale files go, and so do those that will be replaced. A Pico W has no room for both versions.
5. The manifest claims the new files, and they are copied. The second copy's file is made.
6. Everything is read back, and the real code.py comes last.

Any of these states can be planned from again, so running the command again finishes the job.
"""

from collections.abc import Mapping
from enum import Enum
from itertools import count
from typing import NamedTuple

from ..build.drive import ENTRY
from ..common.errors import UserError
from ..models.devices import DEVICE_FILE
from . import manifest
from .saves import copy_file
from .shadows import OwnersLibraries, Shadows
from .volume import Listing, Volume, parents, sidecar

BACKUPS = "pocketwell-backup"
DATE, SITE = "pocketwell-date.txt", "pocketwell-site.txt"
#: One-line files that the manifest does not claim. Each stays until an install has a new value.
NOTES = (DEVICE_FILE, DATE, SITE)
#: Each file is written to the first and then renamed, so none is ever half there.
SCRATCH, FILLER = "pocketwell.tmp", "pocketwell-filler.tmp"
STUB = b'print("Pocketwell is only partly installed. Run `pocketwell flash` again.")\n'

Files = Mapping[str, bytes]


class Action(Enum):
    BACK_UP = "back up"
    PREPARE = "prepare"  # The stub, the manifest or a note.
    COPY = "copy"
    ALLOCATE = "allocate"  # Make a file that must not be fragmented.
    CLEAR = "clear"  # Remove a file that a later step makes anew.
    REMOVE = "remove"
    REMOVE_FOLDER = "remove folder"
    VERIFY = "verify"


WRITES = (Action.BACK_UP, Action.PREPARE, Action.COPY, Action.ALLOCATE)
DELETES = (Action.CLEAR, Action.REMOVE)


class Step(NamedTuple):
    action: Action
    path: str
    data: bytes = b""


def notes(date: str | None, site: str | None) -> dict[str, bytes]:
    """The files that tell the console today's date and the address of the page."""
    return {path: f"{text}\n".encode() for path, text in ((DATE, date), (SITE, site)) if text}


def finished_drive(files: Files) -> dict[str, bytes]:
    """What an empty drive holds once `files` have been installed on it."""
    claimed = {path: data for path, data in files.items() if path not in NOTES}
    return {**files, manifest.PATH: manifest.encode(claimed), copy_file.NAME: copy_file.fresh()}


def plan(volume: Volume, given: Files) -> list[Step]:
    """The steps that install the given files and notes; none if they are all there already."""
    listing, theirs = volume.listing(), OwnersLibraries(volume)
    _check_kinds(volume, listing, finished_drive(given))
    files = {p: data for p, data in given.items() if p not in NOTES and not theirs.replace(p)}
    foreign, unwanted = _survey(volume, listing, files, theirs.claims)
    changed = [path for path, data in files.items() if volume.read(path) != data]
    removals = [Step(Action.REMOVE, path) for path in unwanted]
    removals += _emptied_folders(listing, files, theirs.claims, unwanted)
    made = [Step(Action.COPY, path, files[path]) for path in changed if path != ENTRY]
    if not copy_file.is_usable(copy := volume.read(copy_file.NAME) or b""):
        made.append(Step(Action.ALLOCATE, copy_file.NAME, copy_file.fresh()))
        if copy and copy_file.MARK not in copy:
            foreign[copy_file.NAME] = copy

    def prepare(wanted: Files) -> list[Step]:
        return [Step(Action.PREPARE, p, new) for p, new in wanted.items() if volume.read(p) != new]

    steps = [Step(Action.REMOVE, path) for path in (SCRATCH, FILLER) if path in listing.sizes]
    steps += _backups(volume, foreign)
    steps += prepare({path: given[path] for path in NOTES if path in given})
    claim = prepare({manifest.PATH: manifest.encode(files)})
    if not (changed or removals or made):
        return steps + claim
    steps += prepare({ENTRY: STUB}) + removals
    steps += [Step(Action.CLEAR, each.path) for each in made if volume.read(each.path) is not None]
    steps += claim + made
    steps += [Step(Action.VERIFY, path, data) for path, data in files.items() if path != ENTRY]
    return [*steps, Step(Action.COPY, ENTRY, files[ENTRY])]


def _check_kinds(volume: Volume, listing: Listing, files: Files) -> None:
    paths = {path.lower() for path in (*files, SCRATCH, FILLER)}
    folders = {BACKUPS} | {folder for path in paths for folder in parents(path)}
    for found, needed, kind in (listing.sizes, folders, "folder"), (listing.folders, paths, "file"):
        for path in sorted(found):
            if path.lower() in needed:
                raise UserError(
                    f"{volume.root / path} is where Pocketwell needs a {kind}; rename or move it"
                )


def _survey(
    volume: Volume, listing: Listing, files: Files, old: manifest.Manifest
) -> tuple[dict[str, bytes], list[str]]:
    """The owner's files that will be replaced or removed, and all the files to be removed."""
    wanted = {path.lower(): data for path, data in files.items()}
    claimed = set(map(str.lower, old))
    shadows = Shadows(files)
    foreign, unwanted = {}, []
    # A code.txt would start in spite of the stub, so it is the first to go.
    for path in sorted(listing.sizes, key=lambda path: (path.lower() != "code.txt", path)):
        key = path.lower()
        in_the_way = key in wanted or shadows.has_file(path)
        if not in_the_way and key not in claimed:
            continue
        data = volume.read(path) or b""
        ours = data in (wanted.get(key), STUB) or manifest.claims(old, path, data)
        if in_the_way and not ours:
            foreign[path] = data
        if key not in wanted and (in_the_way or ours):
            unwanted.append(path)
    return foreign, unwanted


def _emptied_folders(
    listing: Listing, files: Files, old: manifest.Manifest, unwanted: list[str]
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


def _backups(volume: Volume, foreign: Files) -> list[Step]:
    """Copies in the first numbered folder where they overwrite nothing."""
    for number in count(1):
        copies = {f"{BACKUPS}/{number}/{path}": data for path, data in foreign.items()}
        there = {path: volume.read(path) for path in copies}
        if all(there[path] in (None, data) for path, data in copies.items()):
            break
    return [Step(Action.BACK_UP, path, copies[path]) for path in copies if there[path] is None]
