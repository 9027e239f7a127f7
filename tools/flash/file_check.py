"""What `pocketwell doctor` finds wrong with a drive's files. Each finding says what to do."""

from collections.abc import Iterator

from ..build.drive import ENTRY, style_of
from ..models.devices import DEVICE_FILE, DEVICES
from . import manifest
from .plan import STUB
from .shadows import OwnersLibraries, Shadows
from .volume import Volume


def file_problems(volume: Volume, device: str | None) -> Iterator[str]:
    ours, listing = OwnersLibraries(volume).claims, volume.listing()
    if volume.read(ENTRY) == STUB:
        yield "the last install was cut short; run pocketwell flash to finish it"
        return
    if not ours:
        damaged = manifest.PATH in listing.sizes
        cause = f"{manifest.PATH} is damaged" if damaged else "Pocketwell is not installed"
        yield f"{cause}; run pocketwell flash"
        return
    if device and set(map(style_of, ours)) - {"", *DEVICES[device].styles}:
        yield f"the art is not that of a {device}; run pocketwell flash"
    present = {path.lower(): path for path in listing.sizes}
    for path in sorted({*ours, DEVICE_FILE}):
        if path.lower() not in present:
            yield f"{path} is missing; run pocketwell flash"
        elif path in ours and not manifest.claims(
            ours, path, volume.read(present[path.lower()]) or b""
        ):
            yield f"{path} is damaged or edited; pocketwell flash backs it up and replaces it"
    shadows = Shadows(ours)
    hiding = (
        *filter(shadows.has_file, listing.sizes),
        *filter(shadows.has_folder, listing.folders),
    )
    for path in sorted(hiding):
        if not shadows.has_folder(path.rpartition("/")[0]):
            yield f"{path} has the name of a part of Pocketwell; pocketwell flash moves it aside"
