"""What `pocketwell doctor` finds wrong with a drive's files. Each finding says what to do."""

from collections.abc import Iterator

from ..build import libraries
from ..build.drive import ENTRY
from ..models.devices import DEVICES
from . import manifest
from .plan import STUB
from .shadows import Shadows
from .volume import Volume


def file_problems(volume: Volume, device: str) -> Iterator[str]:
    ours, listing = manifest.read(volume), volume.listing()
    if volume.read(ENTRY) == STUB:
        yield "the last install was cut short; run pocketwell flash to finish it"
        return
    if not ours:
        damaged = manifest.PATH in listing.sizes
        cause = f"{manifest.PATH} is damaged" if damaged else "Pocketwell is not installed"
        yield f"{cause}; run pocketwell flash"
        return
    art = {path.rsplit(".", 2)[1] for path in ours if path.count(".") > 1 and path.endswith(".bin")}
    if art and art != set(DEVICES[device].styles):
        yield f"the art is not that of a {device}; run pocketwell flash"
    theirs = libraries.owners_copies(volume, listing.sizes, ours)
    doubled = {libraries.module_of(path) for path in listing.sizes.keys() - ours.keys()}
    ours = {  # An owner may put a whole library of their own in the place of ours.
        path: digests
        for path, digests in ours.items()
        if libraries.library_of(path) not in theirs
        or (path in listing.sizes and libraries.module_of(path) in doubled)
    }
    present = {path.lower(): path for path in listing.sizes}
    for path, digests in sorted(ours.items()):
        if path.lower() not in present:
            yield f"{path} is missing; run pocketwell flash"
        elif manifest.digest(volume.read(present[path.lower()]) or b"") not in digests:
            yield f"{path} is damaged or edited; pocketwell flash backs it up and replaces it"
    shadows = Shadows(ours)
    hiding = [
        *filter(shadows.has_file, listing.sizes),
        *filter(shadows.has_folder, listing.folders),
    ]
    for path in sorted(hiding):
        if not shadows.has_folder(path.rpartition("/")[0]):
            yield f"{path} has the name of a part of Pocketwell; pocketwell flash moves it aside"
