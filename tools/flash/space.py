"""How much free space a plan needs on a FAT volume."""

from collections import defaultdict

from .plan import DELETES, WRITES, Step
from .volume import Listing, parents

_ENTRY = 32  # Bytes in a folder for a name, and again for each 13 characters of it.
_SIDECAR = 4096  # macOS makes one with each file, and it is there until we remove it.


def needed(steps: list[Step], listing: Listing, cluster: int) -> int:
    """The most bytes that are in use at any step, beyond those in use now."""

    def rounded(size: int) -> int:
        return -(-size // cluster) * cluster

    sizes = {path.lower(): size for path, size in listing.sizes.items()}
    used = peak = 0
    for step in steps:
        path = step.path.lower()
        if step.action in WRITES:
            used += rounded(len(step.data))  # The old file stays until the new one is whole.
            peak = max(peak, used + rounded(_SIDECAR))
            used -= rounded(sizes.get(path, 0))
            sizes[path] = len(step.data)
        elif step.action in DELETES:
            used -= rounded(sizes.pop(path, 0))
    return peak + sum(rounded(size) for size in _folder_growth(steps, listing))


def _folder_growth(steps: list[Step], listing: Listing) -> list[int]:
    written = [step.path for step in steps if step.action in WRITES]
    paths = {path for file in written for path in (file, *parents(file))}
    growth: dict[str, int] = defaultdict(lambda: 2 * _ENTRY)  # For "." and "..".
    for path in paths - listing.sizes.keys() - listing.folders:
        folder, _, name = path.rpartition("/")
        if folder:  # The root's entries are set aside when the drive is formatted.
            growth[folder] += _ENTRY * (2 + len(name) // 13)
    return list(growth.values())
